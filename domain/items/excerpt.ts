// The part of its passage that a student needs for a question. It is worked out from the item as it stands, so it
// follows an edit of the evidence and a night's new passage.
import { splitSentences } from '../text/sentences.js';
import { countWords } from '../text/words.js';
import type { ItemContent } from './item.js';

/** What an export holds of each passage. `none` is for a test on assigned reading. */
export const PASSAGE_CHOICES = ['excerpt', 'section', 'none'] as const;
export type PassageChoice = (typeof PASSAGE_CHOICES)[number];

export type Excerpted = Pick<ItemContent, 'passage' | 'evidence' | 'excerptBasis' | 'verification' | 'warnings'>;

/** A passage is cut into the same blocks for every item, so that questions near each other share their excerpt. */
interface Block {
  start: number;
  end: number;
  words: number;
  /** The heading that it stands under. */
  heading?: { start: number; text: string };
}

/** Fewer words would point at the answer. A block grows past the most only by a paragraph that cannot stand apart. */
const WORDS = { fewest: 120, most: 400 };
/** Gaps are not worth making for less than a fifth. */
const NEARLY_ALL = 0.8;
const GAP = '[…]';
const LEANS_BACK =
  /^(?:this|these|those|that|such|they|their|he|she|his|her|its?|but|yet|however|thus|therefore|instead|also|another|likewise|similarly|(?:as a result|in contrast|for (?:example|instance)))\b/i;

/** Paragraphs, and the sentences of any that is too long, with their places in the passage. */
function* piecesOf(passage: string): Generator<{ text: string; start: number }> {
  let from = 0;
  for (const paragraph of passage.split('\n\n')) {
    const isLong = countWords(paragraph) > WORDS.most && !paragraph.includes('\n');
    for (const text of isLong ? splitSentences(paragraph) : [paragraph]) {
      const start = Math.max(from, passage.indexOf(text, from));
      from = start + text.length;
      yield { text, start };
    }
  }
}

function blocksOf(passage: string, headings: Set<string>): Block[] {
  const blocks: Block[] = [];
  let heading: Block['heading'];
  for (const { text, start } of piecesOf(passage)) {
    const [last, words, end] = [blocks.at(-1), countWords(text), start + text.length];
    if (headings.has(text)) heading = { start, text };
    const follows = LEANS_BACK.test(text) || passage[(last?.end ?? 0) - 1] === ':' || words < WORDS.fewest / 3;
    if (last && last.heading === heading && (last.words < WORDS.fewest || (follows && last.words < WORDS.most)))
      Object.assign(last, { end, words: last.words + words });
    else blocks.push({ start, end, words, heading });
  }
  // What is left over at the end of a part belongs with what came before.
  return blocks.filter((block, index) => {
    const before = blocks[index - 1];
    if (!before || before.heading !== block.heading || block.words >= WORDS.fewest) return true;
    before.end = block.end;
    return false;
  });
}

/** Items come in the order of their passages, so one cutting serves many. */
let lastCut: { passage: string; headings: string; blocks: Block[] } | undefined;

function cut(passage: string, names: string[]): Block[] {
  const headings = [...new Set(names)].sort().join('\n');
  if (lastCut?.passage !== passage || lastCut.headings !== headings)
    lastCut = { passage, headings, blocks: blocksOf(passage, new Set(names)) };
  return lastCut.blocks;
}

/** Whether a blind reader's answer is known to rest on the sentences that the item names. */
function isNarrow({ excerptBasis, verification, warnings, evidence }: Excerpted): boolean {
  return (
    excerptBasis !== undefined &&
    evidence.length > 0 &&
    verification === 'solver-agreed' &&
    warnings.every(({ rule }) => rule !== 'evidence')
  );
}

/** For items on one passage, what they need between them. Undefined where that is the whole passage, or may be. */
export function excerptOf(...items: Excerpted[]): string | undefined {
  const passage = items[0]?.passage;
  if (!passage || !items.every(isNarrow)) return undefined;
  const quotes = items.flatMap(({ evidence, excerptBasis }) => [
    ...evidence.map(({ quote }) => quote),
    ...(excerptBasis?.quotes ?? []),
  ]);
  const spans = quotes.map((quote) => ({ start: passage.indexOf(quote), length: quote.length }));
  if (spans.some(({ start }) => start < 0)) return undefined;
  const headings = items.flatMap(({ evidence, excerptBasis }) => [
    ...evidence.flatMap(({ heading }) => heading ?? []),
    ...(excerptBasis?.headings ?? []),
  ]);
  const blocks = cut(passage, headings);
  const kept = blocks.filter((block) =>
    spans.some(({ start, length }) => start < block.end && start + length > block.start),
  );
  if (kept.reduce((sum, { start, end }) => sum + end - start, 0) >= NEARLY_ALL * passage.length) return undefined;
  return kept
    .map((block, index) => {
      const { start, end, heading } = block;
      const before = kept[index - 1];
      if (before && before === blocks[blocks.indexOf(block) - 1]) return passage.slice(before.end, end);
      const title = heading && heading.start < start && heading !== before?.heading ? [heading.text] : [];
      return [...(before ? ['', GAP] : []), ...title, passage.slice(start, end)].join('\n\n');
    })
    .join('');
}

export function withExcerpt<Item extends Excerpted>(item: Item): Item & { excerpt?: string } {
  return { ...item, excerpt: excerptOf(item) };
}
