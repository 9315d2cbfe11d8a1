import { beforeEach, expect, test, vi } from 'vitest';
import { readCatalogue } from '../../../../test/support/catalogue.js';
import { fakePage } from '../../../../test/support/local-game.js';
import { fakeSpeech } from '../../../../test/support/speech.js';
import { openTab } from '../../../../test/support/storage.js';
import { LANGUAGES } from '../../../text/language.js';

const voiceOf = (lang, more = {}) => ({
  name: lang,
  lang,
  localService: true,
  default: false,
  ...more,
});
const REMOTE = voiceOf('en-US', { name: 'remote', localService: false, default: true });

let page;
beforeEach(() => {
  page = fakePage();
  vi.stubGlobal('navigator', { languages: ['en-GB'] });
  vi.stubGlobal('speechSynthesis', undefined);
  vi.stubGlobal('SpeechSynthesisUtterance', undefined);
});

async function open(voices, { on = true, needsTap = false } = {}) {
  const window = new EventTarget();
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  if (voices) fakeSpeech({ voices, needsTap });
  const tab = await openTab(async () => ({
    ...(await import('../../platform/i18n.js')),
    ...(await import('../../data/preferences.js')),
    ...(await import('./read-aloud.js')),
    ...(await import('./voice.js')),
    ...(await import('./reader.js')),
  }));
  await tab.loadMessages(['core']);
  if (on) tab.prefer({ readAloud: true });
  const speech = globalThis.speechSynthesis ?? { said: [] };
  function tap() {
    speech.tapping = true;
    window.dispatchEvent(new Event('click'));
    speech.tapping = false;
  }
  return { ...tab, speech, tap };
}

test('nothing is read until the player asks, not even what came before', async () => {
  const { readAloud, prefer, speech, tap } = await open([voiceOf('en-US')], { on: false });
  readAloud('One');
  tap();
  prefer({ readAloud: true, sound: false });
  readAloud('Two');
  expect(speech.said).toEqual([{ text: 'Two', voice: 'en-US' }]);
});

test.each([
  ['a remote voice, and one of another language', [REMOTE, voiceOf('fr-FR'), voiceOf('enm')]],
  ['no voices', []],
  ['no speech at all', null],
])('with %s, there is no voice and nothing is said', async (_, voices) => {
  const { readAloud, voice, speech, tap } = await open(voices);
  readAloud('One');
  tap();
  expect(voice.value).toBeUndefined();
  expect(speech.said).toEqual([]);
});

test('a line waits for a late voice, with the player’s accent, and is said once', async () => {
  const { readAloud, speech } = await open([]);
  readAloud('Stale');
  readAloud('One');
  speech.offer([REMOTE, voiceOf('en-US'), voiceOf('en_GB')]);
  speech.offer([REMOTE, voiceOf('en-US')]);
  readAloud('Two');
  speech.offer([REMOTE]);
  readAloud('Three');
  expect(speech.said).toEqual([
    { text: 'One', voice: 'en_GB' },
    { text: 'Two', voice: 'en-US' },
  ]);
});

test('the voice follows the language, and never reads a line of the last one', async () => {
  const { readAloud, switchLanguage, voice, speech } = await open([voiceOf('en'), voiceOf('fr')]);
  readAloud('One of the “?” cells, \u2068Ana\u2069?');
  await switchLanguage('fr');
  expect(speech.speaking).toBe(false);
  readAloud('Une des cases «\u00a0?\u00a0»');
  expect(speech.said).toEqual([
    { text: 'One of the question mark cells, Ana?', voice: 'en' },
    { text: 'Une des cases point d’interrogation', voice: 'fr' },
  ]);
  await switchLanguage('ja');
  expect(voice.value).toBeUndefined();
});

test.each([
  ['pt-BR', ['pt-PT', 'pt-BR'], 'pt-BR'],
  ['pt-BR', ['es-ES', 'pt_PT'], 'pt_PT'],
  ['zh-Hans', ['zh-HK', 'zh-TW', 'zh_CN_#Hans'], 'zh_CN_#Hans'],
  ['zh-Hans', ['zh-HK'], undefined],
  ['ar', ['en-US', 'ar-001'], 'ar-001'],
])('%s, among the voices %j, is read by %s', async (language, tags, expected) => {
  const { switchLanguage, voice } = await open(tags.map((tag) => voiceOf(tag)));
  await switchLanguage(language);
  expect(voice.value?.lang).toBe(expected);
});

test.each(LANGUAGES)('a covered cell’s sign is said in words in %s', async (language) => {
  const { readAloud, switchLanguage, say, speech } = await open([voiceOf(language)]);
  await switchLanguage(language);
  const lines = Object.entries(readCatalogue(language, 'screens'))
    .filter(([, { message }]) => message.includes('“?”') && !message.includes('{'))
    .map(([id]) => say({ id }));
  for (const line of lines) readAloud(line);
  expect(speech.said.length).toBeGreaterThan(0);
  expect(speech.said.filter(({ text }) => /[?？؟]./.test(text))).toEqual([]);
});

test('a new line replaces the last, whose end then stops nothing', async () => {
  const { readAloud, speech } = await open([voiceOf('en')]);
  const [stopOne, stopTwo] = [readAloud('One'), readAloud('Two')];
  stopOne();
  expect(speech.queue).toEqual(['Two']);
  stopTwo();
  expect(speech.queue).toEqual([]);
});

test('hiding the page or switching off stops a line for good', async () => {
  const { readAloud, prefer, speech } = await open([voiceOf('en')]);
  readAloud('One');
  page.hide(true);
  expect(speech.queue).toEqual([]);
  readAloud('Unheard');
  page.hide(false);
  readAloud('Two');
  prefer({ readAloud: false });
  expect(speech.queue).toEqual([]);
  prefer({ readAloud: true });
  expect(speech.said.map(({ text }) => text)).toEqual(['One', 'Two']);
});

test('where speech needs a tap, the first tap reads the line that was refused', async () => {
  const { readAloud, speech, tap } = await open([voiceOf('en')], { needsTap: true });
  readAloud('One');
  expect(speech.said).toEqual([]);
  tap();
  speech.cancel();
  tap();
  readAloud('Two');
  expect(speech.said.map(({ text }) => text)).toEqual(['One', 'Two']);
});
