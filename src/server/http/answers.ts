import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { Queue } from '../base/queue.js';
import { RefusalError } from '../base/refusal.js';

export interface AnswerLimits {
  /** No answer is begun while those being read take more than this. */
  readonly bytes: number;
  /** How long an answer's readers may keep the next one waiting, in milliseconds. */
  readonly patience: number;
  /** How many different answers may be waiting or being read. */
  readonly answers: number;
}

const LIMITS: AnswerLimits = { bytes: 16_000_000, patience: 5_000, answers: 500 };
const LOOK_AGAIN = 20;

interface Answer {
  readonly readers: Set<ServerResponse>;
  readonly chunks: Promise<Buffer[]>;
  /** Both 0 until it is made. */
  bytes: number;
  madeAt: number;
}

/**
 * Sends large answers in bounded memory. They are made one at a time, and all who ask for the same
 * one share its bytes. Making and sending go a part at a time, since rooms are racing meanwhile.
 */
export class Answers {
  readonly #limits: AnswerLimits;
  readonly #queue = new Queue();
  /** Oldest first. */
  readonly #answers = new Map<string, Answer>();

  constructor(limits = LIMITS) {
    this.#limits = limits;
  }

  /** Equal keys must stand for equal answers. */
  async send(
    key: string,
    response: ServerResponse,
    type: string,
    make: () => AsyncIterable<string | Buffer>,
  ): Promise<void> {
    const answer = this.#answers.get(key) ?? this.#add(key, make);
    answer.readers.add(response);
    try {
      const chunks = await answer.chunks;
      response.writeHead(200, { 'Content-Type': type, 'Content-Length': answer.bytes });
      // It fails only if the reader has gone.
      await pipeline(paced(chunks), response).catch(() => undefined);
    } finally {
      answer.readers.delete(response);
      if (answer.readers.size === 0 && this.#answers.get(key) === answer) this.#answers.delete(key);
    }
  }

  #add(key: string, make: () => AsyncIterable<string | Buffer>): Answer {
    if (this.#answers.size >= this.#limits.answers) throw new RefusalError('unavailable');
    const chunks = this.#queue.run(async () => {
      await this.#makeSpace();
      const made: Buffer[] = [];
      for await (const part of make()) {
        made.push(typeof part === 'string' ? Buffer.from(part) : part);
        await setImmediate();
      }
      answer.bytes = made.reduce((total, { length }) => total + length, 0);
      answer.madeAt = performance.now();
      return made;
    });
    const answer: Answer = { readers: new Set(), chunks, bytes: 0, madeAt: 0 };
    this.#answers.set(key, answer);
    return answer;
  }

  /** Waits for readers to finish, and cuts off those who have had their time. */
  async #makeSpace(): Promise<void> {
    for (;;) {
      const made = [...this.#answers].filter(([, { bytes }]) => bytes > 0);
      const held = made.reduce((total, [, { bytes }]) => total + bytes, 0);
      if (!made[0] || held <= this.#limits.bytes) return;
      const [key, oldest] = made[0];
      if (performance.now() - oldest.madeAt < this.#limits.patience) await sleep(LOOK_AGAIN);
      else {
        for (const { req } of oldest.readers) req.socket.destroy();
        this.#answers.delete(key);
      }
    }
  }
}

async function* paced(chunks: readonly Buffer[]): AsyncGenerator<Buffer> {
  for (const chunk of chunks) {
    yield chunk;
    await setImmediate();
  }
}
