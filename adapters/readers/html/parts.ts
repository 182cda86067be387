// The one way from HTML to text, for documents and for imported questions. Nothing in it is fetched or run.
import { listNumber } from '../list-labels.js';
import { inSigns, type Signs, signsOf } from '../symbol-fonts.js';
import type { Cell } from '../table-rows.js';
import { formulaOf, isSecondCopy } from './page-formulas.js';
import { LINE_BREAK, type Looks, type OnNoteMark, type Run, withScripts, writeRuns } from './runs.js';
import { fontOf, isCode, isHidden, linesOf, listStyleOf, type Style, scriptOf } from './styles.js';
import { type Element, elementsOf, names, textOf } from './tree.js';

const BLOCKS = names(`address article aside blockquote body caption center dd details div dl dt fieldset figcaption
  figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main ol p section summary table td th tr ul`);
const UNSEEN = names('noscript rp script style template title');
const EMBEDDED = names('applet audio canvas embed iframe img object select svg video');
const BULLETS = ['•', '◦', '▪'];
/** Deeper scripts than this are read at this depth. */
const MAX_SCRIPTS = 8;

export interface Paragraph {
  kind: 'paragraph';
  /** With the marks of `domain/text/marks.ts`. White space is as in the source, and `LINE_BREAK` stands for a <br>. */
  text: string;
  isHeading: boolean;
  inList: boolean;
  /** Of the list entry that it opens: "•", "3." or "II.". */
  label?: string;
}

export type PartCell = Omit<Cell, 'text'> & { parts: Part[] };
export type Part = Paragraph | { kind: 'code'; text: string } | { kind: 'table'; rows: PartCell[][] };

/** What a document and a question do differently. */
export interface Purpose {
  styleOf(element: Element): Style;
  lose(message: string): void;
  /** What stands for a picture, a recording or a frame. `before` is the end of the paragraph so far. */
  embedded(element: Element, before: string): string;
  /** What follows a link's words. */
  link(address: string): string;
  /** Is told of struck-out text, which is then left out. Without it the text is kept, with a line through it. */
  onStruck?(): void;
  onNoteMark?: OnNoteMark;
}

interface Context {
  looks: Looks;
  signs?: Signs;
  isHeading: boolean;
  inLink: boolean;
  list?: { style: string; next: number; step: number; depth: number };
  inList: boolean;
}

export function readParts(root: Element, purpose: Purpose): Part[] {
  return new PartReader(purpose).read(root, { looks: { scripts: [] }, isHeading: false, inLink: false, inList: false });
}

class PartReader {
  private readonly parts: Part[] = [];
  private runs: Run[] = [];
  private label: string | undefined;
  private inCode = false;

  constructor(private readonly purpose: Purpose) {}

  read(root: Element, context: Context): Part[] {
    this.children(root, context);
    this.endParagraph(context);
    return this.parts;
  }

  private children({ children }: Element, context: Context): void {
    for (let index = 0; index < children.length; index++) {
      const node = children[index] ?? '';
      if (typeof node === 'string') this.add(context.signs ? inSigns(node, context.signs) : node, context);
      else if (!isSecondCopy(children, index)) this.element(node, context);
    }
  }

  private add(text: string, { looks }: Context, isFormula = false): void {
    if (text) this.runs.push({ text, looks, isFormula });
  }

  private element(element: Element, outer: Context): void {
    const { name, attributes } = element;
    const style = this.purpose.styleOf(element);
    const isWikipedias = attributes.class?.includes('mwe-math-mathml');
    if (isHidden(element, style) && !isWikipedias) return;
    const isBlock = BLOCKS.has(name) || name === 'pre';
    const formula = formulaOf(element, { lose: this.purpose.lose, read: (part) => this.line(part) });
    if (formula !== undefined) {
      const gap = isBlock || attributes.display === 'block' ? ' ' : '';
      this.add(gap + formula + gap, outer, true);
      return;
    }
    if (UNSEEN.has(name)) return;
    const context = within(element, style, outer);
    if (context.looks.struck && this.purpose.onStruck) {
      if (textOf(element).trim()) this.purpose.onStruck();
    } else if (EMBEDDED.has(name)) this.add(this.purpose.embedded(element, this.lastWords()), outer);
    else if (name === 'br') this.add(this.inCode ? '\n' : LINE_BREAK, outer);
    else if (name === 'input') this.add(controlText(attributes), outer);
    else if (style['mso-list'] === 'ignore') this.label = wordLabel(this.line(element, context));
    else if (this.inCode) this.inCodeBlock(element, context);
    else if (name === 'pre' || (isCode(element) && elementsOf(element, 'br').length > 0))
      this.codeBlock(element, outer);
    else if (isBlock) this.block(element, style, context, outer);
    else this.inline(element, context);
  }

