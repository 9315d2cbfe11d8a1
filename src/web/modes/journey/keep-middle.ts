/**
 * Keeps the same part of what a box scrolls in its middle when the box changes size, as it does when
 * a tablet is turned. Gives the way to stop.
 */
export function keepMiddle(box: HTMLElement): () => void {
  let height = box.scrollHeight;
  const middle = (): number => (box.scrollTop + box.clientHeight / 2) / height;
  let share = middle();
  const note = (): void => {
    // A change of size scrolls the box too, before the observer hears of it.
    if (box.scrollHeight === height) share = middle();
  };
  const observer = new ResizeObserver(() => {
    if (box.scrollHeight === height) return;
    height = box.scrollHeight;
    box.scrollTop = share * height - box.clientHeight / 2;
  });
  observer.observe(box);
  box.addEventListener('scroll', note);
  return () => {
    observer.disconnect();
    box.removeEventListener('scroll', note);
  };
}
