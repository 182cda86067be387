// Solves equations as one would by hand: letters are eliminated until an equation has only one.
import { InputError } from '../../input-error.js';
import { variablesIn } from '../expression/arithmetic.js';
import { evaluatePrecisely, ONE, preciseTerm } from '../expression/operations.js';
import { type Precise, preciseSign } from '../expression/precise.js';
import { call, isCall, nameOf, nameTerm, replaced, SIGNS, subterms, type Term } from '../expression/terms.js';
import { gapOf, rootsOf } from './one-unknown.js';
import { gathered, isConstant, isPolynomial, opposite, powersOf, type Sum, sumOf, termOfSum, times } from './sums.js';

/** It lacks the letters that are free, or that elimination could not reach. */
export type Assignment = Map<string, Precise>;

interface Roots {
  /** Every solution extends one of these. */
  assignments: Assignment[];
  /** Why the roots of some equation in one letter could not be listed. */
  doubt?: string;
  /** Only a few cycles of a wave's roots are listed. */
  repeats?: boolean;
}

interface System {
  /** Each is zero. */
  gaps: Term[];
  inequalities: Term[];
}

interface Equation {
  gap: Term;
  sum: Sum;
  letters: string[];
}

/** `work` counts terms, so that a large system is given up at the same place on every machine. */
type Progress = Omit<Roots, 'assignments'> & { work: number };

const WORK = 20_000;
/** In terms, what finding the roots of one equation costs. */
const WORK_OF_ROOTS = 300;
const WAVES = ['sin', 'cos', 'tan', 'sind', 'cosd', 'tand'];

export const hasWave = (term: Term): boolean =>
  subterms(term).some((part) => isCall(part, ...WAVES) && variablesIn(part).length > 0);

/** For relations between expressions of letters. */
export function solveSystem(relations: Term[]): Roots {
  const progress: Progress = { work: WORK };
  const gaps = relations.filter((relation) => isCall(relation, '=')).map(gapOf);
  const found = reduce({ gaps, inequalities: relations.filter((relation) => !isCall(relation, '=')) }, progress);
  // Elimination can add a solution, as squaring does.
  const assignments = found.filter((values) => relations.every((relation) => truthOf(relation, values) !== false));
  return { assignments, doubt: progress.doubt, repeats: progress.repeats };
}

export function valueUnder(term: Term, values: Assignment): Precise | undefined {
  return evaluatePrecisely(term, (part) => (part.kind === 'name' ? values.get(part.name) : undefined));
}

const isCovered = (term: Term, values: Assignment): boolean => variablesIn(term).every((letter) => values.has(letter));

/** Undefined where a letter has no value. */
export function truthOf(relation: Term, values: Assignment): boolean | undefined {
  if (!isCovered(relation, values)) return undefined;
  const gap = valueUnder(gapOf(relation), values);
  return gap !== undefined && (SIGNS[nameOf(relation)] ?? []).includes(preciseSign(gap));
}

function reduce(system: System, progress: Progress): Assignment[] {
  for (const gap of system.gaps) progress.work -= subterms(gap).length;
  if (progress.work < 0) return [new Map()];
  const all = system.gaps.map((gap): Equation => {
    const sum = sumOf(gap);
    const written = isPolynomial(sum) ? termOfSum(sum) : gap;
    return { gap: written, sum, letters: variablesIn(written) };
  });
  const equations = all.filter(({ sum }) => sum.length > 0);
  if (equations.some(({ letters }) => letters.length === 0)) return [];
  const rest = (used?: Equation): System => ({
    ...system,
    gaps: equations.filter((equation) => equation !== used).map(({ gap }) => gap),
  });

  const linear = equations.flatMap((equation) =>
    equation.letters.flatMap((letter) => {
      const [constant = [], slope, higher] = powersOf(equation.sum, letter) ?? [];
      return slope && !higher ? { equation, letter, constant, slope } : [];
    }),
  );
  const isolate = ({ equation, letter, constant, slope }: (typeof linear)[number]): Assignment[] =>
    withValue(rest(equation), letter, call('/', termOfSum(opposite(constant)), termOfSum(slope)), progress);
  const plain = linear.find(({ slope }) => isConstant(slope));
  if (plain) return isolate(plain);

  // A wave comes last, since another equation may pick out one of its endless roots.
  const single = equations.filter(({ letters }) => letters.length === 1);
  for (const equation of single.toSorted((a, b) => Number(hasWave(a.gap)) - Number(hasWave(b.gap)))) {
    const [letter = ''] = equation.letters;
    const roots = listedRoots(equation.gap, letter, system.inequalities, progress);
    if (roots) return roots.flatMap((root) => withValue(rest(equation), letter, preciseTerm(root), progress));
  }

  const [mixed] = linear;
  if (mixed) {
    const others = rest(mixed.equation);
    const whereFlat = { ...others, gaps: [...others.gaps, termOfSum(mixed.slope), termOfSum(mixed.constant)] };
    return [...isolate(mixed), ...reduce(whereFlat, progress)];
  }
  const simpler = single.length === 0 ? consequenceOf(equations) : undefined;
  return simpler ? reduce({ ...system, gaps: [...rest().gaps, termOfSum(simpler)] }, progress) : [new Map()];
}

function listedRoots(gap: Term, letter: string, inequalities: Term[], progress: Progress): Precise[] | undefined {
  progress.work -= WORK_OF_ROOTS;
  try {
    const { roots, repeats } = rootsOf(gap, letter, inequalities);
    progress.repeats ||= repeats;
    return roots;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    progress.doubt = error.message;
    return undefined;
  }
}

function withValue({ gaps, inequalities }: System, letter: string, value: Term, progress: Progress): Assignment[] {
  const put = (term: Term): Term => replaced(term, { [letter]: value });
  return reduce({ gaps: gaps.map(put), inequalities: inequalities.map(put) }, progress).flatMap((values) => {
    if (!isCovered(value, values)) return [values];
    const number = valueUnder(value, values);
    return number ? [values.set(letter, number)] : [];
  });
}

/** A step of Euclid's algorithm: from two equations in some letter, one of lower degree in it. */
function consequenceOf(equations: Equation[]): Sum | undefined {
  for (const letter of new Set(equations.flatMap(({ letters }) => letters))) {
    const degreeOf = (sum: Sum): number => (powersOf(sum, letter)?.length ?? 0) - 1;
    const [low, high] = equations
      .map(({ sum }) => sum)
      .filter((sum) => degreeOf(sum) > 0)
      .sort((a, b) => degreeOf(a) - degreeOf(b));
    if (!low || !high) continue;
    const leadOf = (sum: Sum): Sum => powersOf(sum, letter)?.at(-1) ?? [];
    let rest = high;
    for (
      let steps = degreeOf(high);
      steps > 0 && degreeOf(rest) >= degreeOf(low) && rest.length * low.length < 1000;
      steps--
    ) {
      const shift = [{ coefficient: ONE, factors: Array<Term>(degreeOf(rest) - degreeOf(low)).fill(nameTerm(letter)) }];
      rest = gathered([...times(leadOf(low), rest), ...opposite(times(times(leadOf(rest), shift), low))]);
    }
    const degree = degreeOf(rest);
    if (degree === 0 ? variablesIn(termOfSum(rest)).length < 2 : degree > 0 && degree < degreeOf(low)) return rest;
  }
  return undefined;
}
