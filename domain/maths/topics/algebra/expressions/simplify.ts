// Simplifying as it is shown on a board. The result comes from the exact algebra; these are the lines on the way.
import { argument, call, isCall, nameTerm, numberTerm, subterms, type Term } from '../../../expression/terms.js';
import { type Board, shown } from '../board.js';
import { isRoot, rootName } from '../equations/roots.js';
import { attempt, conjugate, exponentOf, ratioOf, sumOf } from '../exact/ratio.js';
import {
  basesOf,
  commonFactor,
  denominatorOf,
  hasRadical,
  isPrimeBase,
  kindOf,
  multiply,
  powerOf,
  product,
  raised,
  totalDegree,
} from '../exact/sum.js';
import {
  factoredTerm,
  fractionTerm,
  inFactors,
  monomialTerm,
  ratioTerm,
  type Style,
  simplest,
  sumTerm,
  termsInOrder,
} from '../exact/write.js';
import {
  factorsIn,
  has,
  isNumber,
  isRadical,
  isSum,
  lettersIn,
  over,
  plus,
  radical,
  raisedTo,
  rewritten,
  sides,
  summands,
  times,
  withArguments,
} from '../shapes.js';
import {
  cleared,
  dividesByLetter,
  factorsOf,
  fractionParts,
  hasBrackets,
  leastCommonMultiple,
  plainParts,
  spread,
} from './spread.js';

interface Working {
  style: Style;
  term: Term;
  to(rule: string, next: Term): void;
}

/** A sum with nothing to combine keeps its order, and what is left when brackets have been cancelled stays in its factors. */
function resultOf(given: Term, style: Style): Term {
  const result = ratioOf(given);
  const written = isSum(given) && !hasBrackets(given) && !style.oneFraction ? attempt(() => spread(given)) : undefined;
  if (
    written?.length === result.top.length &&
    !hasRadical(written) &&
    shown(termsInOrder(written, style)) === shown(given)
  )
    return given;
  const cancels =
    style.oneFraction &&
    !isSum(given) &&
    has(given, (part) => isCall(part, '/') && has(argument(part, 1), isSum) && dividesByLetter(part));
  const below = denominatorOf(result.top);
  const above = multiply(result.top, [below]);
  if (!cancels || result.bottom.length > 0 || above.length < 2 || hasRadical(above) || above[0]?.coefficient.equals(-1))
    return ratioTerm(result, style);
  return over(inFactors(above, style), monomialTerm(below));
}

export function simplified(board: Board, given: Term, style: Style): Term {
  const key = resultOf(given, style);
  if (board.isFaulty) return key;
  const write = board.rewriter(given);
  const working: Working = {
    style,
    term: given,
    to(rule, next) {
      write(rule, next);
      this.term = next;
    },
  };
  const hasFractions = dividesByLetter(given) || (style.oneFraction && has(given, (part) => isCall(part, '/')));
  const method = has(given, isRadical) ? radicals : !has(given, isSum) ? powers : hasFractions ? fractions : polynomial;
  if (key !== given) working.to(attempt(() => method(working)) ?? 'Simplify', key);
  if (board.steps.length === 0)
    board.write(
      isCall(given, '*') && !has(given, isSum)
        ? 'Write the factors side by side'
        : 'Nothing in it can be combined or cancelled',
    );
  return key;
}

function byReciprocal(working: Working): void {
  const isDivision = (part: Term): boolean =>
    isCall(part, '/') && part.args.some((side) => fractionParts(side).below.length > 0);
  working.to(
    'To divide, multiply by the reciprocal',
    rewritten(working.term, (part) => {
      if (!isDivision(part)) return undefined;
      const { above, below } = fractionParts(argument(part, 1));
      return call('*', argument(part, 0), over(times(below), times(above)));
    }),
  );
}

// Each method returns the rule of its last step.

function polynomial(working: Working): string {
  const { style } = working;
  const isSquare = (part: Term): boolean =>
    isCall(part, '^') && isSum(argument(part, 0)) && [2, 3].some((n) => isNumber(argument(part, 1), n));
  working.to(
    'Write the power as a product',
    rewritten(working.term, (part) =>
      isSquare(part) ? times(Array<Term>(exponentOf(part)?.valueOf() ?? 1).fill(argument(part, 0))) : undefined,
    ),
  );
  const inner = (part: Term): Term => (hasBrackets(part) ? simplest(part, style) : part);
  working.to(
    'Work out the inner products first',
    rewritten(working.term, (part) => (isCall(part, '*') ? withArguments(part, inner) : undefined)),
  );
  const parts = spread(working.term);
  const multiplies = has(working.term, (part) => isCall(part, '*', '/', '^') && has(part, isSum));
  working.to(
    multiplies ? 'Multiply out' : hasBrackets(working.term) ? 'Remove the brackets' : 'Simplify each term',
    termsInOrder(parts, style),
  );
  const sum = sumOf(working.term);
  if (parts.length === sum.length) return 'Put the terms in order';
  const kinds = parts.toSorted((a, b) => totalDegree(b) - totalDegree(a)).map(kindOf);
  working.to(
    'Bring like terms together',
    termsInOrder(
      parts.toSorted((a, b) => kinds.indexOf(kindOf(a)) - kinds.indexOf(kindOf(b))),
      style,
    ),
  );
  return 'Combine like terms';
}

