import type { Answer } from '../../../answers/answer.js';
import { union } from '../../../answers/intervals.js';
import { compute } from '../../../expression/arithmetic.js';
import { parseTerm } from '../../../expression/parse-term.js';
import { printTerm } from '../../../expression/print-term.js';
import { argument, call, isCall, nameOf, nameTerm, numberTerm } from '../../../expression/terms.js';
import { tidied } from '../../../expression/tidy.js';
import type { Candidate, Slip } from '../../../options/candidate.js';
import { attempt } from '../../../solver/decline.js';
import { aloneAndPaired, RATIO_SLIPS } from '../../plane/distractors/common-slips.js';
import type { ExactMistake, Extension, SolvedFigure } from '../../plane/types.js';
import { answersTo } from '../ask.js';
import { planeOf } from '../fitted.js';
import { isCurveName } from '../wording/phrases.js';
import { curveMistakes } from './confusions.js';
import { equationSlips } from './equation-slips.js';
import { setSlips } from './set-slips.js';
import { substitutionSlips } from './substitution-slips.js';

export const mistakes: Extension['mistakes'] = {
  of: (solved, key) => [...curveMistakes(solved, key), ...substitutionSlips(solved), ...formSlips(solved, key)],
  numberSlips: (ask) => (ask.kind === 'call' ? NUMBER_SLIPS[ask.name] : undefined),
  exact: neighbours,
};

const NUMBER_SLIPS: Record<string, Slip<number>[]> = {
  count: [
    ['Counts one too many.', (value) => value + 1],
    ['Misses one.', (value) => value - 1],
  ],
  averageRate: RATIO_SLIPS,
  eccentricity: RATIO_SLIPS,
  amplitude: [['Gives the whole distance from minimum to maximum.', (value) => 2 * value]],
  period: [
    ['Gives half of a cycle.', (value) => value / 2],
    ['Gives two cycles.', (value) => 2 * value],
    ['Multiplies by the coefficient of x instead of dividing by it.', (value) => (2 * Math.PI) ** 2 / value],
  ],
};

function formSlips({ figure }: SolvedFigure, key: Answer): Candidate[] {
  if (key.type === 'intervals')
    return aloneAndPaired(setSlips(figure.ask, key.value), key.value, (set) => ({
      type: 'intervals',
      value: union(set),
    }));
  if (key.type !== 'equation') return [];
  const equation = parseTerm(key.value);
  return aloneAndPaired(equationSlips(equation), equation, (wrong) => ({
    type: 'equation',
    value: printTerm(tidied(wrong)),
  }));
}

/** For f(50), the values at 49 and 51, which look just like it. */
function neighbours(solved: SolvedFigure): ExactMistake[] {
  const { ask } = solved.figure;
  const input =
    isCall(ask, nameOf(ask)) && isCurveName(nameTerm(ask.name), solved.figure) ? compute(argument(ask, 0)) : 0.5;
  return (Number.isSafeInteger(input) ? [-1, 1, -2, 2] : []).flatMap((step) => {
    const [found] = attempt(() => answersTo(call(nameOf(ask), numberTerm(input + step)), planeOf(solved))) ?? [];
    const rationale = `Gives the value at ${input + step}, not at ${input}.`.replaceAll('-', '−');
    return found?.precise?.error === 0 ? [{ number: found.precise.value, rationale }] : [];
  });
}
