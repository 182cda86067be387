// Solves one problem: as annotated, and where that gives no key, by the readings that a careful student would try next.
import { parseFigure } from '../figures/language/parse-figure.js';
import { analyse } from '../figures/solver/analyse.js';
import { WORK_BUDGET } from '../figures/solver/compile.js';
import type { Budget } from '../figures/solver/least-squares.js';
import type { Solution } from '../figures/types.js';
import { drawnBranch } from './branch.js';
import { bentAt, type Picture } from './picture.js';
import type { Problem } from './row.js';
import { toSpec } from './to-spec.js';
import { type Translation, translate } from './translate.js';

export interface Verdict {
  outcome: Solution['outcome'];
  value: number | null;
  reason?: string;
}

/** Derivations from rounded givens differ by about this much. */
const AGREE_WITHIN = 0.01;
const MOST_SUBSETS = 150;

function solveReading(
  translation: Translation,
  facts = translation.facts,
  budget: Budget = { left: WORK_BUDGET },
): Verdict {
  const { finding, key, scope } = analyse(parseFigure(toSpec({ ...translation, facts })), 0, {
    budget,
    trustsSketch: true,
  });
  if (finding.kind === 'impossible')
    return { outcome: 'contradictory', value: null, reason: 'No figure satisfies the logic forms.' };
  if (finding.kind === 'exhausted')
    return { outcome: 'unsupported', value: null, reason: 'The solver ran out of its work budget.' };
  if (finding.kind === 'drifts') {
    return {
      outcome: 'underdetermined',
      value: null,
      reason: [`The logic forms do not fix ${translation.ask}`, ...translation.skipped].join('; '),
    };
  }
  const { branches } = finding;
  const branch = branches.length === 1 ? branches[0] : drawnBranch(translation.picture, scope.layout, branches);
  const values = (branch ? [branch] : branches).flatMap(key.answers).map(({ value }) => Number(value));
  if (!branch)
    return { outcome: 'ambiguous', value: null, reason: `The picture does not choose between ${values.join(', ')}.` };
  return { outcome: 'determined', value: values[0] ?? null };
}

function noted(verdict: Verdict | undefined, reason: string): Verdict | undefined {
  return verdict?.outcome === 'determined' ? { ...verdict, reason } : undefined;
}

/** A key that did not come from the forms exactly as annotated says so in its reason. */
export function solveProblem(problem: Problem): Verdict {
  const annotated = translate(problem, 'annotated');
  const first = solveReading(annotated);
  if (first.outcome === 'determined' || first.outcome === 'unsupported') return first;
  const drawn = translate(problem, 'drawn');
  const isSame = JSON.stringify(toSpec(drawn)) === JSON.stringify(toSpec(annotated));
  const second = isSame ? first : solveReading(drawn);
  return (
    noted(second, 'Uses what the diagram shows without a mark.') ??
    (first.outcome === 'contradictory' && second.outcome === 'contradictory'
      ? fromConsistentPart(annotated)
      : undefined) ??
    first
  );
}

/** Textbooks print figures that cannot exist, and annotators slip, often far from what is asked. */
function fromConsistentPart(translation: Translation): Verdict | undefined {
  const { facts, textFacts } = translation;
  const isGiven = (fact: string): boolean =>
    / = /.test(fact) && !/^\w+\([^=]*\) = (?:length|angle|measure)\([^=]*\)$/.test(fact);
  const [givens, structure] = [facts.filter(isGiven), facts.filter((fact) => !isGiven(fact))];
  const budget = { left: 2 * WORK_BUDGET };
  const solveWith = (kept: string[]): Verdict => solveReading(translation, kept, budget);
  const fewest = (picture: Picture): Verdict[] =>
    fewestGivens(givens, (some) => solveReading({ ...translation, picture }, [...structure, ...some], budget));
  const crossings = [...translation.picture.places.keys()].filter(
    (point) => bentAt(translation.picture, point).lines.length > translation.picture.lines.length + 1,
  );
  const attempts: [string, () => Verdict[]][] = [
    [
      "the text's numbers alone fix the key",
      () => (textFacts.length > 0 ? [solveWith([...new Set([...structure, ...textFacts])])] : []),
    ],
    ['the fewest givens that fix the key agree on it', () => fewest(translation.picture)],
    [
      'leaving out any one relation gives this key or none',
      () => structure.map((dropped) => solveWith(facts.filter((fact) => fact !== dropped))),
    ],
    [
      'lines said to run straight through a point do not',
      () => crossings.flatMap((point) => fewest(bentAt(translation.picture, point))),
    ],
  ];
  for (const [reason, attempt] of attempts) {
    const verdict = agreed(attempt());
    if (verdict) return noted(verdict, `The forms conflict; ${reason}.`);
  }
  return undefined;
}

function agreed(verdicts: Verdict[]): Verdict | undefined {
  if (verdicts.some(({ outcome }) => outcome === 'unsupported')) return undefined;
  const determined = verdicts.filter(({ outcome }) => outcome === 'determined');
  const values = determined.map(({ value }) => value ?? Number.NaN);
  return Math.max(...values) - Math.min(...values) <= AGREE_WITHIN * Math.abs(values[0] ?? 0)
    ? determined[0]
    : undefined;
}

/** The verdicts of all the smallest sets of givens among which one fixes the key. */
function fewestGivens(givens: string[], solveWith: (some: string[]) => Verdict): Verdict[] {
  let subsets: string[][] = [[]];
  for (let tried = 1; subsets.length > 0 && tried <= MOST_SUBSETS; tried += subsets.length) {
    const verdicts = subsets.map(solveWith);
    if (verdicts.some(({ outcome }) => outcome === 'determined' || outcome === 'unsupported')) return verdicts;
    subsets = subsets
      .filter((_, index) => verdicts[index]?.outcome !== 'contradictory')
      .flatMap((subset) => givens.slice(givens.indexOf(subset.at(-1) ?? '') + 1).map((given) => [...subset, given]));
  }
  return [];
}
