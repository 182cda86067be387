import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import mammoth from 'mammoth';
import { InputError } from '../../../domain/input-error.js';
import { htmlBlocks } from '../html-blocks.js';
import { checkSize, MAX_TEXT_BYTES } from '../limits.js';
import { withTypedHeadings } from '../line-shapes.js';
import type { Input, Reading } from '../reader.js';
import { prepareBody } from './prepare-body.js';

const BODY = /^word\/document\d*\.xml$/;
const OTHER_PACKAGES: [RegExp, string][] = [
  [/^xl\//, 'an Excel workbook. Save the text as .docx or plain text'],
  [/^ppt\//, 'a PowerPoint file. Save it as PDF'],
  [/^content\.xml$/, 'an OpenDocument file. Save it as .docx or PDF'],
  [/^META-INF\/container\.xml$/, 'an EPUB book. Convert it to .docx or PDF'],
  [/^Index\/.*\.iwa$/, 'an Apple Pages file. Export it as .docx or PDF'],
];
const STYLE_MAP = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Subtitle'] => h2:fresh",
  "p[style-name^='toc '] => !",
  "p[style-name='TOC Heading'] => !",
];

export async function readDocx({ name, bytes }: Input): Promise<Reading> {
  try {
    const parts = unzipText(name, bytes);
    const [path, body] = Object.entries(parts).find(([part]) => BODY.test(part)) ?? [];
    if (!path || !body) throw new Error('no body');
    const xml = strFromU8(body);
    parts[path] = strToU8(prepareBody(xml));

    const { value: html } = await mammoth.convertToHtml(
      { buffer: Buffer.from(zipSync(parts, { level: 0 })) },
      {
        styleMap: STYLE_MAP,
        includeEmbeddedStyleMap: false,
        convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
      },
    );
    const blocks = withTypedHeadings(htmlBlocks(html));
    if (blocks.length === 0 && html.includes('<img')) {
      throw new InputError(`${name}: the document has pictures but no text. Run OCR on it first.`);
    }
    return { blocks, warnings: warningsFor(xml) };
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError(`${name}: the DOCX file is damaged or cut off. Open it in Word and save it again.`, { cause });
  }
}

/** Only the XML is unpacked, so pictures cost nothing, and its size is checked before any of it is. */
function unzipText(name: string, bytes: Uint8Array): Unzipped {
  const paths: string[] = [];
  const isText = (path: string): boolean => /\.(?:xml|rels)$/.test(path);
  let textBytes = 0;
  unzipSync(bytes, {
    filter: (file) => {
      paths.push(file.name);
      if (isText(file.name)) textBytes += file.originalSize;
      return false;
    },
  });
  if (!paths.some((path) => BODY.test(path))) {
    const other = OTHER_PACKAGES.find(([pattern]) => paths.some((path) => pattern.test(path)))?.[1];
    throw new InputError(`${name}: this is ${other ?? 'a ZIP archive, not a Word document. Unpack it first'}.`);
  }
  checkSize(name, textBytes, MAX_TEXT_BYTES, 'the unzipped text');
  return unzipSync(bytes, { filter: (file) => isText(file.name) });
}

function warningsFor(xml: string): string[] {
  const notices: [RegExp, string][] = [
    [/<w:(?:ins|del|moveTo|moveFrom)[ >]/, 'The document has tracked changes; they were read as accepted.'],
    [/<w:(?:foot|end)noteReference /, 'Footnotes and endnotes were left out.'],
    [/<w:d?strike(?: w:val="(?:1|true|on)")? ?\/>/, 'Struck-out text was left out.'],
    [/<o:OLEObject |<w:altChunk /, 'Embedded objects, such as old-style equations, were left out.'],
  ];
  return notices.filter(([pattern]) => pattern.test(xml)).map(([, warning]) => warning);
}
