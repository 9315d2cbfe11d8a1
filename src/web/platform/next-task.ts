/** Lets the browser answer input and draw before more work. Unlike a timer, it is never held back. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Gives a function that asks for some work in the next task. Several askings have it done once. */
export function onceSoon(work: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    void nextTask().then(() => {
      isDue = false;
      work();
    });
  };
}
