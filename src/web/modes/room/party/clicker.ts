import { t } from '@lingui/core/macro';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { clickerCommands, useClicker } from '../../../play/table/clicker.js';
import { announce } from '../../../ui/announcer.js';
import { toggleFullScreen } from '../../../ui/full-screen.js';
import { isHost } from '../parts/wording.js';
import type { PartyProps } from './props.js';
import type { SolutionSteps } from './solution-steps.js';

/** In milliseconds. A press that comes sooner after the one before is half of a double click. */
const DOUBLE_CLICK = 700;
/** In milliseconds: how long the screen waits for the press that ends a round. */
const ASKS_FOR = 5_000;

/** The host's view is a long page, and needs these to scroll. */
const SCROLLING = { ArrowDown: undefined, ArrowUp: undefined, ' ': undefined };

/**
 * A clicker's keys, as on the dealer screen: forward to the card, its solution and the next card.
 * To end a round takes two presses, so that neither a knock nor a double click cuts a class short.
 * Gives the line that asks for the second, while it is awaited.
 */
export function usePartyClicker(props: PartyProps, solution?: SolutionSteps): string | null {
  const { visit, room, party, table } = props;
  const view = table?.view.value;
  const [asked, setAsked] = useState<{ at: number } | null>(null);
  const question = t`Press again to end the round.`;
  useLayoutEffect(() => setAsked(null), [view?.phase, view?.paused]);
  useEffect(() => {
    if (!asked) return;
    const timer = setTimeout(() => setAsked(null), ASKS_FOR);
    return () => clearTimeout(timer);
  }, [asked]);

  const leads = isHost(room) && view !== undefined && view.phase !== 'over';
  const held = view?.paused === true && !party.vacant;

  function forward(): void {
    if (solution?.next) solution.next();
    else if (!leads) return;
    else if (held) visit.ask({ type: 'resume' });
    else if (view.paused) return;
    else if (view.phase === 'turning') visit.ask({ type: 'turn', round: view.round });
    else if (view.phase === 'racing') askToEnd(view.round);
  }

  function askToEnd(round: number): void {
    const at = performance.now();
    if (asked && at - asked.at >= DOUBLE_CLICK) {
      visit.ask({ type: 'skip', round });
      setAsked(null);
      return;
    }
    if (!asked) announce(question);
    setAsked({ at });
  }

  function back(): void {
    setAsked(null);
    solution?.back();
  }

  const blank = leads ? () => visit.ask({ type: held ? 'resume' : 'pause' }) : undefined;
  useClicker({
    ...(view && clickerCommands({ forward, back, blank })),
    ...(party.role === 'desk' ? SCROLLING : { f: toggleFullScreen }),
  });
  return asked && question;
}