/** −(3x) as (−3)x. */
function withSignInFront(negative: Term): Term {
  const [first = negative, ...rest] = factorsIn(argument(negative, 0));
  return rest.reduce((all, next) => call('*', all, next), call('neg', first));
}

function powers(working: Working): string {
  const { style } = working;
  const isCompound = (part: Term): boolean => isCall(part, '^') && isCall(argument(part, 0), '*', '/', '^');
  const repeats = (term: Term): boolean =>
    subterms(term).filter(({ kind }) => kind === 'name').length > lettersIn(term).length;
  const inPowers = (rule: string, change: (base: Term, exponent: Term, power: Term) => Term, test = isCompound): void =>
    working.to(
      rule,
      rewritten(working.term, (part) => (test(part) ? change(...sides(part), part) : undefined)),
    );
  if (has(working.term, (part) => exponentOf(part)?.n === 0n)) {
    working.to(
      'Anything but 0 to the power 0 is 1',
      rewritten(working.term, (part) => (exponentOf(part)?.n === 0n ? numberTerm(1) : undefined)),
    );
  }
  inPowers('Simplify inside the brackets', (base, exponent, power) =>
    repeats(base) ? call('^', simplest(base, style), exponent) : power,
  );
  const distributed = (base: Term, exponent: Term): Term => {
    if (isCall(base, '*', '/')) return withArguments(base, (part) => distributed(part, exponent));
    if (isCall(base, 'neg') && isCall(argument(base, 0), '*')) return distributed(withSignInFront(base), exponent);
    return isCall(base, '^')
      ? call('^', argument(base, 0), call('*', argument(base, 1), exponent))
      : call('^', base, exponent);
  };
  inPowers('Raise each factor to the power, multiplying exponents', distributed);
  if (lettersIn(working.term).length === 0)
    inPowers(
      'The denominator of an exponent is a root',
      (base, _, power) => {
        const { s, n, d } = exponentOf(power) ?? { s: 1n, n: 1n, d: 2n };
        const size = raisedTo(radical(base, Number(d)), Number(n));
        return s < 0n ? over(numberTerm(1), size) : size;
      },
      (part) => isCall(part, '^') && isRoot(part),
    );
  byReciprocal(working);
  if (!repeats(working.term))
    return has(working.term, (part) => exponentOf(part)?.lt(0) ?? false)
      ? 'Write it with positive exponents'
      : 'Simplify';

  const { above, below } = fractionParts(working.term);
  const [tops = [], bottoms = []] = [above, below].map((side) => side.flatMap(sumOf));
  const numbers = (side: typeof tops): Term => times(side.map(({ coefficient }) => fractionTerm(coefficient, style)));
  if (basesOf([...tops, ...bottoms]).some((base) => isPrimeBase(base) || base === 'pi')) return 'Simplify';
  const letters = lettersIn(working.term)
    .sort()
    .map((letter) => {
      const exponents = (side: typeof tops): Term[] =>
        side.flatMap((part) => (powerOf(part, letter).n === 0n ? [] : fractionTerm(powerOf(part, letter))));
      const exponent = [
        ...exponents(tops).map((term) => ['+', term] as const),
        ...exponents(bottoms).map((term) => ['-', term] as const),
      ].reduce<Term | undefined>(
        (all, [sign, term]) => (all ? call(sign, all, term) : sign === '+' ? term : call('neg', term)),
        undefined,
      );
      return !exponent
        ? numberTerm(1)
        : isNumber(exponent, 1)
          ? nameTerm(letter)
          : call('^', nameTerm(letter), exponent);
    });
  const hasLetterBelow = lettersIn(...below).length > 0;
  working.to(
    hasLetterBelow
      ? 'For each letter, add the exponents above the line and subtract those below'
      : 'For each letter, add the exponents',
    times([over(numbers(tops), numbers(bottoms)), ...letters]),
  );
  return 'Simplify';
}

