import { DEFAULT_ALLOWANCE } from '../../match/timing.js';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

/** See docs/cluster.md. The addresses may hold passwords, so they are never shown. */
export interface ClusterConfig {
  readonly redisUrl: string;
  readonly databaseUrl: string;
  /** What a proxy knows this process by. */
  readonly name: string | null;
}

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
  readonly racesPerHour: number;
  /** Whether strangers are found for those who press "Race now". */
  readonly raceNow: boolean;
  /** Whether classes are served. Those that are stored stay either way, until they expire. */
  readonly classes: boolean;
  readonly classesPerDay: number;
  readonly classMbPerDay: number;
  readonly maxClassesMb: number;
  /** How many proxies of the operator's own stand in front of the server. */
  readonly proxies: number;
  /** The origins whose pages may put the game in a frame. */
  readonly frameAncestors: readonly string[];
  readonly metricsToken: string | null;
  readonly logLevel: string;
  /** `null` for a server on its own. */
  readonly cluster: ClusterConfig | null;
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
  const isOn = (name: string): boolean => {
    const text = read(name)?.toLowerCase() ?? 'on';
    if (text === 'on' || text === 'off') return text === 'on';
    throw new RangeError(`${name} must be on or off, not "${text}"`);
  };
  return {
    allowance: number('KUMI_ALLOWANCE_MS', DEFAULT_ALLOWANCE, 0, 2_000),
    idleHours: number('KUMI_IDLE_HOURS', 24, 0.0001, 100_000),
    maxRooms: number('KUMI_MAX_ROOMS', 1_000, 1),
    maxWatchers: number('KUMI_MAX_WATCHERS', 50, 0),
    messagesPerSecond: number('KUMI_MESSAGES_PER_SECOND', 30, 1),
    requestsPerMinute: number('KUMI_REQUESTS_PER_MINUTE', 1_200, 1),
    roomsPerHour: number('KUMI_ROOMS_PER_HOUR', 600, 1),
    guessesPerHour: number('KUMI_GUESSES_PER_HOUR', 600, 1),
    decksPerHour: number('KUMI_DECKS_PER_HOUR', 100, 1),
    racesPerHour: number('KUMI_RACES_PER_HOUR', 3_600, 1),
    raceNow: isOn('KUMI_RACE_NOW'),
    classes: isOn('KUMI_CLASSES'),
    classesPerDay: number('KUMI_CLASSES_PER_DAY', 100, 1, 1_000_000),
    classMbPerDay: number('KUMI_CLASS_MB_PER_DAY', 200, 1, 100_000),
    maxClassesMb: number('KUMI_MAX_CLASSES_MB', 4_000, 1),
    proxies: number('KUMI_PROXIES', 0, 0, 10),
    frameAncestors: (read('KUMI_FRAME_ANCESTORS')?.match(/[^\s,]+/g) ?? []).map(readAncestor),
    metricsToken: read('KUMI_METRICS_TOKEN'),
    logLevel,
    cluster: readCluster(read),
  };
}

function readAncestor(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  // A URL's host may hold `*`, `;` or quotes, which mean something else in the policy's header.
  if (url && /^https?:\/\/[a-z\d.-]+(:\d+)?\/$/.test(url.href)) return url.origin;
  throw new RangeError(
    `KUMI_FRAME_ANCESTORS must list origins like https://school.example.org, with no path or wildcard, not "${text}"`,
  );
}

function readCluster(read: (name: string) => string | null): ClusterConfig | null {
  if (read('REDIS_URL') === null && read('DATABASE_URL') === null) return null;
  const address = (name: string, other: string, scheme: RegExp, example: string): string => {
    const text = read(name);
    if (text === null) {
      throw new RangeError(
        `${other} is set, but ${name} is not: set both for a cluster, or neither`,
      );
    }
    // After a bare / ? or # in a password, part of it would be taken for the host, and be shown.
    if (scheme.test(text) && URL.canParse(text) && !/\/\/.*[/?#].*@/.test(text)) return text;
    throw new RangeError(`${name} must be like ${example}, with special characters %-encoded`);
  };
  const name = read('KUMI_PROCESS_NAME');
  if (name !== null && !/^[\w-]{1,63}$/.test(name)) {
    throw new RangeError('KUMI_PROCESS_NAME must be up to 63 letters, digits, - or _');
  }
  return {
    redisUrl: address('REDIS_URL', 'DATABASE_URL', /^rediss?:\/\//, 'redis://:PASSWORD@HOST:6379'),
    databaseUrl: address(
      'DATABASE_URL',
      'REDIS_URL',
      /^postgres(ql)?:\/\//,
      'postgres://USER:PASSWORD@HOST:5432/DATABASE',
    ),
    name,
  };
}
