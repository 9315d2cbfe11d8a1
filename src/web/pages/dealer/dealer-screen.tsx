import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { lineOf } from '../../platform/format.js';
import { foldedWords, lessonName, rungName } from '../../play/set-up/words.js';
import { announce } from '../../ui/announcer.js';
import { prefer, preferences } from '../../data/preferences.js';
import { Button } from '../../ui/button.js';
import { keepAwake } from '../../platform/wake-lock.js';
import { MixChart } from '../../ui/mix-chart.js';
import { noteHelp } from '../../play/local/help.js';
import { clickerCommands, useClicker } from '../../play/table/clicker.js';
import { describeCard } from '../../play/table/commentary.js';
import '../../play/table/table.css';
import { Dialog } from '../../ui/dialog.js';
import { FullScreenButton, toggleFullScreen } from '../../ui/full-screen.js';
import { KeyList } from '../../ui/key-list.js';
import { Trouble, useScreenTitle } from '../../ui/screen.js';
import { stepsOf } from '../../ui/solution.js';
import { Trophy } from '../../ui/trophy.js';
import { Clock, toggleClock } from './clock.js';
import { hintsAmong } from './hints.js';
import { Notice } from './notice.js';
import { cardInPlay, usePileMaker } from './pile.js';
import {
  back,
  forward,
  giveHint,
  mayHint,
  mayStep,
  nextCard,
  stepSolution,
  type Deal,
} from '../../../match/dealer.js';
import './dealer.css';
import { changeState, state, moveDeal, newMatch, type DealerState } from './state.js';
import { Options } from './options.js';
import { givePoint, Scoreboard, takePointBack, winnerHeadline } from './scoreboard.js';
import { scorersOf, winnerOf } from '../../../match/dealer-scores.js';
import { cardOnShow, Stage } from './stage.js';

type Sheet = 'options' | 'mixes' | 'keys';

