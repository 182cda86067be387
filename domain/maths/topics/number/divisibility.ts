// Factors, multiples, primes and remainders.

import Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { greatestCommonDivisor } from '../../answers/exact-form.js';
import { primesOf } from '../../expression/primes.js';
import { printTerm } from '../../expression/print-term.js';
import type { Term } from '../../expression/terms.js';
import { WEAKNESS } from '../../options/candidate.js';
import { listed } from '../../text/prose.js';
import {
  candidates,
  confirm,
  type Exercise,
  exactValue,
  type Key,
  type Kind,
  textKey,
  type Wrong,
  wholeValue,
} from './exercise.js';
import { keyOf, wrongValues } from './forms.js';
import { chain, divided, numeral, plus, raised, show, times } from './notation.js';

/** Trial division of one this large takes a millisecond. */
const LARGEST = 1e10;
const MOST_NUMBERS = 6;
const MOST_FACTORS = 40;
const { commonSlip, compound } = WEAKNESS;

const said = (number: number): string => show(numeral(number));
const productOf = (numbers: number[]): Fraction =>
  numbers.reduce((product, number) => product.mul(number), new Fraction(1));

const countOf = (prime: number, primes: number[]): number => primes.filter((other) => other === prime).length;

function powersOf(primes: number[]): Term {
  const powers = [...new Set(primes.toSorted((a, b) => a - b))].map((prime) =>
    countOf(prime, primes) > 1 ? raised(prime, countOf(prime, primes)) : numeral(prime),
  );
  return powers.length === 0 ? numeral(1) : powers.reduce((product, power) => times(product, power));
}

const productKey = (primes: number[]): Key => ({
  answer: { type: 'expression', value: printTerm(powersOf(primes)) },
  text: show(powersOf(primes)),
});

export function primeFactors(given: Term): Exercise {
  const number = wholeValue(given, 2, LARGEST);
  const primes = primesOf(number);
  if (primes.length === 1) throw new InputError(`${said(number)} is prime, so it is no product of other primes.`);
  confirm(exactValue(powersOf(primes)).equals(number));
  const distinct = [...new Set(primes)];
  const [least = 2, most = 2] = [primes[0], primes.at(-1)];
  return {
    ...productKey(primes),
    stem: `Write ${said(number)} as a product of its prime factors.`,
    steps: () => [
      ...primes.slice(0, -1).map((prime, index) => {
        const rest = productOf(primes.slice(index));
        return chain(`Divide by the prime ${prime}`, divided(rest.n, prime), numeral(rest.div(prime).n));
      }),
      chain(`${most} is prime, so collect the factors`, numeral(number), powersOf(primes)),
    ],
    mistakes: () =>
      candidates<number[]>(
        [
          ['Lists each prime only once.', distinct],
          [
            'Swaps the exponents.',
            distinct.flatMap((prime, index) => Array(countOf(distinct.at(-1 - index) ?? prime, primes)).fill(prime)),
          ],
          ['Leaves out the last prime.', primes.slice(0, -1)],
          ...distinct.flatMap((prime): Wrong<number[]>[] => [
            [`Counts one ${prime} too many.`, [...primes, prime], 2],
            [`Counts one ${prime} too few.`, primes.toSpliced(primes.indexOf(prime), 1), 2],
          ]),
          ['Makes a slip in the last division.', [...primes.slice(0, -1), ...primesOf(most + 2)], commonSlip],
          ['Makes a slip in the first division.', [least, ...primesOf(number / least + 1)], commonSlip],
          ['Splits the number into a sum.', [least, ...primesOf(number - least)], compound],
        ],
        (wrong) => (wrong.length > 1 ? productKey(wrong) : undefined),
      ),
  };
}

const listKey = (numbers: number[]): Key => textKey(numbers.map(said).join(', '));

