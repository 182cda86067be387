import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Sequence } from './llama-runtime.js';

/** About 11,000 tokens of SmolLM2-1.7B, or 14,000 of Qwen3-4B. */
const MOST_SAVED_BYTES = 2 * 2 ** 30;

interface SavedState {
  tokens: number[];
  file: string;
  bytes: number;
}

export function commonPrefixLength(first: number[], second: number[]): number {
  const differs = first.findIndex((token, index) => token !== second[index]);
  return differs === -1 ? first.length : differs;
}

/**
 * Agents take turns, each with its own instructions, and the context holds one prompt. So a shared prefix that is
 * about to be overwritten goes to a file first: reading it back is far quicker than evaluating it again.
 *
 * The function returned leaves the sequence holding as much of `prompt` as was ever evaluated, and says how much.
 */
export function createPrefixCache(
  sequence: Sequence,
  directory: string,
): (prompt: number[], sharedLength: number) => Promise<number> {
  /** The least recently used comes first. */
  let saved: SavedState[] = [];
  let currentSharedLength = 0;
  let nextFile = 0;

  async function save(tokens: number[]): Promise<void> {
    if (saved.some((state) => commonPrefixLength(tokens, state.tokens) === tokens.length)) return;
    await sequence.adaptStateToTokens(tokens, false);
    const file = join(directory, `${nextFile++}.state`);
    try {
      saved.push({ tokens, file, bytes: (await sequence.saveStateToFile(file)).fileSize });
    } catch {
      // A full disk costs time, and need not cost the call.
      await rm(file, { force: true });
    }
  }

  async function restore(state: SavedState): Promise<void> {
    saved = saved.filter((other) => other !== state);
    try {
      await sequence.loadStateFromFile(state.file, { acceptRisk: true });
      saved.push(state);
    } catch {
      await sequence.clearHistory();
    }
  }

  async function evict(): Promise<void> {
    while (saved.reduce((sum, { bytes }) => sum + bytes, 0) > MOST_SAVED_BYTES) {
      const oldest = saved.shift();
      if (oldest) await rm(oldest.file, { force: true });
    }
  }

  return async (prompt, sharedLength) => {
    const overlap = (tokens: number[]) => commonPrefixLength(tokens, prompt);
    const currentShared = sequence.contextTokens.slice(0, currentSharedLength);
    const [best] = saved.toSorted((a, b) => overlap(b.tokens) - overlap(a.tokens));
    if (overlap(currentShared) < currentShared.length) await save(currentShared);
    if (best && overlap(best.tokens) > overlap(sequence.contextTokens)) await restore(best);
    await evict();
    await sequence.adaptStateToTokens(prompt, false);
    currentSharedLength = sharedLength;
    return sequence.contextTokens.length;
  };
}
