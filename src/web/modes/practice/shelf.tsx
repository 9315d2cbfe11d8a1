import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { FILLS } from '../../../art/palette.js';
import { CARD_KINDS, type Level } from '../../../cards/card.js';
import { spotsOf } from '../../../rules/pattern.js';
import { KIND_LABELS, LEVEL_LABELS } from '../../../text/labels.js';
import { formatTime } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { PanePicture } from '../../play/journey/pane.js';
import { StarCount } from '../../play/journey/star-count.js';
import { useChild } from '../../play/solo/child.js';
import { StarRow } from '../../play/solo/parts.js';
import { cardName } from '../../play/table/names.js';
import { Button } from '../../ui/button.js';
import { Subject } from '../../ui/pictures/subject.js';
import { WrappedName } from '../../ui/wrapped-name.js';
import type { Entry, Shelf } from './shelves.js';

/** A Mystery card that is not `known` goes by its number: its name could give it away (V2). */
export function cardTitle(card: Entry['card'], number: number, known = false): string {
  return (
    ((known || !card.face) && cardName(card)) || t`Card ${{ number: card.ownNumber ?? number }}`
  );
}

function titleOf({ name }: Shelf): string {
  if (name === 'fresh') return t`Fresh cards`;
  const kind = CARD_KINDS.find((other) => other === name);
  return say(kind ? KIND_LABELS[kind] : LEVEL_LABELS[name as Level]);
}

interface ShelfProps {
  shelf: Shelf;
  /** The picture that the main button plays. */
  next: Entry | undefined;
  /** The key of the card that the player has just come from. */
  last: string | null;
}

/** Some of the album's pictures, in one frame. */
export function AlbumShelf({ shelf, next, last }: ShelfProps): JSX.Element {
  return (
    <section class="album-shelf">
      <header>
        <h2>{titleOf(shelf)}</h2>
        <StarCount stars={shelf.entries.map(({ record }) => record?.stars ?? 0)} />
      </header>
      <ul>
        {shelf.entries.map((entry) => (
          <li key={entry.route ?? entry.key} class={entry.key === last ? 'last' : undefined}>
            <Picture entry={entry} isNext={entry === next} isLast={entry.key === last} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Picture(props: { entry: Entry; isNext: boolean; isLast: boolean }): JSX.Element {
  const { card, record, number, route } = props.entry;
  const child = useChild().value;
  const look = `pane${record ? ' lit' : ''}${props.isNext ? ' next' : ''}`;
  const colour = spotsOf(card.pattern)[0]?.colour;
  const light = record && colour && { '--light': FILLS[colour] };
  const parts = (
    <>
      <PanePicture card={card} lit={Boolean(record)} />
      {record && <Subject card={card} alive={props.isLast} />}
      {number && <WrappedName name={cardTitle(card, number, Boolean(record))} />}
      {record && <StarRow stars={record.stars} />}
      {!child && typeof record?.time === 'number' && <small>{formatTime(record.time)}</small>}
    </>
  );
  return route ? (
    <Button bare class={look} style={light} href={`#/${route}`}>
      {parts}
    </Button>
  ) : (
    <div class={look} style={light}>
      {parts}
    </div>
  );
}
