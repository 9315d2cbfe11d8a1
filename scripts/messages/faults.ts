import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';

/** What is wrong with a translation of an English message, or `null`. */
export function faultOf(english: string, translation: string, language: string): string | null {
  if (translation.trim() === '') return 'is missing';
  let compiled: CompiledMessage;
  try {
    compiled = compileMessageOrThrow(translation);
  } catch {
    return 'is not valid ICU';
  }
  const [wanted, found] = [compileMessageOrThrow(english), compiled].map((message) =>
    [...new Set(placeholdersIn(message).map(({ name }) => `{${name}}`))].sort().join(' '),
  );
  if (found !== wanted) return `has ${found || 'no placeholder'}, not ${wanted || 'none'}`;
  for (const { name, type, forms } of placeholdersIn(compiled)) {
    const form = formsNeeded(type, language).find((needed) => !hasForm(forms, needed));
    if (form) return `has no "${form}" form for {${name}}`;
  }
  if (language === 'fr' && / [!?:;»]|« /.test(translation)) {
    return 'needs a no-break space by its punctuation';
  }
  return null;
}

interface Placeholder {
  readonly name: string;
  /** `plural`, `selectordinal` or `select`, if it chooses among forms. */
  readonly type: string | undefined;
  readonly forms: readonly string[];
}

function placeholdersIn(message: CompiledMessage): Placeholder[] {
  return message.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, type, format] = token;
    const forms = typeof format === 'object' && format ? Object.entries(format) : [];
    const inner = forms.flatMap(([, form]) =>
      Array.isArray(form) ? placeholdersIn(form as CompiledMessage) : [],
    );
    return [{ name, type, forms: forms.map(([form]) => form) }, ...inner];
  });
}

/** The plural forms that the game's counts, which are small whole numbers, can take. */
function formsNeeded(type: string | undefined, language: string): string[] {
  if (type === undefined || !/plural|select/.test(type)) return [];
  if (type !== 'plural') return ['other'];
  const rules = new Intl.PluralRules(language);
  return ['other', ...Array.from({ length: 120 }, (_, count) => rules.select(count))];
}

/** `=1` will do for `one`. */
function hasForm(forms: readonly string[], needed: string): boolean {
  return forms.includes(needed) || (needed === 'one' && forms.includes('1'));
}
