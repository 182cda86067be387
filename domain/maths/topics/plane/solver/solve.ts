import { InputError } from '../../../../input-error.js';
import type { Answer } from '../../../answers/answer.js';
import { type Found, withoutErrors, withSafeDigits } from '../../../answers/safe-digits.js';
import { printTerm } from '../../../expression/print-term.js';
import { argument, isCall } from '../../../expression/terms.js';
import type { FigureSpec } from '../../../spec.js';
import { parseFigure } from '../language/parse-figure.js';
import type { Extension, Solution, SolvedFigure } from '../types.js';
import { type Analysis, analyse, type Branch } from './analyse.js';
import { compileRows, toSolved } from './compile.js';
import { canFail, canHold } from './counterexample.js';
import { explainBranches, explainConflict, explainDrift } from './explain.js';
import type { Reading } from './key.js';
import { arranged } from './placement/arrange.js';
import { bestProportioned } from './placement/proportion.js';
import { resized } from './placement/resize.js';

/** The same spec and seed give the same figure. A spec that cannot be read is `unsupported`, not an error. */
export function solve(
  spec: FigureSpec,
  { seed = 0, extension }: { seed?: number | string; extension?: Extension } = {},
): Solution {
  try {
    return conclude(analyse(parseFigure(spec, extension), seed));
  } catch (error) {
    if (error instanceof InputError) return { outcome: 'unsupported', reason: error.message };
    throw error;
  }
}

function conclude(analysis: Analysis): Solution {
  const { finding } = analysis;
  switch (finding.kind) {
    case 'fixed':
      return concludeFixed(analysis, finding.branches, finding.doubt);
    case 'drifts':
      return { outcome: 'underdetermined', reason: explainDrift(analysis, finding.from, finding.to) };
    case 'impossible':
      return { outcome: 'contradictory', reason: explainConflict(analysis) };
    case 'exhausted':
      return {
        outcome: 'unsupported',
        reason: 'The solver ran out of its work budget. Leave out the points and facts that the key does not need.',
      };
  }
}

function concludeFixed(analysis: Analysis, found: Branch[], doubt: string | undefined): Solution {
  const { key, scope } = analysis;
  const branches = found.toSorted(([one], [other]) => (one.values[0] ?? 0) - (other.values[0] ?? 0));
  const distinct: Found[] = [];
  for (const answer of branches.flatMap(key.answers)) {
    if (!distinct.some((other) => key.sameAnswer(other, answer))) distinct.push(answer);
  }
  const [only] = distinct;
  if (!only) throw new InputError(`${printTerm(scope.figure.ask)} has no answer in this figure.`);
  if (distinct.length > 1) {
    const answers = distinct.map(withoutErrors);
    return {
      outcome: 'ambiguous',
      answers,
      reason: explainBranches(
        analysis,
        answers,
        branches.map(([first]) => first),
      ),
    };
  }
  if (doubt) throw new InputError(`An equation may have more roots than the one that was found. ${doubt}`);
  const answer = withSafeDigits(only, scope.figure.spec);
  if (isCall(scope.figure.ask, 'is') && !found[0]?.[0].exact && canGoOtherWay(analysis, answer)) {
    return {
      outcome: 'underdetermined',
      reason: `The facts allow ${printTerm(argument(scope.figure.ask, 0))} to be true or false. Add the fact that is missing, if the problem states it.`,
    };
  }
  return { outcome: 'determined', answer, solved: placed(analysis, found.flat(), answer) };
}

/** A check that solves a spec often wants only its key, so the placement waits until it is read. */
function placed(analysis: Analysis, readings: Reading[], key: Answer): SolvedFigure {
  const { figure, layout } = analysis.scope;
  const place = (): SolvedFigure => toSolved(figure, layout, resized(analysis, bestProportioned(analysis, readings)));
  // A question about curves can decline a placement, which must be known now.
  if (layout.anchored) return { ...place(), key };
  let known: SolvedFigure | undefined;
  const tidy = (): SolvedFigure => {
    known ??= arranged(place());
    return known;
  };
  return {
    figure,
    key,
    get points() {
      return tidy().points;
    },
    get unknowns() {
      return tidy().unknowns;
    },
  };
}

function canGoOtherWay({ scope, search }: Analysis, answer: Answer): boolean {
  const rows = compileRows(scope, () => scope.conditions(argument(scope.figure.ask, 0)), -1);
  return (answer.value ? canFail : canHold)(search, rows);
}
