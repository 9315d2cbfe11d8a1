import { Counter, Gauge, Registry } from 'prom-client';

export interface Metrics {
  readonly registry: Registry;
  readonly rooms: Gauge;
  readonly sockets: Gauge;
  readonly messages: Counter;
  readonly matches: Counter;
  readonly rounds: Counter<'outcome'>;
  readonly refusals: Counter<'reason'>;
  readonly failures: Counter;
}

export function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string): Gauge =>
    new Gauge({ name: `kumi_${name}`, help, registers });
  const counter = (name: string, help: string, ...labelNames: string[]): Counter =>
    new Counter({ name: `kumi_${name}_total`, help, labelNames, registers });
  return {
    registry,
    rooms: gauge('rooms', 'Rooms in memory.'),
    sockets: gauge('sockets', 'Players and watchers connected.'),
    messages: counter('messages', 'Messages received on sockets.'),
    matches: counter('matches', 'Matches started.'),
    rounds: counter('rounds', 'Rounds ended: won, or why they were void.', 'outcome'),
    refusals: counter('refusals', 'Messages and requests refused.', 'reason'),
    failures: counter('failures', 'Rooms and requests that failed, most likely in the store.'),
  };
}
