// Words for paper, in a language of their own. The page's language stays as it is.
import { signal } from '@preact/signals';
import type { Language } from '../../text/language.js';
import { sayIn, type Say } from '../../text/translator.js';
import { language, say } from './i18n.js';

export interface Wording {
  readonly language: Language;
  readonly say: Say;
}

const asked = new Set<Language>();
const fetched = signal<Partial<Record<Language, Wording | 'failed'>>>({});

export function pageWording(): Wording {
  return { language: language.value, say };
}

async function fetchWording(of: Language): Promise<void> {
  const found = await sayIn(of).then(
    (speak) => ({ language: of, say: speak }),
    () => 'failed' as const,
  );
  fetched.value = { ...fetched.value, [of]: found };
}

/** The first call fetches the language. Whatever calls it while rendering is then drawn again. */
export function wordingOf(of: Language): Wording | 'loading' | 'failed' {
  if (of === language.value) return pageWording();
  if (!asked.has(of)) void fetchWording(of);
  asked.add(of);
  return fetched.value[of] ?? 'loading';
}
