// A problem in its author's words as an item model: each of its numbers is a slot, whose range and conditions follow
// from the number itself and its neighbours.
import type { Random } from '../../random.js';
import { greatestCommonDivisor } from '../answers/exact-form.js';
import { sameAnswer } from '../answers/same.js';
import { lastPlace, numeralsOf, withNumerals } from '../item/numerals.js';
import { type Story, specWith, tiesOf } from '../item/renumbered.js';
import { measure, readProblem, settled } from '../solving.js';
import type { FigureSpec } from '../spec.js';
import { sameNumber } from '../text/numbers.js';
import type { Worked } from '../worked.js';
import { boundsOf, isExponent, isFixed, type Place, placesIn, withValuesAt } from './places.js';

/** New values, by old. A number that occurs twice changes in both places alike. */
export type Fresh = Map<number, number>;

export interface Retelling {
  /** How many of its numbers may change. */
  free: number;
  /** It tells of things in the world, so its numbers must stay believable. */
  isStory: boolean;
  /** `reach` grows from 0 to 1 as near values run out, and past that only for a story that would have no variant. */
  draw(random: Random, reach: number): Fresh | undefined;
  /** What a spec that the topic has varied makes of the words' numbers, where they can say it. */
  following(varied: FigureSpec): Fresh | undefined;
  /** Undefined for numbers that the words cannot hold. */
  told(fresh: Fresh): Story | undefined;
}

const SCHOOL_WORDS =
  /^(?:wh|th|work|calcul|find|give|writ|determ|answer|your|size|value|measur|solv|simpl|eval|expand|factor|expr|equa|inequal|simul|follow|correct|decimal|place|signif|figur|near|term|form|down|complet|full|each|other|have|with|from|into|such|then|more|less|than|twice|times|number|larg|small|total|point|coordin|angle|line|side|triang|circl|rect|squar|poly|length|width|height|area|volum|surface|radi|diam|base|inter|parall|perp|anti|clock|draw|chord|right|mean|median|mode|range|data|prob|fract|percent|ratio|sequen|round|between|about|inside|outside|region|show|many|does|cent|met|suppl|transv|altern|corresp|exter|altit|hypot|tang|isos|vert|dist|origin|rotat|reflect|transl|image|regular|sector|dice|roll|fair|toss|coin|least|most|both)/;

function isStory(text: string, worked: Worked): boolean {
  const wordsOf = (words: string): string[] => words.toLowerCase().match(/(?<!\\)\b[a-z]{4,}/g) ?? [];
  const plain = wordsOf(worked.stem(false));
  return wordsOf(text).some((word) => !SCHOOL_WORDS.test(word) && !plain.includes(word));
}

/** As round as it was: 45 moves by fives, and 2.75 by quarters. */
function stepOf(value: number, reach: number): number {
  const finest = lastPlace(value);
  const units = Math.round(value / finest);
  const round = [1000, 500, 100, 50, ...(finest < 0.1 ? [25] : []), 10, 5].find(
    (step) => units >= (reach < 0.5 ? 3 : 6) * step && units % step === 0,
  );
  return (round ?? 1) * finest;
}

function near(value: number, step: number, spread: number, random: Random): number {
  const steps = Math.round(value / step);
  const fewest = step === lastPlace(value) ? 2 : 1;
  const [down = 0, up = 0] = [1 - 1 / spread, spread - 1].map((share) => Math.max(fewest, Math.floor(steps * share)));
  const least = Math.max(steps - down, Number.isInteger(value) && step === 1 ? 2 : 1);
  return Number((step * (least + Math.floor(random() * (steps + up - least + 1)))).toPrecision(12));
}

export const areComparable = (a: { kind?: string | undefined }, b: { kind?: string | undefined }): boolean =>
  a.kind === b.kind || [a.kind, b.kind].every((kind) => kind === undefined || kind === 'time');

