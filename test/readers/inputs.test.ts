import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { Readable } from 'node:stream';
import { expect, it, onTestFinished, vi } from 'vitest';
import { DOCUMENT_EXTENSIONS } from '../../adapters/readers/index.js';
import { collectInputs } from '../../adapters/readers/inputs.js';

function folderWith(...files: string[]): string {
  const folder = mkdtempSync(join(tmpdir(), 'inputs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const file of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), file);
  }
  return folder;
}

it('lists a folder in natural order, each file once, without hidden, lock or other files', async () => {
  const folder = folderWith('ch10.txt', 'ch2.PDF', 'unit/a.md', '.hidden.txt', '~$ch1.docx', 'cover.png');
  symlinkSync(folder, join(folder, 'unit/loop'));
  const { inputs, errors } = await collectInputs([folder, join(folder, 'ch10.txt')], DOCUMENT_EXTENSIONS);
  expect(inputs.map(({ name }) => relative(folder, name))).toEqual(['ch2.PDF', 'ch10.txt', join('unit', 'a.md')]);
  expect(errors).toEqual([]);
});

it('reports a missing file, a folder without documents and a file over the limit, and goes on', async () => {
  const folder = folderWith('good.txt', 'huge.pdf', 'pictures/a.png');
  truncateSync(join(folder, 'huge.pdf'), 501 * 1024 * 1024);
  const paths = ['missing.txt', 'pictures', 'huge.pdf', 'good.txt'].map((name) => join(folder, name));
  const { inputs, errors } = await collectInputs(paths, DOCUMENT_EXTENSIONS);
  expect(inputs.map(({ bytes }) => bytes.toString())).toEqual(['good.txt']);
  expect(errors).toEqual([
    expect.stringMatching(/missing\.txt: no such file/),
    expect.stringMatching(/pictures: the folder has no \.pdf/),
    expect.stringMatching(/huge\.pdf: the file is over the limit of 500 MB/),
  ]);
});

it('reads standard input for a dash', async () => {
  const stdin = vi
    .spyOn(process, 'stdin', 'get')
    .mockReturnValue(Readable.from([Buffer.from('Bees '), Buffer.from('dance.')]) as never);
  onTestFinished(() => stdin.mockRestore());
  expect((await collectInputs(['-'], [])).inputs).toEqual([
    { name: 'standard input', bytes: Buffer.from('Bees dance.') },
  ]);
});
