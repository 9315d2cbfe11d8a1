import { language } from './words.js';

/** "12.3", or in French "12,3". Not by `Intl`, whose first use stalls a slow phone at a verdict. */
export function formatSeconds(milliseconds: number, digits = 1): string {
  const seconds = (milliseconds / 1000).toFixed(digits);
  return language.value === 'fr' ? seconds.replace('.', ',') : seconds;
}

/** The page's language as the browser has it, with the region that orders dates, hours and weeks. */
export function dateLocale(): string {
  return navigator.languages.find((tag) => tag.split('-')[0] === language.value) ?? language.value;
}

/** "2027-03-01" by the local calendar, as Swedish writes it. It sorts well in a folder. */
export function fileDate(at = Date.now()): string {
  return new Date(at).toLocaleDateString('sv');
}
