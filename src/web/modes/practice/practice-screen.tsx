import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Card } from '../../../cards/card.js';
import { dealFrom, type CardSource } from '../../../cards/deal.js';
import { freshCard } from '../../../cards/kinds.js';
import { seededRandom } from '../../../cards/random.js';
import { wrongCallsIn } from '../../../match/match.js';
import { KIND_DESCRIPTIONS } from '../../../text/kind-descriptions.js';
import { IDEA_LABELS, KIND_LABELS, LEVEL_LABELS } from '../../../text/labels.js';
import { formatTime, lineOf } from '../../platform/format.js';
import { freshId } from '../../platform/fresh.js';
import { say } from '../../platform/i18n.js';
import { goBack } from '../../platform/back.js';
import { navigate } from '../../platform/navigation.js';
import { cardKey } from '../../data/progress/progress.js';
import { readProgress, recordWrongCalls, starTime } from '../../data/progress/store.js';
import type { Save } from '../../play/local/save.js';
import { seenLately } from '../../play/local/seen.js';
import { useGame } from '../../play/local/use-game.js';
import { Loaded } from '../../play/solo/loaded.js';
import { Challenge } from '../../play/solo/challenge.js';
import { isDealtToChild, useChild } from '../../play/solo/child.js';
import { soloChoices } from '../../play/solo/choices.js';
import { StarRow } from '../../play/solo/parts.js';
import { SoloScreen, useCardHeadline } from '../../play/solo/solo-screen.js';
import { cardOf, faceUp, ghostOf, practiceAgain, practiceTry } from '../../play/solo/try.js';
import type { SoloGame, TryNotes } from '../../play/solo/try.js';
import { useOwnHandicap } from '../../play/solo/use-own-handicap.js';
import { Button } from '../../ui/button.js';
import { albumKey, notePlayed, practiceMode } from './keep.js';
import { cardTitle } from './shelf.js';
import { routeOf, type Numbered, type PracticeDeck } from './shelves.js';

const CARDS_ICON = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';

interface DeckCardProps extends Numbered {
  deck: PracticeDeck;
  /** The deck's next card that can be of the same kind. */
  following: Numbered | undefined;
  /** The route of the deck's album. */
  album: string;
}

export function DeckCard({ deck, card, number, following, album }: DeckCardProps): JSX.Element {
  const game = useGame(practiceMode(cardKey(deck.set, card)), () =>
    faceUp(practiceTry(deck.set, card)),
  );
  // Someone who chose one level of a built-in deck is not led on into the next.
  const [staysOnLevel] = useState(() => !card.ownNumber && soloChoices().level === card.level);
  const route =
    following &&
    (!staysOnLevel || following.card.level === card.level) &&
    routeOf(deck, following.number, card.kind);
  const next = route
    ? { label: t`Next card`, run: () => navigate(route, true) }
    : { icon: CARDS_ICON, label: t`All cards`, run: () => navigate(album, true) };
  return <Practice game={game} name={cardTitle(card, number)} next={next} album={album} />;
}

interface EndlessProps {
  source: CardSource;
  /** Tells its saved game from those of other sources. */
  saveKey: string;
}

/** One card after another: fresh ones, or those of an own deck as a variant. */
export function Endless(props: EndlessProps): JSX.Element {
  return (
    <Loaded load={() => nextCardOf(props.source)}>
      {(first) => <EndlessCards {...props} first={first} />}
    </Loaded>
  );
}

async function nextCardOf(source: CardSource): Promise<Card> {
  const random = seededRandom(freshId());
  const [own] = source.deck ? await dealFrom(source, random, 1, seenLately()) : [];
  return own ?? freshCard(source, random);
}

function EndlessCards({ source, saveKey, first }: EndlessProps & { first: Card }): JSX.Element {
  const deal = (card: Card, round: number): Save<TryNotes> =>
    faceUp(practiceTry(source.set, card, round));
  const game = useGame(practiceMode(saveKey), () => deal(first, 1));
  async function dealNext(): Promise<void> {
    const card = await nextCardOf(source);
    if (game.match.ending) game.replace(deal(card, game.match.round.number + 1));
  }
  const name = source.kind
    ? say(KIND_LABELS[source.kind])
    : source.idea
      ? say(IDEA_LABELS[source.idea])
      : t`Fresh card`;
  const next = { label: t`Next card`, run: () => void dealNext() };
  return <Practice game={game} name={name} next={next} album="practice" />;
}

interface PracticeProps {
  game: SoloGame;
  name: string;
  next: { icon?: string; label: string; run: () => void };
  album: string;
}

function Practice({ game, name, next, album }: PracticeProps): JSX.Element {
  const { match, notes } = game;
  const child = useChild().value;
  const headline = useCardHeadline(game);
  useOwnHandicap(game);
  const { level, kind } = cardOf(match);
  const key = albumKey(match.set, cardOf(match));
  const best = useMemo(() => readProgress().cards[key], [key, notes.award]);
  useLayoutEffect(() => notePlayed(key), [key]);
  const again = (): void => game.replace(faceUp(practiceAgain(match)));
  const waysOn = (
    <div class="row">
      <Button icon="undo" onClick={again}>
        {t({ message: 'Try again', context: 'play the card again' })}
      </Button>
      {next.label !== t`All cards` && (
        <Button icon={CARDS_ICON} onClick={() => navigate(album, true)}>{t`All cards`}</Button>
      )}
    </div>
  );
  const time = formatTime(starTime({ set: match.set, level, kind }), 0);
  const target = t`3 stars: within ${time}, with no wrong call`;
  const goal =
    notes.helped || isDealtToChild(match) ? t`With help, a time sets no record.` : target;
  const restart = (event: Event): void => {
    (event.target as Element).closest('dialog')?.close();
    recordWrongCalls(wrongCallsIn(match.round.calls));
    again();
  };
  return (
    <SoloScreen
      game={game}
      title={lineOf([t`Practice`, name])}
      hints
      headline={headline}
      afterRound={<Challenge ghost={ghostOf(game)} />}
      next={next}
      menu={
        <>
          {!match.ending && <Button onClick={restart}>{t`Start this card again`}</Button>}
          {kind && <p class="quiet">{say(KIND_DESCRIPTIONS[kind])}</p>}
        </>
      }
      onLeave={() => goBack(`#/${album}`)}
    >
      <StarRow stars={notes.award?.stars ?? best?.stars ?? 0} />
      <p>
        <b>{say(LEVEL_LABELS[level])}</b>
        {!child &&
          typeof best?.time === 'number' &&
          ` · ${t`Best: ${{ result: formatTime(best.time) }}`}`}
      </p>
      {match.ending ? waysOn : !child && <p class="quiet">{goal}</p>}
    </SoloScreen>
  );
}
