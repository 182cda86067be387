// Solves one problem: as annotated, and where that gives no key, by the readings that a careful student would try next.

import type { Budget } from '../../domain/maths/solver/least-squares.js';
import { WORK_BUDGET } from '../../domain/maths/topics/plane/solver/compile.js';
import { fromConsistentPart } from './consistent-part.js';
import { withMisnamedPointsPlaced } from './repairs.js';
import type { Problem } from './row.js';
import { toSpec } from './to-spec.js';
import { translate, translateIfAble } from './translate.js';
import { agreed, noted, solveReading, type Verdict } from './verdict.js';

/** A key that did not come from the forms exactly as annotated says so in its reason. */
export function solveProblem(problem: Problem): Verdict {
  // All the readings of one problem share it.
  const budget = { left: 3 * WORK_BUDGET };
  const annotated = translateIfAble(problem, 'annotated');
  const first = annotated && solveReading(annotated, budget);
  if (first?.outcome === 'determined' || first?.outcome === 'unsupported') return first;
  const drawn = translate(problem, 'drawn');
  const isSame = first && JSON.stringify(toSpec(drawn)) === JSON.stringify(toSpec(annotated));
  const second = isSame ? first : solveReading(drawn, budget);
  const isConflict = first?.outcome === 'contradictory' && second.outcome === 'contradictory';
  return (
    noted(second, 'Uses what the diagram shows without a mark.') ??
    fromMisnamedPoints(problem, budget) ??
    (isConflict ? fromConsistentPart(problem, budget) : undefined) ??
    first ??
    second
  );
}

/** Every drawn point that the name could mean must give the same key, or no figure at all. */
function fromMisnamedPoints(problem: Problem, budget: Budget): Verdict | undefined {
  const possible = withMisnamedPointsPlaced(problem)
    .flatMap((repaired) => translateIfAble(repaired, 'drawn') ?? [])
    .map((translation) => solveReading(translation, budget))
    .filter(({ outcome }) => outcome !== 'contradictory');
  return possible.every(({ outcome }) => outcome === 'determined')
    ? noted(agreed(possible), 'A form names a point that is not drawn; every drawn point that fits gives this key.')
    : undefined;
}
