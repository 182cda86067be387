// The same problem with other numbers. Every variant is solved afresh, so nothing about it is carried over on trust.

import { InputError } from '../../../../input-error.js';
import { type Random, seededRandom } from '../../../../random.js';
import type { Answer } from '../../../answers/answer.js';
import { compute } from '../../../expression/arithmetic.js';
import { printTerm } from '../../../expression/print-term.js';
import { argumentsOf, call, isCall, nameOf, namesIn, rewrite, type Term } from '../../../expression/terms.js';
import type { FigureSpec } from '../../../spec.js';
import type { Fingerprint } from '../../../topic.js';
import { hasDefinitions } from '../language/words.js';
import { solve } from '../solver/solve.js';
import type { Figure, SolvedFigure } from '../types.js';
import { replay } from '../wording/chain/replay.js';
import { restated } from './dependent-givens.js';
import { fingerprintOf, type Statements } from './fingerprint.js';
import { makesEqual, resample, withNumbers } from './givens.js';
import { isAsTidy, isSameKind, numbersIn, UNTIDIEST, untidiness } from './likeness.js';
import { type Source, sourceOf } from './source.js';

export interface Variant {
  spec: FigureSpec;
  solved: SolvedFigure;
  answer: Answer;
  problem: Fingerprint;
}

const MAX_VARIANTS = 1000;
/** In solves of a triangle, some seconds in all. It is counted, not timed, so that the result is reproducible. */
const WORK = 620;
/** The most that one level of tidiness may spend, so that a rare tidy key leaves work for the rest. */
const WORK_PER_LEVEL = { fixed: 120, each: 2 };
const DRAWS = { fixed: 2000, each: 200, most: 30_000 };

/** Up to `count` variants, all different problems and none that `isTaken`; fewer when no more are found. */
export function makeVariants(
  original: SolvedFigure,
  { count, seed, isTaken }: { count: number; seed: number | string; isTaken?: (problem: Fingerprint) => boolean },
): Variant[] {
  if (!Number.isInteger(count) || count < 0 || count > MAX_VARIANTS) {
    throw new InputError(`Ask for 0 to ${MAX_VARIANTS} variants of an item, not ${count}.`);
  }
  const source = count > 0 ? sourceOf(original) : undefined;
  if (!source) return [];
  const random = seededRandom('variants', seed, JSON.stringify(original.figure.spec));
  const variants: Variant[] = [];
  const made = new Set(
    [original.figure, changedBy(original.figure, new Map())].map((one) => fingerprintOf(one).givens),
  );
  const isNew = (problem: Fingerprint): boolean => !made.has(problem.givens) && !isTaken?.(problem);
  const solvedAlready = new Set<string>();
  /** Sound, but for a key that was too untidy at the time. */
  let reserve: Variant[] = [];
  let work = WORK;
  for (let level = source.untidiness; level <= UNTIDIEST && variants.length < count; level++) {
    const isTidy = (values: number[]) => values.every((value) => isAsTidy(value, level));
    variants.push(...reserve.filter(({ answer }) => isTidy(numbersIn(answer))));
    reserve = reserve.filter((variant) => !variants.includes(variant));
    const draws = Math.min(DRAWS.most, DRAWS.fixed + DRAWS.each * count);
    const floor = Math.max(0, work - WORK_PER_LEVEL.fixed - WORK_PER_LEVEL.each * count * source.solveWork);
    const drawn = new Set<string>();
    for (let draw = 0; draw < draws && work > floor && variants.length < count; draw++) {
      work -= source.drawWork;
      const proposal = propose(source, Math.min(1, (4 * draw) / draws + variants.length / 150), random, drawn);
      if (!proposal || !isTidy(proposal.key)) continue;
      const figure = proposal.figure();
      if (solvedAlready.has(textOf(figure)) || !isNew(fingerprintOf(figure))) continue;
      solvedAlready.add(textOf(figure));
      work -= source.solveWork;
      const variant = solveVariant(source, figure, seed);
      if (!variant || !isNew(variant.problem)) continue;
      made.add(variant.problem.givens);
      (isTidy(numbersIn(variant.answer)) ? variants : reserve).push(variant);
    }
  }
  return variants.slice(0, count);
}