/** Numbers of one kind keep their order, so a part stays less than its whole; a fraction or a ratio stays in lowest terms. */
function keepsItsSense(places: Place[], values: number[], isTold: boolean): boolean {
  const listed = places.filter(({ isLoose, before }) => isLoose && !/[(+−-] ?$/.test(before));
  const isSorted = listed.length > 3 && listed.every(({ value }, index) => value >= (listed[index - 1]?.value ?? 0));
  return places.every((place, index) => {
    const [value, now = 0] = [place.value, values[index]];
    const isInBounds =
      !isTold && place.kind !== '°' && place.kind !== '%'
        ? true
        : boundsOf(place.kind, place.before + place.after).every(
            (bound) => value === bound || Math.sign(value - bound) === Math.sign(now - bound),
          );
    const [next, nextNow = 0] = [places[index + 1], values[index + 1]];
    const isPair = next && /^(?: ?[/:] ?|\}\{)$/.test(next.before.slice(place.before.length + place.written.length));
    const isReduced = (a: number, b: number): boolean => greatestCommonDivisor(a, b) === 1;
    if (!isInBounds || (isPair && Number.isInteger(value) && isReduced(value, next.value) && !isReduced(now, nextNow)))
      return false;
    if (isPair && Math.sign(value - next.value) !== Math.sign(now - nextNow)) return false;
    return places.slice(0, index).every((other, earlier) => {
      const isFree =
        isExponent(place) ||
        isExponent(other) ||
        !areComparable(place, other) ||
        (isTold ? place.isLoose && other.isLoose && !isSorted : (place.isLoose || other.isLoose) && !isSorted);
      return isFree || Math.sign(value - other.value) === Math.sign(now - (values[earlier] ?? 0));
    });
  });
}

export const skeletonOf = (spec: FigureSpec): string => {
  const { objects, constraints, ask } = withNumerals(spec, () => 0);
  return JSON.stringify([objects, constraints, ask]).replace(/[ *()]/g, '');
};

/** Words that the grammar reads are read again with their new numbers. Any others rest on their ties to the spec. */
export function retellingOf(text: string, worked: Worked): Retelling {
  const { spec } = worked;
  const places = placesIn(text);
  const reading = readProblem(text);
  const read = 'doubt' in reading ? undefined : measure(reading);
  const isRead = read?.topic === worked.topic && sameAnswer(read.answer, worked.answer);
  // An item's spec may have named the points that its words leave unnamed.
  const isSettled = isRead && skeletonOf(spec) !== skeletonOf(read.spec);
  const ties = isRead ? undefined : tiesOf({ text, spec }, places);
  const isTold = isStory(text, worked);
  const plain = places.filter((place) => !isExponent(place));
  const fixed = plain.filter((place) => isFixed(place, text)).map(({ value }) => value);
  const free = [...new Set(ties?.free ?? plain.map(({ value }) => value))].filter((value) => !fixed.includes(value));
  const old = numeralsOf(spec);
  // An area or a volume grows faster than the thing that has it.
  const powerOf = (value: number): number =>
    plain.some((place) => place.value === value && place.kind === 'extent') ? 2 : 1;

  const valuesFor = (fresh: Fresh): number[] =>
    places.map((place) => {
      const parts = ties?.totals.get(place.value);
      if (isExponent(place)) return fresh.get(-place.value) ?? place.value;
      return parts?.reduce((sum, part) => sum + (fresh.get(part) ?? part), 0) ?? fresh.get(place.value) ?? place.value;
    });

  return {
    free: free.length,
    isStory: isTold,
    draw(random, reach) {
      const spread = isTold ? 1.35 + 0.35 * reach ** 2 : 1.5 + 1.5 * reach;
      // Beside the 16 of −16t², a speed of 64 is a round number.
      const stepFor = (value: number): number =>
        fixed.find(
          (constant) => constant > 4 && constant < value && sameNumber(value / constant, Math.round(value / constant)),
        ) ?? stepOf(value, reach);
      const fresh = new Map(
        free.map((value) => [value, near(value, stepFor(value), spread ** powerOf(value), random)]),
      );
      // Dealt in their old order, the entries of a long list need not fall into it by luck.
      const listed = free
        .filter((value) => plain.some((place) => place.value === value && place.isLoose))
        .sort((a, b) => a - b);
      const drawn = listed.map((value) => fresh.get(value) ?? value).sort((a, b) => a - b);
      if (listed.length > 4) for (const [index, value] of listed.entries()) fresh.set(value, drawn[index] ?? value);
      return free.length > 0 && new Set([...fresh.values()]).size === fresh.size ? fresh : undefined;
    },
    following(varied) {
      if (skeletonOf(varied) !== skeletonOf(spec)) return undefined;
      const fresh: Fresh = new Map();
      for (const { value, index } of numeralsOf(varied)) {
        const { value: was = value, isExponent: isRaised } = old[index] ?? {};
        if (was === value) continue;
        // Exponents are kept apart from coefficients of the same value by their sign.
        const slot = isRaised ? -was : was;
        const mayChange = isRaised ? isRead : free.includes(was);
        const isBelievable =
          !isTold || (Math.abs(Math.log2(value / was)) <= powerOf(was) && lastPlace(value) >= lastPlace(was));
        if (!mayChange || !isBelievable || (fresh.get(slot) ?? value) !== value) return undefined;
        fresh.set(slot, value);
      }
      return fresh;
    },
    told(fresh) {
      const values = valuesFor(fresh);
      const words = keepsItsSense(places, values, isTold) ? withValuesAt(text, places, values) : undefined;
      if (words === undefined || words === text) return undefined;
      const next = ties ? specWith(spec, ties, fresh) : readProblem(words);
      return 'doubt' in next ? undefined : { text: words, spec: isSettled ? settled(next) : next };
    },
  };
}
