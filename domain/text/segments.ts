import type { Segment, Sentence } from './document.js';
import { countWords } from './words.js';

const TARGET_WORDS = 325;
const MAX_WORDS = 400;
/** A cut inside a paragraph costs as much as missing the target by 180 words. */
const SPLIT_PARAGRAPH_COST = 180 ** 2;

/** Divides the sentences under one heading into even segments, at paragraph ends where the limit allows. */
export function segmentSection(sentences: Sentence[]): Segment[] {
  const words = sentences.map((sentence) => countWords(sentence.text));
  // best[end] is the cheapest way to divide the sentences before `end`, and where its last segment starts.
  const best = [{ cost: 0, start: 0 }];
  for (let end = 1; end <= sentences.length; end++) {
    const cutCost = sentences[end]?.paragraph === sentences[end - 1]?.paragraph ? SPLIT_PARAGRAPH_COST : 0;
    const cheapest = { cost: Number.POSITIVE_INFINITY, start: end - 1 };
    for (let start = end - 1, size = 0; start >= 0; start--) {
      size += words[start] ?? 0;
      if (size > MAX_WORDS && start < end - 1) break;
      const cost = (best[start]?.cost ?? 0) + (size - TARGET_WORDS) ** 2 + cutCost;
      if (cost < cheapest.cost) [cheapest.cost, cheapest.start] = [cost, start];
    }
    best.push(cheapest);
  }

  const segments: Segment[] = [];
  for (let end = sentences.length; end > 0; ) {
    const start = best[end]?.start ?? 0;
    segments.push({ sentences: sentences.slice(start, end) });
    end = start;
  }
  return segments.reverse();
}
