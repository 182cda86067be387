// Printed blocks as WordprocessingML paragraphs.
import type { Piece } from '../../../../domain/text/marks.js';
import { delimited, splitParagraphs } from '../parts/latex.js';
import { type Lose, mathTree } from '../parts/mathml.js';
import type { Picture } from '../parts/pictures.js';
import { type Content, element, serialize, type Xml } from '../parts/xml.js';
import type { Block } from './blocks.js';
import { wordEquation } from './word-equation.js';
import { type StyleName, word, wordSetting } from './word-parts.js';

/** English Metric Units in a CSS pixel, at the three quarters of screen size that suits a page. */
const UNITS_PER_PIXEL = 9525 * 0.75;
const DRAWING = 'http://schemas.openxmlformats.org/drawingml/2006';
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

const MONOSPACE = element('w:rFonts', { 'w:ascii': 'Courier New', 'w:hAnsi': 'Courier New' });
const TAB = word('r', word('tab'));

function run(text: string, style?: Content): Xml {
  const lines = text
    .split('\n')
    .map((line, index) => [index > 0 && word('br'), element('w:t', { 'xml:space': 'preserve' }, line)]);
  return word('r', !!serialize(style) && word('rPr', style), lines);
}

function paragraph(style: StyleName, content: Content, ...settings: Content[]): Xml {
  return word('p', word('pPr', wordSetting('pStyle', style), settings), content);
}

function showPiece(piece: Piece, lose: Lose, underline?: Xml): Content {
  if (typeof piece === 'string') return run(piece, [underline, RIGHT_TO_LEFT.test(piece) && word('rtl')]);
  if ('code' in piece) return run(piece.code.replaceAll('\t', '    '), [MONOSPACE, underline]);
  if ('underlined' in piece) return piece.underlined.map((inner) => showPiece(inner, lose, wordSetting('u', 'single')));
  if (underline) lose('The underlining of a formula is left out.');
  const tree = mathTree(piece, lose);
  return tree ? wordEquation(tree, lose) : run(delimited(piece));
}

/** `label` hangs before the first paragraph. */
function prose(style: StyleName, text: string, lose: Lose, label?: Xml, setting?: Content): Content {
  return splitParagraphs(text).map((pieces, index) => {
    const start = label && [index === 0 && label, TAB];
    const content = [start, pieces.map((piece) => showPiece(piece, lose))];
    return paragraph(style, content, setting, RIGHT_TO_LEFT.test(text) && word('bidi'));
  });
}

function drawing({ name, alt, width, height }: Picture, id: number): Xml {
  const size = { cx: Math.round(width * UNITS_PER_PIXEL), cy: Math.round(height * UNITS_PER_PIXEL) };
  const frame = element('a:xfrm', {}, element('a:off', { x: 0, y: 0 }), element('a:ext', size));
  const picture = element(
    'pic:pic',
    { 'xmlns:pic': `${DRAWING}/picture` },
    element('pic:nvPicPr', {}, element('pic:cNvPr', { id, name }), element('pic:cNvPicPr')),
    element(
      'pic:blipFill',
      {},
      element('a:blip', { 'r:embed': name }),
      element('a:stretch', {}, element('a:fillRect')),
    ),
    element('pic:spPr', {}, frame, element('a:prstGeom', { prst: 'rect' })),
  );
  const placed = element(
    'wp:inline',
    { 'xmlns:wp': `${DRAWING}/wordprocessingDrawing` },
    element('wp:extent', size),
    element('wp:docPr', { id, name, descr: alt }),
    element(
      'a:graphic',
      { 'xmlns:a': `${DRAWING}/main` },
      element('a:graphicData', { uri: `${DRAWING}/picture` }, picture),
    ),
  );
  return word('r', word('drawing', placed));
}

/** `position` counts the document's blocks from 0. */
export function wordBlock(block: Block, position: number): Content {
  const { lose } = block;
  switch (block.kind) {
    case 'title':
      return [
        paragraph('Heading1', run(block.text), position > 0 && word('pageBreakBefore')),
        block.forStudents && paragraph('Fields', [run('Name '), TAB, run('  Date '), TAB]),
      ];
    case 'passage':
      return [paragraph('Heading2', run(block.heading)), prose('Passage', block.text, lose)];
    case 'question': {
      const { number, stem, picture, options } = block;
      return [
        prose('Question', stem, lose, run(`${number}.`, word('b'))),
        picture && paragraph('Figure', drawing(picture, position)),
        options.map(({ label, text }, index) =>
          prose('Option', text, lose, run(`${label}.`), index < options.length - 1 && word('keepNext')),
        ),
        options.length === 0 && paragraph('Blank', [run('Answer '), TAB]),
      ];
    }
    case 'answer':
      return [
        prose('Key', block.key, lose, run(`${block.number}.`)),
        prose('Explanation', block.explanation, lose),
        paragraph('Reference', run(block.reference)),
      ];
  }
}
