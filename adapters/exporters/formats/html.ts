// One page to print from a browser, with nothing outside it.
import type { Format } from './format.js';
import { mathMl } from './parts/mathml.js';
import { dataUri, svgOf } from './parts/pictures.js';
import { figureBlock, inline, paragraphs, type Style } from './parts/rich-text.js';
import { type Content, element, serialize } from './parts/xml.js';
import { type Block, type PrintedQuestion, printedBlocks } from './print/blocks.js';
import { wholeFormulas } from './print/whole-formulas.js';

const STYLE = `
@page { margin: 14mm 16mm; @bottom-center { content: counter(page); font: 9pt system-ui, sans-serif; } }
body { max-width: 46rem; margin: 0 auto; color: #000; background: #fff; font: 11pt/1.25 'Times New Roman', 'Liberation Serif', serif; font-size-adjust: .47; overflow-wrap: anywhere; }
header ~ header { break-before: page; }
header { margin-bottom: .8em; padding-bottom: .2em; border-bottom: 1.5pt solid; }
h1, h2, h3, .fields, small { font-family: Arial, 'Liberation Sans', sans-serif; }
h1 { margin: 0 0 .2em; font-size: 15pt; }
h2, h3 { margin: 1em 0 .4em; font-size: 12pt; break-after: avoid; }
h3 { font-size: 10pt; }
h2 + div { margin-bottom: .6em; font-style: italic; break-after: avoid; }
p { margin: 0 0 .3em; unicode-bidi: plaintext; }
pre { margin: 0 0 .3em; white-space: pre-wrap; }
pre, code { font: 10pt/1.3 Consolas, 'Liberation Mono', monospace; }
.whole { white-space: nowrap; }
.fields { display: flex; gap: .6em; margin: 1.1em 0 .7em; font-size: 10pt; white-space: nowrap; }
.blank { flex: 1; border-bottom: .75pt solid; }
.fields .blank:first-of-type { flex: 3; }
.marks { float: inline-end; margin-inline-start: 1em; color: #000; font-size: 9pt; font-weight: normal; line-height: 1.6; }
.answers { display: flex; flex-wrap: wrap; gap: .1em 1.4em; }
blockquote { margin: 0 0 .8em; padding-left: .8em; border-left: 2pt solid #888; }
article, li { display: grid; grid-template-columns: minmax(1.9em, max-content) minmax(0, 1fr); column-gap: .2em; align-items: baseline; }
article { margin-bottom: .7em; break-inside: avoid; }
.beside { display: flex; gap: 1em; align-items: start; }
.beside > div { flex: 1; }
.beside > p { margin: 0; line-height: 0; }
ol { display: grid; grid-template-columns: repeat(var(--columns), 1fr); gap: .1em .6em; align-items: baseline; margin: 0; padding: 0; }
li { grid-template-columns: 1.3em 1fr; }
img { max-width: 100%; height: auto; }
.working { height: calc(var(--lines) * 7mm); }
.write { display: flex; gap: .6em; max-width: 18em; margin-top: .5em; }
.solution { margin-bottom: .45em; font-size: 10pt; line-height: 1.22; }
.solution p { margin-bottom: .1em; }
h1, h2, h3, small, pre, code, math { font-size-adjust: none; }
math { math-style: normal; font-family: 'Cambria Math', 'STIX Two Math', 'Latin Modern Math', 'DejaVu Math TeX Gyre', math; }
/* Few fonts can stretch the bar over a segment's name. */
mover.ruled > mo { visibility: hidden; font-size: 0; }
mover.ruled > mrow { padding-top: .12em; border-top: .06em solid; }
small { color: #555; font-size: 8pt; }
@media screen { body { padding: 2rem 1rem; } header ~ header { margin-top: 4rem; } }
@media screen and (max-width: 36rem) { .beside { display: block; } ol { display: block; } }
`;

const blank = element('span', { class: 'blank' });
const marks = (text?: string): Content => !!text && element('small', { class: 'marks' }, `[${text}]`);

function numbered(number: number, kind: string | undefined, ...content: Content[]): Content {
  return element('article', { dir: 'auto', class: kind }, element('b', {}, `${number}.`), element('div', {}, content));
}

function words(line: string): Content {
  return wholeFormulas(line).map(({ text, isFormula }) =>
    isFormula ? element('span', { class: 'whole' }, text) : text,
  );
}

function question(block: PrintedQuestion, style: Style): Content {
  const options = block.options.map(({ label, text }) =>
    element('li', {}, element('span', {}, `${label}.`), element('div', {}, inline(text, style))),
  );
  const figure = figureBlock(block.picture, dataUri);
  const text = [
    marks(block.marks),
    paragraphs(block.stem, style),
    !block.isBeside && figure,
    options.length > 0 && element('ol', { style: `--columns: ${block.columns}` }, options),
    block.lines > 0 && element('div', { class: 'working', style: `--lines: ${block.lines}` }),
    options.length === 0 && element('p', { class: 'write' }, 'Answer', blank),
  ];
  const body = block.isBeside ? element('div', { class: 'beside' }, element('div', {}, text), figure) : text;
  return numbered(block.number, undefined, body);
}

function show(block: Block): Content {
  const style: Style = { formula: (formula) => mathMl(formula, block.lose), words };
  switch (block.kind) {
    case 'title': {
      const score = block.marks && ['Marks', blank, `/ ${block.marks}`];
      const answers = (block.answers ?? []).map((answer, index) =>
        element('span', {}, `${index + 1}. `, element('strong', {}, inline(answer, style))),
      );
      return element(
        'header',
        {},
        element('h1', {}, block.text),
        block.forStudents && element('p', { class: 'fields' }, 'Name', blank, 'Date', blank, score),
        paragraphs(block.instructions ?? '', style),
        answers.length > 0 && element('p', { class: 'answers' }, answers),
      );
    }
    case 'heading':
      return [
        element('h2', {}, block.text, marks(block.marks)),
        !!block.instructions && element('div', {}, paragraphs(block.instructions, style)),
      ];
    case 'passage':
      return [element('h3', {}, block.heading), element('blockquote', {}, paragraphs(block.text, style))];
    case 'question':
      return question(block, style);
    case 'answer': {
      const about = element('small', {}, ' ', [block.marks, block.reference].filter(Boolean).join(' · '));
      const key = element('p', {}, element('b', {}, inline(block.key, style)), ' ', about);
      return numbered(block.number, 'solution', key, paragraphs(block.explanation, style));
    }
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
      element('title', {}, source.test?.title ?? source.bank),
    ];
    yield `<!doctype html>\n<html lang="en"><head>${serialize(head)}<style>${STYLE}</style></head><body><main>\n`;
    for await (const block of printedBlocks(source)) {
      if (block.kind === 'question') block.picture = (await svgOf(block.picture, source)) ?? block.picture;
      yield `${serialize(show(block))}\n`;
    }
    yield '</main></body></html>\n';
  },
};
