// The teacher's page against a real server, without a browser.
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { classRefusal, fillClass, makeClass } from '../support/class.js';
import { startServer } from '../support/server.js';
import { fakeStorage, openTab } from '../support/storage.js';

let [server, other] = [];
/** The server that the page came from. */
let origin;
let sent;
/** The names of the requests whose next answer is lost, after the server has done the work. */
let lost;
const realFetch = fetch;

beforeAll(async () => ([server, other] = await Promise.all([startServer(), startServer()])));
afterAll(() => Promise.all([server.stop(), other.stop()]));
afterEach(() => vi.unstubAllGlobals());
beforeEach(() => {
  [origin, sent, lost] = [server.url, [], new Set()];
  fakeStorage();
  vi.stubGlobal('location', { pathname: '/' });
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('fetch', async (path, options) => {
    sent.push(options?.body);
    const response = await realFetch(new URL(path, origin), options);
    if (lost.delete(String(path).split('/').at(-1))) throw new TypeError('Failed to fetch');
    return response;
  });
});

const openPage = () =>
  openTab(async () => ({
    ...(await import('../../src/web/play/classes/changes.js')),
    ...(await import('../../src/web/play/classes/open.js')),
    ...(await import('../../src/web/play/classes/key.js')),
    ...(await import('../../src/web/data/classes/kept.js')),
    ...(await import('../../src/web/pages/class/file/class-file.js')),
    ...(await import('../../src/web/pages/class/file/transfer.js')),
    ...(await import('../../src/web/pages/class/homework/requests.js')),
  }));

async function pageWith({ id, key, title }) {
  const page = await openPage();
  page.keepClass({ id, key, title });
  return page;
}

const namesOf = ({ pupils }) => pupils.map(({ name }) => name);
const newcomers = (page, names) => names.map((name) => ({ name, pass: page.newPass() }));
const NOBODY = { lastPupil: 0, pupils: [] };

describe('the list', () => {
  it('keeps its order, which the server cannot tell from the numbers or the request', async () => {
    const page = await openPage();
    const names = Array.from({ length: 100 }, (_, i) => `Pupil ${i}`);
    const pupils = page.enrol(newcomers(page, names), NOBODY);
    const id = await page.makeClass({ key: page.newKey(), title: 'Oak', pupils });
    const opened = await page.openKept(id);
    expect(namesOf(opened)).toEqual(names);
    const rising = names.map((_, i) => i + 1);
    expect(JSON.parse(sent[0]).pupils.map(({ number }) => number)).toEqual(rising);
    expect(opened.pupils.map(({ number }) => number)).not.toEqual(rising);
    await expect(page.addPupils(id, newcomers(page, ['One more']))).rejects.toThrow(
      'too-many-pupils',
    );
  });

  it('does not give its order away by the homework for a group', async () => {
    const made = await makeClass(server.url, 3);
    const page = await pageWith(made);
    sent.length = 0;
    await page.setNextCards(await page.openKept(made.id), 'chains', [3, 1, 2]);
    const told = sent
      .map((body) => JSON.parse(body))
      .flatMap((body) => body.pupils ?? body.pupil ?? []);
    expect(told).toEqual([1, 2, 3, 1, 2, 3]);
  });

  it('gives a newcomer a look that nobody has, however many have come and gone', async () => {
    const page = await openPage();
    let pupils = page.enrol(newcomers(page, Array(99).fill('Sam')), NOBODY);
    for (let lastPupil = 99; lastPupil < 400; lastPupil++) {
      const all = [...pupils, ...page.enrol(newcomers(page, ['Sam']), { lastPupil, pupils })];
      expect(new Set(all.map(({ look }) => JSON.stringify(look))).size).toBe(100);
      pupils = all.toSpliced(50, 1);
    }
  });

  it('loses none of the changes that are made at once', async () => {
    const made = await makeClass(server.url, ['Ada', 'Bo', 'Cy']);
    const [one, two] = [await pageWith(made), await pageWith(made)];
    await Promise.all([
      one.addPupils(made.id, newcomers(one, ['Di'])),
      two.addPupils(made.id, newcomers(two, ['Ed'])),
      one.renamePupil(made.id, 1, 'Ada B'),
      two.erasePupil(made.id, 2),
      one.replacePass(made.id, 3),
      two.retitle(made.id, 'Elm'),
    ]);
    const opened = await one.openKept(made.id);
    expect([opened.title, ...namesOf(opened).sort()]).toEqual(['Elm', 'Ada B', 'Cy', 'Di', 'Ed']);
    for (const { pass } of opened.pupils) {
      expect(await classRefusal(server.url, 'inbox', { pass })).toBeNull();
    }
    const { pass } = made.pupils[2];
    expect(await classRefusal(server.url, 'inbox', { pass })).toBe('pass-replaced');
    await expect(two.renamePupil(made.id, 2, 'Bob')).rejects.toThrow('no-such-pupil');
  });

  it('adds nobody twice when an answer is lost', async () => {
    const made = await makeClass(server.url, ['Ada']);
    const page = await pageWith(made);
    const added = newcomers(page, ['Bo']);
    lost.add('edit');
    await expect(page.addPupils(made.id, added)).rejects.toThrow('unreachable');
    await page.addPupils(made.id, added);
    expect(namesOf(await page.openKept(made.id))).toEqual(['Ada', 'Bo']);
  });
});

