// Other numbers in the same problem. A variant is kept only when it takes the same steps to an answer of the same look.
import type { Random } from '../../../random.js';
import { printTerm } from '../../expression/print-term.js';
import { argument, call, isCall, numberTerm, subterms, type Term } from '../../expression/terms.js';
import type { FigureSpec } from '../../spec.js';
import { type Board, type Key, shown, type Task } from './board.js';
import { factored } from './exact/factor.js';
import { attempt, exponentOf } from './exact/ratio.js';
import {
  commonFactor,
  gathered,
  isPolynomial,
  kindOf,
  type Monomial,
  monomial,
  multiply,
  raised,
  type Sum,
  totalDegree,
} from './exact/sum.js';
import { termsInOrder } from './exact/write.js';
import { hasBrackets, spread } from './expressions/spread.js';
import { textOf } from './keys.js';
import { has, isRadical, isSum, lettersIn, withArguments } from './shapes.js';
import { boardFor, isAboutExpression, isFormula, keyOf } from './task.js';

const TRIES = 400;

/** One number always becomes the same other one, so that factors which cancelled still do. */
function renumbering(random: Random, keeps: number): (value: number) => number {
  const chosen = new Map<number, number>([
    [0, 0],
    [1, 1],
    [100, 100],
  ]);
  return (value) => {
    const size = Math.abs(value);
    const digits = String(size).replace('.', '').replace(/0+$/, '');
    // Round numbers stay round, and decimals keep their places.
    const scale = size <= 10 && Number.isInteger(size) ? 1 : size / Number(digits);
    const step = size > 20 && Number(digits) % 5 === 0 && Number(digits) > 5 ? 5 : 1;
    const units = size / scale / step;
    const reach = Math.max(4, units / 2);
    const next = Math.max(2, Math.round(units + reach * (2 * random() - 1))) * step * scale;
    if (!chosen.has(size) && random() < keeps) chosen.set(size, size);
    if (!chosen.has(size)) chosen.set(size, Number((size < 1 && next >= 1 ? size : next).toPrecision(12)));
    return Math.sign(value) * (chosen.get(size) ?? size);
  };
}

function varied(term: Term, other: (value: number) => number, variesExponents: boolean): Term {
  const scaled = (part: Monomial, index = 1): Monomial => {
    const value = part.coefficient;
    if (index === 1) return { ...part, coefficient: monomial(other(value.valueOf())).coefficient };
    const outside = commonFactor([raised(monomial(value.abs()), monomial(1).coefficient.div(index))]).coefficient;
    const inside = value.div(outside.pow(index));
    return {
      ...part,
      coefficient: monomial(other(Number(outside.n)))
        .coefficient.div(other(Number(outside.d)))
        .pow(index)
        .mul(other(inside.valueOf())),
    };
  };
  /** A polynomial that factors is made again from other factors, or from other squares and cubes. */
  const refactored = (written: Monomial[]): Term | undefined => {
    const sum = gathered(written);
    if (sum.length !== written.length || !isPolynomial(sum) || sum.some(({ coefficient }) => coefficient.d > 1n))
      return undefined;
    const { unit, factors } = factored(sum);
    const [first] = factors;
    if (!first || (factors.length < 2 && totalDegree(unit) === 0 && unit.coefficient.abs().equals(1))) return undefined;
    const rest = multiply(...factors);
    const index = factors.length === 2 && factors[1]?.length === 3 ? 3 : factors.length > 2 ? 4 : 2;
    const parts: Sum[] =
      rest.length === 2 && factors.length > 1
        ? [rest.map((part) => scaled(part, index))]
        : factors.map((factor) => factor.map((part) => scaled(part)));
    const kinds = written.map(kindOf);
    const next = multiply([scaled(unit)], ...parts);
    return next.length === sum.length
      ? termsInOrder(next.toSorted((a, b) => kinds.indexOf(kindOf(a)) - kinds.indexOf(kindOf(b))))
      : term;
  };
  const change = (part: Term, index = 1): Term => {
    if (part.kind === 'number')
      return numberTerm(scaled(monomial(part.value), Number.isInteger(part.value) ? index : 1).coefficient.valueOf());
    const exponent = exponentOf(part);
    if (part.kind === 'call' && exponent) {
      const base = argument(part, 0);
      const isFree = variesExponents && base.kind === 'name' && exponent.d === 1n;
      const rest = part.args.slice(1).map((one) => (isFree ? change(one) : one));
      return call(part.name, change(base, exponent.d > 1n ? Number(exponent.d) : 1), ...rest);
    }
    const polynomial =
      isSum(part) && !hasBrackets(part) && !has(part, (one) => isRadical(one) || isCall(one, '/'))
        ? attempt(() => refactored(spread(part)))
        : undefined;
    return polynomial && polynomial !== term
      ? polynomial
      : withArguments(part, (one) => change(one, isSum(part) ? 1 : index));
  };
  return change(term);
}

