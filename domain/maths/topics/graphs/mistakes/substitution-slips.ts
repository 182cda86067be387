// Mistakes in working out a formula at a number, as for f(−2).

import { compute, variablesIn } from '../../../expression/arithmetic.js';
import { displayTerm } from '../../../expression/display-term.js';
import { argument, argumentsOf, call, isCall, nameOf, rewrite, type Term } from '../../../expression/terms.js';
import { both, type Candidate, type Slip, WEAKNESS } from '../../../options/candidate.js';
import type { SolvedFigure } from '../../plane/types.js';
import { pairs } from '../../plane/wording/terms.js';
import { fittedFunction } from '../fitted.js';
import { signSlips } from './equation-slips.js';

const MAX_SLIPS = 8;

const isConstant = (term: Term): boolean => variablesIn(term).length === 0;

const everywhere = (change: (part: Term) => Term | undefined) => (formula: Term) => rewrite(formula, change);

const POWER_SLIPS: Slip<Term>[] = [
  [
    'Multiplies by the coefficient before taking the power.',
    everywhere((part) => {
      const [factor, power] = isCall(part, '*') ? part.args : [];
      return factor && isConstant(factor) && isCall(power, '^')
        ? call('^', call('*', factor, argument(power, 0)), argument(power, 1))
        : undefined;
    }),
  ],
  [
    'Multiplies by the exponent instead of taking the power.',
    everywhere((part) => (isCall(part, '^') ? call('*', ...part.args) : undefined)),
  ],
  [
    'Takes the square of a negative number to be negative.',
    everywhere((part) =>
      isCall(part, '^') && compute(argument(part, 1)) === 2
        ? call('*', argument(part, 0), call('abs', argument(part, 0)))
        : undefined,
    ),
  ],
];

export function substitutionSlips(solved: SolvedFigure): Candidate[] {
  const { ask } = solved.figure;
  const curve = fittedFunction(solved, nameOf(ask));
  const [input] = argumentsOf(ask);
  if (!curve?.formula || !input) return [];
  const { formula, variable } = curve;
  const workOut = (term: Term) => compute(term, (name) => (name === variable ? compute(input) : undefined));
  const lastLeftOut: Slip<Term>[] = isCall(formula, '+', '-')
    ? [[`Leaves out the last term, ${displayTerm(argument(formula, 1))}.`, (term) => argument(term, 0)]]
    : [];
  const slips = [...signSlips(formula), ...POWER_SLIPS, ...lastLeftOut]
    .filter(([, make]) => workOut(make(formula)) !== workOut(formula))
    .slice(0, MAX_SLIPS);
  const candidate = (term: Term, rationale: string, weakness: number): Candidate => ({
    answer: { type: 'number', value: workOut(term) },
    rationale,
    weakness,
  });
  return [
    ...slips.map(([rationale, make]) => candidate(make(formula), rationale, WEAKNESS.misappliedStep)),
    ...pairs(slips).map(([[first, makeFirst], [second, makeSecond]]) =>
      candidate(makeSecond(makeFirst(formula)), both(first, second), WEAKNESS.compound),
    ),
  ];
}