/** Big cards for people who play with real pieces. They judge; the screen deals and counts. */
export function DealerScreen(): JSX.Element {
  const { deal, seed, pile, hidden: blank = false } = state.value;
  const heading = useScreenTitle(t`Dealer screen`);
  const failed = usePileMaker(state.value);
  // The pile is read afresh at every change, but is the same while its seed is.
  const { card, solution, hints } = useMemo(() => {
    const card = cardInPlay(state.value);
    const solution = card && pile ? stepsOf(card, pile.set) : [];
    return { card, solution, hints: card ? hintsAmong(solution, card) : [] };
  }, [pile === null, seed, deal.index]);
  const [sheet, open] = useState<Sheet | null>(null);
  const setBlank = (hidden: boolean): void => changeState(() => ({ hidden }));
  useEffect(keepAwake, []);
  const isHelping = deal.hints + deal.step > 0;
  useLayoutEffect(() => {
    if (isHelping && card && pile) noteHelp(pile.set, card.pattern);
  }, [isHelping, card]);

  const winner = winnerOf(state.value);
  const move = (how: (deal: Deal) => Deal) => (): void => (blank ? setBlank(false) : moveDeal(how));
  const hasHint = !blank && mayHint(deal, hints.length);
  const hint = (): void => moveDeal((now) => giveHint(now, hints.length));
  useClicker({
    ...clickerCommands({
      forward: move((now) => forward(now, hints.length)),
      back: move(back),
      blank: () => setBlank(!blank && deal.side === 'up'),
    }),
    ...Object.fromEntries(scorersOf(state.value).map((n) => [n, () => givePoint(n)])),
    n: move(nextCard),
    h: hasHint ? hint : undefined,
    t: toggleClock,
    z: takePointBack,
    Undo: takePointBack,
    d: () => card && deal.side === 'up' && announce(describeCard(cardOnShow(card, deal))),
    f: toggleFullScreen,
    m: () => open('options'),
    '?': () => open('keys'),
  });
  if (failed) return <Trouble message={t`Part of the game did not load. Check your connection.`} />;

  const total = pile?.cards.length ?? 1;
  const place = deal.index % total;
  const { marks } = preferences.value;
  const titles = { options: t`Cards and players`, mixes: t`Mixes`, keys: t`Keys` };
  return (
    <main class="dealer-room">
      <div class="dealer">
        <header>
          <Button round icon="home" href="#/" aria-label={t`Home`} />
          <h1 ref={heading} class="unseen" tabIndex={-1}>
            {t`Dealer screen`}
          </h1>
          <Button class="dealer-source" icon="settings" onClick={() => open('options')}>
            <span class="unseen">{t`Cards and players`}</span>
            <b dir="ltr">{card && `${place + 1} / ${total}`}</b>
            <bdi>{pile && sourceName(state.value)}</bdi>
          </Button>
          <Button
            round
            icon="marks"
            label={t`Marks`}
            aria-pressed={marks}
            onClick={() => prefer({ marks: !marks })}
          />
          <Button round icon="mixes" label={t`Mixes`} onClick={() => open('mixes')} />
          <FullScreenButton label={t`Full screen`} />
        </header>
        {card && <Stage {...{ card, solution, hints, deal }} left={total - place} blank={blank} />}
        <Notice />
        {winner !== null && (
          <div class="dealer-winner">
            <h2>
              <Trophy /> {winnerHeadline(winner)}
            </h2>
            <Button onClick={newMatch}>{t`New match`}</Button>
          </div>
        )}
        <Scoreboard />
        <div class="dealer-buttons">
          <div>
            <Button
              round
              icon="back"
              label={t`Back`}
              aria-disabled={deal.index === 0 && deal.side === 'down'}
              onClick={move(back)}
            />
            <Step label={t`Hint`} off={!hasHint} run={hint} />
            <Step
              label={deal.step > 0 ? t`Next Kumi` : t`Solution`}
              off={!mayStep(deal)}
              run={move(stepSolution)}
            />
          </div>
          <div>
            <Clock />
            <Step
              label={deal.side === 'down' ? t`Turn over the card` : t`Next card`}
              off={deal.side === 'countdown'}
              run={move(nextCard)}
              primary
            />
          </div>
        </div>
      </div>
      {sheet && (
        <Dialog title={titles[sheet]} onClose={() => open(null)}>
          {sheet === 'options' && (
            <>
              <Options close={() => open(null)} />
              <Button icon="keys" onClick={() => open('keys')}>
                {t`Keys`}
              </Button>
            </>
          )}
          {sheet === 'mixes' && <MixChart />}
          {sheet === 'keys' && <KeyList rows={keyRows()} />}
        </Dialog>
      )}
    </main>
  );
}

function sourceName({ lesson, own, set, level, kind, idea }: DealerState): string {
  if (lesson) return lessonName(lesson);
  const source = { set, level, kind, idea };
  return own?.title ?? lineOf([rungName(source), ...foldedWords(source)]);
}

interface StepProps {
  label: string;
  off: boolean;
  run: () => void;
  primary?: boolean;
}

/** Not `disabled`, which would drop the keyboard's focus at every countdown. */
function Step({ label, off, run, primary }: StepProps): JSX.Element {
  return (
    <Button primary={primary} aria-disabled={off} onClick={off ? undefined : run}>
      {label}
    </Button>
  );
}

/** Each row is some keys, and what they do. */
function keyRows(): string[][] {
  return [
    [
      t({ message: '→, Page Down', context: 'key' }),
      t`Forward: the card, hints, its solution, the next card`,
    ],
    [t({ message: '←, Page Up', context: 'key' }), t`Back one step`],
    ['H', t`Hint`],
    ['T', t`Stop or start the clock`],
    ['N', t`Next card, without the solution`],
    ['1 – 8', t`Give that player a card`],
    ['Z', t`Take the last one back`],
    ['B, .', t`Hide or show the card`],
    ['D', t`Hear the card`],
    [t({ message: 'F, M, ?', context: 'key' }), t`Full screen, cards and players, this list`],
  ];
}