export function factors(given: Term): Exercise {
  const number = wholeValue(given, 2, LARGEST);
  const primes = primesOf(number);
  const small = Array.from({ length: Math.floor(Math.sqrt(number)) }, (_, index) => index + 1).filter(
    (trial) => number % trial === 0,
  );
  const all = [...new Set([...small, ...small.map((factor) => number / factor).reverse()])];
  confirm(productOf([...new Set(primes)].map((prime) => countOf(prime, primes) + 1)).equals(all.length));
  if (all.length > MOST_FACTORS)
    throw new InputError(`${said(number)} has ${all.length} factors; the limit is ${MOST_FACTORS}.`);
  const [stranger = 0, another = 0] = Array.from({ length: 40 }, (_, index) => index + 2).filter(
    (trial) => number % trial !== 0,
  );
  const withAlso = (other: number): number[] => [...all, other].sort((a, b) => a - b);
  const pair = small.at(-1) ?? 1;
  return {
    ...listKey(all),
    stem: `List all the factors of ${said(number)}.`,
    steps: () => [
      chain(
        'Find every pair whose product it is',
        numeral(number),
        ...small.map((factor) => times(factor, number / factor)),
      ),
    ],
    mistakes: () =>
      candidates<number[]>(
        [
          ['Leaves out 1 and the number itself.', all.slice(1, -1)],
          ['Misses a pair of factors.', all.filter((factor) => factor !== pair && factor !== number / pair)],
          [`Counts ${stranger}, which leaves a remainder.`, withAlso(stranger)],
          ['Lists only the prime factors.', [...new Set(primes)], 2],
          ['Lists multiples.', [1, 2, 3, 4].map((count) => count * number), 2],
          ['Leaves out the number itself.', all.slice(0, -1), 2],
          [`Counts ${another}, which leaves a remainder.`, withAlso(another), commonSlip],
        ],
        (wrong) => (wrong.length > 0 ? listKey(wrong) : undefined),
      ),
  };
}

function common(args: Term[], isFactor: boolean, unit: string | undefined): Exercise {
  const manner = { form: 'decimal', unit } as const;
  if (args.length < 2 || args.length > MOST_NUMBERS) throw new InputError(`Give from 2 to ${MOST_NUMBERS} numbers.`);
  const numbers = args.map((term) => wholeValue(term, 1, LARGEST));
  const lists = numbers.map(primesOf);
  const primesBy = (count: (...counts: number[]) => number): number[] =>
    [...new Set(lists.flat())].flatMap((prime) =>
      Array(count(...lists.map((list) => countOf(prime, list)))).fill(prime),
    );
  const [shared, all] = [primesBy(Math.min), primesBy(Math.max)];
  const [primes, value] = isFactor ? [shared, productOf(shared)] : [all, productOf(all)];
  confirm(
    value.equals(
      isFactor
        ? numbers.reduce(greatestCommonDivisor)
        : numbers.reduce((multiple, number) => multiple.lcm(number), new Fraction(1)),
    ),
  );
  const [least, most] = [new Fraction(Math.min(...numbers)), new Fraction(Math.max(...numbers))];
  const once = productOf([...new Set(primes)]);
  const wrongs: Wrong<Fraction>[] = isFactor
    ? [
        ['Finds the least common multiple.', productOf(all)],
        ...shared.map(
          (prime): Wrong<Fraction> => ['Gives a common factor that is not the greatest.', value.div(prime)],
        ),
        ...shared.map((prime): Wrong<Fraction> => ['Gives only one of the common primes.', new Fraction(prime), 2]),
        ['Gives the smallest of the numbers.', least, 2],
        ['Subtracts one number from another.', most.sub(least), commonSlip],
        ...lists
          .flat()
          .map(
            (prime): Wrong<Fraction> => ['Includes a factor that not all of the numbers have.', value.mul(prime), 2],
          ),
      ]
    : [
        ['Finds the greatest common factor.', productOf(shared)],
        ['Multiplies the numbers together.', productOf(numbers)],
        ['Uses each prime only once.', once, 1.5],
        ...[2, 3, 4].map(
          (count): Wrong<Fraction> => [
            'Gives a common multiple that is not the least.',
            value.mul(count),
            1 + count / 2,
          ],
        ),
        ...all.map((prime): Wrong<Fraction> => ['Leaves out a prime factor.', value.div(prime), 2]),
        ['Gives the largest of the numbers.', most, 2],
        ['Adds the numbers.', new Fraction(numbers.reduce((sum, number) => sum + number)), compound],
      ];
  return {
    ...keyOf(value, manner),
    stem: `Find the ${isFactor ? 'greatest common factor' : 'least common multiple'} of ${listed(numbers.map(said))}.`,
    steps: () => [
      ...lists.map((list, index) =>
        list.length > 1
          ? chain('Write it as a product of primes', numeral(numbers[index] ?? 1), powersOf(list))
          : { rule: `${list[0] ?? 1} has no smaller prime factor` },
      ),
      primes.length === 0
        ? { rule: 'They have no prime in common, so the answer is 1' }
        : chain(
            `Take the ${isFactor ? 'lowest power of each prime that they share' : 'highest power of each prime'}`,
            powersOf(primes),
            numeral(value.n),
          ),
    ],
    mistakes: () => wrongValues(value, wrongs, manner, false),
  };
}

