import { msg } from '@lingui/core/macro';
import { defaultLook, isLook, type Look } from '../../protocol/face.js';
import type { Identity } from '../../protocol/room.js';
import type { Say } from '../../text/translator.js';
import { say } from '../platform/i18n.js';

/** A language whose colours agree with their nouns gives each a form for each gender. */
const COLOUR_NAMES = {
  coral: msg({ message: '{gender, select, other {Coral}}', context: 'generated name' }),
  mint: msg({ message: '{gender, select, other {Mint}}', context: 'generated name' }),
  lilac: msg({ message: '{gender, select, other {Lilac}}', context: 'generated name' }),
  sand: msg({ message: '{gender, select, other {Sand}}', context: 'generated name' }),
  denim: msg({ message: '{gender, select, other {Denim}}', context: 'generated name' }),
  olive: msg({ message: '{gender, select, other {Olive}}', context: 'generated name' }),
};

const FACE_NAMES = {
  panda: msg({ message: 'Panda', context: 'generated name' }),
  frog: msg({ message: 'Frog', context: 'generated name' }),
  owl: msg({ message: 'Owl', context: 'generated name' }),
  octopus: msg({ message: 'Octopus', context: 'generated name' }),
  cat: msg({ message: 'Cat', context: 'generated name' }),
  dog: msg({ message: 'Dog', context: 'generated name' }),
  lion: msg({ message: 'Lion', context: 'generated name' }),
  tiger: msg({ message: 'Tiger', context: 'generated name' }),
  bear: msg({ message: 'Bear', context: 'generated name' }),
  koala: msg({ message: 'Koala', context: 'generated name' }),
  monkey: msg({ message: 'Monkey', context: 'generated name' }),
  pig: msg({ message: 'Pig', context: 'generated name' }),
  cow: msg({ message: 'Cow', context: 'generated name' }),
  mouse: msg({ message: 'Mouse', context: 'generated name' }),
  unicorn: msg({ message: 'Unicorn', context: 'generated name' }),
  giraffe: msg({ message: 'Giraffe', context: 'generated name' }),
  elephant: msg({ message: 'Elephant', context: 'generated name' }),
  hedgehog: msg({ message: 'Hedgehog', context: 'generated name' }),
  penguin: msg({ message: 'Penguin', context: 'generated name' }),
  turtle: msg({ message: 'Turtle', context: 'generated name' }),
  whale: msg({ message: 'Whale', context: 'generated name' }),
  crab: msg({ message: 'Crab', context: 'generated name' }),
  bee: msg({ message: 'Bee', context: 'generated name' }),
  dinosaur: msg({ message: 'Dino', context: 'generated name' }),
};

const GENDER = msg({
  message: '{animal, select, other {masculine}}',
  context: 'generated name',
  comment:
    'Never shown. The gender of your word for each animal, which the colours are given as {gender}. Write it as {animal, select, frog {feminine} cow {feminine} other {masculine}}. Dino is "dinosaur".',
});

/** A generated name, like "Mint Panda". Each reader sees it in their own language. */
export function lookName(look: Look): string {
  return lookNameIn(say, look);
}

export function lookNameIn(speak: Say, look: Look): string {
  const gender = speak({ ...GENDER, values: { animal: look.face } });
  const colour = speak({ ...COLOUR_NAMES[look.colour], values: { gender } });
  const face = speak(FACE_NAMES[look.face]);
  return speak(msg({ message: `${colour} ${face}`, context: 'generated name' }));
}

/** A later server may know faces that this page does not. */
export function lookOf({ seat, look }: Pick<Identity, 'seat' | 'look'>): Look {
  return isLook(look) ? look : defaultLook(seat);
}

/** The name that someone typed or was given, or else their generated one. */
export function nameOf(person: Pick<Identity, 'seat' | 'name' | 'look'>): string {
  return person.name ?? lookName(lookOf(person));
}
