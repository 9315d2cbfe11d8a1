let asked = false;

/**
 * Asks the browser not to clear this site's storage when it needs room. Firefox puts the question
 * to the player, so call this only once there is something worth keeping.
 */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  // A page on plain HTTP has no `navigator.storage`, and Node 20 has no `navigator`.
  (globalThis as { navigator?: Partial<Navigator> }).navigator?.storage
    ?.persist()
    .catch(() => undefined);
}

/** Whether the game was opened from the Home Screen of an iPhone or iPad. */
export function isOnHomeScreen(): boolean {
  return (navigator as { standalone?: boolean }).standalone === true;
}

/** WebKit erases a site's storage after seven days without a visit, unless it is installed. */
export function mayBeErased(): boolean {
  // Every browser on iOS is WebKit, and only Chromium also names it.
  return /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent) && !isOnHomeScreen();
}
