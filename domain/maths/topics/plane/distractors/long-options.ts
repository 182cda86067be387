// Options for a key that is huge, tiny or has more digits than floating point holds. All of it is done in fractions.

import Fraction from 'fraction.js';
import { type Random, shuffled } from '../../../../random.js';
import type { Answer } from '../../../answers/answer.js';
import { exactOf, formatAnswer } from '../../../answers/format.js';
import { parseFraction, plainFraction, toNumber } from '../../../expression/precise.js';
import { fractionText, placesAsked, type Rounding } from '../../../expression/rounding.js';
import { type Candidate, estimateRationale, type Option, WEAKNESS } from '../../../options/candidate.js';
import { chosenFrom, type Deal } from '../../../options/choice.js';
import type { ExactMistake, SolvedFigure } from '../types.js';
import { possibilityTest } from './possible.js';

type Key = Extract<Answer, { type: 'number' }>;

const [TINY, HUGE] = [1e-3, 1e12];

/** Ascending. Undefined for an ordinary key, and for one that is no decimal or fraction. */
export function longOptions(solved: SolvedFigure, key: Key, candidates: Candidate[], deal: Deal): Option[] | undefined {
  const { spec } = solved.figure;
  const digits = formatAnswer({ ...key, unit: undefined }, spec).replace('−', '-');
  const isOrdinary = !exactOf(key) && Math.abs(key.value) >= TINY && Math.abs(key.value) < HUGE;
  if (isOrdinary || !/^-?[\d./]*[1-9][\d./]*$/.test(digits)) return undefined;
  const shown = parseFraction(digits);
  const rounding: Rounding = digits.includes('/') ? {} : { decimals: digits.split('.')[1]?.length ?? 0 };
  const isRounded = placesAsked(spec) !== undefined || !shown.equals(parseFraction(exactOf(key) ?? String(key.value)));
  const textOf = (number: Fraction): string =>
    formatAnswer({ ...key, value: toNumber(number), exact: fractionText(number) }, isRounded ? rounding : {});

  const own = formatAnswer(key, spec);
  const pool = [
    ...(solved.figure.extension.mistakes?.exact(solved) ?? []),
    ...plainMistakes(solved, key, candidates),
    ...estimates(shown, digits, deal.random),
  ]
    .map((wrong) => ({
      weakness: WEAKNESS.misappliedStep,
      ...wrong,
      text: textOf(wrong.number),
      value: toNumber(wrong.number),
    }))
    .filter(({ text, number }) => text !== own && !number.equals(shown) && text.length <= own.length + 3)
    .filter(({ text }, index, all) => all.findIndex((other) => other.text === text) === index);
  return chosenFrom({ text: own, value: key.value }, pool, deal);
}

/** The other mistakes were worked in floating point, so only one whose digits are beyond doubt will do. */
function plainMistakes(solved: SolvedFigure, key: Key, candidates: Candidate[]): ExactMistake[] {
  const isPossible = possibilityTest(solved, key.value);
  return candidates
    .toSorted((a, b) => a.weakness - b.weakness)
    .flatMap(({ answer, rationale }) => {
      const isSure =
        answer.type === 'number' && answer.value !== 0 && Math.abs(answer.value) < HUGE && isPossible(answer.value);
      const number = isSure ? plainFraction(answer.value) : undefined;
      return number ? [{ number, rationale }] : [];
    })
    .slice(0, 1);
}

/** With as many digits as the key, and the same zeros at their end. */
function estimates(key: Fraction, digits: string, random: Random): ExactMistake[] {
  const figures = digits.replace(/^[-0.]+|\./g, '');
  const leading = BigInt(digits.includes('/') ? 1 : figures.replace(/0+$/, ''));
  const multiples = digits.includes('/') ? [2, 3, 4, 5, 8] : leading < 100n ? [10, 100, 1000, 10_000] : [];
  const scaled = multiples.flatMap((factor) => [key.mul(factor), key.div(factor)]);
  const nearby = Array.from({ length: leading < 10n ? 0 : 16 }, (_, index) => {
    const share = 1 + (index % 2 === 0 ? 1 : -1) * (0.12 + 0.5 * random());
    const other = (leading * BigInt(Math.round(share * 2 ** 40))) / 2n ** 40n + BigInt(Math.floor(3 * random()));
    return key.mul(new Fraction(other, leading));
  });
  return [...shuffled(nearby, random), ...scaled].map((number) => ({
    number,
    rationale: estimateRationale(number.lt(key)),
    weakness: WEAKNESS.estimate,
  }));
}
