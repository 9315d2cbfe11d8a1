// Loaded into each measured process with `--import`. It answers the benchmark, and is idle between.
import { getHeapCodeStatistics } from 'node:v8';

process.on('message', (request) => {
  if (request === 'collect') for (let i = 0; i < 3; i++) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const peakRss = process.resourceUsage().maxRSS * 1024;
  // This walks the heap, which must not fall within a sample.
  const compiled = request === 'collect' ? getHeapCodeStatistics() : undefined;
  const code = compiled ? compiled.code_and_metadata_size + compiled.bytecode_and_metadata_size : 0;
  process.send?.({ cpu: user + system, rss, peakRss, heap: heapUsed, code });
});
process.on('disconnect', () => process.exit());
// A server that cannot start must exit, or the benchmark would wait for it.
process.channel?.unref();
