import { type Unzipped, unzipSync } from 'fflate';
import { InputError } from '../../../domain/input-error.js';
import { type Element, findAll, parseTree } from '../html/tree.js';
import { htmlBlocks } from '../html-blocks.js';
import { checkSize, MAX_TEXT_BYTES } from '../limits.js';
import { withTypedHeadings } from '../line-shapes.js';
import { naming } from '../naming.js';
import type { Input, Reading } from '../reader.js';
import { wordPage } from './body.js';

const BODY = /^word\/document\d*\.xml$/;
const OTHER_PACKAGES: [RegExp, string][] = [
  [/^xl\//, 'an Excel workbook. Save the text as .docx or plain text'],
  [/^ppt\//, 'a PowerPoint file. Save it as PDF'],
  [/^content\.xml$/, 'an OpenDocument file. Save it as .docx or PDF'],
  [/^META-INF\/container\.xml$/, 'an EPUB book. Convert it to .docx or PDF'],
  [/^Index\/.*\.iwa$/, 'an Apple Pages file. Export it as .docx or PDF'],
];
/** A table's cells count too. A 400-page textbook has about 5,000. */
const MAX_PARAGRAPHS = 100_000;
/** The prefixes that Word gives its namespaces. Other programs may choose their own. */
const PREFIXES: [string, RegExp][] = [
  ['w', /wordprocessingml\/(?:2006\/)?main$/],
  ['m', /officeDocument\/(?:2006\/)?math$/],
  ['r', /officeDocument\/(?:2006\/)?relationships$/],
];

export function readDocx(input: Input): Reading {
  const { name, bytes } = input;
  try {
    const parts = unzipText(name, bytes);
    const path = Object.keys(parts).find((part) => BODY.test(part)) ?? '';
    const xml = xmlOf(parts[path]);
    checkParagraphs(name, xml);
    const page = naming(input, () => {
      const parse = (part: string): Element => parseTree(xmlOf(parts[part]), { xmlMode: true });
      const [body] = findAll(parseTree(xml, { xmlMode: true }), (found) => found.name === 'w:body');
      if (!body || !xml.includes('</w:document>')) throw new Error('The body is missing or cut off.');
      const relationships = parse(`${path.replace('/', '/_rels/')}.rels`);
      return wordPage({
        body,
        relationships,
        styles: parse('word/styles.xml'),
        numbering: parse('word/numbering.xml'),
      });
    });
    const { blocks, warnings } = htmlBlocks(page);
    if (blocks.length === 0 && findAll(page, (found) => found.name === 'img').length > 0) {
      throw new InputError(`${name}: the document has pictures but no text. Run OCR on it first.`);
    }
    return { blocks: withTypedHeadings(blocks), warnings: [...warningsFor(xml), ...warnings] };
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError(`${name}: the DOCX file is damaged or cut off. Open it in Word and save it again.`, { cause });
  }
}

function xmlOf(bytes: Uint8Array | undefined): string {
  let xml = new TextDecoder().decode(bytes);
  for (const [, own, namespace = ''] of xml.slice(0, 10_000).matchAll(/xmlns:(\w+)=["']([^"']*)/g)) {
    const usual = PREFIXES.find(([, pattern]) => pattern.test(namespace))?.[0] ?? own;
    if (usual !== own)
      xml = xml.replace(/<[^<>]*>/g, (tag) => tag.replace(new RegExp(`(?<=[</\\s])${own}:`, 'g'), `${usual}:`));
  }
  return xml;
}

/** Counted before anything is parsed, since 100 KB can unzip to a million of them. */
function checkParagraphs(name: string, xml: string): void {
  const paragraph = /<w:p[\s/>]/g;
  for (let count = 0; paragraph.test(xml); count++) {
    if (count === MAX_PARAGRAPHS)
      throw new InputError(
        `${name}: the document is over the limit of 100,000 paragraphs. Split it into smaller files.`,
      );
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
    [/<o:OLEObject |<w:altChunk /, 'Embedded objects, such as old-style equations, were left out.'],
  ];
  return notices.filter(([pattern]) => pattern.test(xml)).map(([, warning]) => warning);
}
