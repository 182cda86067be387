import { contentStems } from './words.js';

/** The cosine of each candidate's stemmed content words with the original's. It ranks; it cannot show that meaning was kept. */
export function termSimilarity(original: string, candidates: string[]): number[] {
  const ours = contentStems(original);
  return candidates.map((candidate) => {
    const theirs = contentStems(candidate);
    const shared = [...ours.keys()].filter((stem) => theirs.has(stem)).length;
    return shared === 0 ? 0 : shared / Math.sqrt(ours.size * theirs.size);
  });
}
