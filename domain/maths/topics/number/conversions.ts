// From one way of writing a number to another: the last steps of any calculation, and the whole of some questions.
import Fraction from 'fraction.js';
import { roundingWords } from '../../expression/rounding.js';
import { argument, argumentsOf, call, isCall, nameTerm, type Term } from '../../expression/terms.js';
import { type Candidate, WEAKNESS } from '../../options/candidate.js';
import type { Step } from '../../steps/step.js';
import { candidates, exactValue, valueIfAny, type Wrong } from './exercise.js';
import { keyTerm, type Manner, placesShown } from './forms.js';
import {
  chain,
  divided,
  isDecimal,
  isFraction,
  isScientific,
  magnitudeOf,
  minus,
  negative,
  numeral,
  over,
  percent,
  placesOf,
  plus,
  recurringText,
  show,
  tenTo,
  termOf,
  times,
  unsigned,
  written,
} from './notation.js';
import { denominatorOf, isLiteral, overDenominator } from './working.js';

const places = (count: number): string => `${Math.abs(count)} place${Math.abs(count) === 1 ? '' : 's'}`;
const withSignOf = (value: Fraction, term: Term): Term => (value.s < 0n ? negative(term) : term);

function toFraction(from: Term, value: Fraction, isMixed: boolean): Step[] {
  const size = unsigned(from);
  const steps: Step[] = [];
  let last = from;
  const step = (rule: string, ...terms: Term[]): void => {
    steps.push(chain(rule, last, ...terms));
    last = terms.at(-1) ?? last;
  };
  if (isCall(size, 'percent')) {
    const scale = exactValue(argument(size, 0)).d;
    step(
      'A percentage is a number of hundredths',
      withSignOf(value, over(argument(size, 0), 100)),
      overDenominator(from, 100n * scale),
    );
  } else if (isCall(size, 'recurring')) {
    const [digits, period] = [show(argument(size, 0)).split('.')[1]?.length ?? 0, Number(show(argument(size, 1)))];
    const [high, low] = [tenTo(digits).n, tenTo(digits - period).n];
    step(
      `Take ${low === 1n ? 'the number' : `${low} times the number`} from ${high} times it, so that the repeating digits cancel, and divide by ${high - low}`,
      overDenominator(from, high - low),
    );
  } else if (isDecimal(size)) {
    step(
      'Write the digits over the place value of the last one',
      overDenominator(from, tenTo(show(size).split('.')[1]?.length ?? 0).n),
    );
  } else if (isCall(size, 'mixed') && !isMixed) {
    const [top = size, bottom = size] = argumentsOf(argument(size, 1));
    step(
      'Multiply the whole number by the denominator, and add the numerator',
      withSignOf(value, over(plus(times(argument(size, 0), bottom), top), bottom)),
      overDenominator(from, denominatorOf(argument(size, 1))),
    );
  }
  const common = isFraction(unsigned(last)) ? denominatorOf(last) / value.d : 1n;
  if (common > 1n) step(`Divide the numerator and the denominator by ${common}`, termOf(value, 'fraction'));
  const key = termOf(value, isMixed ? 'mixed' : 'fraction');
  if (show(key) !== show(last))
    step(
      isCall(unsigned(key), 'mixed') && isFraction(unsigned(last))
        ? `Dividing ${value.n} by ${value.d} gives ${value.n / value.d}, with ${value.n % value.d} left over`
        : 'Simplify',
      key,
    );
  return steps;
}

/** `from` has the value, or a hundredth of it where `isPercentage`. */
export function conversionSteps(from: Term, value: Fraction, manner: Manner, isPercentage: boolean): Step[] {
  const key = keyTerm(value, manner);
  const rounding = placesShown(value, manner);
  const size = unsigned(from);
  const shown = isPercentage ? percent(key) : key;
  if (rounding !== undefined && !exactValue(key).equals(value)) {
    const how = manner.places === undefined ? 'to 2 decimal places' : roundingWords(rounding);
    return [
      {
        rule: `${isPercentage ? 'Write it as a percentage, and round' : isLiteral(from) ? 'Round' : 'Work it out, and round'} ${how}`,
        claim: written(call('≈', from, shown)),
      },
    ];
  }
  if (isPercentage)
    return [
      chain(
        'Multiply by 100 to find the number of hundredths',
        from,
        placesOf(value) === undefined ? from : termOf(value.div(100)),
        shown,
      ),
    ];
  const repeats = manner.form === 'decimal' && manner.isAsked && placesOf(value) === undefined;
  if ((show(from) === show(key) && !repeats) || (rounding !== undefined && size.kind === 'number')) return [];
  if (manner.form === 'scientific') {
    const moved = magnitudeOf(isScientific(from) ? exactValue(argument(from, 0)) : value);
    return [
      chain(
        `Move the decimal point ${places(moved)} to the ${moved < 0 ? 'right' : 'left'}, and make up for it in the power of ten`,
        from,
        key,
      ),
    ];
  }
  if (manner.form !== 'decimal') return toFraction(from, value, manner.form === 'mixed');
  if (isScientific(from)) {
    const moved = exactValue(argument(argument(from, 1), 1)).valueOf();
    return [chain(`Move the decimal point ${places(moved)} to the ${moved < 0 ? 'left' : 'right'}`, from, key)];
  }
  if (isCall(size, 'percent'))
    return [chain('Divide by 100', from, withSignOf(value, divided(argument(size, 0), 100)), key)];
  if (placesOf(value) === undefined && rounding === undefined && !manner.isAsked)
    return toFraction(from, value, !!manner.unit);
  if (!isFraction(size) && !isCall(size, 'mixed')) return [chain('Work it out', from, key)];
  const division = withSignOf(value, isFraction(size) ? divided(...argumentsOf(size)) : divided(value.n, value.d));
  const digits = placesOf(value) === undefined ? nameTerm(recurringText(value)) : key;
  return [chain('Divide the numerator by the denominator', from, division, digits)];
}

