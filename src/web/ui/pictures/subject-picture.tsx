import type { JSX } from 'preact';
import { INK } from '../../../art/palette.js';
import { SUBJECTS } from '../../../art/subjects.js';
import { builtInDeck } from '../../../cards/built-in.js';
import { SET_NAMES } from '../../../rules/kumi.js';
import './subject.css';

export interface NamedCard {
  readonly name: string | null;
  readonly pattern: string;
}

/** A card of one's own may share a built-in card's name, so the pattern must agree too. */
const builtIn = new Set<string>();

export async function loadBuiltInCards(): Promise<void> {
  const decks = await Promise.all(SET_NAMES.map(builtInDeck));
  for (const { name, pattern } of decks.flat()) builtIn.add(`${name} ${pattern}`);
}

export function SubjectPicture(props: { card: NamedCard; alive?: boolean }): JSX.Element | null {
  const { name, pattern } = props.card;
  const subject = name && builtIn.has(`${name} ${pattern}`) && SUBJECTS[name];
  if (!subject) return null;
  const [picture, motion] = subject;
  return (
    <span class="subject" data-motion={props.alive ? motion : undefined} aria-hidden="true">
      {typeof picture === 'string' ? (
        picture
      ) : (
        <svg class="picture" viewBox="0 0 32 32" stroke={INK} stroke-width="1.1">
          {picture.map(([fill, d]) => (
            <path key={d} d={d} fill={fill} />
          ))}
        </svg>
      )}
    </span>
  );
}
