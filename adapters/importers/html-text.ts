// The HTML of an LMS as the text of an item.
import { unreadSigns } from '../../domain/text/clean-text.js';
import { markCode } from '../../domain/text/marks.js';
import { imageHeader } from '../pictures/image-header.js';
import { OneLanguage } from '../readers/html/one-language.js';
import { unescaped } from '../readers/html/page-formulas.js';
import { type Part, type Purpose, readParts } from '../readers/html/parts.js';
import { LINE_BREAK } from '../readers/html/runs.js';
import { createStyles } from '../readers/html/styles.js';
import { type Element, element, findAll, hasClass, parseTree } from '../readers/html/tree.js';
import { markdownHtml } from '../readers/markdown-html.js';
import { tableRows } from '../readers/table-rows.js';
import { type FoundItem, Unsupported } from './importer.js';

/** Looks that an item cannot hold. They matter only to a question that speaks of them. */
const LOOKS: [name: string, markup: RegExp, mention: RegExp][] = [
  [
    'bold type',
    /<(?:b|strong)[\s>]|font-weight: ?(?:bold|[6-9]00)/i,
    /\bbold(?:ed|face|faced)?\b|negrit|en gras|\bfett|emphasi[sz]ed/i,
  ],
  ['italics', /<(?:i|em)[\s>]|font-style: ?italic/i, /\bit[aá]li[cq]|cursiva|kursiv|emphasi[sz]ed/i],
  [
    'colours',
    /<mark[\s>]|color ?[:=]|background ?:/i,
    /highlight|resaltad|colou?red|\bin (?:red|blue|green|yellow)\b|\b(?:red|blue|green|yellow|shaded) (?:word|text|letter|number|digit|phrase|cell)/i,
  ],
];

export function dataUriBytes(address: string): Uint8Array | undefined {
  const start = /^data:image\/[\w+.-]+;base64,/.exec(address)?.[0];
  return start ? Buffer.from(address.slice(start.length), 'base64') : undefined;
}

