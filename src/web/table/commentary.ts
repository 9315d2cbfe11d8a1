import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Card } from '../../cards/card.js';
import type { View } from '../../match/view.js';
import { announce } from '../app/announcer.js';
import { describePattern, tableWords } from '../cloth/speech.js';
import { cue } from '../feel/cue.js';
import { keepAwake } from '../feel/wake-lock.js';
import { useCountdown } from './card.js';
import { matchHeadline, roundHeadline, wrongCallLines } from './headlines.js';
import { cardName, isolated, seatName } from './names.js';
import type { Table } from './table.js';

export function describeCard(card: Card): string {
  return `${tableWords.value.card(cardName(card))} ${describePattern(card.pattern)}`;
}

/** Gives the match its speech, sound and flourishes, each once. Use it once for each screen. */
export function useCommentary(table: Table): void {
  const view = table.view.value;
  const count = useCountdown(view);
  useEffect(() => {
    if (count !== null) cue('count');
  }, [count]);
  useEffect(() => (view.phase === 'over' ? undefined : keepAwake()), [view.phase === 'over']);
  useLayoutEffect(() => {
    let before: View | undefined;
    return table.view.subscribe((now) => {
      comment(table, before, now);
      before = now;
    });
  }, [table]);
}

function comment(table: Table, before: View | undefined, now: View): void {
  const t = tableWords.value;
  const { phase, card, result, champion, own } = now;

  if (now.paused && !before?.paused) announce(t.paused);
  if (card && card.pattern !== before?.card?.pattern) {
    announce(describeCard(card));
    if (before) cue('reveal');
  }
  if (!before) return;

  if (own?.wrongCall && own.wrongCall.layout !== before.own?.wrongCall?.layout) {
    announce([...wrongCallLines(own.wrongCall), t.atFault(own.wrongCall.cells)].join(' '));
    cue('wrong');
  } else if (own?.standing === 'aside' && before.own?.standing === 'racing') announce(t.satOut);
  if (phase === before.phase && now.round === before.round) return;

  if (phase === 'countdown') announce(t.getReady);
  if (phase === 'turning' && own?.turnWait === 0) announce(t.yourTurn);
  if (phase === 'verdict' && result) {
    announce(roundHeadline(table, result));
    const scores = now.seats.map(
      ({ seat, cards }) => `${isolated(seatName(table, seat))} ${cards}`,
    );
    if (scores.length > 1) announce(t.scores(scores));
    const { winner } = result;
    cue(winner === null ? 'void' : !own || winner === own.seat ? 'right' : 'beaten');
    if (winner !== null) void flourishes().then((module) => module?.flyCardTo(winner));
  }
  if (phase === 'over' && champion !== null) {
    announce(matchHeadline(table, champion));
    if (own && champion !== own.seat) return;
    cue('champion');
    void flourishes().then((module) => module?.throwConfetti());
  }
}

/** Only decoration: if it cannot be loaded, the match goes on without it. */
function flourishes(): Promise<typeof import('../feel/flourishes.js') | undefined> {
  return import('../feel/flourishes.js').catch(() => undefined);
}
