import { countWords } from '../text/words.js';
import type { LengthTarget } from './draft.js';

/** Names and terms cannot be made shorter, and their length tells a student little. */
const SHORTEST_REWRITABLE_WORDS = 4;

const MEASURES = [countWords, (text: string): number => text.length];

/** `options` has the key first. The key may be the longest or shortest only where the Controller dealt it that rank. */
export function lengthCue(options: string[], lengthRank: number): 'longest' | 'shortest' | undefined {
  const [key = '', ...others] = options;
  if (Math.max(...options.map(countWords)) < SHORTEST_REWRITABLE_WORDS) return undefined;
  const exceedsAll = (sign: number): boolean =>
    MEASURES.some((measure) => others.every((other) => sign * (measure(key) - measure(other)) > 0));
  if (lengthRank !== 0 && exceedsAll(1)) return 'longest';
  if (lengthRank !== others.length && exceedsAll(-1)) return 'shortest';
  return undefined;
}

function asLongAs(option: number, longest: string, shortest: string): LengthTarget {
  const maxWords = countWords(longest);
  return { option, maxWords, minWords: Math.min(maxWords, countWords(shortest)), maxCharacters: longest.length };
}

/** Options that are noticeably longer than the rest, or whose length marks the key, with the length to aim for. */
export function lengthTargets(options: string[], lengthRank: number | undefined): LengthTarget[] {
  const [key = '', ...distractors] = options;
  const longestFirst = distractors.toSorted((a, b) => b.length - a.length);
  const shortest = longestFirst.at(-1) ?? '';
  const cue = lengthRank === undefined ? undefined : lengthCue(options, lengthRank);
  if (lengthRank !== undefined && cue === 'longest' && countWords(key) >= SHORTEST_REWRITABLE_WORDS) {
    return [asLongAs(0, longestFirst[lengthRank - 1] ?? shortest, longestFirst[lengthRank] ?? shortest)];
  }
  if (cue === 'shortest' && countWords(key) >= SHORTEST_REWRITABLE_WORDS) {
    return [asLongAs(options.lastIndexOf(shortest), key, key)];
  }
  return options.flatMap((text, option) => {
    const rest = options.filter((_, index) => index !== option).sort((a, b) => b.length - a.length);
    const typical = countWords(rest[Math.floor(rest.length / 2)] ?? '');
    const overlong = countWords(text) >= Math.max(typical * 1.5, typical + 4);
    return overlong ? [asLongAs(option, rest[0] ?? '', rest.at(-1) ?? '')] : [];
  });
}

/** The rewrites that are shorter and leave no cue, narrowed to those in the target range if any are. */
export function eligibleRewrites(
  options: string[],
  lengthRank: number,
  target: LengthTarget,
  candidates: string[],
): string[] {
  const eligible = [...new Set(candidates.map((text) => text.trim()))].filter(
    (text) =>
      text !== '' &&
      text.length < (options[target.option] ?? '').length &&
      !options.includes(text) &&
      !lengthCue(options.with(target.option, text), lengthRank),
  );
  const inRange = eligible.filter((text) => countWords(text) >= target.minWords && countWords(text) <= target.maxWords);
  return inRange.length > 0 ? inRange : eligible;
}
