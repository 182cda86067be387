import { type Embed, loadMinilm, type MinilmFiles } from './minilm.js';
import { termCosine } from './term-vectors.js';
import { dot } from './vectors.js';

export interface Similarity {
  /** The cosine of each candidate with the original. It can rank them; it cannot show that meaning was kept. */
  compare(original: string, candidates: string[]): Promise<{ method: 'minilm' | 'terms'; scores: number[] }>;
}

interface SimilarityOptions {
  /** Called once, by the first comparison. Without it, term vectors are used. */
  minilmFiles?: () => Promise<MinilmFiles>;
  /** Told once, when MiniLM cannot be had and term vectors stand in. */
  onFallback(cause: Error): void;
}

export function createSimilarity({ minilmFiles, onFallback }: SimilarityOptions): Similarity {
  let minilm: Promise<Embed | undefined> | undefined;

  return {
    async compare(original, candidates) {
      minilm ??= minilmFiles?.()
        .then(loadMinilm)
        .catch((cause: Error) => void onFallback(cause));
      const embed = await minilm;
      if (!embed) return { method: 'terms', scores: candidates.map((candidate) => termCosine(original, candidate)) };
      const origin = await embed(original);
      const scores: number[] = [];
      for (const candidate of candidates) scores.push(dot(origin, await embed(candidate)));
      return { method: 'minilm', scores };
    },
  };
}
