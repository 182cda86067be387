// False rules of algebra that students believe. Each rewrites a part of the problem, which is then worked correctly.
import { argument, argumentsOf, call, isCall, numberTerm, type Term } from '../../../expression/terms.js';
import { conjugate, exponentOf, sumOf } from '../exact/ratio.js';
import { commonFactor, hasRadical, kindOf, type Monomial, monomial, powerOf, product, raised } from '../exact/sum.js';
import { fractionTerm, monomialTerm, sumTerm, termsInOrder } from '../exact/write.js';
import { fractionParts, spread } from '../expressions/spread.js';
import {
  factorsIn,
  has,
  isNumber,
  isRadical,
  isSum,
  lettersIn,
  minus,
  over,
  plus,
  radical,
  sides,
  summands,
  times,
  unsigned,
} from '../shapes.js';

type Change = (part: Term) => Term | undefined | false;
type Misreading = [rationale: string, change: Change];

const binary =
  (names: string, change: (a: Term, b: Term, name: string) => Term | undefined | false): Change =>
  (part) =>
    isCall(part, ...names.split(' ')) && change(...sides(part), part.name);
const rooted =
  (change: (radicand: Term, index: number, root: Term) => Term | undefined | false): Change =>
  (part) =>
    isRadical(part) && change(argument(part, 0), Number(exponentOf(part)?.d), part);

const onFirst = (sum: Term, change: (term: Term) => Term): Term =>
  plus(summands(sum).map((term, index) => (index === 0 ? change(term) : term)));
const single = (term: Term): Monomial | undefined => (has(term, isSum) ? undefined : sumOf(term)[0]);
const numberOf = (part: Monomial): Term => fractionTerm(part.coefficient);
const lettersOf = (part: Monomial): Term => monomialTerm(monomial(1, part.powers));
const isFraction = (term: Term): boolean => isCall(unsigned(term) ?? term, '/');
const split = (term: Term): [Term, Term] => {
  const { above, below } = fractionParts(term);
  return [times(above), times(below)];
};

/** For a product or quotient of single terms that share a letter. */
const ofLikeBases = (name: string, change: (a: Monomial, b: Monomial, letters: string[]) => Term): Change =>
  binary(name, (left, right) => {
    const [a, b] = [single(left), single(right)];
    const letters = lettersIn(left).filter((letter) => lettersIn(right).includes(letter));
    return a && b && letters.length > 0 && change(a, b, letters);
  });
const withExponents = (name: string, operation: 'add' | 'mul' | 'div'): Change =>
  ofLikeBases(name, (a, b, letters) => {
    const right = product(a, name === '*' ? b : raised(b, -1));
    const wrong = letters.flatMap((letter) =>
      powerOf(b, letter).n === 0n ? [] : [[letter, powerOf(a, letter)[operation](powerOf(b, letter))] as const],
    );
    const isTidy = wrong.every(([letter, { d }]) => d === 1n || powerOf(right, letter).d > 1n);
    return monomialTerm(
      isTidy ? monomial(right.coefficient, { ...right.powers, ...Object.fromEntries(wrong) }) : right,
    );
  });

const ofSurd = (change: (outside: Monomial, inside: Monomial, index: number) => Term): Change =>
  rooted((_, index, root) => {
    const value = single(root);
    const outside = value && commonFactor([value]);
    return (
      value &&
      outside &&
      hasRadical([value]) &&
      !isNumber(monomialTerm(outside), 1) &&
      change(outside, raised(product(value, raised(outside, -1)), index), index)
    );
  });

