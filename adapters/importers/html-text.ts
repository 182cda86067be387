// The HTML of an LMS as the plain text of an item. Nothing in it is fetched or run.
import { Parser } from 'htmlparser2';
import { imageHeader } from '../exporters/formats/parts/image-header.js';
import { lower, raise } from '../readers/scripts.js';
import { type FoundItem, Unsupported } from './importer.js';

const PARAGRAPHS = /^(?:p|div|h[1-6]|blockquote|ul|ol|table|pre|figure|hr)$/;
const MEDIA = /^(?:audio|video|iframe|object|embed|svg)$/;
const UNSEEN = /^(?:script|style|title|annotation|annotation-xml)$/;

interface OpenElement {
  name: string;
  attributes: Record<string, string>;
  text: string;
  listItems: number;
}

export function dataUriBytes(address: string): Uint8Array | undefined {
  const start = /^data:image\/[\w+.-]+;base64,/.exec(address)?.[0];
  return start ? Buffer.from(address.slice(start.length), 'base64') : undefined;
}

export function decodedPath(address: string): string {
  const path = address.replace(/[?#].*/, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function tidy(text: string): string {
  return text
    .replace(/ +/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n\s*\n/g, '\n\n')
    .replaceAll('\0', ' ')
    .trim();
}

/** Reads the texts of one question, and collects its passage, its figure and what had to be left out. */
export class QuestionText {
  readonly losses: string[] = [];
  private passage?: string;
  private image?: FoundItem['image'];

  constructor(private readonly findImage: (address: string) => Uint8Array | undefined = () => undefined) {}

  stem(html: string): Pick<FoundItem, 'stem' | 'passage' | 'image'> {
    const stem = this.read(html, true);
    return { stem, passage: this.passage, image: this.image };
  }

  option(html: string): string {
    const text = this.text(html);
    if (/^\[image[^\]]*\]$/.test(text)) throw new Unsupported('its options are pictures.');
    return text;
  }

  text(html: string): string {
    return this.read(html, false);
  }

  private read(html: string, isStem: boolean): string {
    const root: OpenElement = { name: '', attributes: {}, text: '', listItems: 0 };
    const open = [root];
    const parser = new Parser({
      onopentag: (name, attributes) => void open.push({ name, attributes, text: '', listItems: 0 }),
      ontext: (text) => {
        // Indentation in code is held as NUL until the other spaces have been collapsed.
        const isCode = open.some(({ name }) => name === 'pre');
        (open.at(-1) ?? root).text += isCode ? text.replaceAll(' ', '\0') : text.replace(/[ \t\r\n]+/g, ' ');
      },
      onclosetag: () => {
        const closed = open.pop() ?? root;
        const parent = open.at(-1) ?? root;
        parent.text += this.closedText(closed, parent, isStem);
      },
    });
    parser.end(html);
    return tidy(root.text);
  }

  private closedText({ name, attributes, text }: OpenElement, parent: OpenElement, isStem: boolean): string {
    if (UNSEEN.test(name)) return '';
    if (MEDIA.test(name)) return this.lose(`Its ${name} was left out.`, `[${name}]`);
    if (name === 'img') return this.imageText(attributes, isStem);
    if (name === 'math')
      return attributes.alttext ? `\\(${attributes.alttext}\\)` : this.lose('A MathML formula lost its layout.', text);
    if (isStem && name === 'blockquote' && attributes.class === 'passage') {
      this.passage = tidy(text);
      return '';
    }
    // The empty context keeps an exponent from being taken for a footnote's number.
    if (name === 'sup') return raise(text, '');
    if (name === 'sub') return lower(text);
    if (name === 'br') return '\n';
    if (name === 'li') return `${parent.name === 'ol' ? `${++parent.listItems}.` : '•'} ${text.trim()}\n`;
    if (name === 'td' || name === 'th') return `${text.replace(/\s+/g, ' ')} | `;
    if (name === 'tr') return `${text.replace(/\|\s*$/, '')}\n`;
    return PARAGRAPHS.test(name) ? `\n\n${text}\n\n` : text;
  }

  private imageText({ src = '', alt = '', ...attributes }: Record<string, string>, isStem: boolean): string {
    // Canvas writes a formula as a picture that carries its LaTeX.
    if (attributes.class?.includes('equation_image'))
      return `\\(${attributes['data-equation-content'] ?? attributes.title ?? alt}\\)`;
    const standIn = alt ? `[image: ${alt}]` : '[image]';
    if (!isStem || this.image) return this.lose('A picture was left out: an item has one, with its stem.', standIn);
    const bytes = dataUriBytes(src) ?? this.findImage(src);
    if (!bytes || !imageHeader(bytes))
      return this.lose(`The picture ${src.slice(0, 80)} is not in the file as PNG, JPEG or GIF.`, standIn);
    this.image = { bytes, alt };
    return '';
  }

  private lose(message: string, standIn: string): string {
    this.losses.push(message);
    return standIn;
  }
}

/** Text in one of Moodle's formats, as HTML. Its own default takes both tags and line breaks. */
export function asHtml(text: string, format = ''): string {
  if (format === 'html') return text;
  const isPlain = /^(?:plain|markdown)/.test(format);
  if (!isPlain && /<\/[a-z]\w*>|<(?:br|img|p)\b[^>]*>/i.test(text)) return text;
  return (isPlain ? text.replaceAll('&', '&amp;') : text).replaceAll('<', '&lt;').trim().replaceAll('\n', '<br>');
}
