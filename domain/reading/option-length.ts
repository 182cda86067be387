// Keeps an option's length from marking the key. Everywhere here, `options` has the key first, and `lengthRank` is
// how many options the Controller wants longer than it.
import { countWords } from '../text/words.js';
import type { LengthTarget } from './draft.js';

/** Names and terms cannot be made shorter, and their length tells a student little. */
const SHORTEST_REWRITABLE_WORDS = 4;

const countCharacters = (text: string): number => text.length;

/**
 * Whether a key can lie strictly between the distractors. Where it cannot, the middle ranks can only tie, and a key
 * that was still the longest one time in four would lift "pick the longest" above chance. So there it always ties.
 */
function hasRoom(distractors: string[]): boolean {
  const words = distractors.map(countWords);
  return Math.max(...words) - Math.min(...words) >= 2;
}

/** The key may be the longest or the shortest only where it was dealt that rank. */
export function lengthCue(options: string[], lengthRank: number): 'longest' | 'shortest' | undefined {
  const [key = '', ...others] = options;
  if (Math.max(...options.map(countWords)) < SHORTEST_REWRITABLE_WORDS) return undefined;
  const leads = (measure: (text: string) => number, sign: number): boolean =>
    others.every((other) => sign * (measure(key) - measure(other)) > 0);
  if (leads(countWords, 1) && (lengthRank !== 0 || !hasRoom(others))) return 'longest';
  if (leads(countCharacters, 1) && lengthRank !== 0) return 'longest';
  if (lengthRank !== others.length && (leads(countWords, -1) || leads(countCharacters, -1))) return 'shortest';
  return undefined;
}

/** A lead over the nearest distractor that a student would see without counting. */
const VISIBLE_LEAD = { words: 2, characters: 12 };

/** A cue that a student could use in this question alone. */
export function visibleCue(options: string[], lengthRank: number): ReturnType<typeof lengthCue> {
  const cue = lengthCue(options, lengthRank);
  const [key = '', ...others] = options;
  const lead = (measure: (text: string) => number): number =>
    Math.min(...others.map((other) => (cue === 'longest' ? 1 : -1) * (measure(key) - measure(other))));
  return lead(countWords) >= VISIBLE_LEAD.words || lead(countCharacters) >= VISIBLE_LEAD.characters ? cue : undefined;
}

interface Ranked {
  options: string[];
  lengthRank: number;
}

/**
 * The questions whose keys are worth moving to their rank: those with a visible cue, and those with a slight one
 * where the set has more than its share of them, since a student who counts would then gain.
 */
export function worthEvening<T extends Ranked>(questions: T[]): T[] {
  const visible = questions.filter(({ options, lengthRank }) => visibleCue(options, lengthRank));
  const rest = questions.filter((question) => !visible.includes(question));
  const share = Math.ceil(questions.length / (questions[0]?.options.length ?? 1));
  const beyondShare = (['longest', 'shortest'] as const).flatMap((end) => {
    // At a rank that is never dealt, every lead is a cue.
    const leading = rest.filter(({ options }) => lengthCue(options, -1) === end);
    const undealt = leading.filter(({ options, lengthRank }) => lengthCue(options, lengthRank));
    return undealt.slice(0, Math.max(0, leading.length - share));
  });
  return [...visible, ...beyondShare];
}

/** The length that puts the key at its rank without tying with the longest or the shortest distractor. */
function keyTarget([key = '', ...distractors]: string[], lengthRank: number): LengthTarget {
  const words = distractors.map(countWords).sort((a, b) => b - a);
  const [most = 0, fewest = 0] = [words[0], words.at(-1)];
  const characters = distractors.map(countCharacters).sort((a, b) => b - a);
  const range = (minWords: number, maxWords: number): LengthTarget => ({
    option: 0,
    // A key that is longest only in characters must not be asked to gain words.
    minWords: Math.max(1, Math.min(minWords, countWords(key) - 1)),
    maxWords: Math.max(1, Math.min(maxWords, countWords(key))),
    maxCharacters: characters[lengthRank - 1] ?? key.length,
  });
  if (!hasRoom(distractors)) {
    const tied = words[Math.round((lengthRank * (words.length - 1)) / words.length)] ?? most;
    return range(tied, tied);
  }
  if (lengthRank === 0) return range(most + 1, most + 2);
  if (lengthRank === words.length) return range(fewest - 2, fewest - 1);
  const inside = (count = 0): number => Math.min(most - 1, Math.max(fewest + 1, count));
  return range(inside(words[lengthRank]), inside(words[lengthRank - 1]));
}

function asLongAs(option: number, others: string[]): LengthTarget {
  const words = others.map(countWords);
  const maxCharacters = Math.max(...others.map(countCharacters));
  return { option, minWords: Math.min(...words), maxWords: Math.max(...words), maxCharacters };
}

/** Options that are noticeably longer than the rest, or whose length marks the key, with the length to aim for. */
export function lengthTargets(options: string[], lengthRank: number | undefined): LengthTarget[] {
  const [key = '', ...distractors] = options;
  const ranked = lengthRank !== undefined && countWords(key) >= SHORTEST_REWRITABLE_WORDS;
  const cue = ranked && lengthCue(options, lengthRank);
  if (ranked && cue === 'longest') return [keyTarget(options, lengthRank)];
  if (cue === 'shortest') {
    const [shortest = ''] = distractors.toSorted((a, b) => a.length - b.length);
    const target = asLongAs(options.lastIndexOf(shortest), [key]);
    // It may have few enough words already, and only too many characters.
    const maxWords = Math.min(target.maxWords, countWords(shortest));
    return [{ ...target, minWords: Math.max(1, maxWords - 2), maxWords }];
  }
  return options.flatMap((text, option) => {
    const rest = options.toSpliced(option, 1);
    const typical = rest.map(countWords).sort((a, b) => a - b)[Math.floor(rest.length / 2)] ?? 0;
    if (countWords(text) < Math.max(typical * 1.5, typical + 4)) return [];
    return [ranked && option === 0 ? keyTarget(options, lengthRank) : asLongAs(option, rest)];
  });
}

/** The rewrites that are shorter and leave no cue, narrowed to those nearest the target range. */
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
  const miss = (text: string): number =>
    Math.max(0, target.minWords - countWords(text), countWords(text) - target.maxWords);
  const least = Math.min(...eligible.map(miss));
  return eligible.filter((text) => miss(text) === least);
}
