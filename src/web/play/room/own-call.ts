import { signal, type Signal } from '@preact/signals';
import type { ClientMessage } from '../../../protocol/message.js';
import type { View } from '../../../match/view.js';
import { Stopwatch } from '../../platform/stopwatch.js';
import type { CallAction } from './kept.js';

/** Times a player's call (J12), and holds it until the server has answered it. */
export class OwnCall {
  /**
   * The call that awaits an answer. Its time is left out, since a reloaded page has another clock.
   */
  readonly pending: Signal<CallAction | undefined>;
  /** The round of the latest call, until the server has shown that call. */
  unjudgedIn: number | undefined;
  readonly #send: (message: ClientMessage) => void;
  #t: number | undefined;
  #round: number | undefined;
  /** `null` in a round whose card may have been shown before this page was loaded. */
  #stopwatch: Stopwatch | null = null;
  #hasLooked = false;

  constructor(send: (message: ClientMessage) => void, unanswered?: CallAction) {
    this.#send = send;
    this.pending = signal(unanswered);
    this.unjudgedIn = unanswered?.round;
  }

  make(action: CallAction): void {
    this.#t = this.#stopwatch?.now();
    this.unjudgedIn = action.round;
    this.#post(action);
    this.pending.value = action;
  }

  /** Called with every state. After a new socket's first, a call still unanswered goes out again. */
  see(view: View | null, fresh: boolean): void {
    if (view?.round !== this.#round) {
      this.#round = view?.round;
      this.#stopwatch = !this.#hasLooked && view?.phase === 'racing' ? null : new Stopwatch();
    }
    this.#hasLooked = true;
    this.#stopwatch?.run(Boolean(view?.card));

    const call = this.pending.peek();
    if (!call) return;
    if (view && shows(view, call)) {
      this.unjudgedIn = undefined;
      this.settle();
    } else if (fresh) this.#post(call);
  }

  settle(): void {
    this.pending.value = undefined;
  }

  #post(action: CallAction): void {
    this.#send(this.#t === undefined ? action : { ...action, t: this.#t });
  }
}

function shows({ round, own, result }: View, call: CallAction): boolean {
  if (result?.round === call.round) {
    return result.calls.some(({ seat, layout }) => seat === own?.seat && layout === call.layout);
  }
  if (round !== call.round) return false;
  return own?.standing === 'called' || own?.wrongCall?.layout === call.layout;
}
