import { extname } from 'node:path';
import { InputError } from '../../domain/input-error.js';
import { buildDocument } from '../../domain/text/build-document.js';
import type { Document } from '../../domain/text/document.js';
import { checkSize, MAX_CHARACTERS, MAX_FILE_BYTES, MAX_SENTENCES } from './limits.js';
import type { Input, Reader, ReadOptions } from './reader.js';
import { isPdf, isZip, unreadableFormat } from './signature.js';

interface Format {
  label: string;
  extensions: string[];
  /** A binary format is known by its first bytes, whatever the file is called. */
  hasSignature?: (bytes: Uint8Array) => boolean;
  /** A text format is known by its extension, or else by its opening. */
  opening?: RegExp;
  hasPages?: boolean;
  load: () => Promise<Reader>;
}

const PLAIN_TEXT: Format = {
  label: 'plain text',
  extensions: ['.txt', '.text'],
  load: async () => (await import('./plain-text.js')).readPlainText,
};

const FORMATS: Format[] = [
  {
    label: 'PDF',
    extensions: ['.pdf'],
    hasSignature: isPdf,
    hasPages: true,
    load: async () => (await import('./pdf/index.js')).readPdf,
  },
  {
    label: 'DOCX',
    extensions: ['.docx'],
    hasSignature: isZip,
    load: async () => (await import('./docx/index.js')).readDocx,
  },
  {
    label: 'Markdown',
    extensions: ['.md', '.markdown'],
    opening: /^#{1,6} \S|^```|\]\(https?:|(?<!\S)\*\*\w[^*\n]*\*\*/m,
    load: async () => (await import('./markdown.js')).readMarkdown,
  },
  {
    label: 'HTML',
    extensions: ['.html', '.htm', '.xhtml'],
    opening:
      /^\s*<(?:!doctype html|!--|\?xml[^>]*>\s*<(?:!doctype )?html|(?:html|head|meta|body|main|article|section|div|h1|h2|p)[\s>])/i,
    load: async () => (await import('./html.js')).readHtml,
  },
  PLAIN_TEXT,
];

/** What a folder is searched for. Formats that no reader takes are listed so that they get a message, not silence. */
export const DOCUMENT_EXTENSIONS: string[] = [
  ...FORMATS.flatMap((format) => format.extensions),
  '.doc',
  '.rtf',
  '.odt',
  '.mht',
  '.mhtml',
];

/**
 * Reads a document into numbered sentences and segments. Throws an InputError that names the file and the cause.
 * It may not yield for a long time, so services and commands call it through `apart`.
 */
export async function readDocument(input: Input, options: ReadOptions = {}): Promise<Document> {
  const { name, bytes } = input;
  if (bytes.length === 0) throw new InputError(`${name}: the file is empty.`);
  checkSize(name, bytes.length, MAX_FILE_BYTES);

  const named = FORMATS.find((format) => format.extensions.includes(extname(name).toLowerCase()));
  const format = identify(input, named);
  const { blocks, warnings } = await (await format.load())(input, options);
  if (named && named !== format && format.hasSignature) {
    warnings.unshift(
      `The name says ${named.label}, but the content is ${format.label}; it was read as ${format.label}.`,
    );
  }
  if (options.pages !== undefined && !format.hasPages) warnings.push('Only a PDF has pages; the whole file was read.');

  checkAmount(
    name,
    total(blocks, ({ text }) => text.length),
    MAX_CHARACTERS,
    'characters',
  );
  checkAmount(name, blocks.length, MAX_SENTENCES, 'paragraphs');
  const document = buildDocument(blocks, warnings);
  checkAmount(
    name,
    total(document.segments, ({ sentences }) => sentences.length),
    MAX_SENTENCES,
    'sentences',
  );
  if (document.segments.length === 0) throw new InputError(`${name}: the document is empty: it has no text to read.`);
  return document;
}

function total<T>(parts: T[], sizeOf: (part: T) => number): number {
  return parts.reduce((sum, part) => sum + sizeOf(part), 0);
}

function checkAmount(name: string, amount: number, most: number, unit: string): void {
  if (amount <= most) return;
  const [has, limit] = [amount, most].map((count) => count.toLocaleString('en'));
  throw new InputError(`${name}: it has ${has} ${unit}, and the limit is ${limit}. Split it into smaller files.`);
}

function identify(input: Input, named: Format | undefined): Format {
  const { name, bytes } = input;
  const binary = FORMATS.find((format) => format.hasSignature?.(bytes));
  if (binary) return binary;
  const unreadable = unreadableFormat(bytes);
  if (unreadable) throw new InputError(`${name}: this is ${unreadable}.`);
  if (named?.hasSignature) {
    // Often the login or error page that a failed download saved; questions about that would help nobody.
    throw new InputError(
      `${name}: this is not a ${named.label} file: it is damaged or has the wrong extension. Get it again, or rename it.`,
    );
  }
  if (named && named !== PLAIN_TEXT) return named;
  const opening = Buffer.from(bytes.subarray(0, 8192))
    .toString('latin1')
    .replace(/^\xef\xbb\xbf|^\xff\xfe|^\xfe\xff|\0/g, '');
  return FORMATS.findLast((format) => format.opening?.test(opening)) ?? PLAIN_TEXT;
}
