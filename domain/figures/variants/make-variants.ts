// The same problem with other numbers. Every variant is solved afresh, so nothing about it is carried over on trust.

import { InputError } from '../../input-error.js';
import { seededRandom } from '../../random.js';
import { printTerm } from '../language/print-term.js';
import { call, isCall, nameOf } from '../language/terms.js';
import { solve } from '../solver/solve.js';
import type { FigureSpec } from '../spec.js';
import type { Answer, Figure, SolvedFigure, Term } from '../types.js';
import { compute } from '../wording/chain/algebra.js';
import { type Chain, deriveChain, usesTrigonometry } from '../wording/chain/derive.js';
import { replay } from '../wording/chain/replay.js';
import { hasCurves } from '../wording/statements/curve-phrases.js';
import { dimensionOf } from '../wording/statements/phrases.js';
import { argsOf, namesIn, rewrite } from '../wording/terms.js';
import { dependentFacts, restated } from './dependent-givens.js';
import { type Given, givensOf, resample, withNumbers } from './givens.js';
import { isSameKind, likenessTest, numbersIn, untidiness } from './likeness.js';

export interface Variant {
  spec: FigureSpec;
  solved: SolvedFigure;
  answer: Answer;
}

const MAX_VARIANTS = 1000;
/** Budgets for each level of tidiness, as a fixed part and a part for each variant asked for. */
const DRAWS = { fixed: 2000, each: 200 };
const SOLVES = { fixed: 60, each: 6 };

/** Up to `count` variants, all different; fewer when no more are found. */
export function makeVariants(
  original: SolvedFigure,
  { count, seed }: { count: number; seed: number | string },
): Variant[] {
  if (!Number.isInteger(count) || count < 0 || count > MAX_VARIANTS) {
    throw new InputError(`Ask for 0 to ${MAX_VARIANTS} variants of an item, not ${count}.`);
  }
  const source = count > 0 ? sourceOf(original) : undefined;
  if (!source) return [];
  const random = seededRandom('variants', seed, JSON.stringify(original.figure.spec));
  const variants: Variant[] = [];
  const settled = new Set([source.givens.map(({ value }) => value).join()]);
  /** Solved, and sound but for a key that was too untidy at the time. */
  let reserve: Variant[] = [];
  for (let allowed = source.untidiness; allowed <= 4 && variants.length < count; allowed++) {
    const isTidy = (values: number[]) => values.every((value) => untidiness(value) <= allowed);
    variants.push(...reserve.filter(({ answer }) => isTidy(numbersIn(answer))));
    reserve = reserve.filter((variant) => !variants.includes(variant));
    const draws = DRAWS.fixed + DRAWS.each * count;
    let solvesLeft = SOLVES.fixed + SOLVES.each * count;
    const tried = new Set(settled);
    for (let draw = 0; draw < draws && solvesLeft > 0 && variants.length < count; draw++) {
      const values = resample(source.givens, Math.min(1, (4 * draw) / draws + variants.length / 150), random);
      if (tried.has(values.join())) continue;
      tried.add(values.join());
      const numbers = new Map(
        source.givens.flatMap(({ numerals }, index) =>
          numerals.map((numeral): [Term, number] => [numeral, values[index] ?? 0]),
        ),
      );
      // Reworking the theorem chain predicts the key for far less than a solve costs.
      const predicted = source.chain ? replay(source.chain, (_, equation) => withNumbers(equation, numbers)) : [];
      if (!predicted || !isTidy(predicted)) continue;
      solvesLeft--;
      settled.add(values.join());
      const variant = solveVariant(source, numbers, seed);
      if (variant) (isTidy(numbersIn(variant.answer)) ? variants : reserve).push(variant);
    }
  }
  return variants.slice(0, count);
}

interface Source {
  solved: SolvedFigure;
  answer: Answer;
  untidiness: number;
  givens: Given[];
  /** Indexes of the facts that are measured anew rather than chosen. */
  dependent: number[];
  /** Absent where it uses a dependent given. */
  chain: Chain | undefined;
  isAlike(variant: SolvedFigure): boolean;
}

function sourceOf(solved: SolvedFigure): Source | undefined {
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
  const givens = givensOf(free, untidy < 4 && restsOnAngles);
  if (givens.length === 0) return undefined;
  return {
    solved,
    answer,
    givens,
    dependent,
    chain,
    untidiness: figure.spec.decimals !== undefined && untidy > 1 ? 4 : untidy,
    isAlike: likenessTest(solved),
  };
}

function solveVariant(source: Source, numbers: Map<Term, number>, seed: number | string): Variant | undefined {
  const { figure, points, unknowns } = source.solved;
  const changed = (term: Term) =>
    isCall(term, 'curve', 'conic', '=') ? withoutUnitFactors(withNumbers(term, numbers)) : withNumbers(term, numbers);
  const specOf = (facts: Term[]): FigureSpec => ({
    ...figure.spec,
    objects: figure.objects.map((object) => printTerm(changed(object))),
    constraints: facts.map((fact) => ({ fact: printTerm(fact) })),
    ask: printTerm(changed(figure.ask)),
    ...(figure.points.length > 0 && { sketch: points }),
  });
  const facts = figure.facts.map(changed);
  let spec = specOf(facts.filter((_, index) => !source.dependent.includes(index)));
  let solution = solve(spec, { seed });
  if (source.dependent.length > 0 && solution.outcome === 'determined') {
    const { solved } = solution;
    const complete = facts.flatMap((fact, index) =>
      source.dependent.includes(index) ? (restated(fact, solved) ?? []) : fact,
    );
    if (complete.length < facts.length) return undefined;
    spec = specOf(complete);
    solution = solve(spec, { seed });
  }
  if (
    solution.outcome !== 'determined' ||
    !isSameKind(solution.answer, source.answer) ||
    !source.isAlike(solution.solved)
  )
    return undefined;
  // A letter that was a positive whole number stays one.
  const keepsLetters =
    hasCurves(figure) ||
    figure.unknowns.every((name) => {
      const [before = 0, after = 0] = [unknowns[name], solution.solved.unknowns[name]];
      return nameOf(figure.ask) === name
        ? before * after > 0 || before === 0
        : untidiness(before) > 0 || !isLetterInFormula(figure, name) || untidiness(after) === 0;
    });
  return keepsLetters ? { spec, solved: solution.solved, answer: solution.answer } : undefined;
}

const isLetterInFormula = ({ facts }: Figure, name: string): boolean =>
  facts.flatMap(argsOf).some((side) => side.kind === 'call' && namesIn(side).includes(name));

/** `1x + 5` is written `x + 5`. */
function withoutUnitFactors(term: Term): Term {
  return rewrite(term, (part) => {
    const [factor, rest] = isCall(part, '*') ? part.args : [];
    if (!factor || !rest || Math.abs(compute(factor)) !== 1) return undefined;
    return compute(factor) === 1 ? withoutUnitFactors(rest) : call('neg', withoutUnitFactors(rest));
  });
}
