// The laws of exponents, for powers of one number.
import { InputError } from '../../../input-error.js';
import { printTerm } from '../../expression/print-term.js';
import { argument, argumentsOf, isCall, subterms, type Term } from '../../expression/terms.js';
import { WEAKNESS } from '../../options/candidate.js';
import { candidates, confirm, type Exercise, exactValue, type Key, valueIfAny, type Wrong } from './exercise.js';
import { chain, divided, isWhole, minus, numeral, plus, raised, show, termOf, times, unsigned } from './notation.js';

type Law = (a: Term, b: Term) => Term;
type Laws = Record<string, Law>;

const LAWS: Laws = { '*': plus, div: minus, '/': minus, '^': times };
const SAID: Record<string, string> = {
  '*': 'add the exponents to multiply',
  div: 'subtract the exponents to divide',
  '/': 'subtract the exponents to divide',
  '^': 'multiply the exponents for a power of a power',
};

/** The number that every factor is a power of, if there is one and there is something to combine. */
export function commonBase(term: Term): Term | undefined {
  const basesOf = (part: Term): (Term | undefined)[] => {
    if (isCall(part, '^')) return isWhole(unsigned(argument(part, 1))) ? basesOf(argument(part, 0)) : [undefined];
    return isCall(part, '*', '/', 'div') ? part.args.flatMap(basesOf) : [isWhole(part) ? part : undefined];
  };
  const [base, ...others] = basesOf(term);
  const isCombined = others.length > 0 || subterms(term).filter((part) => isCall(part, '^')).length > 1;
  const isShared = base && exactValue(base).gt(1) && others.every((other) => other && show(other) === show(base));
  return isCombined && isShared ? base : undefined;
}

/** `bare` is the exponent of the base where it stands alone. */
export function exponentOf(term: Term, laws = LAWS, bare = 1): Term {
  if (term.kind !== 'call') return numeral(bare);
  const [a = term, b = term] = argumentsOf(term);
  if (term.name === '^' && a.kind === 'number') return b;
  return (laws[term.name] ?? plus)(exponentOf(a, laws, bare), term.name === '^' ? b : exponentOf(b, laws, bare));
}

export function singlePower(given: Term): Exercise {
  const base = commonBase(given);
  if (!base)
    throw new InputError('Only products, quotients and powers of one whole number are written as a single power.');
  const exponent = termOf(exactValue(exponentOf(given)));
  confirm(exactValue(raised(base, exponent)).equals(exactValue(given)));
  const keyFor = (power: Term): Key => ({ answer: { type: 'expression', value: printTerm(power) }, text: show(power) });
  const to = (wrong: Term): Term | false => valueIfAny(wrong)?.d === 1n && raised(base, termOf(exactValue(wrong)));
  const by = (laws: Laws): Term | false => to(exponentOf(given, { ...LAWS, ...laws }));
  const combined = subterms(given).filter((part) => !isCall(part, '^') || argument(part, 0).kind === 'call');
  const used = new Set(combined.flatMap((part) => (part.kind === 'call' && SAID[part.name]) || []));
  const wrongs: Wrong[] = [
    ['Multiplies the exponents in a product.', by({ '*': times })],
    ['Divides the exponents in a quotient.', by({ div: divided, '/': divided })],
    ['Adds the exponents in a quotient.', by({ div: plus, '/': plus })],
    ['Adds the exponents in a power of a power.', by({ '^': plus })],
    ['Takes a number with no exponent to have the exponent 0.', to(exponentOf(given, LAWS, 0))],
    ['Multiplies the bases too.', isCall(given, '*') && raised(exactValue(raised(base, 2)).n, exponent)],
    ['Swaps the base and the exponent.', exactValue(exponent).gt(1) && raised(exponent, base), 2],
    ['Gets the sign of the exponent wrong.', to(minus(0, exponent)), 2],
    ['Counts one factor too many.', to(plus(exponent, 1)), WEAKNESS.commonSlip],
    ['Counts one factor too few.', to(minus(exponent, 1)), WEAKNESS.commonSlip],
    ['Counts two factors too many.', to(plus(exponent, 2)), WEAKNESS.noMethod],
  ];
  return {
    ...keyFor(raised(base, exponent)),
    stem: `Write ${show(given)} as a single power.`,
    steps: () => [
      chain(
        `Keep the base, and ${[...used].join('; ')}`,
        given,
        raised(base, exponentOf(given)),
        raised(base, exponent),
      ),
    ],
    mistakes: () => candidates(wrongs, keyFor),
  };
}
