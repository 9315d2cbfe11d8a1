import { DEFAULT_ALLOWANCE } from '../match/timing.js';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

/** The settings that come from the environment. See docs/hosting.md. */
export interface Config {
  /** `A` of ruling J12, in milliseconds. */
  readonly allowance: number;
  readonly idleHours: number;
  readonly maxRooms: number;
  readonly maxWatchers: number;
  readonly messagesPerSecond: number;
  readonly requestsPerMinute: number;
  readonly roomsPerHour: number;
  readonly guessesPerHour: number;
  readonly decksPerHour: number;
  /** How many proxies of the operator's own stand in front of the server. */
  readonly proxies: number;
  readonly metricsToken: string | null;
  readonly logLevel: string;
}

export function readConfig(env: NodeJS.ProcessEnv): Config {
  const read = (name: string): string | null => env[name]?.trim() || null;
  const number = (name: string, otherwise: number, least: number, most = 1e9): number => {
    const text = read(name);
    if (text === null) return otherwise;
    const whole = Number.isInteger(least);
    const value = (whole ? /^\d+$/ : /^\d*\.?\d+$/).test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    const kind = whole ? 'a whole number' : 'a number';
    throw new RangeError(`${name} must be ${kind} from ${least} to ${most}, not "${text}"`);
  };
  const logLevel = read('KUMI_LOG_LEVEL') ?? 'info';
  if (!LOG_LEVELS.includes(logLevel)) {
    throw new RangeError(`KUMI_LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}`);
  }
  return {
    allowance: number('KUMI_ALLOWANCE_MS', DEFAULT_ALLOWANCE, 0, 2_000),
    idleHours: number('KUMI_IDLE_HOURS', 24, 0.0001, 100_000),
    maxRooms: number('KUMI_MAX_ROOMS', 1_000, 1),
    maxWatchers: number('KUMI_MAX_WATCHERS', 50, 0),
    messagesPerSecond: number('KUMI_MESSAGES_PER_SECOND', 30, 1),
    requestsPerMinute: number('KUMI_REQUESTS_PER_MINUTE', 1_200, 1),
    roomsPerHour: number('KUMI_ROOMS_PER_HOUR', 200, 1),
    guessesPerHour: number('KUMI_GUESSES_PER_HOUR', 200, 1),
    decksPerHour: number('KUMI_DECKS_PER_HOUR', 100, 1),
    proxies: number('KUMI_PROXIES', 0, 0, 10),
    metricsToken: read('KUMI_METRICS_TOKEN'),
    logLevel,
  };
}
