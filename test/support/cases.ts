import { readFileSync } from 'node:fs';

/** Cases from an independent implementation, one JSON object a line. */
export function casesOf(name) {
  const text = readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
