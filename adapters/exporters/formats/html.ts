// One page to print from a browser, with nothing outside it.
import type { Format } from './format.js';
import { mathMl } from './parts/mathml.js';
import { dataUri, svgOf } from './parts/pictures.js';
import { figureBlock, inline, paragraphs, type Style } from './parts/rich-text.js';
import { type Content, element, serialize } from './parts/xml.js';
import { type Block, printedBlocks } from './print/blocks.js';

const STYLE = `
@page { margin: 18mm; @bottom-center { content: counter(page); font: 9pt system-ui, sans-serif; } }
body { max-width: 46rem; margin: 0 auto; color: #000; background: #fff; font: 11pt/1.4 Georgia, 'Liberation Serif', serif; overflow-wrap: anywhere; }
header ~ header { break-before: page; }
header { margin-bottom: 1.2em; padding-bottom: .7em; border-bottom: 1.5pt solid; }
h1, h2, .fields, small { font-family: system-ui, sans-serif; }
h1 { margin: 0; font-size: 17pt; }
h2 { margin: 1.5em 0 .5em; font-size: 10.5pt; break-after: avoid; }
p { margin: 0 0 .45em; unicode-bidi: plaintext; }
pre { margin: 0 0 .45em; white-space: pre-wrap; }
pre, code { font: 10pt/1.35 Consolas, 'Liberation Mono', monospace; }
.fields { display: flex; gap: .6em; margin: 1.3em 0 .2em; font-size: 10pt; }
.blank { flex: 1; border-bottom: .75pt solid; }
.fields .blank:first-of-type { flex: 2.5; }
blockquote { margin: 0 0 1.2em; padding-left: 1em; border-left: 2pt solid #888; }
article, li { display: grid; grid-template-columns: minmax(2em, max-content) 1fr; column-gap: .2em; align-items: baseline; }
article { margin-bottom: 1.1em; break-inside: avoid; }
ol { margin: 0; padding: 0; }
li { margin-bottom: .15em; }
img { width: auto; height: auto; max-width: 100%; max-height: 75mm; }
.write { display: flex; gap: .6em; width: 20em; margin-top: 3em; }
math { math-style: normal; font-family: 'Cambria Math', 'STIX Two Math', 'Latin Modern Math', 'DejaVu Math TeX Gyre', math; }
/* Few fonts can stretch the bar over a segment's name. */
mover.ruled > mo { visibility: hidden; font-size: 0; }
mover.ruled > mrow { padding-top: .12em; border-top: .06em solid; }
small { color: #555; font-size: 8pt; }
@media screen { body { padding: 2rem 1rem; } header ~ header { margin-top: 4rem; } }
`;

const blank = element('span', { class: 'blank' });

function numbered(number: number, ...content: Content[]): Content {
  return element('article', { dir: 'auto' }, element('b', {}, `${number}.`), element('div', {}, content));
}

function show(block: Block): Content {
  const math: Style = { formula: (formula) => mathMl(formula, block.lose) };
  switch (block.kind) {
    case 'title': {
      const fields = block.forStudents && element('p', { class: 'fields' }, 'Name', blank, 'Date', blank);
      return element('header', {}, element('h1', {}, block.text), fields);
    }
    case 'passage':
      return [element('h2', {}, block.heading), element('blockquote', {}, paragraphs(block.text, math))];
    case 'question': {
      const options = block.options.map(({ label, text }) =>
        element('li', {}, element('span', {}, `${label}.`), element('div', {}, inline(text, math))),
      );
      const answer =
        options.length > 0 ? element('ol', {}, options) : element('p', { class: 'write' }, 'Answer', blank);
      return numbered(block.number, paragraphs(block.stem, math), figureBlock(block.picture, dataUri), answer);
    }
    case 'answer':
      return numbered(
        block.number,
        element('p', {}, element('b', {}, inline(block.key, math))),
        paragraphs(block.explanation, math),
        element('small', {}, block.reference),
      );
  }
}

export const printHtml: Format = {
  title: 'Web page, for print',
  extension: '.html',
  mediaType: 'text/html; charset=utf-8',
  options: ['forms', 'copy'],
  async *write(source) {
    const head = [
      element('meta', { charset: 'utf-8' }),
      element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
      element('title', {}, source.bank),
    ];
    yield `<!doctype html>\n<html lang="en"><head>${serialize(head)}<style>${STYLE}</style></head><body><main>\n`;
    for await (const block of printedBlocks(source)) {
      if (block.kind === 'question') block.picture = (await svgOf(block.picture, source)) ?? block.picture;
      yield `${serialize(show(block))}\n`;
    }
    yield '</main></body></html>\n';
  },
};
