// Mistakes as options: each is a possible probability, written as the key is.
import Fraction from 'fraction.js';
import { formatAnswer } from '../../answers/format.js';
import { matchesAnswer } from '../../answers/same.js';
import { parseFraction } from '../../expression/precise.js';
import { placesAsked, roundedFraction } from '../../expression/rounding.js';
import { type Candidate, estimateRationale, WEAKNESS } from '../../options/candidate.js';
import type { Solved } from '../../topic.js';
import type { Mistake } from './finding.js';
import { answerFor, type Model } from './solve.js';

export function mistakes({ model, answer, text }: Solved<Model>): Candidate[] {
  const { value: key, rounding } = model;
  const form = text.includes('/') ? 'fraction' : model.form;
  const places = text.split('.')[1]?.replace('%', '').length ?? 0;
  const kept = { count: places, decimal: Math.max(2, places), percent: places + 2, fraction: 0 }[form];
  const step =
    form === 'count'
      ? new Fraction(10 ** Math.max(0, Math.floor(Math.log10(key.valueOf() / 4))))
      : form === 'fraction'
        ? new Fraction(1n, key.d < 8n ? (12n * key.d) / BigInt(key.d > 1n ? 3 : 1) : key.d)
        : new Fraction(1, key.lt(0.1) || key.gt(0.9) ? 100 : 10);
  const real = model.mistakes();
  const guesses = [1, -1, 2, -2, 3, -3, 4, -4].map(
    (times): Mistake => [estimateRationale(times < 0), key.add(step.mul(times))],
  );
  return [...real, ...guesses].flatMap(([rationale, exact], index): Candidate[] => {
    if (!exact) return [];
    const value =
      form === 'fraction' || placesAsked(rounding) !== undefined ? exact : parseFraction(roundedFraction(exact, kept));
    const isExtreme = value.n === 0n || (form !== 'count' && value.equals(1));
    if (value.lt(0) || (form !== 'count' && value.gt(1)) || (isExtreme && index >= real.length)) return [];
    const wrong = answerFor(value, form);
    const shown = formatAnswer(wrong, rounding);
    if (matchesAnswer(shown, answer, rounding)) return [];
    // Few students would choose an impossibility or a certainty, or a count that is not whole.
    const isUnlikely = form === 'count' && !value.equals(exact);
    const weakness = isExtreme
      ? 2 * WEAKNESS.estimate
      : index >= real.length
        ? WEAKNESS.estimate
        : isUnlikely
          ? WEAKNESS.noMethod
          : WEAKNESS.misappliedStep;
    return [{ answer: wrong, text: shown, rationale, weakness: weakness + index / 20 }];
  });
}
