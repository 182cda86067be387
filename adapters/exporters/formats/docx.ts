// A Word document to print or edit. It is written by hand because DOCX libraries hold the whole document in memory.
import type { Chunks, Export, Format } from './format.js';
import { serialize, startTag, XML_DECLARATION } from './parts/xml.js';
import { type ZipEntry, zip } from './parts/zip.js';
import { printedBlocks } from './print/blocks.js';
import { wordBlock } from './print/word-body.js';
import {
  documentRelationships,
  openingParts,
  pageSetup,
  textWidth,
  WORD_NAMESPACES,
  WORD_TYPE,
} from './print/word-parts.js';

/** Adds the stored file of each picture to `images`, by name. */
async function* body(source: Export, images: Map<string, string>): Chunks {
  yield `${XML_DECLARATION}${startTag('w:document', WORD_NAMESPACES)}<w:body>`;
  const { paper = 'letter' } = source;
  let position = 0;
  for await (const block of printedBlocks(source)) {
    if (block.kind === 'question' && block.picture) images.set(block.picture.name, block.picture.file);
    yield serialize(wordBlock(block, position++, textWidth(paper)));
  }
  yield `${pageSetup(paper).source}</w:body></w:document>`;
}

async function* files(source: Export): AsyncGenerator<ZipEntry> {
  const images = new Map<string, string>();
  yield* openingParts();
  yield ['word/document.xml', body(source, images)];
  yield ['word/_rels/document.xml.rels', documentRelationships([...images.keys()])];
  for (const [name, id] of images) yield [`word/media/${name}`, await source.file(id)];
}

export const docx: Format = {
  title: 'Word, for print',
  extension: '.docx',
  mediaType: `${WORD_TYPE}.document`,
  options: ['forms', 'copy', 'paper'],
  write: (source) => zip(files(source)),
};