describe('a new key', () => {
  it.each([true, false])(
    'shuts the old one out, and the passes if asked: %s',
    async (withPasses) => {
      const made = await makeClass(server.url, ['Ada']);
      const page = await pageWith(made);
      await page.replaceKey(made.id, withPasses);
      await expect(page.openWithKey(made.key)).rejects.toThrow('key-replaced');
      expect(namesOf(await page.openKept(made.id))).toEqual(['Ada']);
      expect(page.keptClass(made.id).isUnsaved).toBe(true);
      const refusal = await classRefusal(server.url, 'inbox', { pass: made.pupils[0].pass });
      expect(refusal).toBe(withPasses ? 'pass-replaced' : null);
    },
  );

  it('opens the class after a reload, though its answer was lost', async () => {
    const made = await makeClass(server.url, ['Ada']);
    lost.add('edit');
    await expect((await pageWith(made)).replaceKey(made.id, false)).rejects.toThrow('unreachable');
    const page = await openPage();
    const { key } = await page.openKept(made.id);
    expect(key).not.toBe(made.key);
    expect(page.keptClass(made.id)).toMatchObject({ key, isUnsaved: true });
  });
});

describe('the class file', () => {
  let text;
  const read = (page, content) => page.openClassFile(new Blob([content]));

  it('carries a whole class to another server, through a lost answer', async () => {
    const made = await fillClass(server.url, { pupils: ['Zoë', 'さくら', 'Bo'], cards: 60 });
    const page = await pageWith(made);
    await page.erasePupil(made.id, 1);
    const before = await page.openKept(made.id);
    text = page.formatClassFile(await page.exportClass(made.id, () => undefined));
    const file = await read(page, text);
    expect(page.resultsIn(file)).toBeGreaterThan(100);
    await expect(page.importClass(file, page.newKey(), () => undefined)).rejects.toThrow(
      'pass-taken',
    );

    origin = other.url;
    const key = page.newKey();
    lost.add('restore');
    await expect(page.importClass(file, key, () => undefined)).rejects.toThrow('unreachable');
    expect(page.keptClasses()).toHaveLength(1);
    const id = await page.importClass(file, key, () => undefined);
    const { title, pupils, homework } = before;
    expect(await page.openKept(id)).toMatchObject({ title, pupils, homework });
    expect(await page.exportClass(id, () => undefined)).toEqual(file);
  });

  it('is read as an editor saves it, and refused whole if it is changed', async () => {
    const page = await openPage();
    const file = await read(page, text);
    const indented = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n');
    expect(await read(page, Buffer.from(`\uFEFF${indented}`, 'utf16le'))).toEqual(file);
    expect(await read(page, text.replace('"Bo"', '"Bob"'))).toBe('damaged');
    expect(await read(page, text.slice(0, 500))).toBe('damaged');
    expect(await read(page, text.replace('"format":1', '"format":2'))).toBe('newer');
    expect(await read(page, 'Ada\nBo\n')).toBe('other-kind');
  });
});
