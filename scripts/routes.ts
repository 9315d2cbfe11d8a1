import { readdirSync } from 'node:fs';

/** The name of every screen that has a `#/NAME`. */
export const ROUTES = readdirSync('src/web', { recursive: true, encoding: 'utf8' }).flatMap(
  (file) => /([\w-]+)\.route\.tsx$/.exec(file)?.[1] ?? [],
);
