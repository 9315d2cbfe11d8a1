import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';

/** A line could break at this space, and leave the sign alone. */
const LONE_PUNCTUATION = / [!?:;»]|« /;

/** What is wrong with a translation of an English message, or `null`. */
export function faultOf(english: string, translation: string, language: string): string | null {
  if (translation.trim() === '') return 'is missing';
  let compiled: CompiledMessage;
  try {
    compiled = compileMessageOrThrow(translation);
  } catch {
    return 'is not valid ICU';
  }
  const inEnglish = placeholdersIn(compileMessageOrThrow(english));
  // A choice with one form, such as `{gender, select, other {Mint}}`, is for languages that need it.
  const optional = inEnglish.filter(({ type, forms }) => type === 'select' && forms.length === 1);
  const [wanted, found] = [inEnglish, placeholdersIn(compiled)].map((placeholders) => {
    const names = new Set(placeholders.map(({ name }) => name));
    for (const { name } of optional) names.delete(name);
    return [...names]
      .map((name) => `{${name}}`)
      .sort()
      .join(' ');
  });
  if (found !== wanted) return `has ${found || 'no placeholder'}, not ${wanted || 'none'}`;
  for (const placeholder of placeholdersIn(compiled)) {
    const form = missingForm(placeholder, language);
    if (form) return `has no "${form}" form for {${placeholder.name}}`;
  }
  if (LONE_PUNCTUATION.test(translation)) return 'needs a no-break space by its punctuation';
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
    const names = forms.map(([form]) => form).filter((form) => form !== 'offset');
    return [{ name, type, forms: names }, ...inner];
  });
}

/**
 * A form that a choice lacks. The game's counts are small whole numbers. `=1` stands for 1 alone,
 * while Ukrainian's `one` has 21 too. Nought reads well enough as `other` in any language.
 */
function missingForm({ type = '', forms }: Placeholder, language: string): string | undefined {
  if (!/plural|select/.test(type)) return undefined;
  if (!forms.includes('other')) return 'other';
  if (type !== 'plural') return undefined;
  const rules = new Intl.PluralRules(language);
  return Array.from({ length: 120 }, (_, index) => index + 1)
    .filter((count) => !forms.includes(String(count)))
    .map((count) => rules.select(count))
    .find((form) => !forms.includes(form));
}
