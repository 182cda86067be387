// Printed blocks as WordprocessingML paragraphs.
import { type Piece, splitMarks } from '../../../../domain/text/marks.js';
import { delimited, splitParagraphs } from '../parts/latex.js';
import { type Lose, mathTree } from '../parts/mathml.js';
import type { Picture } from '../parts/pictures.js';
import { type Content, element, serialize, type Xml } from '../parts/xml.js';
import type { Block, PrintedQuestion, Title } from './blocks.js';
import { wholeFormulas } from './whole-formulas.js';
import { wordEquation } from './word-equation.js';
import { INDENT, LETTER_INDENT, type StyleName, values, word, wordSetting } from './word-parts.js';

/** English Metric Units, and twentieths of a point, in a CSS pixel. */
const UNITS_PER_PIXEL = 9525;
const TWIPS_PER_PIXEL = 15;
/** A line of handwriting, 7 mm. */
const WORKING_LINE = 400;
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

/**
 * A line may end after a hyphen even when the space after it is fixed, so a lone one becomes the minus that it is. It
 * may also end between two brackets, where Word's "no-width non break" goes.
 */
function unbroken(text: string): string {
  const fixed = (formula: string): string =>
    formula
      .replaceAll(' - ', ' − ')
      .replaceAll(' ', '\u00a0')
      .replace(/(?<=[)\]′°])(?=\()/g, '\u200d');
  return wholeFormulas(text)
    .map((part) => (part.isFormula ? fixed(part.text) : part.text))
    .join('');
}

const small = (text: string, ...more: Xml[]): Xml =>
  run(text, [
    element('w:rFonts', { 'w:ascii': 'Arial', 'w:hAnsi': 'Arial' }),
    wordSetting('b', 0),
    more,
    wordSetting('sz', 17),
  ]);
const marks = (text?: string): Content => !!text && small(`[${text.replace(' ', '\u00a0')}]`);

function tabs(...stops: { pos: number; val?: string; leader?: string }[]): Xml {
  return word(
    'tabs',
    stops.map((stop) => values('tab', { val: 'left', ...stop, pos: Math.round(stop.pos) })),
  );
}
const blankTo = (pos: number): { pos: number; leader: string } => ({ pos, leader: 'underscore' });

function showPiece(piece: Piece, lose: Lose, underline?: Xml): Content {
  if (typeof piece === 'string') return run(unbroken(piece), [underline, RIGHT_TO_LEFT.test(piece) && word('rtl')]);
  if ('code' in piece) return run(piece.code.replaceAll('\t', '    '), [MONOSPACE, underline]);
  if ('underlined' in piece) return piece.underlined.map((inner) => showPiece(inner, lose, wordSetting('u', 'single')));
  if (underline) lose('The underlining of a formula is left out.');
  const tree = mathTree(piece, lose);
  return tree ? wordEquation(tree, lose) : run(delimited(piece));
}

interface Trimmings {
  /** It hangs before the first paragraph. */
  label?: Xml;
  /** After the last one. */
  end?: Content;
  setting?: Content;
}

function prose(style: StyleName, text: string, lose: Lose, { label, end, setting }: Trimmings = {}): Content {
  return splitParagraphs(text).map((pieces, index, { length }) => {
    const start = label && [index === 0 && label, TAB];
    const content = [start, pieces.map((piece) => showPiece(piece, lose)), index === length - 1 && end];
    return paragraph(style, content, setting, RIGHT_TO_LEFT.test(text) && word('bidi'));
  });
}

const inline = (text: string, lose: Lose): Content => splitMarks(text.trim()).map((piece) => showPiece(piece, lose));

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

function optionLines({ options, columns, lines }: PrintedQuestion, lose: Lose, width: number): Content {
  const keepAfter = (shown: number): Content => (shown < options.length || lines > 0) && word('keepNext');
  if (columns === 1)
    return options.map(({ label, text }, index) =>
      prose('Option', text, lose, { label: run(`${label}.`), setting: keepAfter(index + 1) }),
    );
  const starts = Array.from({ length: columns }, (_, column) => INDENT + (column * (width - INDENT)) / columns);
  const stops = tabs(...starts.flatMap((pos) => [{ pos }, { pos: pos + LETTER_INDENT }]).slice(1));
  return options.map((_, first) => {
    if (first % columns > 0) return undefined;
    const row = options
      .slice(first, first + columns)
      .map(({ label, text }, column) => [column > 0 && TAB, run(`${label}.`), TAB, inline(text, lose)]);
    return paragraph('Option', row, keepAfter(first + columns), stops);
  });
}

