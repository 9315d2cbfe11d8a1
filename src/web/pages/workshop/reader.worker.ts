import { parseDeckFile } from '../../../cards/deck-file.js';
import type { Reading } from './reader.js';

const PROGRESS_EVERY = 100;
const report = (reading: Reading): void => postMessage(reading);

addEventListener('message', ({ data }: MessageEvent<string>) => {
  const file = parseDeckFile(data, {
    onProgress(done, total) {
      if (done % PROGRESS_EVERY === 0) report({ state: 'busy', share: done / total });
    },
  });
  report({ state: 'read', file });
});
