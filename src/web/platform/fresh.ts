/** Random letters and digits. `crypto.randomUUID` is missing on plain HTTP; this is not. */
export function freshId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join('');
}