export function decodedPath(address: string): string {
  return unescaped(address.replace(/[?#].*/, ''));
}

/** No-break spaces stay, since editors indent with them. */
function partText(part: Part): string {
  if (part.kind === 'code') return markCode({ code: part.text, block: true });
  if (part.kind === 'paragraph') {
    const lines = `${part.label ?? ''} ${part.text}`.replace(/[ \t\r\n]+/g, ' ').split(LINE_BREAK);
    return lines
      .map((line) => line.replace(/^ /, '').trimEnd())
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .replace(/^\n+/, '')
      .trimEnd();
  }
  const cells = part.rows.map((row) => row.map((cell) => ({ ...cell, isHeader: false, text: joined(cell.parts) })));
  // Code cannot share a line with the next cell.
  if (
    cells.every((row) => row.length <= 1) ||
    cells.flat().some(({ parts }) => parts.some(({ kind }) => kind === 'code'))
  )
    return cells
      .flat()
      .map(({ text }) => text)
      .filter(Boolean)
      .join('\n\n');
  const rows = tableRows(cells.map((row) => row.map((cell) => ({ ...cell, text: cell.text.replace(/\s+/g, ' ') }))));
  return rows.map(({ text }) => text.replace(/ +/g, ' ').trim()).join('\n');
}

function joined(parts: Part[]): string {
  const isEntry = (part: Part | undefined): boolean => part?.kind === 'paragraph' && part.inList;
  const texts = parts.map((part, index) => {
    const text = partText(part);
    return text && (isEntry(part) && isEntry(parts[index - 1]) ? '\n' : '\n\n') + text;
  });
  return texts.join('').trim();
}

/** Reads the texts of one question, and collects its passage, its figure and what had to be left out. */
export class QuestionText {
  readonly losses: string[] = [];
  private image?: FoundItem['image'];
  private readonly language = new OneLanguage((message) => this.lose(message));
  private readonly looksUsed = new Set<string>();
  private readonly looksMentioned = new Set<string>();

  constructor(private readonly findImage: (address: string) => Uint8Array | undefined = () => undefined) {}

  stem(html: string): Pick<FoundItem, 'stem' | 'passage' | 'image'> {
    const root = this.parse(html);
    const styleOf = createStyles(root);
    const quotes = findAll(root, (found) => found.name === 'blockquote' && hasClass(found, /^passage$/));
    const passageRoot = element(
      '',
      quotes.map((quote) => element('div', quote.children.splice(0))),
    );
    // The question's own picture has the first claim to be its figure.
    const stem = this.read(root, true, styleOf);
    const passage = this.read(passageRoot, true, styleOf);
    this.noteLooks(html, stem);
    return { stem, passage: passage || undefined, image: this.image };
  }

  option(html: string): string {
    const text = this.text(html);
    if (/^\[(?:image|formula)[^\]]*\]$/.test(text)) throw new Unsupported('its options are pictures.');
    this.noteLooks(html, '');
    return text;
  }

  text(html: string): string {
    const root = this.parse(html);
    return this.read(root, false, createStyles(root));
  }

  private parse(html: string): Element {
    return this.language.inTree(parseTree(this.language.inSource(html)));
  }

  private read(root: Element, isStem: boolean, styleOf: Purpose['styleOf']): string {
    const text = joined(
      readParts(root, {
        styleOf,
        lose: (message) => this.lose(message),
        embedded: ({ name, attributes }) =>
          name === 'img' ? this.imageText(attributes, isStem) : this.lose(`Its ${name} was left out.`, `[${name}]`),
        link: (address) =>
          /^(?:https?|ftp|mailto):/i.test(address)
            ? ` (${address.replaceAll(' ', '%20')})`
            : this.lose(`Its link to ${address.slice(0, 80)} was left out: it works only where the question was made.`),
      }),
    );
    for (const message of unreadSigns([text])) this.lose(message);
    return text;
  }

  private noteLooks(html: string, question: string): void {
    for (const [name, markup, mention] of LOOKS) {
      if (markup.test(html)) this.looksUsed.add(name);
      if (mention.test(question)) this.looksMentioned.add(name);
      if (this.looksUsed.has(name) && this.looksMentioned.has(name))
        this.lose(`It speaks of its ${name}, which an item cannot show. Underline those words instead.`);
    }
  }

  private imageText({ src = '', alt = '' }: Record<string, string>, isStem: boolean): string {
    const standIn = alt ? `[image: ${alt}]` : '[image]';
    if (!isStem || this.image) return this.lose('A picture was left out: an item has one, with its stem.', standIn);
    const bytes = dataUriBytes(src) ?? this.findImage(src);
    if (!bytes || !imageHeader(bytes))
      return this.lose(`The picture ${src.slice(0, 80)} is not in the file as PNG, JPEG or GIF.`, standIn);
    this.image = { bytes, alt };
    return '';
  }

  private lose(message: string, standIn = ''): string {
    if (!this.losses.includes(message)) this.losses.push(message);
    return standIn;
  }
}

/** Text in one of Moodle's formats, as HTML. Its own default takes both tags and line breaks. */
export function asHtml(text: string, format = ''): string {
  if (format === 'html') return text;
  if (format === 'markdown') return markdownHtml(text);
  const isPlain = format.startsWith('plain');
  if (!isPlain && /<\/[a-z]\w*>|<(?:br|img|p)\b[^>]*>/i.test(text)) {
    return /<(?:br|p|div|pre|li|table|math|script)\b/i.test(text) ? text : text.trim().replaceAll('\n', '<br>');
  }
  const escaped = (isPlain ? text.replaceAll('&', '&amp;') : text).replaceAll('<', '&lt;').trim();
  return escaped.replace(
    /\n([ \t]*)/g,
    (_, indent) => `<br>${isPlain ? indent.replaceAll('\t', '    ').replaceAll(' ', '&nbsp;') : ''}`,
  );
}