export const hcf: Kind = (args, { unit }) => common(args, true, unit);
export const lcm: Kind = (args, { unit }) => common(args, false, unit);

function verdict(stem: string, holds: boolean, steps: Exercise['steps'], rationale: string): Exercise {
  const keyFor = (value: boolean): Key => ({ answer: { type: 'boolean', value }, text: value ? 'Yes' : 'No' });
  return { ...keyFor(holds), stem, steps, mistakes: () => [{ ...keyFor(!holds), rationale, weakness: commonSlip }] };
}

export const isPrime: Kind = ([given = numeral(0)]) => {
  const number = wholeValue(given, 1, LARGEST);
  const [least = 1, another] = primesOf(number);
  const reason =
    number === 1
      ? 'A prime has two factors and 1 has only one, so it is not prime'
      : `No prime whose square is at most ${said(number)} divides it, so it is prime`;
  return verdict(
    `Is ${said(number)} a prime number?`,
    number > 1 && !another,
    () => [
      another
        ? chain('It has other factors, so it is not prime', numeral(number), times(least, number / least))
        : { rule: reason },
    ],
    another ? 'Stops testing for factors too soon.' : 'Miscounts its factors.',
  );
};

/** The whole numbers of a division, and the line that checks it. */
function division([first = numeral(0), second = first]: Term[]) {
  const [number, divisor] = [wholeValue(first, 0, LARGEST), wholeValue(second, 1, LARGEST)];
  const [quotient, left] = [Math.floor(number / divisor), number % divisor];
  const back = left === 0 ? times(divisor, quotient) : plus(times(divisor, quotient), left);
  confirm(exactValue(back).equals(number));
  const rule = `${said(divisor)} goes into it ${said(quotient)} times, with ${left === 0 ? 'nothing' : said(left)} left over`;
  return { number, divisor, quotient, left, step: chain(rule, numeral(number), back) };
}

export const isMultiple: Kind = (args) => {
  const { number, divisor, left, step } = division(args);
  const end = { rule: `So it is ${left === 0 ? '' : 'not '}a multiple of ${said(divisor)}` };
  return verdict(
    `Is ${said(number)} a multiple of ${said(divisor)}?`,
    left === 0,
    () => [step, end],
    'Makes a slip in the division.',
  );
};

export const withRemainder: Kind = (args) => {
  const { number, divisor, quotient, left, step } = division(args);
  const keyFor = ([whole, rest]: [number, number]): Key | undefined =>
    whole < 0 || rest < 0 ? undefined : textKey(`${said(whole)} R${rest}`);
  return {
    ...textKey(`${said(quotient)} R${left}`),
    stem: `Find the quotient and remainder of ${said(number)} ÷ ${said(divisor)}.`,
    steps: () => [step],
    mistakes: () =>
      candidates<[number, number]>(
        [
          ['Stops with a remainder that still holds the divisor.', [quotient - 1, left + divisor]],
          ['Counts up to the next multiple.', [quotient + 1, divisor - left]],
          ['Takes the remainder from the divisor.', [quotient, divisor - left]],
          ['Leaves a zero out of the quotient.', [Number(String(quotient).replace(/(?<=\d)0/, '')), left]],
          ['Counts one group too few.', [quotient - 1, left], 2],
          ['Counts one group too many.', [quotient + 1, left], 2],
          ['Makes a slip in the last subtraction.', [quotient, left + 1], 2],
        ],
        keyFor,
      ),
  };
};
