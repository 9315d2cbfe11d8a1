import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const COMPRESSIBLE = /\.(html|js|css|svg|json|webmanifest|txt|ttf|otf)$/;

/** Writes a `.br` and a `.gz` beside each built file, so that the server never compresses. */
export function compress(): Plugin {
  let folder = '';
  return {
    name: 'compress',
    apply: 'build',
    configResolved({ root, build }) {
      folder = resolve(root, build.outDir);
    },
    closeBundle: {
      // Last, because the service worker is written in this hook too.
      order: 'post',
      handler(error) {
        if (error) return;
        for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
          if (!COMPRESSIBLE.test(name)) continue;
          const file = join(folder, name);
          const bytes = readFileSync(file);
          writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
          // Brotli's best takes seconds for each megabyte of a font.
          if (bytes.length < 500_000) writeFileSync(`${file}.br`, brotliCompressSync(bytes));
        }
      },
    },
  };
}
