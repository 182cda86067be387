import { cleanText } from './clean-text.js';
import type { Block, Document, Segment, Sentence } from './document.js';
import { segmentSection } from './segments.js';
import { splitSentences } from './sentences.js';

const MAX_HEADING_CHARACTERS = 250;
const MAX_STACKED_HEADINGS = 4;

interface Section {
  headings: string[];
  body: Block[];
}

/** Numbers the sentences of a reader's blocks and groups them into segments, none of which crosses a heading. */
export function buildDocument(rawBlocks: Block[], warnings: string[] = []): Document {
  const sections = toSections(
    rawBlocks
      .map((block) => ({ ...block, text: cleanText(block.text) }))
      .filter(({ text }) => /[\p{L}\p{N}]/u.test(text)),
  );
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
  return { ...(title && { title }), segments, warnings };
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

function placedSentences({ text, page: firstPage, pageTurns = [] }: Block): { text: string; page?: number }[] {
  let offset = 0;
  return splitSentences(text).map((sentence) => {
    const start = text.indexOf(sentence, offset);
    offset = start + sentence.length;
    const page = pageTurns.findLast((turn) => turn.offset <= start)?.page ?? firstPage;
    return { text: sentence, ...(page !== undefined && { page }) };
  });
}
