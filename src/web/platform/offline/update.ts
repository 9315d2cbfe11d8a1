/** How long a reload waits for a new version to arrive, on a network that neither works nor fails. */
const PATIENCE = 20_000;

/** Takes up the newest version of the game and reloads this address, with or without a worker. */
export async function reloadFresh(): Promise<void> {
  const late = new Promise((done) => setTimeout(done, PATIENCE));
  // With no network the version in hand is the newest there is.
  await Promise.race([fetchNewest().catch(() => undefined), late]);
  location.reload();
}

async function fetchNewest(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update();
  const worker = registration?.installing ?? registration?.waiting;
  if (worker) await activate(worker);
}

/** Has a worker take over once it is installed. Settles when it has, or when it never will. */
export function activate(worker: ServiceWorker): Promise<void> {
  return new Promise((done) => {
    const advance = (): void => {
      if (worker.state === 'installed') worker.postMessage('take-over');
      else if (worker.state === 'activated' || worker.state === 'redundant') done();
    };
    worker.addEventListener('statechange', advance);
    advance();
  });
}