  private inline(element: Element, context: Context): void {
    const { name, attributes } = element;
    const start = this.runs.length;
    if (name === 'q') this.add('“', context);
    if (name === 'rt') this.add('(', context);
    this.children(element, context);
    if (name === 'q') this.add('”', context);
    if (name === 'rt') this.add(')', context);
    const address = name === 'a' ? attributes.href?.trim() : undefined;
    if (!address || address.startsWith('#')) return;
    const words = this.runs
      .slice(start, start + 20)
      .map(({ text }) => text)
      .join('')
      .trim();
    const bare = (text: string): string => text.replace(/^(?:https?:\/\/|mailto:)|\/$/g, '');
    if (bare(words) !== bare(address)) this.add(this.purpose.link(address), { ...context, looks: { scripts: [] } });
  }

  private block(element: Element, style: Style, context: Context, outer: Context): void {
    this.endParagraph(outer);
    if (element.name === 'li') this.label = [this.label, entryLabel(element, style, outer)].filter(Boolean).join(' ');
    if (element.name === 'table') this.table(element, context);
    else this.children(element, context);
    this.endParagraph(context, element.name === 'li');
  }

  private table(table: Element, context: Context): void {
    const rows: PartCell[][] = [];
    const span = (value = ''): number => Math.max(1, Number.parseInt(value, 10) || 1);
    const visit = (parent: Element, around: Context): void => {
      for (const node of parent.children) {
        if (typeof node === 'string') {
          this.add(node, around);
          continue;
        }
        const { name, attributes } = node;
        const style = this.purpose.styleOf(node);
        if (isHidden(node, style)) continue;
        const inner = within(node, style, around);
        if (name === 'tr' || (rows.length === 0 && /^t[dh]$/.test(name))) rows.push([]);
        if (/^t[dh]$/.test(name)) {
          const parts = new PartReader(this.purpose).read(node, inner);
          rows.at(-1)?.push({
            parts,
            isHeader: name === 'th',
            rowSpan: span(attributes.rowspan),
            columnSpan: span(attributes.colspan),
          });
        } else if (/^(?:tr|thead|tbody|tfoot|form|font)$/.test(name)) visit(node, inner);
        else this.element(node, around);
      }
    };
    visit(table, context);
    this.endParagraph(context, true);
    this.parts.push({ kind: 'table', rows });
  }

  private codeBlock(element: Element, outer: Context): void {
    this.endParagraph(outer, true);
    this.inCode = true;
    const isPre = element.name === 'pre';
    // Outside a <pre>, only a <br> ends a line.
    const children = element.children.map((node) =>
      isPre || typeof node !== 'string' ? node : node.replace(/\s*\n */g, ''),
    );
    this.children({ ...element, children }, { ...outer, looks: { scripts: [], code: true } });
    this.inCode = false;
    const lines = withScripts(this.runs)
      .replaceAll('\u00A0', ' ')
      .split(/\r\n?|\n/);
    const text = lines
      .map((line) => line.trimEnd())
      .join('\n')
      .replace(/^\n+/, '')
      .trimEnd();
    if (this.runs.some(({ looks }) => looks.underlined))
      this.purpose.lose('Underlining inside a block of code was left out.');
    if (text) this.parts.push({ kind: 'code', text });
    this.runs = [];
  }

