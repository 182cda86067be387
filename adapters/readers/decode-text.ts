import { isUtf8 } from 'node:buffer';
import { InputError } from '../../domain/input-error.js';
import { checkSize, MAX_TEXT_BYTES } from './limits.js';
import type { Input } from './reader.js';
import { isPdf, isZip, unreadableFormat } from './signature.js';

// Bytes 0x80 to 0x9F. Some Node releases decode Windows-1252 as Latin-1, which loses quotes and dashes.
const WINDOWS_1252 = '€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ';
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminals colour text with the escape character
const COLOUR_CODE = /\x1b\[[\d;]*m/g;
const SAMPLE_LENGTH = 8192;

/**
 * Decodes UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, and ends every line with `\n`.
 * `declaredEncoding`, from a web page's own header, is used only when the bytes are not Unicode.
 */
export function decodeText({ name, bytes }: Input, declaredEncoding?: string): string {
  checkSize(name, bytes.length, MAX_TEXT_BYTES, 'the text');
  const format = otherFormat(bytes);
  if (format) throw new InputError(`${name}: this is ${format}.`);

  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const text = decode(name, buffer, declaredEncoding).replace(COLOUR_CODE, '');
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (count(sample, /[^\P{Cc}\s]|\p{Cn}/gu) > Math.max(2, sample.length * 0.02)) {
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

function decode(name: string, bytes: Buffer, declaredEncoding: string | undefined): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  if (isUtf8(bytes)) return bytes.toString('utf8');

  const latin1 = bytes.toString('latin1');
  const utf8Sequence = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;
  const strayBytes = count(latin1.replace(utf8Sequence, ''), /[\x80-\xff]/g);
  if (count(latin1, utf8Sequence) >= strayBytes) {
    // UTF-8 with some Windows text pasted in.
    return latin1.replace(new RegExp(`${utf8Sequence.source}|[\\x80-\\xff]`, 'g'), (found) =>
      found.length > 1 ? Buffer.from(found, 'latin1').toString('utf8') : fromWindows1252(found),
    );
  }
  const declared = decoderFor(declaredEncoding);
  if (declared) return declared.decode(bytes);

  // Western words seldom have three accents in a row; Cyrillic, Greek and CJK code pages give little else.
  const sample = latin1.slice(0, SAMPLE_LENGTH);
  if (
    count(sample, /[\xc0-\xff][\xa1-\xff]{3}|[\x81-\x83].[\x81-\x83].[\x81-\x83]/g) > Math.max(1, sample.length / 100)
  ) {
    throw new InputError(`${name}: the encoding is not UTF-8, UTF-16 or Windows-1252. Save the file as UTF-8.`);
  }
  return fromWindows1252(latin1);
}

function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, the zero bytes of spaces and Latin letters fall on one side of each pair.
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  const zeros = (side: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) <= sample.length / 25) return undefined;
  if (odd > even * 4) return 'utf-16le';
  return even > odd * 4 ? 'utf-16be' : undefined;
}

function decoderFor(label: string | undefined): { decode(bytes: Buffer): string } | undefined {
  try {
    const decoder = new TextDecoder(label);
    return /^(?:utf-|windows-1252)/.test(decoder.encoding) ? undefined : decoder;
  } catch {
    return undefined;
  }
}

function fromWindows1252(latin1: string): string {
  return latin1.replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
