// Links as chat apps and typists deliver them: encoded, tracked, or with a sentence stuck on.
import { CODE_LENGTH, CODE_LETTERS } from '../../protocol/code.js';
import { PASS_LENGTH } from '../../protocol/pass.js';

/** The links that players send one another, each with the part of what follows that is its own. */
const SHARED: Readonly<Record<string, (rest: string) => string | undefined>> = {
  room: (rest) => (rest.startsWith('deck/') ? undefined : codeIn(rest, CODE_LENGTH)),
  seat: (rest) => /^\w+\/[\w-]+/.exec(rest)?.[0],
  watch: (rest) => /^[\w-]+/.exec(rest)?.[0],
  ghost: wordAt,
  deck: (rest) => /^[\w.-]*[a-z\d]/i.exec(rest)?.[0],
  // The screens of these two say what is wrong with one that is cut or mistyped.
  pass: (rest) => codeIn(rest, PASS_LENGTH) ?? wordAt(rest),
  key: wordAt,
};

const HEAD = `(${Object.keys(SHARED).join('|')})/+`;
const AFTER_HASH = new RegExp(`#!?/*${HEAD}`, 'i');
const AS_PATH = new RegExp(`^[^#]*(?:^|/)${HEAD}`, 'i');

/** The route that a pasted or typed text leads to: a shared link in it, a pass or a room's code. */
export function targetIn(text: string): string | undefined {
  const plain = decoded(text);
  if (AFTER_HASH.test(plain) || AS_PATH.test(plain)) return sharedIn(plain);
  const [pass, code] = [codeIn(plain, PASS_LENGTH), codeIn(plain, CODE_LENGTH)];
  return pass ? `pass/${pass}` : code && `room/${code}`;
}

/** The route of the page's own address, as it follows `#/`. */
export function routeOf({ hash, search }: { hash: string; search: string }): string {
  // The server hands over a path that it does not know as `?at=PATH`.
  const path = /^#?\/?$/.test(hash) ? new URLSearchParams(search).get('at') : null;
  const text = decoded(path ?? hash);
  const shared = sharedIn(text);
  if (shared) return shared;
  const rest = text.replace(/^[#!/]+/, '');
  return /^[\w./-]*[\w-]/.exec(rest)?.[0] ?? (/^\p{L}/u.test(rest) ? encodeURIComponent(rest) : '');
}

function sharedIn(text: string): string | undefined {
  const found = AFTER_HASH.exec(text) ?? AS_PATH.exec(text);
  if (!found) return undefined;
  const [head, name = ''] = [found[0], found[1]?.toLowerCase()];
  const key = SHARED[name]?.(text.slice(found.index + head.length).trimStart());
  return key && `${name}/${key}`;
}

function wordAt(text: string): string | undefined {
  return /^[a-z\d]+/i.exec(text)?.[0];
}

function codeIn(text: string, length: number): string | undefined {
  // A Japanese keyboard gives a long vowel mark for the dash.
  const letters = `(?:[${CODE_LETTERS}][\\s\\p{Pd}ー]{0,3}){${length - 1}}[${CODE_LETTERS}]`;
  const code = new RegExp(`(?:^|[^a-z\\d])(${letters})(?![a-z\\d])`, 'iu');
  return code.exec(text.normalize('NFKC'))?.[1]?.toUpperCase().replace(/\W/g, '');
}

/** Twice, since a link that passes through a redirector is encoded again. */
function decoded(text: string): string {
  const once = (part: string): string =>
    part.replace(/(?:%[\da-f]{2})+/gi, (run) => new URLSearchParams(`a=${run}`).get('a') ?? run);
  return once(once(text));
}

/** How far a link reaches, if its host is an address that the internet cannot open. */
export function reachOf(host: string): 'computer' | 'network' | undefined {
  if (/^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(host)) return 'computer';
  const ranges = /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|^\[f[cde]/;
  const names = /^[^.:]+$|\.(local|lan|internal|home\.arpa)$/;
  return ranges.test(host) || names.test(host) ? 'network' : undefined;
}
