/** Keeps the screen on, where the browser allows. Gives a function that lets it sleep again. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser takes the lock away whenever the page is hidden.
  const request = (): void => {
    if (document.hidden) return;
    lock = (navigator as Partial<Navigator>).wakeLock?.request('screen').catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
