// Preloaded into a server. As it ends, this lists the CommonJS packages that it has loaded, by
// `import` too. The clients of both databases and of Redis are such packages.
import { writeSync } from 'node:fs';
import { createRequire } from 'node:module';

process.on('exit', () => {
  const files = Object.keys(createRequire(import.meta.url).cache);
  const names = files.map((file) => /.*node_modules[\\/]([^\\/]+)/.exec(file)?.[1]);
  writeSync(2, `loaded: ${[...new Set(names)].join(' ')}\n`);
});
