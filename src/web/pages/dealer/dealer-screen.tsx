import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { KIND_LABELS, LEVEL_LABELS, SET_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';
import { announce } from '../../ui/announcer.js';
import { prefer, preferences } from '../../data/preferences.js';
import { Button } from '../../ui/button.js';
import { keepAwake } from '../../platform/wake-lock.js';
import { MixChart } from '../../ui/mix-chart.js';
import { clickerCommands, useClicker } from '../../play/table/clicker.js';
import { describeCard } from '../../play/table/commentary.js';
import '../../play/table/table.css';
import { Dialog } from '../../ui/dialog.js';
import { FullScreenButton, toggleFullScreen } from '../../ui/full-screen.js';
import { KeyList } from '../../ui/key-list.js';
import { Trouble, useScreenTitle } from '../../ui/page.js';
import { useCards } from './cards.js';
import { back, cardAt, forward, mayStep, nextCard, type Deal } from '../../../match/dealer.js';
import './dealer.css';
import { changeState, state, moveDeal, newMatch } from './state.js';
import { Options } from './options.js';
import { givePoint, Scoreboard, takePointBack, winnerHeadline } from './scoreboard.js';
import { scorersOf, winnerOf } from '../../../match/dealer-scores.js';
import { cardOnShow, Stage } from './stage.js';

type Sheet = 'options' | 'mixes' | 'keys';

/** Big cards for people who play with real pieces. They judge; the screen deals and counts. */
export function DealerScreen(): JSX.Element {
  const { deal, seed, shuffled, level, kind, hidden: blank = false } = state.value;
  const heading = useScreenTitle(t`Dealer screen`);
  const loaded = useCards(state.value);
  const deck = loaded === 'failed' ? null : loaded;
  const card = useMemo(
    () => deck && cardAt(deck.cards, deal.index, shuffled ? seed : null),
    [deck, deal.index, shuffled, seed],
  );
  const [sheet, open] = useState<Sheet | null>(null);
  const setBlank = (hidden: boolean): void => changeState(() => ({ hidden }));
  useEffect(keepAwake, []);

  const winner = winnerOf(state.value);
  const move = (how: (deal: Deal) => Deal) => (): void => (blank ? setBlank(false) : moveDeal(how));
  useClicker({
    ...clickerCommands({
      forward: move(forward),
      back: move(back),
      blank: () => setBlank(!blank && deal.side === 'up'),
    }),
    ...Object.fromEntries(scorersOf(state.value).map((n) => [n, () => givePoint(n)])),
    n: move(nextCard),
    z: takePointBack,
    Undo: takePointBack,
    d: () => card && deal.side === 'up' && announce(describeCard(cardOnShow(card, deal))),
    f: toggleFullScreen,
    m: () => open('options'),
    '?': () => open('keys'),
  });
  if (loaded === 'failed')
    return <Trouble message={t`Part of the game did not load. Check your connection.`} />;

  const total = deck?.cards.length ?? 1;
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
            <b>{card && `${place + 1} / ${total}`}</b>
            <bdi>
              {deck &&
                (deck.title ??
                  `${say(SET_LABELS[deck.set])} · ${kind ? say(KIND_LABELS[kind]) : say(LEVEL_LABELS[level])}`)}
            </bdi>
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
        {card && (
          <Stage
            card={card}
            set={deck?.set ?? state.value.set}
            deal={deal}
            left={total - place}
            blank={blank}
          />
        )}
        {deck && !card && kind && (
          <p class="dealt">{t`No card of this deck suits ${{ kind: say(KIND_LABELS[kind]) }}.`}</p>
        )}
        {winner !== null && (
          <div class="dealer-winner">
            <h2>
              <span aria-hidden="true">🏆 </span>
              {winnerHeadline(winner)}
            </h2>
            <Button onClick={newMatch}>{t`New match`}</Button>
          </div>
        )}
        <Scoreboard />
        <div class="dealer-buttons">
          <Step label={t`Back`} off={deal.index === 0 && deal.side === 'down'} run={move(back)} />
          <Step
            label={deal.step > 0 ? t`Next Kumi` : t`Solution`}
            off={!mayStep(deal)}
            run={move(forward)}
          />
          <Step
            label={deal.side === 'down' ? t`Turn over the card` : t`Next card`}
            off={deal.side === 'countdown'}
            run={move(nextCard)}
            primary
          />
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
      t`Forward: the card, its solution Kumi by Kumi, the next card`,
    ],
    [t({ message: '←, Page Up', context: 'key' }), t`Back one step`],
    ['N', t`Next card, without the solution`],
    ['1 – 8', t`Give that player a card`],
    ['Z', t`Take the last one back`],
    ['B, .', t`Hide or show the card`],
    ['D', t`Hear the card`],
    [t({ message: 'F, M, ?', context: 'key' }), t`Full screen, cards and players, this list`],
  ];
}