function fractions(working: Working): string {
  const { style } = working;
  const inFactorsEach = (terms: Term[]): Term => {
    const factors = terms.flatMap((term) => (has(term, isSum) ? factorsIn(inFactors(sumOf(term))) : term));
    const brackets = factors.filter((factor) => has(factor, isSum));
    return times([simplest(times(factors.filter((factor) => !brackets.includes(factor))), style), ...brackets]);
  };
  if (isSum(working.term)) {
    const parts = summands(working.term).map(plainParts);
    const multiple = leastCommonMultiple(parts.map(({ below }) => factorsOf(below)));
    const denominator = factoredTerm(multiple);
    if (isNumber(denominator, 1)) return 'Simplify';
    const numerator = plus(parts.map((part) => cleared(part, multiple, style)));
    working.to(`Write it over the least common denominator, ${shown(denominator)}`, over(numerator, denominator));
    working.to('Multiply out the numerator', over(termsInOrder(spread(numerator), style), denominator));
    working.to('Combine like terms', over(sumTerm(sumOf(numerator), style), denominator));
    const factoredForm = over(inFactors(sumOf(numerator), style), denominator);
    if (shown(factoredForm) !== shown(simplest(working.term, style)) && lettersIn(denominator).length === 0)
      return 'Simplify';
    working.to('Factor the numerator', factoredForm);
    return 'Cancel the common factors';
  }
  const isCompound = (part: Term): boolean =>
    isSum(part) && has(part, (one) => isCall(one, '/') || dividesByLetter(one));
  working.to(
    'Write each sum as a single fraction',
    rewritten(working.term, (part) => (isCompound(part) ? simplest(part, { oneFraction: true }) : undefined)),
  );
  byReciprocal(working);
  const { above, below } = fractionParts(working.term);
  working.to('Factor the numerator and the denominator', over(inFactorsEach(above), inFactorsEach(below)));
  return 'Cancel the common factors';
}

function radicals(working: Working): string {
  const { style } = working;
  const indexOf = (root: Term): number => Number(exponentOf(root)?.d);
  const inRadicals = (rule: string, change: (radicand: Term, root: Term) => Term): void =>
    working.to(
      rule,
      rewritten(working.term, (part) => (isRadical(part) ? change(argument(part, 0), part) : undefined)),
    );

  const { above, below } = fractionParts(working.term);
  const [tops = [], bottoms = []] = [above, below].map((side) => side.filter(isRadical));
  const [first, second] = [...tops, ...bottoms];
  const together = over(times(tops.map((root) => argument(root, 0))), times(bottoms.map((root) => argument(root, 0))));
  const isOneIndex = first && second && [...tops, ...bottoms].every((root) => indexOf(root) === indexOf(first));
  if (isOneIndex && (bottoms.length === 0 || shown(simplest(together)) !== shown(together))) {
    const rest = (side: Term[]): Term[] => side.filter((part) => !isRadical(part));
    working.to(
      'Put the radicands under one radical',
      over(times([simplest(times(rest(above)), style), radical(together, indexOf(first))]), times(rest(below))),
    );
  }
  inRadicals('Simplify under the radical', (radicand, root) => radical(simplest(radicand, style), indexOf(root)));
  if (!style.decimals)
    inRadicals('Take the root of the numerator and of the denominator', (radicand, root) =>
      isCall(radicand, '/')
        ? withArguments(radicand, (part) => (isNumber(part, 1) ? part : radical(part, indexOf(root))))
        : root,
    );
  const index = Math.min(...subterms(working.term).filter(isRadical).map(indexOf));
  const name =
    index < 4 ? `perfect ${index === 2 ? 'square' : 'cube'}` : `perfect ${rootName(index).replace('root', 'power')}`;
  inRadicals(`Find the largest ${name} factor`, (radicand, root) => {
    const [[whole], [value]] = [sumOf(radicand), sumOf(root)];
    if (!whole || !value) return root;
    const outside = hasRadical([value]) ? commonFactor([value]) : value;
    const perfect = raised(outside, indexOf(root));
    const [square, rest] = [perfect, product(whole, raised(perfect, -1))].map((part) => monomialTerm(part, style));
    if (!square || !rest || isNumber(square, 1)) return root;
    if (isNumber(rest, 1)) return radical(raisedTo(monomialTerm(outside, style), indexOf(root)), indexOf(root));
    return times([radical(square, indexOf(root)), radical(rest, indexOf(root))]);
  });
  inRadicals('Take the roots', (_, root) => simplest(root, style));

  const parts = fractionParts(working.term);
  const denominator = multiply(...parts.below.map(sumOf));
  const [single] = denominator;
  if (single && hasRadical(denominator)) {
    const inverse = raised(single, -1);
    const partner =
      denominator.length > 1 ? conjugate(denominator) : [product(inverse, raised(commonFactor([inverse]), -1))];
    const by =
      denominator.length > 1
        ? termsInOrder(partner)
        : sumTerm(partner.map((part) => ({ ...part, coefficient: part.coefficient.abs() })));
    const [top, bottom] = [times([...parts.above, by]), times([...parts.below, by])];
    working.to(
      `Multiply the numerator and the denominator by ${denominator.length > 1 ? 'the conjugate, ' : ''}${shown(by)}`,
      over(top, bottom),
    );
    working.to('Multiply out', over(simplest(top, style), simplest(bottom, style)));
    return 'Simplify';
  }
  if (parts.below.length > 0 || !has(working.term, isSum)) return 'Simplify';
  const rule = polynomial(working);
  return spread(working.term).every((part) => hasRadical([part])) ? rule.replace('like terms', 'like radicals') : rule;
}
