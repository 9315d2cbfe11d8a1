import type { RequestHandler } from 'express';
import sirv from 'sirv';
import { frontPage, strayPaths } from './front-page.js';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
];

/** There is no `X-Frame-Options`: it cannot name other sites, and the policy takes its place. */
export function securityHeaders(frameAncestors: readonly string[]): RequestHandler {
  const framing = `frame-ancestors ${frameAncestors.join(' ') || "'none'"}`;
  const headers = {
    'Content-Security-Policy': [...POLICY, framing].join('; '),
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
  };
  return (_, response, next) => {
    response.set(headers);
    next();
  };
}

/** Serves the built page, and leads to it from links that miss. */
export function page(folder: string, publicUrl: string | null): RequestHandler[] {
  return [frontPage(folder, publicUrl), builtFiles(folder), strayPaths()];
}

/** Files under `assets/` have a hash in their name; the rest may change. */
function builtFiles(folder: string): RequestHandler {
  const files = sirv(folder, {
    // Looks at the disk each time. With its list from start-up, a rebuild would crash the process.
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders(response, path) {
      const hashed = path.startsWith('/assets/');
      // A policy binds pages and workers. On their scripts and styles it only costs bytes.
      if (hashed && /\.(js|css)$/.test(path) && !path.includes('worker')) {
        response.removeHeader('Content-Security-Policy');
      }
      response.setHeader(
        'Cache-Control',
        hashed ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  return (request, response, next) => {
    // sirv throws on a backward range, and no file here is large enough to want one.
    delete request.headers.range;
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response, next);
    else next();
  };
}
