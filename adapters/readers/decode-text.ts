import { isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { InputError } from '../../domain/input-error.js';
import { checkSize, MAX_TEXT_BYTES } from './limits.js';
import type { Input } from './reader.js';
import { isPdf, isZip, unreadableFormat } from './signature.js';

const SAMPLE_LENGTH = 8192;

/** A text file's text, with every line ended by `\n`. `declaredEncoding` is what a web page says of itself. */
export function decodeText({ name, bytes }: Input, declaredEncoding?: string): string {
  checkSize(name, bytes.length, MAX_TEXT_BYTES, 'the text');
  const format = otherFormat(bytes);
  if (format) throw new InputError(`${name}: this is ${format}.`);

  // chardet takes UTF-8 with up to three signs beyond ASCII for Windows-1252, so that "3 × 4" would read "3 Ã— 4".
  // A zero in the first two bytes is half of a letter in UTF-16.
  const encoding =
    isUtf8(bytes) && bytes[0] !== 0 && bytes[1] !== 0 ? 'utf-8' : (declaredEncoding ?? chardet.detect(bytes) ?? '');
  if (!iconv.encodingExists(encoding)) throw new InputError(`${name}: its encoding is unknown. Save it as UTF-8.`);
  const text = iconv.decode(bytes, encoding);

  const sample = text.slice(0, SAMPLE_LENGTH);
  if ((sample.match(/[^\P{Cc}\s]|[\p{Cn}\uFFFD]/gu)?.length ?? 0) > Math.max(2, sample.length * 0.02)) {
    throw new InputError(`${name}: this is binary data, not text. Check that it is the right file.`);
  }
  // Marks in the middle come from joining files, and a final Ctrl-Z from DOS.
  return text
    .replaceAll('\uFEFF', '')
    .replaceAll('\x1a', '')
    .replace(/\r\r\n|\r\n?|[\u0085\u2028]/g, '\n');
}

function otherFormat(bytes: Uint8Array): string | undefined {
  if (isPdf(bytes)) return 'a PDF, where a text file is needed';
  if (isZip(bytes))
    return 'a ZIP or Office file (such as .xlsx or .docx), where a text file is needed. Save a spreadsheet as CSV, or a document as plain text';
  return unreadableFormat(bytes);
}
