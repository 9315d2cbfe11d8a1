import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { connect } from '../../src/server/store/libsql.js';
import { databaseIn } from '../../src/server/store/sqlite.js';
import type { TestServer } from './server.js';

/** Adds all that a page sends to `sent`: addresses, headers, bodies and socket messages. */
export function recordSending(page: Page, sent: Buffer[]): void {
  page.context().on('request', (request) => {
    sent.push(Buffer.from(request.url() + JSON.stringify(request.headers())));
    sent.push(request.postDataBuffer() ?? Buffer.alloc(0));
  });
  page.on('websocket', (socket) => {
    sent.push(Buffer.from(socket.url()));
    socket.on('framesent', ({ payload }) => sent.push(Buffer.from(payload)));
  });
}

/** Its log, every byte of its data folder, and what the packed values there hold. */
export function keptBy({ data, output }: Pick<TestServer, 'data' | 'output'>): Buffer[] {
  const files = readdirSync(data, { withFileTypes: true }).filter((entry) => entry.isFile());
  return [
    Buffer.from(output),
    ...files.map(({ name }) => readFileSync(join(data, name))),
    ...unpackedIn(data),
  ];
}

function unpackedIn(folder: string): Buffer[] {
  const database = connect(databaseIn(folder), []);
  const rowsOf = (query: string) => database.prepare(query).all() as Record<string, unknown>[];
  const values = rowsOf("select name from sqlite_schema where type = 'table'")
    .flatMap(({ name }) => rowsOf(`select * from ${String(name)}`))
    .flatMap((row) => Object.values(row));
  database.close();
  return values.flatMap((value) => {
    try {
      return inflateRawSync(Buffer.from(String(value), 'base64'));
    } catch {
      return [];
    }
  });
}

/** The texts that are in these bytes, as they are or in one of the usual encodings. */
export function foundIn(bytes: readonly Buffer[], texts: readonly string[]): string[] {
  const all = Buffer.concat(bytes);
  return texts.filter((text) => formsOf(text).some((form) => all.includes(form)));
}

function formsOf(text: string): (string | Buffer)[] {
  const utf8 = Buffer.from(text);
  const escaped = text.replace(
    /[^ -~]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  // Base64 spells a text in three ways, by where it starts.
  const base64 = [0, 1, 2].flatMap((shift) => {
    const whole = utf8.subarray(shift, utf8.length - ((utf8.length - shift) % 3));
    return [whole.toString('base64'), whole.toString('base64url')];
  });
  const wide = Buffer.from(text, 'utf16le');
  return [utf8, wide, escaped, encodeURIComponent(text), utf8.toString('hex'), ...base64];
}
