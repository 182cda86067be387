// The options of a maths item: the key among distractors that come from mistakes in this very problem.

import { InputError } from '../../../../input-error.js';
import { seededRandom } from '../../../../random.js';
import type { Answer } from '../../../answers/answer.js';
import { formatAnswer } from '../../../answers/format.js';
import { parseAnswer } from '../../../answers/parse.js';
import { canBeShown, plainNumbersIn } from '../../../answers/safe-digits.js';
import { matchesAnswer, sameAnswer } from '../../../answers/same.js';
import { placesAsked } from '../../../expression/rounding.js';
import { isCall } from '../../../expression/terms.js';
import { type Candidate, givensOf, type Option, type OptionRequest, WEAKNESS } from '../../../options/candidate.js';
import { chosenFrom, MOST_CONSIDERED } from '../../../options/choice.js';
import { slipsInSteps } from '../../../options/slips-in-steps.js';
import { namesOptionLetter } from '../../../steps/check-solution.js';
import type { SolvedFigure } from '../types.js';
import { asRatio } from '../wording/ratio-key.js';
import { chainMistakes } from './chain-mistakes.js';
import { commonSlips } from './common-slips.js';
import { givenSlips } from './given-slips.js';
import { longOptions } from './long-options.js';
import { numericOptions } from './numeric-options.js';

const MAX_PROPOSED = 12;

/** In the order shown. */
export function chooseOptions(
  solved: SolvedFigure,
  answer: Answer,
  { count, keyRank, seed, proposed = [], steps = [], isStory }: OptionRequest,
): Option[] {
  if (answer.type === 'boolean') {
    const rationale = 'The worked solution shows the opposite.';
    return [true, false].map((value) => ({
      text: formatAnswer({ type: 'boolean', value }),
      isKey: value === answer.value,
      rationale: value === answer.value ? '' : rationale,
    }));
  }
  if (!Number.isInteger(count) || count < 3 || count > 5)
    throw new InputError(`An item has 3 to 5 options, not ${count}.`);
  if (!Number.isInteger(keyRank) || keyRank < 0 || keyRank >= count)
    throw new InputError(`The key's place must be from 0 to ${count - 1}, not ${keyRank}.`);
  const random = seededRandom('options', seed, keyRank, JSON.stringify(solved.figure.spec));
  const candidates = [
    ...proposed.slice(0, MAX_PROPOSED).flatMap((proposal) => readProposal(proposal, solved, answer)),
    ...chainMistakes(solved, answer),
    ...(solved.figure.extension.mistakes?.of(solved, answer) ?? []),
    ...commonSlips(solved, answer),
    ...givenSlips(solved, answer),
    ...(answer.type === 'number'
      ? slipsInSteps(steps, answer.value, givensOf(solved.figure.spec)).map(({ value, ...rest }) => ({
          answer: { ...answer, value },
          ...rest,
        }))
      : []),
  ].filter((candidate) => plainNumbersIn(candidate.answer).every(canBeShown));
  if (answer.type === 'number') {
    const request = { count, keyRank, random };
    // Nobody would choose −3 hours.
    const isAmount = isStory && answer.value > 0;
    const likely = candidates.filter(({ answer: wrong }) => !(isAmount && wrong.type === 'number' && wrong.value <= 0));
    return (
      longOptions(solved, answer, likely, request) ?? numericOptions(solved, asRatio(solved, answer), likely, request)
    );
  }

  const decimals = placesAsked(solved.figure.spec);
  const key = { answer, text: formatAnswer(answer, { decimals }), rationale: '', weakness: 0 };
  const chosen: (Candidate & { text: string })[] = [key];
  for (const { answer: wrong, rationale, weakness } of candidates.toSorted((a, b) => a.weakness - b.weakness)) {
    const text = formatAnswer(wrong, { decimals });
    const isNew = chosen.every(
      (other) =>
        other.text !== text &&
        !sameAnswer(other.answer, wrong) &&
        !differsOnlyByConvention(solved, other.answer, wrong),
    );
    if (isNew && looksAlike(text, key.text)) chosen.push({ answer: wrong, text, rationale, weakness });
    if (chosen.length > MOST_CONSIDERED) break;
  }
  return chosenFrom(key, chosen.slice(1), { count, keyRank, random });
}

function readProposal(
  { text, rationale }: { text: string; rationale: string },
  solved: SolvedFigure,
  key: Answer,
): Candidate[] {
  const answer = parseAnswer(text, key.type);
  const reason = rationale.trim();
  if (answer?.type !== key.type || matchesAnswer(text, key, solved.figure.spec) || !reason || namesOptionLetter(reason))
    return [];
  const asKey = answer.type === 'number' && key.type === 'number' ? { ...key, value: answer.value } : answer;
  return [{ answer: asKey, rationale: reason, weakness: WEAKNESS.proposed }];
}

/** Textbooks differ on whether an interval of increase includes its ends. */
function differsOnlyByConvention({ figure }: SolvedFigure, a: Answer, b: Answer): boolean {
  const bare = (answer: Answer) => formatAnswer(answer).replace(/[[\]()]/g, '');
  return isCall(figure.ask, 'increasing', 'decreasing') && bare(a) === bare(b);
}

/** No empty set, and no root or rounded decimal beside a key that has none. */
function looksAlike(text: string, keyText: string): boolean {
  return [/√/, /\.\d\d/, /∅/].every((mark) => !mark.test(text) || mark.test(keyText));
}
