/** The browser takes the lock away when the page is hidden, and WebKit grants it only after a tap. */
const CHANCES = ['visibilitychange', 'pointerup', 'keydown'];

/** Keeps the screen on, where the browser allows. Gives a function that lets it sleep again. */
export function keepAwake(): () => void {
  const stop = new AbortController();
  let lock: WakeLockSentinel | undefined;
  let asking = false;
  async function request(): Promise<void> {
    if (document.hidden || asking || (lock && !lock.released)) return;
    asking = true;
    lock = await (navigator as Partial<Navigator>).wakeLock
      ?.request('screen')
      .catch(() => undefined);
    asking = false;
    if (stop.signal.aborted) await lock?.release();
  }
  void request();
  for (const type of CHANCES) {
    document.addEventListener(type, () => void request(), { capture: true, signal: stop.signal });
  }
  return () => {
    stop.abort();
    void lock?.release();
  };
}
