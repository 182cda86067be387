import { cleanText, unreadSigns } from './clean-text.js';
import type { Block, Document, Segment, Sentence } from './document.js';
import { markCode, maskLiterals } from './marks.js';
import { segmentSection } from './segments.js';
import { splitSentences } from './sentences.js';

const MAX_HEADING_CHARACTERS = 250;
const MAX_STACKED_HEADINGS = 4;
/** Whole lines up to this length, or a piece of a longer line. */
const CODE_PIECE = /.{1,1000}(?:\n|$)|.{1,1000}/gsu;

interface Section {
  headings: string[];
  body: Block[];
}

/** Numbers the sentences of a reader's blocks and groups them into segments, none of which crosses a heading. */
export function buildDocument(rawBlocks: Block[], warnings: string[] = []): Document {
  const blocks = rawBlocks
    .flatMap((block) => (block.code ? codePieces(block) : { ...block, text: cleanText(block.text) }))
    .filter(({ text, code }) => code || /[\p{L}\p{N}]/u.test(text));
  const sections = toSections(blocks);
  const title = sections[0]?.headings[0];
  let number = 0;
  let paragraph = 0;

  const segments = sections.flatMap(({ headings, body }, index): Segment[] => {
    const heading = headings.at(-1);
    const sentences = body.flatMap((block) => {
      paragraph++;
      return placedSentences(block).map(
        (sentence): Sentence => ({ number: ++number, paragraph, ...sentence, ...(heading && { heading }) }),
      );
    });
    const stacked = (index === 0 && headings.length > 1 ? headings.slice(1) : headings).join(' › ');
    return segmentSection(sentences).map((segment) => ({ ...(stacked && { heading: stacked }), ...segment }));
  });
  return { ...(title && { title }), segments, warnings: [...warnings, ...unreadSigns(blocks.map(({ text }) => text))] };
}

/** Code is cited whole, as one sentence is, so a long program is cut between its lines. */
function codePieces(block: Block): Block[] {
  const pieces = (block.text.match(CODE_PIECE) ?? []).map((piece) => piece.trimEnd()).filter(Boolean);
  return pieces.map((code) => ({ ...block, text: markCode({ code, block: true }) }));
}

/** Headings over nothing, and long runs of them (a table of contents), are kept as text so that no words are lost. */
function toSections(blocks: Block[]): Section[] {
  const sections: Section[] = [{ headings: [], body: [] }];
  const append = (block: Block): void => void sections.at(-1)?.body.push(block);
  let waiting: Block[] = [];
  for (const block of blocks) {
    if (block.heading && block.text.length <= MAX_HEADING_CHARACTERS) {
      waiting.push(block);
      continue;
    }
    if (waiting.length > MAX_STACKED_HEADINGS) waiting.splice(0, waiting.length - 1).forEach(append);
    if (waiting.length > 0) sections.push({ headings: waiting.map(({ text }) => text), body: [] });
    waiting = [];
    append(block);
  }
  waiting.forEach(append);
  return sections.filter(({ body }) => body.length > 0);
}

function placedSentences({ text, code, page: firstPage, pageTurns = [] }: Block): { text: string; page?: number }[] {
  let offset = 0;
  const sentences = code ? [text] : splitSentences(text);
  const shown = text.includes('</u>') ? withWholeUnderlines(sentences) : sentences;
  return sentences.map((sentence, index) => {
    const start = text.indexOf(sentence, offset);
    offset = start + sentence.length;
    const page = pageTurns.findLast((turn) => turn.offset <= start)?.page ?? firstPage;
    return { text: shown[index] ?? sentence, ...(page !== undefined && { page }) };
  });
}

/** A line that runs under several sentences is closed and opened again, since each may be quoted alone. */
function withWholeUnderlines(sentences: string[]): string[] {
  let isOpen = false;
  return sentences.map((sentence) => {
    const opened = isOpen ? `<u>${sentence}` : sentence;
    const tags = maskLiterals(opened, 'x');
    isOpen = tags.lastIndexOf('<u>') > tags.lastIndexOf('</u>');
    return isOpen ? `${opened}</u>` : opened;
  });
}
