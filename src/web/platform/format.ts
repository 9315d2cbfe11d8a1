import { t } from '@lingui/core/macro';
import { computed } from '@preact/signals';
import { language } from './i18n.js';

/**
 * "12.3 s", in French "12,3 s", and from a minute on "6 min 44 s", rounded up so that a missed limit
 * never reads as met. Not by `Intl`, whose first use stalls a slow phone at a verdict.
 */
export function formatTime(milliseconds: number, digits = 1): string {
  const exact = (milliseconds / 1000).toFixed(digits);
  if (Number(exact) >= 60) {
    const all = Math.ceil(Number(exact));
    const [minutes, seconds] = [String(Math.floor(all / 60)), all % 60];
    return seconds ? t`${minutes} min ${seconds} s` : t`${minutes} min`;
  }
  const [whole = '', fraction] = exact.split('.');
  const seconds = fraction
    ? t({ message: `${whole}.${fraction}`, context: 'decimal number' })
    : whole;
  return t`${seconds} s`;
}

// Made at first use, and once for each language: an album describes hundreds of rows.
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
