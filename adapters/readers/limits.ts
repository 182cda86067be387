import { InputError } from '../../domain/input-error.js';

const MEGABYTE = 1024 * 1024;

/** Illustrated textbooks reach a few hundred megabytes as PDF. */
export const MAX_FILE_BYTES = 500 * MEGABYTE;
/** For text files, and for the text inside a DOCX once unzipped. A long textbook is 3 MB of plain text. */
export const MAX_TEXT_BYTES = 64 * MEGABYTE;
/** What is read from one document, which a worker then holds and counts. Ten long textbooks fit. */
export const MAX_SENTENCES = 150_000;
export const MAX_CHARACTERS = 16_000_000;
export const MAX_PDF_PAGES = 3000;

export function checkSize(name: string, bytes: number, limitBytes: number, what = 'the file'): void {
  if (bytes <= limitBytes) return;
  throw new InputError(
    `${name}: ${what} is over the limit of ${limitBytes / MEGABYTE} MB. Split it into smaller files.`,
  );
}
