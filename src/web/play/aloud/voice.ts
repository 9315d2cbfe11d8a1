import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { isTagOf } from '../../../text/language.js';
import { language } from '../../platform/i18n.js';

/** Absent from some browsers, such as Android's WebView. */
export const synthesis = (globalThis as Partial<typeof globalThis>).speechSynthesis;

const voices = signal(synthesis?.getVoices() ?? []);
synthesis?.addEventListener('voiceschanged', () => (voices.value = synthesis.getVoices()));

/** Android writes `en_GB`, and `zh_CN_#Hans`. */
function tagOf({ lang }: SpeechSynthesisVoice): string {
  return lang.replace(/_#.*/, '').replaceAll('_', '-').toLowerCase();
}

/**
 * A voice of the page's language that runs on this device, since any other sends the text away.
 * The device's default is best, and then one with the player's accent or the translation's.
 */
export const voice: ReadonlySignal<SpeechSynthesisVoice | undefined> = computed(() => {
  const own = voices.value.filter((one) => one.localService && isTagOf(language.value, tagOf(one)));
  const accents = [...navigator.languages, language.value].map((tag) => tag.toLowerCase());
  const rank = (one: SpeechSynthesisVoice): number =>
    2 * Number(one.default) + Number(accents.includes(tagOf(one)));
  return own.sort((a, b) => rank(b) - rank(a))[0];
});
