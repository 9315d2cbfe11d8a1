import { msg, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { prefer, preferences } from '../../data/preferences.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import { hush } from '../aloud/read-aloud.js';
import { Settings } from '../settings.js';
import { Button } from '../../ui/button.js';
import { MixChart } from '../../ui/mix-chart.js';
import { Dialog } from '../../ui/dialog.js';
import { onDemand } from '../../ui/on-demand.js';
import { useSecondsLeft } from './clock.js';
import type { ModeKey, Sheet } from './table-keys.js';
import type { Table } from './table.js';

const KeysSheet = onDemand(async () => (await import('./keys-sheet.js')).KeysSheet);

interface SheetsProps {
  table: Table;
  sheet: Sheet;
  /** Opens another sheet, or with `null` closes this one. */
  open: (sheet: Sheet | null) => void;
  /** A mode's own part of the menu. */
  children?: ComponentChildren;
  keys?: readonly ModeKey[] | undefined;
  onLeave?: (() => void) | undefined;
}

const TITLES = {
  menu: msg`Menu`,
  mixes: msg`Mixes`,
  keys: msg`Keys`,
};

/** The dialogs of the table. A game that runs in this page waits behind them. */
export function Sheets(props: SheetsProps): JSX.Element {
  const { table, sheet, open } = props;
  useLayoutEffect(() => table.hold?.(), [table]);
  useLayoutEffect(hush, []);
  return (
    <Dialog title={say(TITLES[sheet])} onClose={() => open(null)}>
      {sheet === 'menu' ? (
        <Menu {...props} />
      ) : sheet === 'mixes' ? (
        <MixChart />
      ) : (
        <KeysSheet keys={props.keys} />
      )}
    </Dialog>
  );
}

function Menu({ table, open, children, onLeave }: SheetsProps): JSX.Element {
  const view = table.view.value;
  const { phase, paused, own, round, champion } = view;
  const { pause, GiveUpQuestion } = table;
  const [isAsking, setAsking] = useState(false);
  const { marks } = preferences.value;
  const skipIn = useSecondsLeft(view, own?.skipWait);
  const item = (icon: string, label: string, run: () => void, close = true): JSX.Element => (
    <Button
      icon={icon}
      onClick={() => {
        if (close) open(null);
        run();
      }}
    >
      {label}
    </Button>
  );
  const racing = phase === 'racing' && !paused;
  const giveUp = (): void => {
    open(null);
    table.send({ type: 'give-up', round });
  };
  if (isAsking && GiveUpQuestion) return <GiveUpQuestion onYes={giveUp} onNo={() => open(null)} />;
  return (
    <>
      <div class="row">
        {pause &&
          champion === null &&
          item(paused ? 'play' : 'pause', paused ? t`Resume` : t`Pause`, () => pause(!paused))}
        {racing &&
          own?.standing === 'racing' &&
          item('flag', t`Give up`, GiveUpQuestion ? () => setAsking(true) : giveUp, false)}
        {racing &&
          skipIn === 0 &&
          item('skip', t`Skip this card`, () => table.send({ type: 'skip', round }))}
        <Button
          icon={marks ? 'check' : 'close'}
          aria-pressed={marks}
          onClick={() => prefer({ marks: !marks })}
        >
          {t`Marks`}
        </Button>
        {/* An online game cannot pause, so the rules open in a new tab, which their arrow closes. */}
        {table.hold ? (
          item('book', t`Rules`, () => navigate('rules'), false)
        ) : (
          <Button icon="book" href="#/rules" target="_blank" rel="opener">
            {t`Rules`}
          </Button>
        )}
        {item('keys', t`Keys`, () => open('keys'), false)}
        {item('home', t`Leave`, onLeave ?? (() => navigate('')), false)}
      </div>
      {children}
      <Settings look={own !== null && !table.lookOf} marks={false} />
    </>
  );
}