/** The rules and the key with their numbers taken out. */
function lookOf(task: Task, board: Board, key: Key): string {
  const rules = board.steps.map(({ rule }) =>
    (rule.match(/[A-Za-z]{4,}/g) ?? []).filter((word) => !/^(?:Subtract|from)$/.test(word)).join(' '),
  );
  const text = textOf(key, task)
    .replace(/(?<![\d.])0(?![\d.])/g, 'zero')
    .replace(/\d+/g, '')
    .replace(/[²³¹⁰⁴-⁹]+/g, '');
  // In a story, no quantity may turn negative.
  const signs = task.spec.unit ? board.tried.flatMap((values) => Object.values(values).map(Math.sign)) : [];
  return [...rules, ...signs, task.spec.unit || task.ask.name === 'value' ? text : text.replace(/[−+ ]/g, '')].join(
    '|',
  );
}

/** A fraction of two numbers stays in lowest terms, and proper if it was; radicands that differed still do. */
function numbersLook(terms: Term[]): string {
  const parts = terms.flatMap(subterms);
  const fractions = parts.flatMap((part) => {
    const [top, bottom] = isCall(part, '/') ? part.args : [];
    if (top?.kind !== 'number' || bottom?.kind !== 'number' || [0, 100].includes(bottom.value)) return [];
    return [top.value < bottom.value, monomial(top.value).coefficient.gcd(bottom.value).equals(1)];
  });
  return `${fractions} ${new Set(parts.filter(isRadical).map(shown)).size}`;
}

export function* variantsOf(task: Task, board: Board, key: Key, random: Random): Iterable<FigureSpec> {
  // With other numbers, V = (1/3)πr²h or s = ut + (1/2)at² would be a false formula.
  if (isFormula(task) && (/[A-Zπ]/.test(task.facts.map(shown).join()) || lettersIn(...task.facts).length > 3)) return;
  const look = lookOf(task, board, key);
  // Working that is neither written out nor confirmed turns most tries away cheaply.
  const roughly = (one: Task): string => lookOf(one, boardFor(one, ''), keyOf(one, boardFor(one, '')));
  const roughLook = attempt(() => roughly(task));
  const numbers = numbersLook([task.ask, ...task.facts]);
  const variesExponents = isAboutExpression(task) && !has(task.ask, isSum);
  const seen = new Set([[task.ask, ...task.facts].map(shown).join()]);
  const longest = textOf(key, task).length + 3;
  for (let tries = 0; tries < TRIES; tries++) {
    // Where the numbers must fit one another closely, as in an identity, few changes are likelier to do.
    const other = renumbering(random, tries < TRIES / 4 ? 0 : 0.6);
    const [ask, ...facts] =
      attempt(() => [task.ask, ...task.facts].map((term) => varied(term, other, variesExponents))) ?? [];
    if (
      ask?.kind !== 'call' ||
      numbersLook([ask, ...facts]) !== numbers ||
      seen.size === seen.add([ask, ...facts].map(shown).join()).size
    )
      continue;
    const next = { ...task, ask, facts };
    const isAlike = attempt(() => {
      if (roughLook && roughly(next) !== roughLook) return false;
      const nextBoard = boardFor(next);
      const nextKey = keyOf(next, nextBoard);
      return lookOf(next, nextBoard, nextKey) === look && textOf(nextKey, next).length <= longest;
    });
    if (isAlike)
      yield { ...task.spec, constraints: facts.map((fact) => ({ fact: printTerm(fact) })), ask: printTerm(ask) };
  }
}
