import { cpus, loadavg } from 'node:os';
import type { Sample } from './load.js';

export interface Finding {
  readonly what: string;
  readonly measured: string;
  readonly target: string;
  readonly met: boolean;
}

/** Beyond either, the generator was not keeping its own time. */
const BUSY = 0.85;
const LAGGING = 10;

export function printSample(name: string, sample: Sample): Sample {
  const { rooms, movesPerSecond, cost, serverCpu, generatorCpu, generatorLag } = sample;
  const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;
  const limit =
    generatorCpu > BUSY
      ? ' The generator was the limit: it had no time to spare.'
      : generatorLag > LAGGING
        ? ' The generator was kept waiting, and delays include its own.'
        : '';
  console.log(
    `${name}, ${rooms} rooms: ${movesPerSecond.toFixed(0)} moves/s at ${cost.toFixed(1)} µs, ` +
      `${percent(serverCpu)} of a core. Generator: ${percent(generatorCpu)} of a core, ` +
      `p99 ${generatorLag.toFixed(1)} ms late.` +
      limit,
  );
  return sample;
}

export function printFinding({ what, measured, target, met }: Finding): void {
  console.log(`\n${met ? 'met   ' : 'MISSED'} ${what}: ${measured}\n       target: ${target}\n`);
}

export function printMachine(): void {
  const load = (loadavg()[0] ?? 0).toFixed(1);
  const machine = `${cpus().length} × ${cpus()[0]?.model ?? '?'}`;
  const time = process.uptime().toFixed(0);
  console.log(`${machine}, load ${load}, Node ${process.version}, ${time} s in all`);
}
