// The `file-type` package takes prose for binary: "The free market…" for a film, and "BMI is…" for a bitmap.

/** Formats that people bring by mistake, by their first bytes, each with its way out. */
const UNREADABLE: [RegExp, string][] = [
  [/^\{\\rtf/, 'an RTF document. Save it as .docx or plain text'],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are file signatures
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF.{4}WEBP|.{4}ftyphei)/s, 'an image. Run OCR on it first'],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are file signatures
  [/^(?:\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ)/, 'a compressed archive. Unpack it first'],
  [
    /^(?:(?:[\w-]+:|[ \t]).*\r?\n)*Content-Type: multipart\/related/,
    'a web page packed into a single file (MHTML). Save it as HTML or PDF',
  ],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer, not the file itself. Run `git lfs pull`'],
];

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
const head = (bytes: Uint8Array): string => asBuffer(bytes).toString('latin1', 0, 1024);

/** The header may follow a little junk, such as a mail gateway's; a text that only mentions it has no objects. */
export function isPdf(bytes: Uint8Array): boolean {
  return /^\s*%PDF-|%PDF-\d\.\d.*\d 0 obj/s.test(head(bytes));
}

export function isZip(bytes: Uint8Array): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(head(bytes).slice(0, 4));
}

/** What the file is and what to do about it, if it is a format that no reader takes. */
export function unreadableFormat(bytes: Uint8Array): string | undefined {
  const start = head(bytes);
  if (!start.startsWith('\xd0\xcf\x11\xe0')) return UNREADABLE.find(([signature]) => signature.test(start))?.[1];
  // Office wraps an encrypted .docx in the same container as an old .doc.
  return asBuffer(bytes).includes('EncryptedPackage', 0, 'utf16le')
    ? 'a password-protected Office file. Save a copy without the password'
    : 'an old Office file (.doc, .xls or .ppt). Save it as .docx or PDF, or a spreadsheet as CSV';
}
