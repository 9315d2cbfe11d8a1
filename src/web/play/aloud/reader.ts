import { t } from '@lingui/core/macro';
import { effect, untracked } from '@preact/signals';
import { unfenced } from '../../../text/direction.js';
import { preferences } from '../../data/preferences.js';
import { language } from '../../platform/i18n.js';
import { hush, line } from './read-aloud.js';
import { synthesis, voice } from './voice.js';

// Speaks each line of `readAloud`, from the moment that this file is loaded.

/** A little slower than for a grown-up. */
const RATE = 0.9;
/** The ends of a tap and of a key press, during which Safari lets a page begin to speak. */
const GESTURES = ['pointerup', 'click', 'keyup'];

/** The line last given to the voice. */
let given: object | null = null;
/** The browser has let this page speak, so it needs no more taps. */
let allowed = false;

/** A voice would skip a Mystery cell's “?”, and may stumble on the marks around a name. */
function forTheEar(text: string): string {
  return unfenced(text).replace(/[“„«「‘]\s?[?？؟]\s?[”“»」’]/g, t`question mark`);
}

function speak(text: string, own: SpeechSynthesisVoice): void {
  const utterance = new SpeechSynthesisUtterance(forTheEar(text));
  // Left to itself, the browser may choose a remote voice.
  utterance.voice = own;
  utterance.lang = own.lang;
  utterance.rate = RATE;
  utterance.onstart = utterance.onend = () => (allowed = true);
  synthesis?.speak(utterance);
}

function isOn(): boolean {
  return preferences.value.readAloud;
}

// A line waits for a voice that is still to arrive, and is not repeated if the voices change.
effect(() => {
  const [wanted, own] = [line.value, voice.value];
  if (wanted && (!isOn() || document.hidden || wanted.language !== language.value)) {
    hush();
    return;
  }
  if (wanted === given) return;
  if (given) synthesis?.cancel();
  given = own ? wanted : null;
  if (wanted && own) untracked(() => speak(wanted.text, own));
});

document.addEventListener('visibilitychange', () => document.hidden && hush());

/** A line that came before the first tap was refused. With none, silence opens the way as well. */
function speakInGesture(): void {
  const own = voice.peek();
  if (allowed || !isOn() || !own || synthesis?.speaking) return;
  speak(line.peek()?.text ?? '', own);
}

for (const gesture of GESTURES) addEventListener(gesture, speakInGesture, true);
