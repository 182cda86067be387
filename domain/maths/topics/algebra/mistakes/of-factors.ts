import { argument, isCall, type Term } from '../../../expression/terms.js';
import { WEAKNESS } from '../../../options/candidate.js';
import { shown, type Task } from '../board.js';
import { sumOf } from '../exact/ratio.js';
import { monomial, product, raised } from '../exact/sum.js';
import { termsInOrder } from '../exact/write.js';
import { spread } from '../expressions/spread.js';
import { termKey } from '../keys.js';
import { factorsIn, isSum, lettersIn, raisedTo, rewritten, summands, times } from '../shapes.js';
import { ARITHMETIC, eachChanged, otherExponent, otherNumber, otherSign, type Wrong } from './slips.js';

const { misappliedStep, noMethod } = WEAKNESS;

export function ofProduct(key: Term, task: Task): Wrong[] {
  const wrong = (rationale: string, weakness: number, terms: Term[]): Wrong[] =>
    terms.map((term) => [rationale, weakness, () => termKey(term, task)]);
  const flipped = (term: Term): Term => rewritten(term, (part) => otherSign(part)[0]);
  const factors = factorsIn(key);
  const brackets = factors.filter(
    (part) => lettersIn(part).length > 0 && (isSum(part) || (isCall(part, '^') && isSum(argument(part, 0)))),
  );
  const singles = factors.filter((part) => !brackets.includes(part));
  const [first, second] = brackets.flatMap((part) =>
    isCall(part, '^') ? [argument(part, 0), argument(part, 0)] : [part],
  );
  const pair =
    first && second && [first, second].every((part) => summands(part).length === 2) && brackets.length <= 2
      ? [spread(first), spread(second)]
      : [];
  const [[a, b] = [], [c, d] = []] = pair;
  const regrouped =
    a && b && c && d
      ? [
          [d, b],
          ...[2, 3, 5, 1 / 2, Math.abs(b.coefficient.valueOf())].map((by) => [
            product(b, raised(monomial(by), -1)),
            product(d, monomial(by)),
          ]),
        ]
          .filter((ends) => ends.every(({ coefficient }) => coefficient.d === 1n))
          .map(([p = b, q = d]) => times([...singles, termsInOrder([a, p]), termsInOrder([c, q])]))
      : [];
  return [
    ...wrong('Has the signs in the brackets the wrong way round.', misappliedStep, [flipped(key)]),
    ...wrong(
      'Uses numbers with the right product that give another middle term.',
      misappliedStep + 0.2,
      regrouped.slice(0, 3),
    ),
    ...wrong('Drops the common factor.', misappliedStep + 0.1, singles.length > 0 ? [times(brackets)] : []),
    ...wrong(
      'Divides only the first term by the common factor.',
      misappliedStep,
      brackets.length === 1 && first && isSum(first) && !second && lettersIn(...singles).length === 0
        ? [times([...singles, termsInOrder([...sumOf(first).slice(0, 1), ...sumOf(key).slice(1)])])]
        : [],
    ),
    ...wrong(
      'Takes a square for a difference of two squares.',
      misappliedStep,
      first && second && brackets.length === 1 ? [times([...singles, first, flipped(first)])] : [],
    ),
    ...wrong(
      'Gets one sign in the brackets wrong.',
      misappliedStep + 0.15,
      eachChanged(key, otherSign).map((term) => squared(term)),
    ),
    ...wrong('Gets an exponent wrong.', noMethod, eachChanged(key, otherExponent)),
    ...wrong(ARITHMETIC, noMethod - 0.2, eachChanged(key, otherNumber)),
  ];
}

/** (x − 3)(x − 3) as (x − 3)². */
function squared(term: Term): Term {
  const factors = factorsIn(term);
  const texts = factors.map(shown);
  return times(
    factors.flatMap((factor, i) =>
      texts.indexOf(shown(factor)) < i ? [] : raisedTo(factor, texts.filter((text) => text === shown(factor)).length),
    ),
  );
}

/** Products that look as if they might give a prime polynomial. */
export function ofPrime(task: Task): Wrong[] {
  const sum = sumOf(argument(task.ask, 0));
  const halves = (part = monomial(1)) => {
    const powers = Object.entries(part.powers);
    const size = Math.abs(part.coefficient.valueOf());
    const divisors = [6, 5, 4, 3, 2, 1].filter((divisor) => size % divisor === 0 && divisor * divisor <= size);
    return divisors.map((divisor) => {
      const half = monomial(
        divisor,
        Object.fromEntries(powers.map(([letter, power]) => [letter, power.div(2).ceil()])),
      );
      return [half, product(part, raised(half, -1))] as const;
    });
  };
  const [[a, c] = [monomial(1), monomial(1)]] = halves(sum[0]);
  return halves(sum.at(-1)).flatMap(([b, d], index) =>
    [
      [1, 1],
      [-1, -1],
      [1, -1],
      [-1, 1],
    ].map(
      ([p = 1, q = 1]): Wrong => [
        'Picks factors of the first and last terms that do not multiply out to the polynomial.',
        misappliedStep + index / 10 + (p === q ? 0 : 0.5),
        () =>
          termKey(
            squared(times([termsInOrder([a, product(b, monomial(p))]), termsInOrder([c, product(d, monomial(q))])])),
            task,
          ),
      ],
    ),
  );
}
