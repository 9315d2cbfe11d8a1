import { msg } from '@lingui/core/macro';

/** What each variant changes. They are apart from the labels, which load before the first card. */
export const KIND_DESCRIPTIONS = {
  none: msg`The rulebook’s game.`,
  expert: msg`Hard two-tone cards with just one solution, and traps on the way.`,
  mystery: msg`A “?” covers some colours. Work them out from the Kumi you have left.`,
  memory: msg`The card turns face down after 8 seconds. Looking again locks the cloth.`,
};