/** A borderless table, whose one row no page's end can part. */
function sideBySide(...cells: [width: number, content: Content][]): Content {
  const size = (name: string, w: number): Xml => values(name, { w, type: 'dxa' });
  const whole = cells.reduce((sum, [width]) => sum + width, 0);
  const noMargins = word('tblCellMar', size('left', 0), size('right', 0));
  const row = cells.map(([width, content]) => word('tc', word('tcPr', size('tcW', width)), content));
  return [
    word(
      'tbl',
      word('tblPr', size('tblW', whole), values('tblLayout', { type: 'fixed' }), noMargins),
      word(
        'tblGrid',
        cells.map(([w]) => values('gridCol', { w })),
      ),
      word('tr', word('trPr', word('cantSplit')), row),
    ),
    // Two tables that touch would become one.
    paragraph('Gap', undefined),
  ];
}

function question(block: PrintedQuestion, lose: Lose, position: number, pageWidth: number): Content {
  const { number, stem, picture, isBeside, options, lines } = block;
  const figure = picture && drawing(picture, position);
  const figureWidth = picture && isBeside ? (picture.width + 16) * TWIPS_PER_PIXEL : 0;
  const width = pageWidth - figureWidth;
  const working =
    lines > 0 && values('spacing', { before: 0, after: 0, line: lines * WORKING_LINE, lineRule: 'exact' });
  const text = [
    prose('Question', stem, lose, {
      label: run(`${number}.`, word('b')),
      end: !!block.marks && [run('  '), marks(block.marks)],
    }),
    figure && !isBeside && paragraph('Figure', figure),
    optionLines(block, lose, width),
    working && paragraph('Blank', undefined, options.length === 0 && word('keepNext'), working),
    options.length === 0 && paragraph('Blank', [run('Answer '), TAB], tabs(blankTo(4400))),
  ];
  return isBeside ? sideBySide([width, text], [figureWidth, paragraph('Beside', figure)]) : text;
}

function title(block: Title, lose: Lose, position: number, width: number): Content {
  const ends = block.marks ? [0.56 * width, 0.78 * width, width - 600] : [0.68 * width, width];
  const fields = [
    run('Name '),
    TAB,
    run('  Date '),
    TAB,
    block.marks && [run('  Marks '), TAB, run(` / ${block.marks}`)],
  ];
  const answers = (block.answers ?? []).map((answer, index) => [
    run(`${index + 1}.\u00a0`),
    inline(answer, lose),
    run('      '),
  ]);
  return [
    paragraph('Heading1', run(block.text), position > 0 && word('pageBreakBefore')),
    block.forStudents && paragraph('Fields', fields, tabs(...ends.map(blankTo))),
    prose('Instructions', block.instructions ?? '', lose),
    answers.length > 0 && paragraph('Answers', answers),
  ];
}

/** `position` counts the document's blocks from 0. `width` is the page's, between its margins. */
export function wordBlock(block: Block, position: number, width: number): Content {
  const { lose } = block;
  switch (block.kind) {
    case 'title':
      return title(block, lose, position, width);
    case 'heading':
      return [
        paragraph('Heading2', [run(block.text), TAB, marks(block.marks)], tabs({ pos: width, val: 'right' })),
        prose('Instructions', block.instructions ?? '', lose),
      ];
    case 'passage':
      return [paragraph('Heading3', run(block.heading)), prose('Passage', block.text, lose)];
    case 'question':
      return question(block, lose, position, width);
    case 'answer': {
      const about = [block.marks, block.reference].filter(Boolean).join(' · ');
      const end = small(`   ${about}`, wordSetting('color', '555555'));
      return [
        prose('Key', block.key, lose, { label: run(`${block.number}.`), end }),
        prose('Explanation', block.explanation, lose),
      ];
    }
  }
}
