/** Runs tasks one at a time, in order. */
export class Queue {
  #length = 0;
  #last: Promise<unknown> = Promise.resolve();

  get idle(): boolean {
    return this.#length === 0;
  }

  run<T>(task: () => Promise<T>): Promise<T> {
    this.#length++;
    const result = this.#last.then(task).finally(() => this.#length--);
    this.#last = result.catch(() => undefined);
    return result;
  }
}
