import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { announce } from '../app/announcer.js';
import { prefer, preferences } from '../app/preferences.js';
import { appWords } from '../app/words.js';
import { tableWords } from '../cloth/speech.js';
import { keepAwake } from '../feel/wake-lock.js';
import { MixChart } from '../pictures/mix-chart.js';
import { describeCard } from '../table/commentary.js';
import '../table/table.css';
import { Dialog } from '../ui/dialog.js';
import { FullScreenButton, toggleFullScreen } from '../ui/full-screen.js';
import { Icon, IconButton } from '../ui/icon.js';
import { KeyList } from '../ui/key-list.js';
import { Trouble, useScreenTitle } from '../ui/page.js';
import { useCards } from './cards.js';
import { back, cardAt, forward, mayStep, nextCard, type Deal } from './deal.js';
import './dealer.css';
import { desk, moveDeal, newMatch } from './desk.js';
import { BACK_KEYS, FORWARD_KEYS, useDealerKeys } from './keys.js';
import { Options } from './options.js';
import { givePoint, Scoreboard, takePointBack, winnerHeadline } from './scoreboard.js';
import { scorersOf, winnerOf } from './scores.js';
import { Stage } from './stage.js';
import { dealerWords } from './words.js';

type Sheet = 'options' | 'mixes' | 'keys';

/** Big cards for people who play with real pieces. They judge; the screen deals and counts. */
export function DealerScreen(): JSX.Element {
  const [t, app, table] = [dealerWords.value, appWords.value, tableWords.value];
  const { deal, seed, shuffled, level } = desk.value;
  const heading = useScreenTitle(app.more.dealer.name);
  const loaded = useCards(desk.value);
  const deck = loaded === 'failed' ? null : loaded;
  const card = useMemo(
    () => deck && cardAt(deck.cards, deal.index, shuffled ? seed : null),
    [deck, deal.index, shuffled, seed],
  );
  const [sheet, open] = useState<Sheet | null>(null);
  const [blank, setBlank] = useState(false);
  useEffect(keepAwake, []);

  const winner = winnerOf(desk.value);
  const move = (how: (deal: Deal) => Deal) => (): void => (blank ? setBlank(false) : moveDeal(how));
  useDealerKeys({
    ...Object.fromEntries(FORWARD_KEYS.map((key) => [key, move(forward)])),
    ...Object.fromEntries(BACK_KEYS.map((key) => [key, move(back)])),
    ...Object.fromEntries(scorersOf(desk.value).map((n) => [n, () => givePoint(n)])),
    n: move(nextCard),
    z: takePointBack,
    Undo: takePointBack,
    b: () => setBlank(!blank && deal.side === 'up'),
    d: () => card && deal.side === 'up' && announce(describeCard(card)),
    f: toggleFullScreen,
    m: () => open('options'),
    '?': () => open('keys'),
  });
  if (loaded === 'failed') return <Trouble message={app.notLoaded} />;

  const total = deck?.cards.length ?? 1;
  const place = deal.index % total;
  const { marks } = preferences.value;
  const titles = { options: t.options, mixes: table.mixes, keys: table.keys };
  return (
    <main class="dealer-room">
      <div class="dealer">
        <header>
          <a class="button round" href="#/" aria-label={app.home}>
            <Icon icon="home" />
          </a>
          <h1 ref={heading} class="unseen" tabIndex={-1}>
            {app.more.dealer.name}
          </h1>
          <button class="button dealer-source" onClick={() => open('options')}>
            <Icon icon="settings" />
            <span class="unseen">{t.options}</span>
            <b>{deck && `${place + 1} / ${total}`}</b>
            <bdi>{deck && (deck.title ?? `${app.sets[deck.set]} · ${app.levels[level]}`)}</bdi>
          </button>
          <button
            class="button round"
            aria-label={table.marks}
            title={table.marks}
            aria-pressed={marks}
            onClick={() => prefer({ marks: !marks })}
          >
            <Icon icon="marks" />
          </button>
          <IconButton icon="mixes" label={table.mixes} onClick={() => open('mixes')} />
          <FullScreenButton label={t.fullScreen} />
        </header>
        {card && (
          <Stage
            card={card}
            set={deck?.set ?? desk.value.set}
            deal={deal}
            left={total - place}
            blank={blank}
          />
        )}
        {winner !== null && (
          <div class="dealer-winner">
            <h2>
              <span aria-hidden="true">🏆 </span>
              {winnerHeadline(winner)}
            </h2>
            <button class="button" onClick={newMatch}>
              {t.newMatch}
            </button>
          </div>
        )}
        <Scoreboard />
        <div class="dealer-buttons">
          <Step label={app.back} off={deal.index === 0 && deal.side === 'down'} run={move(back)} />
          <Step
            label={deal.step > 0 ? t.nextKumi : t.solution}
            off={!mayStep(deal)}
            run={move(forward)}
          />
          <Step
            label={deal.side === 'down' ? table.turnOver : t.nextCard}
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
              <button class="button" onClick={() => open('keys')}>
                <Icon icon="keys" />
                {table.keys}
              </button>
            </>
          )}
          {sheet === 'mixes' && <MixChart />}
          {sheet === 'keys' && <KeyList rows={Object.values(dealerWords.value.keyList)} />}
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
    <button
      class={primary ? 'button primary' : 'button'}
      aria-disabled={off}
      onClick={off ? undefined : run}
    >
      {label}
    </button>
  );
}
