// A worked solution written by code.

import type { Answer } from '../../../answers/answer.js';
import type { Step } from '../../../steps/step.js';
import { upToKey } from '../../../steps/up-to-key.js';
import type { SolvedFigure } from '../types.js';
import { type Chain, deriveChain } from './chain/derive.js';
import { narrate } from './chain/narrate.js';
import { coordinateSteps, objectEquationSteps } from './coordinate-solution.js';
import { inRoles, nameThePoints } from './hidden-names.js';

export function planeSteps(solved: SolvedFigure, answer: Answer): Step[] {
  const chain = deriveChain(solved);
  const steps = chain ? chainSteps(solved, chain) : (objectEquationSteps(solved) ?? coordinateSteps(solved, answer));
  return upToKey(steps, answer, solved.figure.spec);
}

/** Speaks of hidden points by their roles where it can, and otherwise names them first. */
const chainSteps = (solved: SolvedFigure, chain: Chain): Step[] =>
  inRoles(solved, chain) ?? [nameThePoints(solved.figure), ...narrate(chain)];
