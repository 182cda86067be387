// What is worked out once about the problem that variants are made from.

import type { Answer } from '../../../answers/answer.js';
import { compute } from '../../../expression/arithmetic.js';
import { placesAsked } from '../../../expression/rounding.js';
import { argument, isCall } from '../../../expression/terms.js';
import { solve } from '../solver/solve.js';
import type { Figure, SolvedFigure } from '../types.js';
import { type Chain, deriveChain, usesTrigonometry } from '../wording/chain/derive.js';
import { hasCurves } from '../wording/statements/curve-phrases.js';
import { dimensionOf } from '../wording/statements/phrases.js';
import { dependentFacts } from './dependent-givens.js';
import { type Given, givensOf } from './givens.js';
import { likenessTest, numbersIn, UNTIDIEST, untidiness } from './likeness.js';
import { canRefit } from './refit.js';

export interface Source {
  solved: SolvedFigure;
  answer: Answer;
  untidiness: number;
  givens: Given[];
  /** Indexes of the facts that are measured anew rather than chosen. */
  dependent: number[];
  /** From the freely chosen givens alone. */

  chain: Chain | undefined;
  /** Chains to the dependent givens that are whole numbers, and have to stay so. */
  checks: Chain[];
  refits: boolean;
  drawWork: number;
  solveWork: number;
  isAlike(variant: SolvedFigure): boolean;
}

export function sourceOf(solved: SolvedFigure): Source | undefined {
  const { figure } = solved;
  const solution = solve(figure.spec);
  if (solution.outcome !== 'determined') return undefined;
  const { answer } = solution;
  const untidy = Math.max(0, ...numbersIn(answer).map(untidiness));
  const dependent = dependentFacts(figure);
  const free = { ...figure, facts: figure.facts.filter((_, index) => !dependent.includes(index)) };
  const chain = deriveChain(dependent.length > 0 ? { ...solved, figure: free } : solved);
  const restsOnAngles = chain
    ? chain.steps.some(({ rule }) => rule?.reason.includes('°–') || usesTrigonometry(rule))
    : dimensionOf(figure.ask) !== 'angle';
  const givens = givensOf(free, untidy < UNTIDIEST && restsOnAngles);
  const refits = canRefit(figure);
  if (givens.length === 0 && !refits) return undefined;
  const checks = figure.facts
    .filter((fact, index) => dependent.includes(index) && Number.isInteger(compute(argument(fact, 1))))
    .flatMap((fact) => deriveChain({ ...solved, figure: { ...free, ask: argument(fact, 0) } }) ?? []);
  const solveWork = workOf(figure) * (dependent.length > 0 ? 2 : 1);
  return {
    solved,
    answer,
    givens,
    dependent,
    chain,
    checks,
    refits,
    solveWork,
    drawWork: refits ? 1 / 50 : 1 / 2000,
    untidiness: placesAsked(figure.spec) !== undefined && untidy > 1 ? UNTIDIEST : untidy,
    isAlike: likenessTest(solved),
  };
}

/** Roughly what one solve costs, where a triangle costs 1. A curve that must turn at a point is by far the dearest. */
function workOf(figure: Figure): number {
  if (!hasCurves(figure)) return Math.max(1, figure.points.length / 3) ** 1.5;
  const turns = figure.facts.some((fact) => isCall(fact, 'vertex', 'extremum', 'localMax', 'localMin'));
  return 1 + figure.unknowns.length * (turns ? 15 : 2);
}
