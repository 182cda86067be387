import { splitSentences } from '../text/sentences.js';
import { sentenceKey } from './evidence.js';

/** The sentences and headings that one passage has and the other lacks, for the person who chooses between them. */
export function passageChange(before: string, after: string): { removed: string[]; added: string[] } {
  const [old = [], fresh = []] = [before, after].map((passage) => passage.split('\n\n').flatMap(splitSentences));
  const without = (sentences: string[], others: string[]): string[] => {
    const keys = new Set(others.map(sentenceKey));
    return sentences.filter((sentence) => !keys.has(sentenceKey(sentence)));
  };
  return { removed: without(old, fresh), added: without(fresh, old) };
}
