import { t } from '@lingui/core/macro';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { ShownCard } from '../../../cards/card.js';
import { KIND_LABELS } from '../../../text/labels.js';
import { formatList } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { nextTask } from '../../platform/next-task.js';
import { announce } from '../../ui/announcer.js';
import { flyCardTo, throwConfetti } from '../../ui/flourishes.js';
import { hush, readAloud } from '../aloud/read-aloud.js';
import { describePattern } from '../cloth/speech.js';
import { cue, prepareSound } from '../../ui/cue.js';
import { keepAwake } from '../../platform/wake-lock.js';
import { useCountdown } from './card.js';
import {
  matchHeadline,
  matchPointLine,
  roundHeadline,
  takesLine,
  wrongCallLines,
  wrongCallSpeech,
} from './headlines.js';
import { cardInSight, looking } from './memory.js';
import { cardCaption, cardName, isolated, seatName } from './names.js';
import { atMatchPoint, closingIn } from './rivalry.js';
import type { Table, TimedView } from './table.js';
import { finishersLine } from './waiting.js';

export function describeCard(card: ShownCard): string {
  const title = [card.kind && say(KIND_LABELS[card.kind]), cardName(card)].filter(Boolean);
  return `${cardCaption(title.join(', '))} ${describePattern(card.pattern)}`;
}

/** Gives the match its speech, sound and flourishes, each once. Use it once for each screen. */
export function useCommentary(table: Table): void {
  const view = table.view.value;
  const count = useCountdown(view);
  useEffect(() => {
    if (count !== null) cue('count');
  }, [count]);
  useEffect(() => {
    if (looking.value && view.card) announce(describeCard(view.card));
  }, [looking.value]);
  useEffect(() => (view.phase === 'over' ? undefined : keepAwake()), [view.phase === 'over']);
  useLayoutEffect(prepareSound, []);
  // The first list takes as long as a frame to word, and would otherwise delay the card.
  useEffect(() => void formatList([]), []);
  useLayoutEffect(() => {
    let before: TimedView | undefined;
    return table.view.subscribe((now) => {
      comment(table, before, now);
      before = now;
    });
  }, [table]);
}

/** For a screen reader, and for a player who has things read aloud. */
export function tell(text: string): void {
  announce(text);
  readAloud(text);
}

function comment(table: Table, before: TimedView | undefined, now: TimedView): void {
  const { phase, card, result, champion, own } = now;

  if (now.paused && !before?.paused) {
    announce(t`Paused`);
    hush();
  }
  if (card && card.pattern !== before?.card?.pattern && cardInSight(now)) {
    announce(describeCard(card));
    if (before) cue('reveal');
  }
  if (!before) return;

  if (own?.wrongCall && own.wrongCall.layout !== before.own?.wrongCall?.layout) {
    announce(wrongCallSpeech(own.wrongCall));
    const [reason, sequel] = wrongCallLines(own.wrongCall);
    readAloud(table.overheard ? sequel : `${reason} ${sequel}`);
    cue('wrong');
  } else if (own?.standing === 'aside' && before.own?.standing === 'racing')
    tell(t`You’re set aside until the next card.`);
  if (now.waiting && !before.waiting) {
    const headline = takesLine(table, now.waiting.winner);
    announce(`${headline} ${finishersLine(table) ?? ''}`);
    readAloud(headline);
    if (now.waiting.winner !== own?.seat) cue('beaten');
  }
  for (const seat of closingIn(before, now)) {
    announce(t`${{ name: isolated(seatName(table, seat)) }} is nearly done.`);
    cue('closing');
  }
  if (phase === before.phase && now.round === before.round) return;

  if (phase === 'countdown') {
    const lines = atMatchPoint(now).map((seat) => matchPointLine(table, seat));
    announce([t`Get ready!`, ...lines].join(' '));
    if (lines.length > 0) cue('matchPoint');
  }
  if (phase === 'turning' && own?.turnWait === 0) tell(t`Your turn to turn over the card.`);
  if (phase === 'verdict' && result) {
    tell(roundHeadline(table, result));
    const scores = now.seats.map(
      ({ seat, cards }) => `${isolated(seatName(table, seat))} ${cards}`,
    );
    if (scores.length > 1) announce(t`Cards: ${{ scores: formatList(scores) }}.`);
    const { winner } = result;
    // The winner heard their call when they made it, so it does not sound again for them.
    if (winner !== own?.seat && !before.waiting)
      cue(winner === null ? 'void' : own ? 'beaten' : 'call');
    if (winner === null) return;
    if (!own || winner === own.seat) cue('right');
    cue('checked');
    flyCardTo(winner);
  }
  if (phase === 'over' && champion !== null) {
    tell(matchHeadline(table, champion));
    const won = !own || champion === own.seat;
    cue(won ? 'champion' : 'wellPlayed');
    if (won) void nextTask().then(throwConfetti);
  }
}