/** For a question that only rewrites `from`. The values are of the number itself, not of its percentage. */
export function conversionSlips(from: Term, manner: Manner, isPercentage: boolean): Wrong<Fraction>[] {
  const value = exactValue(from);
  const size = unsigned(from);
  const wrongs: Wrong[] = [];
  const movesPoint = isPercentage || manner.form === 'decimal' || !(isFraction(size) || isCall(size, 'mixed'));
  if (isCall(size, 'mixed')) {
    const [whole, top, bottom] = [argument(size, 0), argument(argument(size, 1), 0), argument(argument(size, 1), 1)];
    wrongs.push(
      ['Adds the whole number to the numerator.', over(plus(whole, top), bottom)],
      ['Multiplies the whole number by the numerator.', over(times(whole, top), bottom)],
      ['Swaps the numerator and the denominator in the working.', over(plus(times(whole, top), bottom), bottom)],
      [
        'Writes the whole number in front of the numerator.',
        over(numeral(`${show(whole)}${show(top)}`.replaceAll(',', '')), bottom),
      ],
      ['Subtracts the numerator.', minus(whole, over(top, bottom)), 2],
      ['Puts the result over the old numerator.', over(plus(times(whole, bottom), top), top), 2],
      ['Adds the numerator to the denominator before multiplying.', over(times(whole, plus(top, bottom)), bottom), 2],
    );
  } else if (isFraction(size)) {
    const [top, bottom] = [argument(size, 0), argument(size, 1)];
    const { n, d } = value;
    const [whole, rest, common] = [n / d, n % d, denominatorOf(size) / d];
    const isSplit = manner.form === 'mixed' && whole > 0n;
    wrongs.push(
      [
        'Reads the fraction bar as a decimal point.',
        movesPoint && numeral(`${exactValue(top).n}.${exactValue(bottom).n}`),
      ],
      [
        'Writes the two numbers after the decimal point.',
        movesPoint && numeral(`0.${exactValue(top).n}${exactValue(bottom).n}`),
      ],
      ['Takes the numerator to be hundredths.', movesPoint && over(top, 100), 1.5],
      ['Swaps the quotient and the remainder.', isSplit && plus(rest, over(whole, d))],
      ['Puts the remainder over the numerator.', isSplit && plus(whole, over(rest, n))],
      ['Counts one whole too many.', isSplit && plus(size, 1), 2],
      ['Counts one whole too few.', isSplit && minus(size, 1), 2],
      ['Counts the remainder up to the next whole.', isSplit && plus(whole, over(d - rest, d)), 2],
      ['Divides only the numerator.', !movesPoint && over(n, bottom), 1.5],
      ['Divides only the denominator.', !movesPoint && over(top, d), 1.5],
      [
        'Subtracts the common factor from both numbers.',
        !movesPoint && common > 1n && over(minus(top, common), minus(bottom, common)),
      ],
      ['Turns the fraction upside down.', over(bottom, top), 1.5],
      [
        'Divides the numerator and the denominator by different numbers.',
        !movesPoint && common > 1n && over(n, d + 1n),
        WEAKNESS.commonSlip,
      ],
      [
        'Divides the numerator and the denominator by different numbers.',
        !movesPoint && common > 1n && over(n + 1n, d),
        WEAKNESS.commonSlip,
      ],
    );
  } else if (isCall(size, 'recurring')) wrongs.push(['Ignores that the digits repeat.', argument(size, 0)]);
  else if (manner.form === 'fraction' || manner.form === 'mixed') {
    const digits = termOf(new Fraction(BigInt(show(size).replace(/^.*\.|\D/g, '') || 0)));
    wrongs.push(
      ['Uses the digits as the denominator.', over(1, digits)],
      ['Gives the rest of the whole.', minus(1, size), WEAKNESS.compound],
    );
  }
  const power = magnitudeOf(value);
  if (isScientific(from) || manner.form === 'scientific')
    wrongs.push(['Moves the decimal point the wrong way.', times(termOf(value.abs()), termOf(tenTo(-2 * power)))]);
  for (const count of movesPoint ? [1, -1, 2, -2] : []) {
    const rationale = `Ends with the decimal point ${places(count)} too far ${count > 0 ? 'right' : 'left'}.`;
    wrongs.push([rationale, termOf(value.abs().mul(tenTo(count))), 0.6 + Math.abs(count) * 0.7]);
  }
  const signed = wrongs.map(
    ([rationale, term, weakness]): Wrong<Fraction> => [rationale, term && valueIfAny(term)?.mul(value.s), weakness],
  );
  return [...signed, ['Drops the minus sign.', value.abs(), 1.5]];
}

/** What is offered beside "Undefined". */
export const divisionByZeroSlips = (top: Fraction): Candidate[] =>
  candidates<Fraction>(
    [
      ['Takes a division by zero to give zero.', new Fraction(0)],
      ['Takes a division by zero to leave the number as it is.', top],
      ['Takes a division by zero to give one.', new Fraction(1)],
      ['Takes a division by zero to change the sign.', top.neg()],
      ['Takes a division by zero to give minus one.', new Fraction(-1)],
      ['Takes a division by zero to move the decimal point.', top.n === 0n ? new Fraction(10) : top.mul(10)],
      ['Takes a division by zero to give a very large number.', new Fraction(1000)],
    ],
    (value) => ({ answer: { type: 'number', value: value.valueOf() }, text: show(termOf(value, 'fraction')) }),
  );
