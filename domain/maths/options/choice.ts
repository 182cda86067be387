// Which wrong answers stand beside the key. Each is the key with something changed, so left alone the key would be the
// option that has most in common with the others, and the tidiest.
import { type Random, shuffled } from '../../random.js';
import { numbersIn, type Option, WEAKNESS } from './candidate.js';

export interface Deal {
  count: number;
  /** Where the key goes, from 0. */
  keyRank: number;
  random: Random;
}

interface Look {
  text: string;
  /** Options that have one are put in order of size. */
  value?: number | undefined;
}

export interface Entry extends Look {
  rationale: string;
  weakness: number;
  isEssential?: boolean | undefined;
}

export const MOST_CONSIDERED = 10;
const SPARE = 4;
const CLASSIC_WORTH = 2.5;

const common = (a: string[], b: string[]): number => [...new Set(a)].filter((part) => b.includes(part)).length;
const inPlace = (text: string): string[] => (text.match(/[\d.]+|\S/g) ?? []).map((part, index) => `${index}${part}`);
const distance = ({ value: a = Number.NaN }: Look, { value: b = Number.NaN }: Look): number =>
  Math.abs(Math.log(Math.abs(a / b)));

/** What a guesser goes by: how an option scores beside one other, and how much weakness it is worth to hide that. */
const TELLS: [score: (own: Look, other: Look) => number, worth: number][] = [
  [(a, b) => common(inPlace(a.text), inPlace(b.text)) + common(numbersIn(a.text), numbersIn(b.text)), 1.6],
  [(a, b) => common(a.text.match(/\d/g) ?? [], b.text.match(/\d/g) ?? []), 0.5],
  [(a, b) => Number(Math.abs(distance(a, b) - Math.LN2) < 1e-9), 1.4],
  [(a, b) => Math.exp(-4 * distance(a, b)) || 0, 0.6],
  [({ text }) => text.replace(/0+\b(?!\.)/g, '').replace(/[^\d./√]/g, '').length, 0.9],
  [({ text }) => text.length, 1.2],
];

function subsets<T>(values: T[], size: number): T[][] {
  if (size <= 0) return [[]];
  return values.flatMap((first, index) => subsets(values.slice(index + 1), size - 1).map((rest) => [first, ...rest]));
}

const isEstimate = ({ weakness }: Entry): boolean => weakness >= WEAKNESS.estimate;

/** Estimates are considered only for the places that mistakes cannot fill. */
function waysToFill(pool: Entry[], places: number, spare = SPARE): Entry[][] {
  const mistakes = pool.filter((entry) => !isEstimate(entry));
  if (mistakes.length >= places) return subsets(mistakes.slice(0, places + spare), places);
  const open = places - mistakes.length;
  return subsets(pool.filter(isEstimate).slice(0, open + spare), open).map((rest) => [...mistakes, ...rest]);
}

/** The way that tempts most, while by each tell the key is the highest, or the lowest, only as often as any option. */
function leastTelling(key: Look, ways: Entry[][], classic: Entry | undefined, random: Random): Entry[] {
  const looks = [key, ...new Set(ways.flat())];
  const tells = TELLS.map(([score, worth]) => ({
    scores: looks.map((own) => looks.map((other) => (own === other ? 0 : score(own, other)))),
    worth,
    place: Math.floor(random() * ((ways[0]?.length ?? 0) + 1)),
  }));
  const costs = ways.map((way) => {
    const members = [0, ...way.map((entry) => looks.indexOf(entry))];
    // An author's own distractor gives way to no tell, and the most tempting mistake to few.
    let cost = way.reduce((sum, { weakness }) => sum + (weakness < WEAKNESS.misappliedStep ? -9 : weakness), 0);
    if (classic && way.includes(classic)) cost -= CLASSIC_WORTH;
    for (const { scores, worth, place } of tells) {
      const [own = 0, ...others] = members.map((one) =>
        members.reduce((sum, two) => sum + (scores[one]?.[two] ?? 0), 0),
      );
      const ties = 1 + others.filter((other) => Math.abs(other - own) < 1e-9).length;
      const highest = others.every((other) => other < own + 1e-9) ? 1 / ties : 0;
      const lowest = others.every((other) => other > own - 1e-9) ? 1 / ties : 0;
      cost +=
        worth * (2 * Math.abs(highest - Number(place === others.length)) + Math.abs(lowest - Number(place === 0)));
    }
    return cost;
  });
  return ways[costs.indexOf(Math.min(...costs))] ?? [];
}

/**
 * Numbers ascend. The key is at its rank, unless too few values lie on one side of it, or it would take several
 * estimates to hold it there: then it goes to the other end, since a move towards the middle would favour those who guess that.
 */
function bySize(key: Look & { value: number }, pool: Entry[], { count, keyRank, random }: Deal): Look[] {
  // An answer with no size, such as "No solution", may stand on either side.
  const isLow = pool.map(({ value }) => (value === undefined ? keyRank >= count / 2 : value < key.value));
  const [below, above] = [pool.filter((_, index) => isLow[index]), pool.filter((_, index) => !isLow[index])];
  const [low, high] = [below, above].map((side) => side.filter((entry) => !isEstimate(entry)).length);
  const unfilled = (rank: number): number =>
    Math.max(0, rank - (low ?? 0)) + Math.max(0, count - 1 - rank - (high ?? 0));
  const mirrored = count - 1 - keyRank;
  const isPoor = unfilled(keyRank) === count - 1 || (unfilled(keyRank) > 1 && unfilled(mirrored) === 0);
  const isShutOut = (keyRank === 0 ? below : mirrored === 0 ? above : []).some(({ isEssential }) => isEssential);
  const rank = isShutOut || (isPoor && unfilled(mirrored) < unfilled(keyRank)) ? mirrored : keyRank;
  const lower = Math.min(below.length, Math.max(rank, count - 1 - above.length));
  const uppers = waysToFill(above, Math.min(above.length, count - 1 - lower));
  const ways = waysToFill(below, lower).flatMap((lows) => uppers.map((highs) => [...lows, ...highs]));
  const size = (look: Look): number => look.value ?? (below.some((entry) => entry === look) ? -1e308 : 1e308);
  return [key, ...leastTelling(key, ways, pool[0], random)].sort((a, b) => size(a) - size(b));
}

/** The options as they are shown, from distinct wrong answers. The key's rationale is left empty. */
export function chosenFrom(key: Look, wrong: Entry[], deal: Deal): Option[] {
  const { count, keyRank, random } = deal;
  const pool = wrong.toSorted((a, b) => a.weakness - b.weakness);
  const places = Math.min(count - 1, pool.length);
  const own = { ...key, value: key.value ?? Number.NaN };
  const chosen: (Look | Entry)[] = Number.isNaN(own.value)
    ? shuffled<Look>(
        leastTelling(key, waysToFill(pool, places, MOST_CONSIDERED - places), pool[0], random),
        random,
      ).toSpliced(keyRank % count, 0, own)
    : bySize(own, pool, deal);
  return chosen.map((option) => ({
    text: option.text,
    isKey: option === own,
    rationale: option !== own && 'rationale' in option ? option.rationale : '',
  }));
}
