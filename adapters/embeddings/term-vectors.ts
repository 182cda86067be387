import { contentStems } from '../../domain/text/words.js';

/** The cosine of two texts' sets of stemmed content words. */
export function termCosine(first: string, second: string): number {
  const [ours, theirs] = [contentStems(first), contentStems(second)];
  const shared = [...ours.keys()].filter((stem) => theirs.has(stem)).length;
  return shared === 0 ? 0 : shared / Math.sqrt(ours.size * theirs.size);
}
