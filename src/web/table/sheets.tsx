import type { ComponentChildren, JSX } from 'preact';
import { prefer, preferences } from '../app/preferences.js';
import { navigate } from '../app/router.js';
import { Settings } from '../app/settings.js';
import { tableWords } from '../cloth/speech.js';
import { MixChart } from '../pictures/mix-chart.js';
import { Switch } from '../ui/choice.js';
import { Dialog } from '../ui/dialog.js';
import { Icon } from '../ui/icon.js';
import { KeyList } from '../ui/key-list.js';
import { useSecondsLeft } from './clock.js';
import type { ModeKey } from './table-keys.js';
import type { Table } from './table.js';

export type Sheet = 'menu' | 'mixes' | 'keys';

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

/** The dialogs of the table. */
export function Sheets(props: SheetsProps): JSX.Element {
  const { sheet, open } = props;
  return (
    <Dialog title={tableWords.value[sheet]} onClose={() => open(null)}>
      {sheet === 'menu' ? (
        <Menu {...props} />
      ) : sheet === 'mixes' ? (
        <MixChart />
      ) : (
        <Keys {...props} />
      )}
    </Dialog>
  );
}

function Menu({ table, open, children, onLeave }: SheetsProps): JSX.Element {
  const t = tableWords.value;
  const view = table.view.value;
  const { phase, paused, own, round, champion } = view;
  const { pause } = table;
  const skipIn = useSecondsLeft(view, own?.skipWait);
  const item = (icon: string, label: string, run: () => void, close = true): JSX.Element => (
    <button
      class="button"
      onClick={() => {
        if (close) open(null);
        run();
      }}
    >
      <Icon icon={icon} />
      {label}
    </button>
  );
  const racing = phase === 'racing' && !paused;
  return (
    <>
      <div class="row">
        {pause &&
          champion === null &&
          item(paused ? 'play' : 'pause', paused ? t.resume : t.pause, () => pause(!paused))}
        {racing &&
          own?.standing === 'racing' &&
          item('flag', t.giveUp, () => table.send({ type: 'give-up', round }))}
        {racing && skipIn === 0 && item('skip', t.skip, () => table.send({ type: 'skip', round }))}
        {item('keys', t.keys, () => open('keys'), false)}
        {item('home', t.leave, onLeave ?? (() => navigate('')), false)}
      </div>
      {children}
      <Settings />
    </>
  );
}

function Keys({ keys: extra = [] }: SheetsProps): JSX.Element {
  const t = tableWords.value;
  const own = extra.map(({ key, label }) => [key.toUpperCase(), label]);
  return (
    <>
      <KeyList rows={[...Object.values(t.keyList), ...own]} />
      <Switch
        label={t.letterKeys}
        on={preferences.value.letterKeys}
        onChange={(letterKeys) => prefer({ letterKeys })}
      />
    </>
  );
}
