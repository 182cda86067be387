// What is worked out once about the problem that variants are made from.

import type { Answer } from '../../../answers/answer.js';
import { compute } from '../../../expression/arithmetic.js';
import { placesAsked } from '../../../expression/rounding.js';
import { argument } from '../../../expression/terms.js';
import { solve } from '../solver/solve.js';
import type { Given, Refit, SolvedFigure } from '../types.js';
import { type Chain, deriveChain, usesTrigonometry } from '../wording/chain/derive.js';
import { dimensionOf } from '../wording/statements/phrases.js';
import { dependentFacts } from './dependent-givens.js';
import { givensOf } from './givens.js';
import { likenessTest, numbersIn, UNTIDIEST, untidiness } from './likeness.js';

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
  refit: Refit | undefined;
  drawWork: number;
  solveWork: number;
  isAlike(variant: SolvedFigure): boolean;
}

export function sourceOf(solved: SolvedFigure): Source | undefined {
  const { figure } = solved;
  const solution = solve(figure.spec, { extension: figure.extension });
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
  const refit = figure.extension.variants?.refit(figure);
  if (givens.length === 0 && !refit) return undefined;
  const checks = figure.facts
    .filter((fact, index) => dependent.includes(index) && Number.isInteger(compute(argument(fact, 1))))
    .flatMap((fact) => deriveChain({ ...solved, figure: { ...free, ask: argument(fact, 0) } }) ?? []);
  // Where a triangle costs 1.
  const work = figure.extension.variants?.work(figure) ?? Math.max(1, figure.points.length / 3) ** 1.5;
  const solveWork = work * (dependent.length > 0 ? 2 : 1);
  return {
    solved,
    answer,
    givens,
    dependent,
    chain,
    checks,
    refit,
    solveWork,
    drawWork: refit ? 1 / 50 : 1 / 2000,
    untidiness: placesAsked(figure.spec) !== undefined && untidy > 1 ? UNTIDIEST : untidy,
    isAlike: likenessTest(solved),
  };
}
