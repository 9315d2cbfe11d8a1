import { write } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { pino, stdSerializers, type Logger } from 'pino';
import { Counter, type Registry } from 'prom-client';

const MAX_BACKLOG = 2 ** 22;
const RETRY_WAIT = 100;
const FLUSH_WAIT = 500;
const STACK_EVERY = 60_000;
const STANDARD_ERROR = 2;

export interface Log {
  readonly log: Logger;
  /** Gives the last lines a moment to go out. */
  readonly flush: () => Promise<void>;
}

/**
 * JSON lines on standard error, for which the game never waits. Those that cannot be written are
 * dropped and counted. Pino's own destination retries for ever, and blocks the process as it exits.
 */
export function openLog(level: string, registry: Registry): Log {
  const counter = new Counter({
    name: 'kumi_dropped_log_lines_total',
    help: 'Lines that could not be written to the log.',
    registers: [registry],
  });
  let backlog = '';
  let dropped = 0;
  let reported = 0;
  let isMidLine = false;
  let draining: Promise<void> | null = null;

  const drop = (lines: number): void => {
    dropped += lines;
    counter.inc(lines);
  };

  const drain = async (): Promise<void> => {
    while (backlog !== '') {
      const text = backlog;
      backlog = '';
      const bytes = Buffer.from(isMidLine ? `\n${text}` : text);
      const written = await writeOut(bytes);
      if (written < bytes.length) {
        const lost = bytes.subarray(Math.max(written, Number(isMidLine))).toString();
        drop(lost.split('\n').length - 1);
      } else if (dropped > reported && backlog.length <= MAX_BACKLOG) {
        reported = dropped;
        log.error({ dropped }, 'since the start, log lines were dropped');
      }
      if (written > 0) isMidLine = bytes.toString('latin1', written - 1, written) !== '\n';
    }
    draining = null;
  };

  const log = pino(
    { level, serializers: { err: errorSerializer() } },
    {
      write(line) {
        if (backlog.length > MAX_BACKLOG) drop(1);
        else {
          backlog += line;
          draining ??= drain();
        }
      },
    },
  );
  return { log, flush: () => Promise.race([draining, sleep(FLUSH_WAIT)]).then(() => undefined) };
}

/** Waits for a slow reader, but not for a full disk. Gives how many bytes went out. */
async function writeOut(bytes: Buffer): Promise<number> {
  let written = 0;
  while (written < bytes.length) {
    try {
      written += (await promisify(write)(STANDARD_ERROR, bytes, written)).bytesWritten;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') break;
      await sleep(RETRY_WAIT, null, { ref: false });
    }
  }
  return written;
}

/**
 * An outage fails every request alike, so each kind of error gives its stack once a minute. Its
 * other fields are left out, since a database's errors quote the rows that they are about.
 */
function errorSerializer(): (error: unknown) => unknown {
  const shown = new Set<string>();
  return (error) => {
    if (!(error instanceof Error)) return String(error);
    const { type, message, stack } = stdSerializers.err(error);
    const { code } = error as NodeJS.ErrnoException;
    const kind = `${type} ${code ?? message}`;
    if (shown.has(kind)) return { type, code, message };
    shown.add(kind);
    setTimeout(() => shown.delete(kind), STACK_EVERY).unref();
    return { type, code, message, stack };
  };
}
