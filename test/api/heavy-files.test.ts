// One file, however heavy, must not stop the service or the files beside it.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { outcomeOf, readApart, resultOf, stopReading } from '../../adapters/readers/apart/index.js';
import { Documents } from '../../adapters/readers/documents.js';
import { readDocument } from '../../adapters/readers/index.js';
import { readProblems } from '../../adapters/readers/read-problems.js';
import { Service } from '../support/service.js';
import { passage, Workshop } from '../support/workshop.js';

const shop = new Workshop({ temporal: true, sandbox: true });
const service = new Service(shop, { worker: false });
const MEGABYTE = 2 ** 20;
const lines = (count: number): Buffer => Buffer.from('A line here.\n\n'.repeat(count));
const HEAVY = { name: 'heavy.txt', bytes: lines(1_000_000) };
const CHAPTER = { name: 'chapter.txt', bytes: Buffer.from(passage(12)) };

describe('reading', () => {
  it('gives the document that reading in place gives, also when it comes in many pieces', async () => {
    const sections = Array.from({ length: 250 }, (_, index) => `# Part ${index}\n\nIt has ${index} rooms.`);
    const input = { name: 'long.md', bytes: Buffer.from(sections.join('\n\n')) };
    const document = await readApart('document', input, {});
    expect(document.segments).toHaveLength(250);
    expect(document).toEqual(await readDocument(input));
  });

  it('ends a reading at its limit of time, naming the file and the setting', async () => {
    const input = { name: HEAVY.name, load: async () => HEAVY.bytes };
    const outcome = await outcomeOf('document', input, {}, { memoryBytes: 2000 * MEGABYTE, seconds: 0.2 });
    await expect(resultOf(HEAVY.name, outcome)).rejects.toThrow(/^heavy.txt: .*0.2 s.*ITEMWRIGHT_READ_SECONDS/);
  });

  it('refuses a file past the limit of memory once, for callers at the same time and for another process', async () => {
    const store = await shop.machine.store();
    const source = { name: HEAVY.name, file: await store.files.put(HEAVY.bytes) };
    const loads = vi.spyOn(store.files, 'get');
    const around = { env: { ITEMWRIGHT_READ_MEMORY_MB: '128' }, store: async () => store, storeIsOpen: () => true };
    const refused = (documents: Documents): Promise<void> =>
      expect(documents.read(source, {})).rejects.toMatchObject({
        name: 'InputError',
        message: expect.stringMatching(/^heavy.txt: .*128 MB of memory/),
      });
    const first = new Documents(around);
    await Promise.all([refused(first), refused(first)]);
    await refused(new Documents(around));
    expect(loads).toHaveBeenCalledOnce();
  });

  it('reads a chapter while another file takes its time, and a stop is not blamed on that file', async () => {
    const allowance = { memoryBytes: 400 * MEGABYTE, seconds: 60 };
    let arrive = (_bytes: Buffer): void => {};
    const load = (): Promise<Buffer> => new Promise((resolve) => (arrive = resolve));
    const slow = outcomeOf('document', { name: HEAVY.name, load }, {}, allowance).catch((error) => error);
    expect((await readApart('document', CHAPTER, {})).segments).toHaveLength(1);
    arrive(HEAVY.bytes);
    await new Promise(setImmediate);
    stopReading();
    expect(await slow).toMatchObject({ name: 'ReadingStopped' });
  });

  it('reads a long list of problems apart too, and then finds their pictures', async () => {
    const rows = Array.from({ length: 600 }, (_, id) => ({ id, text: `A square has side ${id + 1}. Find its area.` }));
    const bytes = Buffer.from(JSON.stringify([...rows, { id: 'last', text: 'Find x.', image: 'x.png' }]));
    const picture = { mediaType: 'image/png' as const, bytes: Buffer.of(1) };
    const findPicture = vi.fn(async () => picture);
    const entries = await readProblems({ name: 'set/p.json', bytes }, findPicture);
    expect(entries).toHaveLength(601);
    expect(entries.at(-1)).toMatchObject({ name: 'set/p.json, problem last', problem: { text: 'Find x.' }, picture });
    expect(findPicture.mock.calls).toEqual([['set/x.png']]);
  });

  it('refuses more text than a worker should hold', async () => {
    const input = { name: 'endless.html', bytes: Buffer.from(`<p>${'x'.repeat(1_000_001)}</p>`.repeat(16)) };
    await expect(readDocument(input)).rejects.toThrow(/^endless.html: it has 16,000,016 characters/);
  });

  it('extract names each file of a folder that cannot be read, and reads the others', async () => {
    mkdirSync(join(shop.folder, 'unit'));
    shop.file('unit/1.md', `${'>'.repeat(5000)} Deep.`);
    shop.file('unit/2.txt', HEAVY.bytes);
    shop.file('unit/3.txt', 'Bees dance. Ants march.');
    const { stdout } = await shop.run(['extract', join(shop.folder, 'unit'), '--json'], {
      ITEMWRIGHT_READ_MEMORY_MB: '160',
    });
    expect(JSON.parse(stdout)).toMatchObject({
      segments: [{ sentences: [{ text: 'Bees dance.' }, { text: 'Ants march.' }] }],
      warnings: [expect.stringContaining('1.md: '), expect.stringContaining('2.txt: ')],
    });
  });
});

describe('uploads', () => {
  it('keeps large and small files of one form apart, byte for byte', async () => {
    const contents = [randomBytes(10), randomBytes(5 * MEGABYTE + 1), randomBytes(70_000)];
    const sources = await service.client.sources.upload(contents.map((content, at) => ({ name: `${at}`, content })));
    const { uploads, files } = await shop.machine.store();
    const found = await uploads.find(sources.map(({ id }) => id));
    for (const [at, { id }] of sources.entries())
      expect((await files.get(found.get(id)!.file)).equals(contents[at]!)).toBe(true);
  });

  it.each([
    ['/v1/sources?name=a.txt', 'application/octet-stream', 'Some'],
    [
      '/v1/sources',
      'multipart/form-data; boundary=b',
      '--b\r\ncontent-disposition: form-data; name=file; filename=a\r\n\r\nSo',
    ],
    ['/v1/runs', 'application/json', '{'],
  ])('closes a body that has stalled at %s with a 408', async (path, type, start) => {
    vi.useFakeTimers({ toFake: ['setInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const { host, port } = new URL(service.url);
    const socket = connect(Number(port), '127.0.0.1');
    await once(socket, 'connect');
    socket.write(
      `POST ${path} HTTP/1.1\r\nhost: ${host}\r\ncontent-type: ${type}\r\ncontent-length: 999\r\n\r\n${start}`,
    );
    const answer = text(socket);
    while (!socket.destroyed) await vi.advanceTimersByTimeAsync(5000);
    expect(await answer).toMatch(/^HTTP\/1.1 408 .*Send it again/s);
  });
});
