// A worked solution written by code.

import type { Answer } from '../../../answers/answer.js';
import { exactOf, formatAnswer } from '../../../answers/format.js';
import { placesAsked, roundedText } from '../../../expression/rounding.js';
import { curveSteps } from '../../graphs/steps/curve-steps.js';
import type { SolvedFigure } from '../types.js';
import { type Chain, deriveChain } from './chain/derive.js';
import { narrate } from './chain/narrate.js';
import { equalsValue } from './chain/show-working.js';
import { coordinateSteps } from './coordinate-solution.js';
import { mentionsHidden, nameThePoints, quantitiesByRole, withoutShapeName } from './hidden-names.js';
import { isClose } from './terms.js';

export function plainSolution(solved: SolvedFigure, answer: Answer): string {
  const chain = deriveChain(solved);
  const steps = chain ? chainSteps(solved, chain) : (curveSteps(solved, answer) ?? coordinateSteps(solved, answer));
  const decimals = placesAsked(solved.figure.spec);
  const key = formatAnswer(answer, { decimals });
  const isRounded =
    answer.type === 'number' &&
    key !== formatAnswer(answer) &&
    (exactOf(answer) !== undefined || !isClose(Number(roundedText(answer.value, decimals)), answer.value, 1e-9));
  return [
    ...withSafeSteps(steps, solved, answer),
    `${isRounded ? 'Rounded, the' : 'The'} answer is ${answer.type === 'boolean' ? key.toLowerCase() : key}.`,
  ].join('\n');
}

/** The working is in floating point. It gets the key's own digits, and loses any step with more than it can know. */
function withSafeSteps(steps: string[], { figure }: SolvedFigure, answer: Answer): string[] {
  const key = formatAnswer(answer, figure.spec);
  const isLong = answer.type === 'number' && exactOf(answer) !== undefined;
  const [vague, sign] = [isLong ? `${equalsValue(answer.value)}.` : '', figure.spec.decimals === undefined ? '=' : '≈'];
  const known = `${key} ${formatAnswer(answer)} ${JSON.stringify(figure.spec)}`;
  const isSafe = (numeral: string): boolean =>
    numeral.replace(/^[0.]+|\./g, '').length <= 15 ||
    (/^\d+$/.test(numeral) && Number.isSafeInteger(Number(numeral))) ||
    known.includes(numeral);
  return steps
    .map((step, index) =>
      isLong && index === steps.length - 1 && step.endsWith(vague)
        ? `${step.slice(0, -vague.length)}${sign} ${key}.`
        : step,
    )
    .filter((step) => (step.match(/\d+(?:\.\d+)?/g) ?? []).every(isSafe));
}

/** Speaks of hidden points by their roles where it can, and otherwise names them first. */
function chainSteps(solved: SolvedFigure, chain: Chain): string[] {
  const { figure } = solved;
  const steps = narrate(chain);
  if (!mentionsHidden(steps.join(' '), figure)) return steps;
  const byRoles = narrate({ ...chain, quantities: quantitiesByRole(solved, chain) }).map((step) =>
    withoutShapeName(step, figure),
  );
  return mentionsHidden(byRoles.join(' '), figure) ? [nameThePoints(figure), ...steps] : byRoles;
}
