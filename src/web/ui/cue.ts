import { signal } from '@preact/signals';
import { onceSoon } from '../platform/next-task.js';

/** Whether cues are heard and felt. The shell keeps it as the player prefers. */
export const soundOn = signal(true);

/** A note: its pitch in semitones above the A at 440 Hz, its start and its length in seconds. */
type Note = readonly [pitch: number, start: number, length: number];

interface Cue {
  readonly notes: readonly Note[];
  /** A vibration pattern, in milliseconds. */
  readonly buzz?: number[];
}

function run(gap: number, length: number, pitches: number[], start = 0): Note[] {
  return pitches.map((pitch, i) => [pitch, start + i * gap, length]);
}

/** "Ku-mi ku-mi!", from a pitch. */
function kumiKumi(from: number): Note[] {
  return [...run(0.09, 0.1, [from, from - 3]), ...run(0.09, 0.16, [from + 2, from + 5], 0.22)];
}

/** The ticks of the check, which start as the shout ends. */
const TICKS = run(0.07, 0.05, [10, 12, 14, 15, 17, 19, 21, 22], 0.85);

/** Glassy notes, made on the spot, so that there is nothing to download. */
const CUES = {
  held: { notes: run(0, 0.04, [10]) },
  swivelled: { notes: run(0, 0.05, [14]), buzz: [6] },
  turned: { notes: run(0.035, 0.05, [14, 19]), buzz: [6] },
  laid: { notes: run(0.012, 0.11, [7, 22]), buzz: [10] },
  returned: { notes: run(0.04, 0.06, [7, 2]) },
  slid: { notes: run(0.03, 0.05, [0, 3]) },
  undone: { notes: run(0.04, 0.06, [10, 5]) },
  cleared: { notes: run(0.035, 0.06, [12, 7, 3, -2]) },
  refused: { notes: run(0.09, 0.08, [-14, -15]), buzz: [25, 40, 25] },
  count: { notes: run(0, 0.16, [3]) },
  reveal: { notes: run(0, 0.4, [15]), buzz: [30] },
  call: { notes: kumiKumi(10), buzz: [20] },
  closing: { notes: run(0.11, 0.12, [-9, -2, -9, -2]), buzz: [15, 90, 15] },
  matchPoint: { notes: run(0.13, 0.2, [-9, -9, -2], 0.3), buzz: [30, 100, 30, 100, 30] },
  // A verdict waits for the call to finish sounding.
  right: { notes: run(0.08, 0.35, [3, 7, 10, 15], 0.4), buzz: [20, 50, 20, 50, 60] },
  checked: { notes: [...TICKS, ...run(0, 0.4, [15, 22], 1.5)] },
  wrong: { notes: run(0.16, 0.25, [-5, -10], 0.4), buzz: [120] },
  beaten: { notes: kumiKumi(-2), buzz: [60] },
  void: { notes: run(0.14, 0.3, [3, -2, -5]) },
  wellPlayed: { notes: run(0.16, 0.45, [3, -2, 3, 7]) },
  champion: { notes: run(0.11, 0.5, [3, 7, 10, 15, 10, 15, 19, 22]), buzz: [40, 60, 40, 60, 160] },
} satisfies Record<string, Cue>;

let audio: AudioContext | undefined;
const due = new Set<Cue>();
/** A sound costs more to make than its move, so it has a task of its own. Twins sound as one. */
const soundSoon = onceSoon(() => {
  const cues = [...due];
  due.clear();
  cues.forEach(sound);
});

/** Plays a sound, and vibrates where the device can, unless the player has muted both. */
export function cue(name: keyof typeof CUES): void {
  // Browsers refuse both until the page has been touched, and complain if asked.
  const touched = (navigator as Partial<Navigator>).userActivation?.hasBeenActive ?? true;
  if (!soundOn.peek() || !touched) return;
  due.add(CUES[name]);
  soundSoon();
}

function sound({ notes, buzz }: Cue): void {
  if (buzz && 'vibrate' in navigator) navigator.vibrate(buzz);
  wake();
  // While it is suspended, notes would pile up and all sound at once.
  if (audio?.state === 'running') for (const note of notes) play(audio, note);
}

/** Opening the audio device takes as long as several frames, so a table does it before any move. */
export function prepareSound(): void {
  if (soundOn.peek() && typeof AudioContext !== 'undefined') audio ??= new AudioContext();
}

function wake(): void {
  prepareSound();
  if (soundOn.peek() && audio?.state !== 'running') audio?.resume().catch(() => undefined);
}

// Safari starts sound only during a tap, and the first cue, the countdown's, comes from a timer.
addEventListener('pointerup', wake, true);

function play(context: AudioContext, [pitch, start, length]: Note): void {
  const at = context.currentTime + start;
  const tone = new OscillatorNode(context, {
    type: 'triangle',
    frequency: 440 * 2 ** (pitch / 12),
  });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.18, at + 0.006);
  volume.gain.exponentialRampToValueAtTime(0.001, at + length);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + length);
}
