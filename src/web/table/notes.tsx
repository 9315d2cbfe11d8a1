import type { ComponentChildren, JSX } from 'preact';
import { tableWords } from '../cloth/speech.js';
import { Icon } from '../ui/icon.js';
import { useCountdown } from './card.js';
import { useSecondsLeft } from './clock.js';
import { wrongCallLines } from './headlines.js';
import './notes.css';
import type { Player } from './player.js';

/** Over the cloth, when it cannot be played on yet. */
export function ClothNote({ player, goal }: { player: Player; goal?: string }): JSX.Element | null {
  const t = tableWords.value;
  const view = player.table.view.value;
  const count = useCountdown(view);
  const lockLeft = useSecondsLeft(view, view.own?.lockWait);
  const note = (text: string, ...big: ComponentChildren[]): JSX.Element => (
    <div class={view.paused ? 'cloth-note opaque' : 'cloth-note'}>
      {big.length > 0 && <b key={count}>{big}</b>}
      <p>{text}</p>
    </div>
  );
  if (view.paused) return note(t.paused, <Icon icon="pause" />);
  if (count !== null) return note(t.getReady, count);
  if (player.locked.value) return note(t.locked, <Icon icon="lock" />, lockLeft);
  return view.phase === 'turning' && !view.result ? note(goal ?? t.goal(view.cardsToWin)) : null;
}

/** Over the tray, which has nothing to offer at these times. */
export function TrayNote({ player }: { player: Player }): JSX.Element | null {
  const t = tableWords.value;
  const { phase, own } = player.table.view.value;
  const wrongCall = player.wrongCall.value;
  if (player.finished.value) return <p class="tray-note right">{t.finished}</p>;
  if (phase !== 'racing') return null;
  if (wrongCall) {
    const [reason, sequel] = wrongCallLines(wrongCall);
    return (
      <p class="tray-note" data-verdict={wrongCall.verdict}>
        <b>{reason}</b>
        {sequel}
      </p>
    );
  }
  return own?.standing === 'aside' ? <p class="tray-note">{t.satOut}</p> : null;
}
