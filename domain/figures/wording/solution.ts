// A worked solution written by code.

import { formatAnswer } from '../answers/format.js';
import { roundedText } from '../answers/rounding.js';
import type { Answer, SolvedFigure } from '../types.js';
import { type Chain, deriveChain } from './chain/derive.js';
import { narrate } from './chain/narrate.js';
import { coordinateSteps } from './coordinate-solution.js';
import { curveSteps } from './curves/curve-steps.js';
import { mentionsHidden, nameThePoints, quantitiesByRole, withoutShapeName } from './hidden-names.js';
import { isClose } from './terms.js';

export function plainSolution(solved: SolvedFigure, answer: Answer): string {
  const chain = deriveChain(solved);
  const steps = chain ? chainSteps(solved, chain) : (curveSteps(solved, answer) ?? coordinateSteps(solved, answer));
  const { decimals } = solved.figure.spec;
  const key = formatAnswer(answer, { decimals });
  const isRounded =
    answer.type === 'number' &&
    key !== formatAnswer(answer) &&
    !isClose(Number(roundedText(answer.value, decimals)), answer.value);
  return [
    ...steps,
    `${isRounded ? 'Rounded, the' : 'The'} answer is ${answer.type === 'boolean' ? key.toLowerCase() : key}.`,
  ].join('\n');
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
