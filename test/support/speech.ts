/**
 * Stands in for `speechSynthesis`, in Node or as a page's init script. A line is spoken until it is
 * cancelled. With `needsTap` it is as Safari, which ignores all until it is asked during a tap.
 */
export function fakeSpeech({ voices, needsTap = false }) {
  const speech = Object.assign(new EventTarget(), {
    said: [],
    queue: [],
    speaking: false,
    tapping: false,
    getVoices: () => voices,
    offer(others) {
      voices = others;
      speech.dispatchEvent(new Event('voiceschanged'));
    },
    speak({ text, voice, onstart }) {
      if (needsTap && !speech.tapping) return;
      needsTap = false;
      onstart?.();
      if (!text) return;
      speech.said.push({ text, voice: voice?.name });
      speech.queue.push(text);
      speech.speaking = true;
    },
    cancel: () => Object.assign(speech, { queue: [], speaking: false }),
  });
  Object.defineProperty(globalThis, 'speechSynthesis', { value: speech, configurable: true });
  globalThis.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
}
