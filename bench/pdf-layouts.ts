// How many of a chapter's sentences come back word for word, and in order, after Chromium has typeset it as a PDF.
// Usage: npm run bench -- pdf-layouts CHAPTER.txt...
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readDocument } from '../adapters/readers/index.js';
import type { Document } from '../domain/text/document.js';

const RUNNING = `@page { margin: 22mm 18mm; @top-left { content: "A Course Reader"; font-size: 9pt }
  @bottom-center { content: counter(page) } }`;
const LAYOUTS: Record<string, string> = {
  'one column': 'body { font: 11pt/1.3 serif }',
  'double spaced': 'body { font: 12pt/2 serif } p { margin: 0; text-indent: 3em }',
  'two columns, justified':
    'body { font: 10pt/1.2 serif; columns: 2; text-align: justify } p { margin: 0; text-indent: 1em }',
  'three columns, ragged': 'body { font: 9pt/1.3 sans-serif; columns: 3 } h1 { column-span: all }',
  'side boxes': `body { font: 11pt/1.3 serif } p:nth-of-type(4n)::before { float: right; width: 30%; margin: 2em 0 1em 1em;
    font: 9pt sans-serif; content: "Think about it. How would you explain this idea to a friend who has not read it?" }`,
};

const escapeHtml = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const sentencesOf = ({ segments }: Document): string[] =>
  segments.flatMap(({ sentences }) => sentences.map(({ text }) => text));

/** Long words get a soft hyphen, so that the typesetter breaks some of them. */
function toHtml({ segments }: Document): string {
  const sentences = segments.flatMap((segment) => segment.sentences);
  return sentences
    .map(({ text, heading, paragraph }, index) => {
      const previous = sentences[index - 1];
      const title = heading && heading !== previous?.heading ? `<h3>${escapeHtml(heading)}</h3>` : '';
      const words = escapeHtml(text).replace(/\b([a-z]{5})([a-z]{4,})/g, '$1\u00AD$2');
      return `${title}${paragraph === previous?.paragraph ? ' ' : '<p>'}${words}`;
    })
    .join('');
}

const chapters = await Promise.all(
  process.argv.slice(2).map((name) => readDocument({ name, bytes: readFileSync(name) })),
);
const expected = chapters.flatMap(sentencesOf);
const folder = mkdtempSync(join(tmpdir(), 'pdf-layouts-'));
try {
  const [page, pdf] = [join(folder, 'page.html'), join(folder, 'page.pdf')];
  for (const [layout, style] of Object.entries(LAYOUTS)) {
    writeFileSync(
      page,
      `<!doctype html><meta charset="utf-8"><style>${RUNNING} ${style}</style>${chapters.map(toHtml).join('')}`,
    );
    const flags = [
      '--headless',
      '--no-sandbox',
      '--disable-background-networking',
      `--user-data-dir=${folder}`,
      '--no-pdf-header-footer',
    ];
    execFileSync('chromium', [...flags, `--print-to-pdf=${pdf}`, page], { stdio: 'ignore' });
    const found = sentencesOf(await readDocument({ name: pdf, bytes: readFileSync(pdf) }));

    let position = 0;
    const missed = expected.filter((sentence) => {
      const at = found.indexOf(sentence, position);
      position = Math.max(position, at);
      return at < 0;
    });
    console.log(`${layout}: ${expected.length - missed.length} of ${expected.length}`);
    for (const sentence of missed.slice(0, 3)) console.log(`  missed: ${sentence}`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
