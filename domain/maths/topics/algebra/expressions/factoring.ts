// Factoring by the patterns that are taught: a common factor, squares and cubes, trinomials and grouping.
import { argument, call, type Term } from '../../../expression/terms.js';
import { type Board, shown } from '../board.js';
import { type Factored, factored, primitive, squareRoot } from '../exact/factor.js';
import { sumOf } from '../exact/ratio.js';
import {
  add,
  exactQuotient,
  hasRadical,
  isPolynomial,
  isSame,
  kindOf,
  lettersOfSum,
  type Monomial,
  monomial,
  multiply,
  product,
  raised,
  type Sum,
  scaled,
  subtract,
} from '../exact/sum.js';
import { factoredTerm, monomialTerm, type Style, sumTerm, termsInOrder } from '../exact/write.js';
import { decline } from '../limits.js';
import { equation, factorsIn, isNumber, plus } from '../shapes.js';
import { hasBrackets, spread } from './spread.js';

interface Split {
  rule: string;
  working?: Term[];
  parts: Sum[];
}

function perfectRoot(part: Monomial, index: number): Sum | undefined {
  if (index === 2 && part.coefficient.s < 0n) return undefined;
  const root = [raised(part, monomial(1).coefficient.div(index))];
  return hasRadical(root) ? undefined : root;
}

function grouped(first: Sum, second: Sum): { working: Term; parts: Sum[] } | undefined {
  const [a, b] = [primitive(first), primitive(second)];
  if (a.rest.length < 2 || !isSame(a.rest, b.rest)) return undefined;
  const group = ({ unit, rest }: typeof a): Term => call('*', monomialTerm(unit), sumTerm(rest));
  return { working: plus([group(a), group(b)]), parts: [a.rest, add([a.unit, b.unit])] };
}

function split(sum: Sum, primes: Sum[]): Split {
  const [a, b, c, d] = sum;
  if (a && b && !c) {
    const [left, right] = [perfectRoot(a, 2), perfectRoot(product(b, monomial(-1)), 2)];
    if (left && right)
      return { rule: 'Factor the difference of two squares', parts: [subtract(left, right), add(left, right)] };
    const cubes = add(perfectRoot(a, 3) ?? [], perfectRoot(b, 3) ?? []);
    const rest = cubes.length === 2 && exactQuotient(sum, cubes);
    if (rest)
      return { rule: `Factor the ${b.coefficient.s < 0n ? 'difference' : 'sum'} of two cubes`, parts: [cubes, rest] };
  }
  if (a && b && c && !d) {
    const gap = squareRoot(subtract(multiply([b], [b]), scaled(multiply([a], [c]), 4)));
    const [p, q] = [add([b], gap ?? []), subtract([b], gap ?? [])].map((part) => scaled(part, 0.5));
    const pairs = gap && p?.length === 1 && q?.length === 1 ? grouped(add([a], p), add(q, [c])) : undefined;
    if (pairs && gap?.length === 0) return { rule: 'Factor the perfect square trinomial', parts: pairs.parts };
    if (pairs && p?.[0] && q?.[0]) {
      const [first, second, whole, total] = [
        p[0].coefficient,
        q[0].coefficient,
        a.coefficient.mul(c.coefficient),
        b.coefficient,
      ].map((value) => shown(monomialTerm(monomial(value))));
      const rule = `Two numbers with product ${whole} and sum ${total} are ${first} and ${second}`;
      if (a.coefficient.equals(1)) return { rule, parts: pairs.parts };
      return {
        rule: `${rule}. Split the middle term, and group`,
        working: [termsInOrder([a, p[0], q[0], c]), pairs.working],
        parts: pairs.parts,
      };
    }
  }
  const pairs = a && b && c && d && sum.length === 4 ? (grouped([a, b], [c, d]) ?? grouped([a, c], [b, d])) : undefined;
  if (pairs) return { rule: 'Factor by grouping', working: [pairs.working], parts: pairs.parts };
  const [first = sum] = primes;
  return { rule: `Divide by the factor ${shown(sumTerm(first))}`, parts: [first, exactQuotient(sum, first) ?? []] };
}

/** 49 − x² is (7 − x)(7 + x), and x² − 1/4 is (x − 1/2)(x + 1/2). */
function asWritten(given: Term, sum: Sum, { unit, factors }: Factored, style: Style): Term {
  const [first, last] = [spread(given)[0], sum.at(-1)];
  const ascends = first && last && !hasBrackets(given) && kindOf(first) === kindOf(last);
  const isMonic = unit.coefficient.d > 1n && (ascends ? last : sum[0])?.coefficient.equals(1);
  let outside = unit;
  const inside = factors.map((factor) => {
    const parts = ascends ? factor.toReversed() : factor;
    const lead = parts[0]?.coefficient ?? unit.coefficient;
    const by = monomial(isMonic ? lead : lead.s);
    outside = product(outside, by);
    return parts.map((part) => product(part, raised(by, -1)));
  });
  return factoredTerm({ unit: outside, factors: inside }, style);
}

/** Undefined for a prime polynomial. */
export function inPrimeFactors(board: Board, given: Term, isCommonOnly: boolean): Term | undefined {
  const sum = sumOf(given);
  if (!isPolynomial(sum) || sum.length < 2 || lettersOfSum(sum).length === 0)
    decline('Only a polynomial with two or more terms is factored.');
  const { style } = board;
  const { unit, rest } = primitive(sum);
  const hasCommon = !isNumber(monomialTerm({ ...unit, coefficient: unit.coefficient.abs() }), 1);
  const found = isCommonOnly && hasCommon ? { unit, factors: [rest] } : factored(sum);
  if (!hasCommon && found.factors.length === 1) {
    const [a, b, c] = rest;
    const isTrinomial = a && b && c && rest.length === 3 && kindOf(product(a, c)) === kindOf(product(b, b));
    const [whole, total] = isTrinomial
      ? [a.coefficient.mul(c.coefficient), b.coefficient].map((value) => shown(monomialTerm(monomial(value))))
      : [];
    board.write('The terms have no common factor');
    board.write(
      isTrinomial
        ? `No two integers have product ${whole} and sum ${total}`
        : 'It is not a product of polynomials with integer coefficients',
    );
    return undefined;
  }
  const key = asWritten(given, sum, found, style);
  if (board.isFaulty) return key;
  const write = board.rewriter(given);
  if (hasBrackets(given)) write('Multiply out', sumTerm(sum, style));
  let parts = [rest];
  const whole = (): Term => factoredTerm({ unit, factors: parts }, style);
  if (!isNumber(monomialTerm(unit), 1))
    write(`Take out ${hasCommon ? 'the common factor ' : ''}${shown(monomialTerm(unit, style))}`, whole());
  else if (!hasBrackets(given) && sum.length === 3) write('Put the terms in order', whole());
  for (;;) {
    const composite = parts.find((part) => !found.factors.some((prime) => isSame(prime, part)));
    if (!composite) break;
    const step = split(composite, factored(composite).factors);
    const pieces = step.parts.map((part) => primitive(part).rest);
    parts = parts.flatMap((part) => (isSame(part, composite) ? pieces : [part]));
    board.write(
      step.rule,
      equation(sumTerm(composite), factoredTerm({ unit: monomial(1), factors: pieces })),
      step.working,
    );
  }
  const last = board.steps.at(-1)?.claim;
  const isShown =
    last && factorsIn(argument(last, 1)).map(shown).sort().join() === factorsIn(key).map(shown).sort().join();
  if (!isShown) board.write('Put the factors together', equation(given, key));
  return key;
}