  /** Highlighters give each line an element. */
  private inCodeBlock(element: Element, context: Context): void {
    this.children(element, context);
    if (BLOCKS.has(element.name) && !this.runs.at(-1)?.text.endsWith('\n')) this.add('\n', context);
  }

  /** An entry without words of its own keeps its label, unless a paragraph may still come for it. */
  private endParagraph({ isHeading, inList }: Context, endsLabel = false): void {
    if (this.inCode) return;
    const text = this.runs.length > 0 ? writeRuns(this.runs, this.purpose.onNoteMark) : '';
    this.runs = [];
    if (!text.trim() && !(endsLabel && this.label)) return;
    this.parts.push({ kind: 'paragraph', text, isHeading, inList: inList || !!this.label, label: this.label });
    this.label = undefined;
  }

  private lastWords(): string {
    return this.runs
      .slice(-4)
      .map(({ text }) => text.slice(-40))
      .join('');
  }

  private line(element: Element, { signs }: Partial<Context> = {}): string {
    const purpose = { ...this.purpose, onNoteMark: undefined };
    const parts = new PartReader(purpose).read(element, {
      looks: { scripts: [] },
      signs,
      isHeading: false,
      inLink: false,
      inList: false,
    });
    return parts.map((part) => ('text' in part ? part.text.trim() : '')).join(' ');
  }
}

function within(element: Element, style: Style, outer: Context): Context {
  const { name, attributes } = element;
  const { looks } = outer;
  const lines = linesOf(element, style);
  const script = BLOCKS.has(name) || looks.scripts.length >= MAX_SCRIPTS ? undefined : scriptOf(element, style);
  const font = fontOf(element, style);
  const inLink = outer.inLink || (name === 'a' && 'href' in attributes);
  // A link's line says only that it is one.
  const isLinkLine = lines.under && (inLink || elementsOf(element, 'a').length === element.children.length);
  return {
    looks: {
      scripts: script ? [...looks.scripts, script] : looks.scripts,
      underlined: looks.underlined || (lines.under && !isLinkLine),
      overlined: looks.overlined || lines.over,
      struck: looks.struck || lines.through,
      code: looks.code || isCode(element) || undefined,
    },
    signs: font === undefined ? outer.signs : signsOf(font),
    isHeading: outer.isHeading || /^h[1-6]$/.test(name),
    inLink,
    list: name === 'ol' || name === 'ul' ? listOf(element, style, outer) : outer.list,
    inList: outer.inList || name === 'li',
  };
}

function listOf(list: Element, style: Style, outer: Context): Context['list'] {
  const step = 'reversed' in list.attributes ? -1 : 1;
  const start = Number.parseInt(list.attributes.start ?? '', 10);
  return {
    style: listStyleOf(list, style) ?? (list.name === 'ol' ? 'decimal' : 'disc'),
    next: Number.isNaN(start) ? (step > 0 ? 1 : elementsOf(list, 'li').length) : start,
    step,
    depth: (outer.list?.depth ?? -1) + 1,
  };
}

/** The DOCX reader gives Word's own label in `data-label`. */
function entryLabel(entry: Element, style: Style, { list }: Context): string {
  const { value = '', 'data-label': given } = entry.attributes;
  if (given !== undefined || !list) return given ?? '•';
  const number = /^-?\d+$/.test(value) ? Number(value) : list.next;
  list.next = number + list.step;
  const kind = listStyleOf(entry, style) ?? list.style;
  if (kind === 'none') return '';
  return /^(?:disc|circle|square)$/.test(kind) ? (BULLETS[list.depth] ?? '▪') : `${listNumber(number, kind)}.`;
}

/** Word saves a list as paragraphs that begin with their labels. Its second bullet is the letter o. */
function wordLabel(text: string): string {
  return /[\p{L}\p{N}]/u.test(text) && text !== 'o' ? text : '•';
}

function controlText({ type = 'text', ...attributes }: Record<string, string>): string {
  if (type === 'checkbox') return 'checked' in attributes ? '☑' : '☐';
  return type === 'text' || type === 'number' ? '_____' : '';
}
