// Mistakes as options: each is a possible probability, written as the key is.
import { formatAnswer } from '../../answers/format.js';
import { matchesAnswer } from '../../answers/same.js';
import { parseFraction } from '../../expression/precise.js';
import { placesAsked, roundedFraction } from '../../expression/rounding.js';
import { type Candidate, WEAKNESS } from '../../options/candidate.js';
import type { Solved } from '../../topic.js';
import { answerFor, type Model } from './solve.js';

export function mistakes({ model, answer, text }: Solved<Model>): Candidate[] {
  const { rounding } = model;
  const form = text.includes('/') ? 'fraction' : model.form;
  const places = text.split('.')[1]?.replace('%', '').length ?? 0;
  const kept = { count: places, decimal: Math.max(2, places), percent: places + 2, fraction: 0 }[form];
  return model.mistakes().flatMap(([rationale, exact], index): Candidate[] => {
    if (!exact) return [];
    const value =
      form === 'fraction' || placesAsked(rounding) !== undefined ? exact : parseFraction(roundedFraction(exact, kept));
    const isExtreme = value.n === 0n || (form !== 'count' && value.equals(1));
    if (value.lt(0) || (form !== 'count' && value.gt(1))) return [];
    const wrong = answerFor(value, form);
    const shown = formatAnswer(wrong, rounding);
    if (matchesAnswer(shown, answer, rounding)) return [];
    // Few students would choose an impossibility or a certainty, or a count that is not whole.
    const isUnlikely = form === 'count' && !value.equals(exact);
    const weakness = isExtreme ? 2 * WEAKNESS.estimate : isUnlikely ? WEAKNESS.noMethod : WEAKNESS.misappliedStep;
    return [{ answer: wrong, text: shown, rationale, weakness: weakness + index / 20 }];
  });
}
