import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Match } from '../../../match/match.js';
import { OWN_SEAT } from '../../../match/solo.ruleset.js';
import { goBack } from '../../platform/back.js';
import { formatTime } from '../../platform/format.js';
import { announce } from '../../ui/announcer.js';
import { cue } from '../../ui/cue.js';
import { readAloud } from '../aloud/read-aloud.js';
import type { RoundAction } from '../table/action.js';
import { useBuilder } from '../table/builder.js';
import { TableScreen, type TableScreenProps } from '../table/table-screen.js';
import type { Table } from '../table/table.js';
import { Tool } from '../table/tools.js';
import { ChildSwitch } from './child-switch.js';
import { isDealtToChild, useChild } from './child.js';
import { HintOnCloth, HintPointer } from './hint-marks.js';
import { SoloClock } from './parts.js';
import { solveOf, type SoloGame } from './try.js';
import { useUntimed } from './untimed.js';
import { hintText, useHints } from './use-hints.js';

interface SoloScreenProps {
  game: SoloGame;
  title: string;
  /** On the cloth, before the card is turned. */
  intro?: ComponentChildren;
  hints?: boolean;
  /** For a clock that counts down. */
  left?: (match: Match, now: number) => number;
  /** The milliseconds that it counts down from, for a Child's bar. */
  total?: number;
  /** In the place of the clock, for a game that shows nobody a time. */
  untimed?: JSX.Element;
  /** Beside the clock. */
  tool?: ComponentChildren;
  /** Under the clock, while no hint is on show. */
  children: ComponentChildren;
  /** These three are for when the game has ended. */
  headline: string;
  afterRound: ComponentChildren;
  next: Omit<RoundAction, 'kind'>;
  award?: ComponentChildren;
  finale?: TableScreenProps['finale'];
  GiveUpQuestion?: Table['GiveUpQuestion'];
  /** More for the menu. */
  menu?: ComponentChildren;
  onLeave?: () => void;
}

/** The table screen with a clock and hints in the place of the seats. */
export function SoloScreen(props: SoloScreenProps): JSX.Element {
  const { game, headline, GiveUpQuestion } = props;
  const { match } = game;
  const own = useUntimed(game.tableFor(OWN_SEAT), props.untimed !== undefined);
  const table = useMemo(() => ({ ...own, GiveUpQuestion }), [own, GiveUpQuestion]);
  const ended = match.ending !== null;
  const pause = ended || match.phase === 'turning' ? undefined : table.pause;
  const builder = useBuilder(table);
  const { shown, ask } = useHints(game, builder);
  const offersStep = Boolean(shown?.hint && !shown.advising);
  const askHint = props.hints ? ask : undefined;

  // A hint is read for as long as it is on show, without the cells that a screen reader is told.
  useLayoutEffect(() => (shown ? readAloud(hintText(shown)) : undefined), [shown]);

  const wasEnded = useRef(ended);
  useEffect(() => {
    if (ended && !wasEnded.current) {
      announce(headline);
      // A card that is built has had its verdict read, with no figures in it.
      if (!solveOf(match)) {
        readAloud(headline);
        cue('void');
      }
    }
    wasEnded.current = ended;
  }, [ended]);

  const side = (
    <div class="solo-side">
      <div class="solo-bar">
        {props.untimed ?? <SoloClock game={game} left={props.left} total={props.total} />}
        {pause && (
          <Tool
            icon="pause"
            label={t`Pause`}
            pressed={match.paused}
            onPress={() => pause(!match.paused)}
          />
        )}
        {pause && props.hints && (
          <Tool
            icon={offersStep ? 'eye' : 'hint'}
            label={offersStep ? t`Show` : shown?.hint ? t`Why?` : t`Hint`}
            inviting={offersStep}
            onPress={askHint}
          />
        )}
        {props.tool}
      </div>
      {shown ? (
        <p class="solo-hint">{hintText(shown)}</p>
      ) : (
        <div class="solo-info">{props.children}</div>
      )}
    </div>
  );
  const showsResult = ended && !builder.finishing.value;
  return (
    <TableScreen
      builder={builder}
      title={props.title}
      note={match.phase === 'turning' && !match.paused ? props.intro : undefined}
      side={side}
      overCard={<HintPointer cell={shown?.hint?.onCard} />}
      hinted={shown ? true : undefined}
      overCloth={shown && <HintOnCloth shown={shown} builder={builder} />}
      headline={headline}
      finale={ended ? props.finale : undefined}
      award={props.award}
      afterRound={props.afterRound}
      menu={
        <>
          {props.menu}
          {props.hints && (
            <p class="quiet">{t`Hint (the H key) gives a reason first. Press it again to see the move.`}</p>
          )}
          <ChildSwitch />
        </>
      }
      action={showsResult ? { kind: 'other', ...props.next } : undefined}
      keys={askHint && [{ key: 'h', label: t`Hint`, run: askHint }]}
      onLeave={props.onLeave ?? (() => goBack('#/'))}
    />
  );
}

/** How a try at a single card ended. A record is news only on the screen where it was set. */
export function useCardHeadline({ match, notes, isNews }: SoloGame): string {
  const child = useChild().value;
  const solve = solveOf(match);
  if (!solve) return t`Here is one way to build it`;
  if (child) return t`You built it!`;
  const time = formatTime(solve.time);
  if (notes.helped || isDealtToChild(match)) return t`Built in ${time}, with help`;
  return notes.award?.best && isNews ? t`New best: ${time}!` : t`Built in ${time}!`;
}
