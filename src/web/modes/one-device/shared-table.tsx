import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/button.js';
import type { LocalMatch } from '../../play/local/use-local-match.js';
import { useCommentary } from '../../play/table/commentary.js';
import { useSecondsLeft } from '../../play/table/clock.js';
import { isolated, seatName } from '../../play/table/names.js';
import { Sheets } from '../../play/table/sheets.js';
import type { Sheet } from '../../play/table/table-keys.js';
import '../../play/table/table.css';
import type { Table } from '../../play/table/table.js';
import { useScreenTitle } from '../../ui/screen.js';
import { arrange } from './arrangement.js';
import { Hub } from './hub.js';
import { Place } from './place.js';
import { useSize, useTableTurns } from './screen.js';
import './shared-table.css';

/** A screen laid flat: the card in the middle, and a place facing each player. */
export function SharedTable({ match }: { match: LocalMatch }): JSX.Element {
  const title = t`One device`;
  const finishers = useSignal<readonly number[]>([]);
  const everyone = match.tableFor(null);
  const tables = useMemo(
    () =>
      match.notes.seats.map(({ seat }): Table => ({
        ...match.tableFor(seat),
        // Someone who finishes a lost round keeps the card on show, but holds nobody up.
        linger(lingering) {
          const others = finishers.peek().filter((other) => other !== seat);
          finishers.value = lingering ? [...others, seat] : others;
        },
      })),
    [everyone],
  );
  const [sheet, open] = useState<Sheet | null>(null);
  const [typist, setTypist] = useState(0);
  useCommentary(everyone);

  const { phase, seats } = everyone.view.value;
  const root = useRef<HTMLElement>(null);
  const size = useSize(root);
  const ownCards = seats.map(({ handicap }) => handicap.outlines ?? false);
  const turns = useTableTurns(size);
  const { zoom, unit, gap, card, hub, places } = useMemo(
    () => arrange(size, ownCards, turns),
    [size, ownCards.join(), turns],
  );
  const style = {
    scale: `${zoom}`,
    '--unit': `${unit}px`,
    '--gap': `${gap}px`,
    '--card': `${card}px`,
  };
  return (
    <main ref={root} class="table-room" data-phase={phase}>
      <h1 ref={useScreenTitle(title, phase === 'over')} class="unseen" tabIndex={-1}>
        {title}
      </h1>
      <div class="shared-table" style={style}>
        <Hub table={everyone} area={hub} keep={finishers.value.length > 0} open={open} />
        {places.map(
          (area, i) =>
            tables[i] && (
              <Place
                key={i}
                table={tables[i]}
                everyone={everyone}
                area={area}
                cardTurns={hub.turns - area.turns}
                hasKeys={i === typist}
                onFocus={() => setTypist(i)}
                open={open}
              />
            ),
        )}
      </div>
      {sheet && (
        <Sheets table={everyone} sheet={sheet} open={open}>
          <RoundMenu everyone={everyone} tables={tables} close={() => open(null)} />
        </Sheets>
      )}
    </main>
  );
}

interface RoundMenuProps {
  everyone: Table;
  tables: readonly Table[];
  close: () => void;
}

/** All the players share the menu, so it has a "Give up" for each of them. */
function RoundMenu({ everyone, tables, close }: RoundMenuProps): JSX.Element | null {
  const [host = everyone] = tables;
  const view = host.view.value;
  const skipIn = useSecondsLeft(view, view.own?.skipWait);
  if (view.phase !== 'racing' || view.paused) return null;
  const item = (table: Table, type: 'give-up' | 'skip', label: string): JSX.Element => (
    <Button
      key={label}
      icon={type === 'skip' ? 'skip' : 'flag'}
      onClick={() => {
        close();
        table.send({ type, round: view.round });
      }}
    >
      {label}
    </Button>
  );
  return (
    <div class="row">
      {tables.map((table) => {
        const { own } = table.view.value;
        if (own?.standing !== 'racing') return null;
        const name = isolated(seatName(everyone, own.seat));
        return item(table, 'give-up', t`Give up: ${name}`);
      })}
      {skipIn === 0 && item(host, 'skip', t`Skip this card`)}
    </div>
  );
}
