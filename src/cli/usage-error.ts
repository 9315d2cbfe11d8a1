/** Input that a command cannot use. `kumi` prints the message as its cause, and exits with 2. */
export class UsageError extends Error {
  override name = 'UsageError';
}
