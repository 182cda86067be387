import { expect, it } from 'vitest';
import { readManifest } from '../../adapters/readers/manifest.js';

const read = (name: string, text: string | Buffer) =>
  readManifest({ name, bytes: Buffer.from(text) }, ['text-based', 'main-idea']).rows;

it.each([
  ['m.csv', 'file,text-based,main-idea\na.txt,2,\nsub/b.pdf,,0\n'],
  ['m.csv', '\uFEFFsep=;\r\nPath;Text Based;MAIN_IDEA\r\n"a.txt";2,0;\r\n\r\n sub\\b.pdf ;;0\r\n;;\r\n'],
  ['m.tsv', Buffer.from('\uFEFFfile\ttextBased\tmainIdea\na.txt\t2\t\nsub/b.pdf\t\t0', 'utf16le')],
  ['m.jsonl', '{"file": "a.txt", "text-based": 2}\n{"file": "sub/b.pdf", "counts": {"main-idea": "0"}}'],
  ['m.json', '{"sources": [{"file": "a.txt", "textBased": 2}, {"file": "sub/b.pdf", "main-idea": 0}]}'],
])('%s gives the same rows however it was saved (%#)', (name, text) => {
  expect(read(`course/${name}`, text).map(({ place: _, ...row }) => row)).toEqual([
    { path: 'course/a.txt', amounts: { 'text-based': 2 } },
    { path: 'course/sub/b.pdf', amounts: { 'main-idea': 0 } },
  ]);
});

it.each([
  [
    'm.jsonl',
    '\n{"file": "a.txt"}\n{"file": "b.txt"\n{"text-based": 1}\n{"file": "c", "main-idea": -1}\n{"file": "d"}',
  ],
  ['m.csv', 'file,main-idea\na.txt,\nb,c.txt,1\n,1\nc,1.5\nd,\n'],
])('a bad row of %s fails alone, by its line', (name, text) => {
  expect(read(name, text)).toMatchObject([
    { path: 'a.txt' },
    { place: `${name}, line 3`, error: expect.stringMatching(/not valid JSON|3 cells/) },
    { place: `${name}, line 4`, error: expect.stringContaining('no file') },
    { place: `${name}, line 5`, error: expect.stringContaining('whole number') },
    { path: 'd' },
  ]);
});

it('a file that is no manifest is refused whole', () => {
  expect(() => read('notes.csv', 'Chapter one\nChapter two')).toThrow(/no header row.*file/);
});
