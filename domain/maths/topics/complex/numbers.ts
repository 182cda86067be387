// Complex arithmetic with its working, done rightly or with given faults.
import { InputError } from '../../../input-error.js';
import { exactForm, fractionOf } from '../../answers/exact-form.js';
import { printTerm } from '../../expression/print-term.js';
import { argument, call, isCall, nameTerm, numberTerm, type Term } from '../../expression/terms.js';
import { exactTerm, tidied } from '../../expression/tidy.js';
import type { Step } from '../../steps/step.js';

export type Complex = [real: number, imaginary: number];

export const FAULTS = {
  square: 'Takes i² to be 1.',
  subtraction: 'Subtracts the real part but adds the imaginary part.',
  partwise: 'Works on the real parts and on the imaginary parts separately.',
  cross: 'Gets the sign of a cross term wrong.',
  denominator: 'Takes the product of the denominator and its conjugate to be a difference of squares.',
  conjugate: 'Multiplies the numerator by the denominator, not by its conjugate.',
  cycle: 'Counts one power too many in the cycle of i, −1, −i, 1.',
  exponent: 'Multiplies by the exponent.',
  root: 'Forgets to take the square root of the number beside i.',
  real: 'Gets the sign of the real part wrong.',
  imaginary: 'Gets the sign of the imaginary part wrong.',
  swap: 'Swaps the real and the imaginary part.',
};
export type Fault = keyof typeof FAULTS;

const I = nameTerm('i');
const LARGEST = 1e6;
const HIGHEST_POWER = 10_000;

/** Books write 3/10 here, not 0.3. */
export function partTerm(value: number): Term {
  const [top, bottom] = fractionOf(value, 2500) ?? [];
  if (top !== undefined && bottom) return tidied(call('/', numberTerm(top), numberTerm(bottom)));
  if (exactForm(value) === undefined) throw new InputError('A part of this complex number has no short exact form.');
  return exactTerm(value);
}

export const imaginaryTerm = (size: number): Term => tidied(call('*', partTerm(size), I));

export const termOf = ([real, imaginary]: Complex): Term =>
  tidied(call(imaginary < 0 ? '-' : '+', partTerm(real), imaginaryTerm(Math.abs(imaginary))));

function times([a, b]: Complex, [c, d]: Complex, faults: Fault[]): Complex {
  if (faults.includes('partwise') && a * b * c * d !== 0) return [a * c, b * d];
  const cross = faults.includes('cross') && a * b * c * d !== 0 ? -1 : 1;
  return [a * c + (faults.includes('square') ? 1 : -1) * b * d, a * d + cross * b * c];
}

function over(top: Complex, [c, d]: Complex, faults: Fault[]): Complex {
  if (faults.includes('partwise') && c * d !== 0) return [top[0] / c, top[1] / d];
  const [real, imaginary] = times(top, [c, faults.includes('conjugate') ? d : -d], faults);
  const size = c * c + (faults.includes('denominator') ? -1 : 1) * d * d;
  return [real / size, imaginary / size];
}

function expansion([a, b]: Complex, [c, d]: Complex): Term {
  const square = call('*', partTerm(b * d), call('^', I, numberTerm(2)));
  return tidied(
    [imaginaryTerm(a * d), imaginaryTerm(b * c), square].reduce((x, y) => call('+', x, y), partTerm(a * c)),
  );
}

/** The value of a term. Its working is added to `steps`, where there are any. */
export function complexValue(term: Term, faults: Fault[] = [], steps?: Step[]): Complex {
  if (term.kind === 'number') return [term.value, 0];
  if (term.kind === 'name' && term.name === 'i') return [0, 1];
  if (!isCall(term, '+', '-', '*', '/', '^', 'neg', 'sqrt', 'conjugate'))
    throw new InputError(`Cannot use "${printTerm(term)}" in a complex number.`);
  const operands = term.args.map((part) => complexValue(part, faults, steps));
  const [z = [0, 0], w = [0, 0]] = operands;
  const [[a, b], [c, d]] = [z, w];
  const found = (value: Complex, rule = '', working = (): Term[] => []): Complex => {
    const [x = 0, y = 0] = value.map((part) => (Math.abs(part) < 1e-12 ? 0 : part));
    if (!(Math.hypot(x, y) <= LARGEST))
      throw new InputError(`"${printTerm(term)}" has no value, or one over ${LARGEST.toLocaleString('en-US')}.`);
    const claim = rule && steps && call('=', call(term.name, ...operands.map(termOf)), termOf([x, y]));
    if (claim) steps.push({ rule, claim, working: working() });
    return [x, y];
  };
  switch (term.name) {
    case 'neg':
      return [-a, -b];
    case 'conjugate':
      return found([a, -b], 'A conjugate has the opposite imaginary part');
    case 'sqrt': {
      if (b !== 0) throw new InputError('Take the square root of a real number only.');
      const size = Math.sqrt(Math.abs(a));
      return a < 0 ? found([0, faults.includes('root') ? -a : size], 'Write the square root of −1 as i') : [size, 0];
    }
    case '+':
    case '-': {
      const sign = term.name === '+' ? 1 : -1;
      const hasLikeParts = a * c !== 0 || b * d !== 0;
      const rule = `${sign > 0 ? 'Add' : 'Subtract'} the real parts, and then the imaginary parts`;
      return found([a + sign * c, b + (faults.includes('subtraction') && c ? d : sign * d)], hasLikeParts ? rule : '');
    }
    case '*':
      if (b * d !== 0) return found(times(z, w, faults), 'Multiply out, and replace i² by −1', () => [expansion(z, w)]);
      return found(times(z, w, faults), a * b !== 0 || c * d !== 0 ? 'Multiply each part' : '');
    case '/':
      if (d === 0) return found(over(z, w, []), a * b !== 0 ? 'Divide each part' : '');
      return found(over(z, w, faults), 'Multiply the top and the bottom by the conjugate of the denominator', () => [
        call('/', call('*', termOf(z), termOf([c, -d])), call('*', termOf(w), termOf([c, -d]))),
        call('/', termOf(times(z, [c, -d], [])), partTerm(c * c + d * d)),
      ]);
    default: {
      if (d !== 0 || !Number.isInteger(c) || c < 1 || c > HIGHEST_POWER)
        throw new InputError(`A power of a complex number must be a whole number from 1 to ${HIGHEST_POWER}.`);
      if (faults.includes('exponent')) return found([a * c, b * c]);
      const isCycle = a === 0 && b === 1;
      const count = c + (isCycle && faults.includes('cycle') ? 1 : 0);
      const value = Array.from({ length: count - 1 }).reduce<Complex>((all) => times(all, z, isCycle ? [] : faults), z);
      const reduced = c > 4 && c % 4 > 1 ? [call('^', argument(term, 0), numberTerm(c % 4))] : [];
      if (isCycle) return found(value, 'The powers of i repeat in fours', () => reduced);
      return found(value, b ? 'Multiply out, and replace i² by −1' : '', () => (c === 2 ? [expansion(z, z)] : []));
    }
  }
}
