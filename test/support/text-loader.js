import { readFile } from 'node:fs/promises';

/** A module hook for Node that imports a text file as Vite does with `?raw`. */
export async function load(url, context, next) {
  if (!new URL(url).pathname.endsWith('.txt')) return next(url, context);
  const text = await readFile(new URL(url), 'utf8');
  return { format: 'module', source: `export default ${JSON.stringify(text)}`, shortCircuit: true };
}