export const MISREADINGS: Misreading[] = [
  [
    'Multiplies only the first term in the brackets.',
    binary('*', (a, b) => isSum(b) && !isSum(a) && onFirst(b, (term) => times([a, term]))),
  ],
  [
    'Applies the minus sign only to the first term after it.',
    binary('-', (a, b) => {
      const [top, bottom] = isCall(b, '/') ? sides(b) : [b, numberTerm(1)];
      const [inner, ...outer] = factorsIn(top).toReversed();
      return inner && isSum(inner) && call('+', a, over(times([...outer, onFirst(inner, minus)]), bottom));
    }),
  ],
  [
    'Applies the minus sign only to the first term in the brackets.',
    (part) => {
      const [inner, ...outer] = isCall(part, 'neg') ? factorsIn(argument(part, 0)).toReversed() : [];
      return inner && isSum(inner) && times([...outer, onFirst(inner, minus)]);
    },
  ],
  [
    'Adds or subtracts before multiplying.',
    binary(
      '+ -',
      (a, b, name) =>
        a.kind === 'number' &&
        isCall(b, '*') &&
        argument(b, 0).kind === 'number' &&
        call('*', call(name, a, argument(b, 0)), argument(b, 1)),
    ),
  ],
  [
    'Raises each term to the power separately.',
    binary('^', (a, b) => isSum(a) && plus(summands(a).map((term) => call('^', term, b)))),
  ],
  [
    'Does not double the middle term of the square.',
    binary(
      '^',
      (a, b) =>
        summands(a).length === 2 &&
        isNumber(b, 2) &&
        plus([...summands(a).map((term) => call('^', term, b)), times(summands(a))]),
    ),
  ],
  [
    'Multiplies only the first terms and the last terms.',
    binary(
      '*',
      (a, b) =>
        isSum(a) && isSum(b) && plus([0, -1].map((at) => times([summands(a).at(at) ?? a, summands(b).at(at) ?? b]))),
    ),
  ],
  [
    'Adds the last terms of the brackets.',
    binary('*', (a, b) => {
      const [p, q] = [summands(a)[1], summands(b)[1]];
      return p && q && plus([call('*', a, b), call('neg', call('*', p, q)), p, q]);
    }),
  ],
  ['Multiplies the exponents of a product.', withExponents('*', 'mul')],
  [
    'Adds the coefficients of a product.',
    ofLikeBases('*', (a, b) => times([plus([numberOf(a), numberOf(b)]), lettersOf(product(a, b))])),
  ],
  ['Divides the exponents of a quotient.', withExponents('/', 'div')],
  ['Adds the exponents of a quotient.', withExponents('/', 'add')],
  [
    'Subtracts the coefficients of a quotient.',
    ofLikeBases('/', (a, b) =>
      !a.coefficient.equals(b.coefficient)
        ? times([call('-', numberOf(a), numberOf(b)), over(lettersOf(a), lettersOf(b))])
        : over(monomialTerm(a), monomialTerm(b)),
    ),
  ],
  [
    'Adds the exponents of a power of a power.',
    binary('^', (a, b) => {
      const [base, by] = [single(a), exponentOf(call('^', a, b))];
      if (!base || !by || a.kind === 'name' || lettersIn(a).length === 0) return undefined;
      const powers = Object.entries(base.powers).map(([letter, power]) => [
        letter,
        power.equals(1) ? by : power.add(by.mul(Number(power.s))),
      ]);
      return times([call('^', numberOf(base), b), monomialTerm(monomial(1, Object.fromEntries(powers)))]);
    }),
  ],
  [
    'Does not raise the coefficient to the power.',
    binary('^', (a, b) => {
      const base = lettersIn(a).length > 0 && single(a);
      return base && times([numberOf(base), call('^', lettersOf(base), b)]);
    }),
  ],
  [
    'Multiplies a number by its exponent.',
    binary('^', (a, b) => {
      const base = single(a);
      return base && !base.coefficient.equals(1) && times([numberOf(base), b, call('^', lettersOf(base), b)]);
    }),
  ],
  [
    'Raises only the numerator to the power.',
    binary('^', (a, b) => isCall(a, '/') && over(call('^', argument(a, 0), b), argument(a, 1))),
  ],
  [
    'Takes a negative exponent to make the result negative.',
    binary('^', (a, b) => unsigned(b) && call('neg', call('^', a, minus(b)))),
  ],
  ['Ignores the minus sign of an exponent.', binary('^', (a, b) => unsigned(b) && call('^', a, minus(b)))],
  ['Takes the power 0 to give 0.', binary('^', (_, b) => isNumber(b, 0) && b)],
  ['Takes the power 0 to change nothing.', binary('^', (a, b) => isNumber(b, 0) && a)],
  [
    'Leaves the minus sign outside the power.',
    binary('^', (a, b) => unsigned(a) && call('neg', call('^', minus(a), b))),
  ],
  [
    'Adds the numerators and adds the denominators.',
    binary(
      '+ -',
      (a, b, name) =>
        isFraction(a) &&
        isFraction(b) &&
        over(call(name, split(a)[0], split(b)[0]), call('+', split(a)[1], split(b)[1])),
    ),
  ],
  [
    'Changes the denominators and leaves the numerators as they were.',
    binary(
      '+ -',
      (a, b, name) =>
        (isFraction(a) || isFraction(b)) &&
        over(call(name, split(a)[0], split(b)[0]), times([split(a)[1], split(b)[1]])),
    ),
  ],
  [
    'Multiplies by the divisor as it stands.',
    binary('/', (a, b) => (isFraction(a) || isFraction(b)) && call('*', a, b)),
  ],
  [
    'Cancels terms that are not factors.',
    binary('/', (a, b) => isSum(a) && isSum(b) && over(plus(summands(a).slice(1)), plus(summands(b).slice(1)))),
  ],
  [
    'Divides only the first term of the numerator.',
    binary('/', (a, b) => isSum(a) && !isSum(b) && onFirst(a, (term) => over(term, b))),
  ],
  ['Takes division by 0 to give 0.', binary('/', (_, b) => isNumber(b, 0) && b)],
  ['Takes division by 0 to change nothing.', binary('/', (a, b) => isNumber(b, 0) && a)],
  [
    'Moves the perfect power outside without taking its root.',
    ofSurd((outside, inside, index) =>
      times([monomialTerm(raised(outside, index)), radical(monomialTerm(inside), index)]),
    ),
  ],
  [
    'Swaps what goes outside the radical with what stays inside.',
    ofSurd((outside, inside, index) => times([monomialTerm(inside), radical(monomialTerm(outside), index)])),
  ],
  ['Drops what is left under the radical.', ofSurd((outside) => monomialTerm(outside))],
  [
    'Takes the root of the number only.',
    rooted((radicand, index) => {
      const part = single(radicand);
      return part && times([radical(numberOf(part), index), lettersOf(part)]);
    }),
  ],
  [
    'Divides the number by the index of the root.',
    rooted((radicand, index) => {
      const part = single(radicand);
      return (
        part &&
        !part.coefficient.equals(1) &&
        times([over(numberOf(part), numberTerm(index)), radical(lettersOf(part), index)])
      );
    }),
  ],
  [
    'Takes the root of each term separately.',
    rooted(
      (radicand, index) =>
        isSum(radicand) &&
        plus(
          summands(radicand).map((term) =>
            unsigned(term) ? minus(radical(minus(term), index)) : radical(term, index),
          ),
        ),
    ),
  ],
  [
    'Ignores the minus sign under the radical.',
    rooted((radicand, index) => unsigned(radicand) && radical(minus(radicand), index)),
  ],
  [
    'Moves the minus sign outside the radical.',
    rooted((radicand, index) => unsigned(radicand) && minus(radical(minus(radicand), index))),
  ],
  ['Drops the radical sign.', rooted((radicand) => radicand)],
  [
    'Adds the radicands too.',
    (part) => {
      const terms = summands(part).map((term) => fractionParts(term).above);
      const roots = terms.flatMap((factors) => factors.filter(isRadical));
      const outside = plus(terms.map((factors) => times(factors.filter((factor) => !isRadical(factor)))));
      return (
        isSum(part) && roots.length === terms.length && times([outside, radical(plus(roots.flatMap(argumentsOf)), 2)])
      );
    },
  ],
  [
    'Multiplies only the numerator when rationalizing.',
    binary('/', (a, b) => hasRadical(sumOf(b)) && times([a, isSum(b) ? termsInOrder(conjugate(sumOf(b))) : b])),
  ],
  [
    'Multiplies only the denominator when rationalizing.',
    binary(
      '/',
      (a, b) => hasRadical(sumOf(b)) && over(a, times([b, isSum(b) ? termsInOrder(conjugate(sumOf(b))) : b])),
    ),
  ],
];

/** Made only in collecting the terms of a polynomial. */
export const MISCOMBINING: Misreading = [
  'Adds the exponents when combining like terms.',
  (part) => {
    const written = isSum(part) ? spread(part).map(kindOf) : [];
    const repeats = (term: Monomial): boolean => written.indexOf(kindOf(term)) < written.lastIndexOf(kindOf(term));
    return (
      isSum(part) &&
      sumTerm(sumOf(part).map((term) => (repeats(term) ? product(term, monomial(1, term.powers)) : term)))
    );
  },
];
