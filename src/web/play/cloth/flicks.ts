/** A wheel that has been still for this many milliseconds starts a new flick. */
const PAUSE = 150;
/** A flick takes about this long to reach its speed. */
const RISE = 250;

/**
 * Gives a function that tells whether a wheel event starts a flick. A touchpad sends a stream for
 * each, which coasts on for a second or more, ever slower, after the fingers have left.
 */
export function flickSpotter(): (
  event: Pick<WheelEvent, 'timeStamp' | 'deltaX' | 'deltaY'>,
) => boolean {
  let [last, started, fastest, slowest] = [-Infinity, 0, 0, 0];
  return ({ timeStamp, deltaX, deltaY }) => {
    const speed = Math.hypot(deltaX, deltaY);
    // A stream that had nearly died away and picks up again is a second flick.
    const revived = timeStamp - started > RISE && slowest < fastest / 4 && speed > 4 * slowest + 10;
    const starts = timeStamp - last > PAUSE || revived;
    last = timeStamp;
    if (starts) [started, fastest] = [timeStamp, 0];
    slowest = speed >= fastest ? speed : Math.min(slowest, speed);
    fastest = Math.max(fastest, speed);
    return starts;
  };
}
