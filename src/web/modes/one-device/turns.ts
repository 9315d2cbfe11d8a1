import { computed, signal, type Signal } from '@preact/signals';
import { turnOf } from '../../../match/turns.ruleset.js';
import type { LocalMatch } from '../../play/local/use-local-match.js';
import { numberedName } from '../../play/table/names.js';
import type { Table } from '../../play/table/table.js';

export interface PassedTable extends Table {
  /** Between rounds, someone who has taken the device back to finish their layout. */
  readonly finisher: Signal<number | null>;
}

/** The table as the player who holds the device sees it. Between rounds it is a watcher's. */
export function passedTable(game: LocalMatch): PassedTable {
  const everyone = game.tableFor(null);
  const finisher = signal<number | null>(null);
  const held = computed(() => {
    const { match } = game;
    return game.tableFor(match.result ? finisher.value : turnOf(match).seat);
  });
  return {
    ...everyone,
    finisher,
    view: computed(() => held.value.view.value),
    refusal: computed(() => held.value.refusal.value),
    savedLayout: () => held.peek().savedLayout(),
    send: (action) => held.peek().send(action),
    move: (layout) => held.peek().move(layout),
    linger: () => undefined,
    // The device changes hands, so nobody is called "You".
    nameOf: (seat) => everyone.nameOf?.(seat) || numberedName(seat),
  };
}
