/** As the `ref` of something that appears, scrolls it into sight once the page has been updated. */
export function reveal(element: HTMLElement | null): void {
  queueMicrotask(() => element?.scrollIntoView({ block: 'nearest' }));
}
