import { t } from '@lingui/core/macro';
import { computed } from '@preact/signals';
import { language } from './i18n.js';

/** "12.3", or in French "12,3". Not by `Intl`, whose first use stalls a slow phone at a verdict. */
function formatDecimal(number: number, digits: number): string {
  const [whole = '', fraction] = number.toFixed(digits).split('.');
  return fraction ? t({ message: `${whole}.${fraction}`, context: 'decimal number' }) : whole;
}

/**
 * "12.3 s" or "6 min 44 s". From a minute on, only a close call, which asks for more
 * digits than one, keeps its fraction. The rest round up, so that a missed limit never reads as met.
 */
export function formatTime(milliseconds: number, digits = 1): string {
  const exact = Number((milliseconds / 1000).toFixed(digits));
  const isWhole = exact >= 60 && digits < 2;
  const time = isWhole ? Math.ceil(exact) : exact;
  const minutes = Math.floor(time / 60);
  const seconds = formatDecimal(time % 60, isWhole ? 0 : digits);
  if (minutes === 0) return t`${seconds} s`;
  return seconds === '0' ? t`${minutes} min` : t`${minutes} min ${seconds} s`;
}

// Made at first use, and once for each language: a gallery describes hundreds of rows.
const commas = computed(() => new Intl.ListFormat(language.value, { style: 'narrow' }));
const commasAndAnd = computed(() => new Intl.ListFormat(language.value));

/** "a, b, c" */
export function formatList(items: readonly (string | number)[]): string {
  return commas.value.format(items.map(String));
}

/** "a, b, and c" */
export function formatListWithAnd(items: readonly string[]): string {
  return commasAndAnd.value.format(items);
}

/** The page's language as the browser has it, with the region that orders dates, hours and weeks. */
export function dateLocale(): string {
  return navigator.languages.find((tag) => tag.split('-')[0] === language.value) ?? language.value;
}

/** "2027-03-01" by the local calendar, as Swedish writes it. It sorts well in a folder. */
export function fileDate(at = Date.now()): string {
  return new Date(at).toLocaleDateString('sv');
}
