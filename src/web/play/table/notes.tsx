import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../ui/icon.js';
import { useCountdown } from './card.js';
import { useSecondsLeft } from './clock.js';
import { matchPointLine, wrongCallLines } from './headlines.js';
import { looking } from './memory.js';
import './notes.css';
import type { Builder } from './builder.js';
import { ReasonInNote, ReasonOnCloth } from './reasons.js';
import { atMatchPoint } from './rivalry.js';
import { finishersLine } from './waiting.js';

interface SeatProps {
  builder: Builder;
  /** The clockwise quarter turns at which the player sees the card, on a screen laid flat. */
  cardTurns?: number | undefined;
}

/** Over the cloth, when it cannot be played on yet. */
export function ClothNote({
  builder,
  goal,
}: {
  builder: Builder;
  goal?: string;
}): JSX.Element | null {
  const view = builder.table.view.value;
  const count = useCountdown(view);
  const lockLeft = useSecondsLeft(view, view.own?.lockWait);
  const note = (text: string, ...big: ComponentChildren[]): JSX.Element => (
    <div class={view.paused ? 'cloth-note opaque' : 'cloth-note'}>
      {big.length > 0 && <b key={count}>{big}</b>}
      <p>{text}</p>
      {count !== null &&
        atMatchPoint(view).map((seat) => (
          <p key={seat} class="match-point">
            {matchPointLine(builder.table, seat)}
          </p>
        ))}
    </div>
  );
  if (view.paused) return note(t`Paused`, <Icon icon="pause" />);
  if (count !== null) return note(t`Get ready!`, count);
  if (looking.value) {
    const text = t`Locked while the card shows`;
    // A wrong call's reason shows in full only now (V3), so the note keeps out of its way.
    if (!builder.wrongCall.value) return note(text, <Icon icon="lock" />);
    return (
      <p class="refusal" role="img" aria-label={text}>
        <Icon icon="lock" />
      </p>
    );
  }
  if (builder.locked.value) return note(t`Your cloth opens soon`, <Icon icon="lock" />, lockLeft);
  return view.phase === 'turning' && !view.result
    ? note(
        goal ??
          t`Copy the card with all six Kumi, then call. First to ${plural({ cards: view.cardsToWin }, { one: '# card', other: '# cards' })} wins!`,
      )
    : null;
}

/** A note over the tray, shown while no Kumi can be taken from it. */
export function TrayNote({ builder, cardTurns }: SeatProps): JSX.Element | null {
  const { phase, own } = builder.table.view.value;
  const wrongCall = builder.wrongCall.value;
  if (builder.finished.value) return <p class="tray-note right">{t`You built it!`}</p>;
  if (phase !== 'racing') return null;
  if (wrongCall) {
    const [reason, sequel] = wrongCallLines(wrongCall);
    return (
      <p class="tray-note" data-verdict={wrongCall.verdict}>
        <ReasonInNote builder={builder} call={wrongCall} cardTurns={cardTurns} />
        <span>
          <b>{reason}</b>
          {!wrongCall.forgiven && <Icon icon="lock" />}
          {sequel}
        </span>
      </p>
    );
  }
  if (own?.standing === 'aside')
    return (
      <p class="tray-note">
        <Icon icon="lock" />
        <span>{t`You’re set aside until the next card.`}</span>
      </p>
    );
  const finishers = own?.standing === 'called' && finishersLine(builder.table);
  return finishers ? (
    <p class="tray-note waiting">
      <b>{t`You built it!`}</b>
      {finishers}
    </p>
  ) : null;
}

/** SVG over the cloth: the check of a wrong call, which only its caller sees (J11). */
export function WrongCallCheck({ builder, cardTurns }: SeatProps): JSX.Element | null {
  const call = builder.wrongCall.value;
  return call && <ReasonOnCloth builder={builder} call={call} cardTurns={cardTurns} />;
}
