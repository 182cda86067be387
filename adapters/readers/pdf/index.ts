import { setImmediate } from 'node:timers/promises';
import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { InputError } from '../../../domain/input-error.js';
import type { Block } from '../../../domain/text/document.js';
import { MAX_PDF_PAGES } from '../limits.js';
import { createLineJoiner } from '../line-joiner.js';
import { BULLET } from '../line-shapes.js';
import type { Input, Reading, ReadOptions } from '../reader.js';
import { withoutFurniture } from './furniture.js';
import type { Page } from './layout.js';
import { toLines } from './lines.js';
import { describePages, parsePageRange } from './page-range.js';
import { type Paragraph, toParagraphs } from './paragraphs.js';
import { openPdf, pageFragments, showsPicture } from './pdfjs.js';

/** A scan may carry real text in a stamp or a caption, so pages with less than this are searched for pictures. */
const SPARSE_PAGE_CHARACTERS = 600;
/** Running headers show by repeating, so pages beside the chosen ones are looked at too. */
const NEIGHBOURS = [-2, -1, 0, 1, 2];

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

const FAULTS = {
  scanned: 'scanned or an image, with no text to read. Run OCR first (OCRmyPDF does it)',
  pictured: 'largely an image or a scan, and any text inside it was not read',
  garbled: 'set in a font that does not map to letters. Export the PDF again, or run OCR on it',
  stacked: 'set with formulas in several rows, such as a matrix or limits, which may be misread',
  damaged: 'damaged. Download or export the PDF again',
};
type Fault = keyof typeof FAULTS;

export async function readPdf(input: Input, options: ReadOptions): Promise<Reading> {
  const pdf = await openPdf(input, options.password);
  try {
    const chosen = choosePages(input.name, options.pages, pdf.numPages);
    const { pages, faults } = await readPages(pdf, chosen);
    const blocks = toBlocks(toParagraphs(pages));
    const problems = Object.entries(FAULTS).flatMap(([fault, cause]) => {
      const affected = chosen.filter((page) => faults.get(page) === fault);
      return affected.length > 0 ? `${describePages(affected)} ${affected.length === 1 ? 'is' : 'are'} ${cause}.` : [];
    });
    if (blocks.length === 0 && problems.length > 0) throw new InputError(`${input.name}: ${problems.join(' Also, ')}`);
    const warnings = problems.map((problem) => problem.replace(/^p/, 'P'));
    if (blocks.filter(({ text }) => RIGHT_TO_LEFT.test(text)).length > blocks.length / 2) {
      warnings.push(
        'Right-to-left text in a PDF may come out in the wrong order. Use a DOCX or text copy if there is one.',
      );
    }
    return { blocks, warnings };
  } finally {
    await pdf.destroy();
  }
}

function choosePages(name: string, range: string | undefined, pageCount: number): number[] {
  const chosen =
    range === undefined
      ? Array.from({ length: pageCount }, (_, index) => index + 1)
      : parsePageRange(name, range, pageCount);
  if (chosen.length <= MAX_PDF_PAGES) return chosen;
  throw new InputError(
    `${name}: ${chosen.length} pages is over the limit of ${MAX_PDF_PAGES}. Choose some of its pages.`,
  );
}

async function readPages(
  pdf: PDFDocumentProxy,
  chosen: number[],
): Promise<{ pages: Page[]; faults: Map<number, Fault> }> {
  const wanted = new Set(chosen.flatMap((page) => NEIGHBOURS.map((step) => page + step)));
  const faults = new Map<number, Fault>();
  const read: Page[] = [];
  for (const number of [...wanted].filter((page) => page >= 1 && page <= pdf.numPages)) {
    try {
      const page = await pdf.getPage(number);
      const { fragments, height, hasLooseFormula } = await pageFragments(page);
      const text = fragments.map((fragment) => fragment.text).join('');
      const isGarbled = (text.match(/[\p{Cc}\p{Co}\uFFFD]/gu)?.length ?? 0) > text.length * 0.25;
      if (isGarbled) faults.set(number, 'garbled');
      else if (text.length < SPARSE_PAGE_CHARACTERS && (await showsPicture(page))) faults.set(number, 'scanned');
      else if (hasLooseFormula) faults.set(number, 'stacked');
      read.push({ number, height, lines: isGarbled ? [] : toLines(fragments) });
      page.cleanup();
    } catch {
      faults.set(number, 'damaged');
    }
    // pdf.js works on this thread and never yields by itself; a server must keep answering.
    await setImmediate();
  }
  const isChosen = ({ number }: Page): boolean => chosen.includes(number);
  const pages = withoutFurniture(read).filter(isChosen);
  // If nothing else is there, what looked like headers is the text.
  if (faults.size === 0 && pages.every(({ lines }) => lines.length === 0))
    return { pages: read.filter(isChosen), faults };
  for (const { number, lines } of pages) {
    if (faults.get(number) === 'scanned' && lines.length > 0) faults.set(number, 'pictured');
  }
  return { pages, faults };
}

function toBlocks(paragraphs: Paragraph[]): Block[] {
  const join = createLineJoiner(paragraphs.flatMap(({ lines }) => lines.map(({ text }) => text)));
  return paragraphs.map(({ kind, lines }) => {
    const pageTurns: Block['pageTurns'] = [];
    let text = '';
    for (const [index, line] of lines.entries()) {
      const [previous, next] = [lines[index - 1], lines[index + 1]];
      if (previous && previous.page !== line.page) pageTurns.push({ offset: text.length, page: line.page });
      const words = previous ? line.text : line.text.replace(BULLET, '');
      text += next ? join(words, next.text) : words;
    }
    return { text, heading: kind === 'heading', page: lines[0].page, pageTurns };
  });
}
