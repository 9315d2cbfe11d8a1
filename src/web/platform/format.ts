import { t } from '@lingui/core/macro';
import { computed } from '@preact/signals';
import { fenced } from '../../text/direction.js';
import { intlTag, isTagOf, type Language } from '../../text/language.js';
import { language } from './i18n.js';

/** A format is slow to make, and a running clock asks for one many times a second. */
const numberFormats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number, options: Intl.NumberFormatOptions = {}): string {
  const key = language.value + JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(intlTag(language.value), options);
  numberFormats.set(key, format);
  return format.format(value);
}

/** "12.3 s", and from a minute on "6 min 44 s", rounded up so that a missed limit never reads as met. */
export function formatTime(milliseconds: number, digits = 1): string {
  const exact = Number((milliseconds / 1000).toFixed(digits));
  if (exact >= 60) {
    const all = Math.ceil(exact);
    const [minutes, seconds] = [Math.floor(all / 60), all % 60];
    return seconds ? t`${minutes} min ${seconds} s` : t`${minutes} min`;
  }
  const seconds = digits ? formatNumber(exact, { minimumFractionDigits: digits }) : exact;
  return t`${seconds} s`;
}

// Made at first use, and once for each language: an album describes hundreds of rows.
const commas = computed(() => new Intl.ListFormat(language.value, { style: 'narrow' }));
const commasAndAnd = computed(() => new Intl.ListFormat(language.value));

/** A name, title or other text that must keep its own order, and not change that of its neighbours. */
export function keptApart(text: string | number): string {
  return fenced(String(text), language.value);
}

/** Parts of a line, of which the empty ones are left out. */
export type Words = readonly (string | false | null | undefined)[];

/** "a · b · c" */
export function lineOf(words: Words): string {
  return words.flatMap((part) => (part ? keptApart(part) : [])).join(' · ');
}

/** "a, b, c" */
export function formatList(items: readonly (string | number)[]): string {
  return commas.value.format(items.map(keptApart));
}

/** "a, b, and c" */
export function formatListWithAnd(items: readonly string[]): string {
  return commasAndAnd.value.format(items.map(keptApart));
}

/** A language as the browser has it, with the region that orders dates, hours and weeks. */
export function dateLocale(of: Language = language.value): string {
  return intlTag(navigator.languages.find((tag) => isTagOf(of, tag)) ?? of);
}

/** "2027-03-01" by the local calendar. It sorts well in a folder. */
export function fileDate(at = Date.now()): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
