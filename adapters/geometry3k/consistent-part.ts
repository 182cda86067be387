// Textbooks print figures that cannot exist, and annotators slip, often far from what is asked.
import { parseTerm } from '../../domain/maths/expression/parse-term.js';
import { pointsIn } from '../../domain/maths/expression/terms.js';
import type { Budget } from '../../domain/maths/solver/least-squares.js';
import { bentAt } from './picture.js';
import { withoutPoint } from './repairs.js';
import type { Problem } from './row.js';
import { type Translation, translate, translateIfAble } from './translate.js';
import { agreed, noted, solveReading, type Verdict } from './verdict.js';

const MOST_SUBSETS = 150;

function isGiven(fact: string): boolean {
  return / = /.test(fact) && !/^\w+\([^=]*\) = (?:length|angle|measure)\([^=]*\)$/.test(fact);
}

/** Each attempt leaves something out in every possible way, and gives a key only if all the ways agree. */
export function fromConsistentPart(problem: Problem, budget: Budget): Verdict | undefined {
  const translation = translate(problem, 'annotated');
  const { facts, textFacts, picture, ask } = translation;
  const structure = facts.filter((fact) => !isGiven(fact));
  const solveWith = (kept: string[]): Verdict => solveReading({ ...translation, facts: kept }, budget);
  const points = [...picture.places.keys()];
  const crossings = points.filter((point) => bentAt(picture, point).lines.length > picture.lines.length + 1);
  const spokenOf = [ask, ...textFacts].flatMap((text) => pointsIn(parseTerm(text)));
  const withoutEachPoint = (): Translation[] =>
    points
      .filter((point) => !spokenOf.includes(point))
      .flatMap((point) => translateIfAble(withoutPoint(problem, point), 'drawn') ?? [])
      .filter((rest) => rest.ask === ask);
  const attempts: [string, () => Verdict[]][] = [
    [
      "the text's numbers alone fix the key",
      () => (textFacts.length > 0 ? [solveWith([...new Set([...structure, ...textFacts])])] : []),
    ],
    ['the fewest givens that fix the key agree on it', () => fewestGivens(translation, budget)],
    [
      'leaving out any one relation gives this key or none',
      () => structure.map((dropped) => solveWith(facts.filter((fact) => fact !== dropped))),
    ],
    [
      'lines said to run straight through a point do not',
      () => crossings.flatMap((point) => fewestGivens({ ...translation, picture: bentAt(picture, point) }, budget)),
    ],
    [
      'leaving out any one point that the text does not name gives this key or none',
      () =>
        withoutEachPoint().flatMap((rest) => {
          const verdict = solveReading(rest, budget);
          return verdict.outcome === 'contradictory' ? fewestGivens(rest, budget) : [verdict];
        }),
    ],
  ];
  for (const [reason, attempt] of attempts) {
    const verdict = agreed(attempt());
    if (verdict) return noted(verdict, `The forms conflict; ${reason}.`);
  }
  return undefined;
}

/** The verdicts of all the smallest sets of givens among which one fixes the key. */
function fewestGivens(translation: Translation, budget: Budget): Verdict[] {
  const givens = translation.facts.filter(isGiven);
  const structure = translation.facts.filter((fact) => !isGiven(fact));
  const solveWith = (some: string[]): Verdict =>
    solveReading({ ...translation, facts: [...structure, ...some] }, budget);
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
