import { Parser } from 'htmlparser2';
import type { Block } from '../../domain/text/document.js';
import { linearMathml, MATHML_TOKENS } from './mathml.js';
import { lower, raise } from './scripts.js';
import { type Cell, tableRows } from './table-rows.js';

const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

const BLOCKS =
  names(`address article aside blockquote body caption dd details div dl dt fieldset figcaption figure footer
  form h1 h2 h3 h4 h5 h6 header hr legend li main ol p pre section summary table td th tr ul`);
const NOT_PROSE =
  names(`annotation annotation-xml audio button canvas del dialog iframe mjx-math nav noscript object rp rt s
  script select strike style svg template textarea title video`);
const NOT_PROSE_ROLES = names(`navigation banner contentinfo search dialog doc-noteref doc-backlink doc-pagebreak
  doc-footnote doc-endnotes doc-toc`);
const NOT_PROSE_CLASSES =
  /(?:^|\s)(?:mw-editsection|references|navbox|headerlink|footnote-ref(?:erence)?|footnotes|sidenote|sr-only|visually-hidden|katex-html|skip-link|breadcrumbs?|cookie-banner)(?:\s|$)/;
/** A cell with more text than this lays out a page; it does not hold a value. */
const MAX_CELL_CHARACTERS = 600;

interface Element {
  name: string;
  attributes: Record<string, string>;
  isSkipped: boolean;
  /** False in a list, where a short line is not a heading; undefined where nothing is known. */
  isHeading: boolean | undefined;
  inMain: boolean;
  inArticle: boolean;
  inMath: boolean;
  /** How much text and how many blocks there were when the element opened. */
  textStart: number;
  blockStart: number;
}

type Found = Block & { inMain: boolean };
type FoundCell = Cell & { blocks: Block[] };

/** The prose of a page or a fragment. Where the page marks its main content, only that is read. */
export function htmlBlocks(html: string): Block[] {
  const blocks: Found[] = [];
  const open: Element[] = [];
  const tables: FoundCell[][][] = [];
  let text: string[] = [];

  function endBlock(): void {
    const { isHeading, inMain = false } = open.at(-1) ?? {};
    const joined = text.join('').trim();
    if (joined) blocks.push({ text: joined, heading: isHeading, inMain });
    text = [];
  }

  function onopentag(name: string, attributes: Record<string, string>): void {
    const parent = open.at(-1);
    const isSkipped = parent?.isSkipped || isNotProse(name, attributes, parent);
    if (!isSkipped && BLOCKS.has(name)) endBlock();
    open.push({
      name,
      attributes,
      isSkipped,
      isHeading: /^h[1-6]$/.test(name) || (name === 'li' ? false : parent?.isHeading),
      inMain: parent?.inMain || name === 'main' || attributes.role === 'main',
      inArticle: parent?.inArticle || ['article', 'main', 'section'].includes(name),
      inMath: parent?.inMath || name === 'math',
      textStart: text.length,
      blockStart: blocks.length,
    });
    if (isSkipped) return;
    if (name === 'table') tables.push([]);
    if (name === 'tr') tables.at(-1)?.push([]);
    // Two line breaks in a row are how older pages end a paragraph.
    if (name === 'br' && text.findLast((piece) => piece === '\u2028' || piece.trim()) === '\u2028') endBlock();
    else if (name === 'br') text.push('\u2028');
  }

  function onclosetag(name: string): void {
    const element = open.at(-1);
    if (element && !element.isSkipped) {
      if (BLOCKS.has(name)) endBlock();
      if (element.inMath) text.push(linearMathml(name, element.attributes, text.splice(element.textStart)));
      if (name === 'sup' || name === 'sub') {
        const script = text.splice(element.textStart).join('');
        text.push(name === 'sup' ? raise(script, text.slice(-3).join('')) : lower(script));
      }
      const table = tables.at(-1);
      if (table && (name === 'td' || name === 'th')) {
        table.at(-1)?.push(toCell(element, blocks.splice(element.blockStart)));
      }
      if (table && name === 'table') {
        tables.pop();
        for (const block of tableBlocks(table)) blocks.push({ ...block, inMain: element.inMain });
      }
    }
    open.pop();
  }

  function ontext(piece: string): void {
    const { name = '', isSkipped, inMath } = open.at(-1) ?? {};
    const isSourceLayout = inMath && !MATHML_TOKENS.has(name) && piece.trim() === '';
    if (!isSkipped && !isSourceLayout) text.push(piece);
  }

  new Parser({ onopentag, onclosetag, ontext }, { recognizeSelfClosing: true }).end(html);
  endBlock();
  const main = blocks.filter(({ inMain }) => inMain);
  return (main.length > 0 ? main : blocks).map(({ text, heading }) => ({ text, heading }));
}

function isNotProse(name: string, attributes: Record<string, string>, parent: Element | undefined): boolean {
  const { role = '', style = '', href = '', class: classes = '' } = attributes;
  // Wikipedia hides a formula's MathML and shows a picture. MathJax 2 draws it in loose letters beside the MathML.
  if (classes.includes('mwe-math-mathml')) return false;
  if (name === 'nobr' && attributes['aria-hidden'] === 'true') return true;
  if (name === 'button' && parent?.isHeading) return false;
  // "until-found" folds a section that the reader can open.
  const isHidden =
    ('hidden' in attributes && attributes.hidden !== 'until-found') ||
    /display:\s*none|visibility:\s*hidden|mso-list:\s*ignore/i.test(style);
  // On a link, this class is Sphinx's, and the link's words are part of the sentence.
  const isNoteMark = name === 'sup' && /(?:^|\s)reference(?:\s|$)/.test(classes);
  const isPageFurniture = ['header', 'footer', 'aside'].includes(name) && !parent?.inArticle;
  const isNoteLink =
    name === 'a' &&
    (/^#_?(?:(?:fn|ftn|edn)(?:ref|(?![a-z]))|footnote|endnote|cite_note)/.test(href) ||
      (href.startsWith('#') && parent?.name === 'sup'));
  return (
    NOT_PROSE.has(name) ||
    NOT_PROSE_ROLES.has(role) ||
    NOT_PROSE_CLASSES.test(classes) ||
    isHidden ||
    isPageFurniture ||
    isNoteMark ||
    isNoteLink
  );
}

function toCell({ name, attributes }: Element, blocks: Block[]): FoundCell {
  const span = (value = ''): number => Math.max(1, Number.parseInt(value, 10) || 1);
  return {
    blocks,
    text: blocks.map(({ text }) => text).join(' '),
    isHeader: name === 'th',
    rowSpan: span(attributes.rowspan),
    columnSpan: span(attributes.colspan),
  };
}

function tableBlocks(rows: FoundCell[][]): Block[] {
  const isLayout =
    rows.length === 1 ||
    rows.every((row) => row.length <= 1) ||
    rows.some((row) => row.some(({ text }) => text.length > MAX_CELL_CHARACTERS));
  return isLayout ? rows.flat().flatMap(({ blocks }) => blocks) : tableRows(rows);
}
