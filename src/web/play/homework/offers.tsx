// The buttons that a pupil finds on home, and again on their own page.
import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { presentId } from '../../data/players/players.js';
import { lineOf } from '../../platform/format.js';
import { navigate } from '../../platform/navigation.js';
import { Button } from '../../ui/button.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import { ROUTE_EMBLEMS } from '../../ui/route-emblems.js';
import { topicName } from '../classes/words.js';
import { keepLooking, parties } from './inbox.js';
import './offers.css';
import { EMBLEMS } from './pictures.js';
import { useSchoolbag } from './use-schoolbag.js';
import { dueLine, homeworkLine } from './words.js';
import { isToDo, routeTo, type Schoolbag } from './work.js';

/** The present player's, kept fresh while the screen is on show, with their class's party (K6). */
export function useLiveSchoolbag(): Schoolbag & { readonly party: string | undefined } {
  const player = presentId.value;
  useLayoutEffect(() => keepLooking(player), [player]);
  const bag = useSchoolbag(player);
  const codes = bag.passes.flatMap((held) => (held.ended ? [] : (parties.value[held.class] ?? [])));
  return { ...bag, party: codes[0] };
}

interface OfferProps {
  /** A route. */
  to: string;
  pattern: string;
  name: string;
  status?: string;
  primary?: boolean;
}

export function Offer({ to, pattern, name, status, primary }: OfferProps): JSX.Element {
  const id = useId();
  return (
    <Button
      class="pupil-offer"
      primary={primary}
      aria-labelledby={id}
      aria-describedby={status && `${id}-status`}
      onClick={() => navigate(to)}
    >
      <Emblem pattern={pattern} />
      <span>
        <span id={id}>{name}</span>
        {status && <small id={`${id}-status`}>{status}</small>}
      </span>
    </Button>
  );
}

export function partyLine(): string {
  return t`Your class’s party is on!`;
}

export function PartyOffer({ code }: { code: string }): JSX.Element {
  return <Offer primary to={`room/${code}`} pattern={ROUTE_EMBLEMS.party} name={partyLine()} />;
}

/** Leads straight to the next card. `news` takes the place of what it is about. */
export function HomeworkOffer(props: {
  bag: Schoolbag;
  primary: boolean;
  news?: string | false;
}): JSX.Element | null {
  const { work, toDo } = props.bag;
  const [[first], [card]] = [work, toDo];
  if (!first || !card) return null;
  const own = first.cards.filter(isToDo).length;
  const topic = topicName(first.topic);
  const about = [own < toDo.length ? `${topic} (${own})` : topic, dueLine(first.due)];
  return (
    <Offer
      primary={props.primary}
      to={routeTo(card)}
      pattern={EMBLEMS.homework}
      name={homeworkLine(toDo.length)}
      status={props.news || lineOf(about)}
    />
  );
}
