// A problem that asks for a ratio is solved for the quotient, which is then told in whole numbers.
import type { Answer } from '../../answers/answer.js';
import { fractionOf } from '../../answers/exact-form.js';
import { formatAnswer } from '../../answers/format.js';
import { call, isCall } from '../../expression/terms.js';
import type { Candidate } from '../../options/candidate.js';
import type { Outcome, Parsed } from '../../topic.js';
import { type SolidsModel, solveSolids } from './solve.js';

const LARGEST_PART = 5000;

function asRatio(answer: Answer): Answer | undefined {
  const parts = answer.type === 'number' ? fractionOf(answer.value, LARGEST_PART) : undefined;
  return parts && { type: 'ratio', value: parts };
}

export function solveForAsk(parsed: Parsed): Outcome<SolidsModel> {
  if (!isCall(parsed.ask, 'ratio')) return solveSolids(parsed);
  const outcome = solveSolids({ ...parsed, ask: call('/', ...parsed.ask.args) });
  if (outcome.outcome !== 'determined') return outcome;
  const answer = asRatio(outcome.answer);
  if (!answer) return { outcome: 'unsupported', reason: 'The ratio is not one of small whole numbers.' };
  return { ...outcome, answer, text: formatAnswer(answer) };
}

export const asRatios = (mistakes: Candidate[]): Candidate[] =>
  mistakes.flatMap(({ answer, rationale, weakness }) => {
    const ratio = asRatio(answer);
    return ratio ? [{ answer: ratio, rationale, weakness }] : [];
  });