const textOf = ({ objects, facts, ask }: Statements): string => [...objects, ...facts, ask].map(printTerm).join();

/** New numbers, with the key where it can be foreseen: reworking a theorem chain costs far less than a solve. */
function propose(
  source: Source,
  reach: number,
  random: Random,
  drawn: Set<string>,
): { figure(): Statements; key: number[] } | undefined {
  const { figure } = source.solved;
  if (source.refit) {
    const fit = source.refit(source.solved, reach, random, drawn);
    return fit && { key: fit.key, figure: () => ({ ...figure, facts: fit.facts }) };
  }
  const values = resample(source.givens, reach, random);
  if (drawn.has(values.join()) || makesEqual(source.givens, values)) return undefined;
  drawn.add(values.join());
  const numbers = new Map(
    source.givens.flatMap(({ numerals }, index) =>
      numerals.map((numeral): [Term, number] => [numeral, values[index] ?? 0]),
    ),
  );
  const key = source.chain ? replay(source.chain, (_, equation) => withNumbers(equation, numbers)) : [];
  const implied = source.checks.map(
    (chain) => replay(chain, (_, equation) => withNumbers(equation, numbers))?.[0] ?? Number.NaN,
  );
  return key && implied.every((value) => isAsTidy(value, 0))
    ? { key, figure: () => changedBy(figure, numbers) }
    : undefined;
}

function changedBy({ objects, facts, ask }: Statements, numbers: Map<Term, number>): Statements {
  const changed = (term: Term) => withoutUnitFactors(withNumbers(term, numbers));
  return { objects: objects.map(changed), facts: facts.map(changed), ask: changed(ask) };
}

function solveVariant(source: Source, statements: Statements, seed: number | string): Variant | undefined {
  const { figure, points, unknowns } = source.solved;
  const specOf = (facts: Term[]): FigureSpec => ({
    ...figure.spec,
    objects: statements.objects.map(printTerm),
    constraints: facts.map((fact) => ({ fact: printTerm(fact) })),
    ask: printTerm(statements.ask),
    ...(figure.points.length > 0 && { sketch: points }),
  });
  const { facts } = statements;
  let spec = specOf(facts.filter((_, index) => !source.dependent.includes(index)));
  let solution = solve(spec, { seed, extension: figure.extension });
  if (source.dependent.length > 0 && solution.outcome === 'determined') {
    const { solved } = solution;
    const complete = facts.flatMap((fact, index) =>
      source.dependent.includes(index) ? (restated(fact, solved) ?? []) : fact,
    );
    if (complete.length < facts.length) return undefined;
    spec = specOf(complete);
    solution = solve(spec, { seed, extension: figure.extension });
  }
  if (
    solution.outcome !== 'determined' ||
    !isSameKind(solution.answer, source.answer) ||
    !source.isAlike(solution.solved)
  )
    return undefined;
  // A letter that was a positive whole number stays one.
  const keepsLetters =
    hasDefinitions(figure) ||
    figure.unknowns.every((name) => {
      const [before = 0, after = 0] = [unknowns[name], solution.solved.unknowns[name]];
      return nameOf(figure.ask) === name
        ? before * after > 0 || before === 0
        : untidiness(before) > 0 || !isLetterInFormula(figure, name) || untidiness(after) === 0;
    });
  const { solved, answer } = solution;
  return keepsLetters ? { spec, solved, answer, problem: fingerprintOf(solved.figure) } : undefined;
}

const isLetterInFormula = ({ facts }: Figure, name: string): boolean =>
  facts.flatMap(argumentsOf).some((side) => side.kind === 'call' && namesIn(side).includes(name));

/** `1x + 5` is written `x + 5`. */
function withoutUnitFactors(term: Term): Term {
  return rewrite(term, (part) => {
    const [factor, rest] = isCall(part, '*') ? part.args : [];
    if (!factor || !rest || Math.abs(compute(factor)) !== 1) return undefined;
    return compute(factor) === 1 ? withoutUnitFactors(rest) : call('neg', withoutUnitFactors(rest));
  });
}
