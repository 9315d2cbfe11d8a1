// Tells the game's own server from whatever answers in its place: a filter, a portal, a sign-in.

/**
 * Whether this is the page of some version of the game, however a host has rewritten it. A filter
 * may quote the name, so this also asks for the notice to old browsers, which every version has.
 */
export function isGamePage(html: string): boolean {
  return html.includes('Color Stack Match!') && html.includes('too-old');
}

/** Whether a gateway says that the server is down or busy. With 511, a portal wants a sign-in. */
export function isOutage(status: number): boolean {
  return (status >= 502 && status !== 511) || status === 408 || status === 429;
}
