import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { Router, type Request } from 'express';
import { directionOf } from '../../text/direction.js';
import { bestLanguage, type Language } from '../../text/language.js';
import { hashOf } from '../base/secret.js';

const PREVIEW = 'preview.jpg';
const QUICK = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

/**
 * `index.html`, with the whole address of its picture, without which chat apps show none, and in
 * the browser's language.
 */
export function frontPage(folder: string, publicUrl: string | null): Router {
  return Router().get('/', async (request, response, next) => {
    const built = await readFile(join(folder, 'index.html'), 'utf8').catch(() => null);
    if (built === null) {
      next();
      return;
    }
    const base = publicUrl ?? ownAddress(request);
    const html = inLanguage(built, bestLanguage(request.acceptsLanguages())).replace(
      `"./${PREVIEW}"`,
      () => `"${base}${PREVIEW}"`,
    );
    const tag = `W/"${hashOf(html).slice(0, 16)}"`;
    response
      .type('html')
      .vary('Accept-Encoding, Accept-Language')
      .set({ 'Cache-Control': 'no-cache', ETag: tag });
    if (request.get('If-None-Match') === tag) return void response.status(304).end();
    const coding = request.acceptsEncodings('br', 'gzip');
    if (!coding) return void response.send(html);
    response.set('Content-Encoding', coding);
    response.send(coding === 'br' ? brotliCompressSync(html, QUICK) : gzipSync(html));
  });
}

/** The built page has a link to each language's messages, and each one's words for when no script runs. */
function inLanguage(html: string, language: Language): string {
  return html
    .replace(/<html [^>]*>/, `<html lang="${language}" dir="${directionOf(language)}">`)
    .replace(`rel="messages-${language}"`, 'rel="modulepreload"')
    .replace(/\s*<link rel="messages-[^>]*>/g, '')
    .replace(/<p data-message="[\w-]+" lang="([\w-]+)"[^<]*<\/p>/g, (paragraph, of) =>
      of === language ? paragraph : '',
    );
}

/** The client chooses its `Host`, so anything but a plain name and port stays out of the page. */
function ownAddress({ protocol, host }: Request): string {
  const address = `${protocol}://${host}/`;
  return /^https?:\/\/[\w.:[\]-]+\/$/.test(address) ? address : './';
}

/** What players send one another. A chat app that fetches its preview may not ask for HTML. */
const SHARED_LINK = /^\/(%23\/)?(room|watch|ghost|deck)\//i;

/**
 * Leads a browser from any other path to the page, which reads the path as a link. The address is
 * relative, for a server behind a path prefix, and has no fragment, so that the browser keeps its own.
 */
export function strayPaths(): Router {
  return Router().use(({ method, path, headers }, response, next) => {
    const wantsPage = SHARED_LINK.test(path) || headers.accept?.includes('text/html');
    const stray = wantsPage && path !== '/' && !/^\/(api|assets)\//.test(path);
    if (!stray || (method !== 'GET' && method !== 'HEAD')) {
      next();
      return;
    }
    const up = '../'.repeat(Math.max(0, path.split('/').length - 2));
    response.redirect(`./${up}?at=${encodeURIComponent(path)}`);
  });
}
