// From a spec to the kind of question that it asks.

import { InputError } from '../../../input-error.js';
import { parseFraction } from '../../expression/precise.js';
import { printTerm } from '../../expression/print-term.js';
import { argument, argumentsOf, call, isCall, nameOf, subterms, type Term } from '../../expression/terms.js';
import type { Parsed } from '../../topic.js';
import { calculation, FORM_WORDS } from './calculation.js';
import { factors, hcf, isMultiple, isPrime, lcm, primeFactors, withRemainder } from './divisibility.js';
import type { Exercise, Kind } from './exercise.js';
import { expanded } from './measures/index.js';
import { isFraction, isWhole, numeral, tenTo, termOf, unsigned } from './notation.js';
import { ascending, compare, descending, greatest, least, withDenominator } from './ordering.js';
import { digitValue, named, roundTo, roundToFigures } from './place-value.js';
import { singlePower } from './powers.js';
import { shares, simplestRatio, unitRatio } from './ratios.js';
import { position, sumOfTerms, sumUpTo } from './sequences/sums.js';
import { commonStep, listTerms, nthTerm, term } from './sequences/terms.js';

const MOST_PARTS = 200;
const MOST_DIGITS = 40;

export const KINDS: Record<string, Kind> = {
  ...{ roundTo, compare, ascending, descending, greatest, least, digitValue, withDenominator },
  ...{ hcf, lcm, isPrime, isMultiple, withRemainder, simplestRatio, unitRatio, shares },
  ...{ term, listTerms, nthTerm, position, sumOfTerms, sumUpTo, commonStep },
};

const REWRITINGS: Record<string, (given: Term) => Exercise> = {
  power: singlePower,
  primes: primeFactors,
  factors,
  words: (given) => named(given, true),
  digits: (given) => named(given, false),
};

export const FORMS = [...Object.keys(FORM_WORDS), ...Object.keys(REWRITINGS)];

function checkNumber(part: Term): Term {
  if (isCall(part, 'mixed') && !(isWhole(argument(part, 0)) && isFraction(argument(part, 1))))
    throw new InputError(`Cannot use "${printTerm(part)}". Write mixed(2, 1/3), with any minus sign before it.`);
  if (part.kind !== 'number') return part;
  if (part.text.length > MOST_DIGITS) throw new InputError(`A number has more than ${MOST_DIGITS} digits.`);
  return /^\d+(?:\.\d+)?$/.test(part.text) ? numeral(part.text) : termOf(parseFraction(part.text));
}

/** The ask with each quantity's definition in its place, and the name of each. */
function writtenOut({ facts, ask }: Parsed): { ask: Term; names: Map<Term, string> } {
  const definitions = new Map<string, Term>();
  for (const fact of facts) {
    const [name, value] = argumentsOf(fact);
    if (!isCall(fact, '=') || name?.kind !== 'name' || !value || definitions.has(name.name))
      throw new InputError(`Cannot use "${printTerm(fact)}". Each fact defines one new quantity, as in "cost" = 3*4.`);
    definitions.set(name.name, value);
  }
  const names = new Map<Term, string>();
  const done = new Map<string, { term: Term; size: number }>();
  let count = 0;
  const visit = (part: Term, within: string[]): Term => {
    if (++count > MOST_PARTS)
      throw new InputError(`The calculation has more than ${MOST_PARTS} numbers and operations.`);
    if (isCall(part, 'convert')) return call('convert', visit(argument(part, 0), within), ...part.args.slice(1));
    if (part.kind === 'call') return checkNumber(call(part.name, ...part.args.map((arg) => visit(arg, within))));
    const definition = part.kind === 'name' ? definitions.get(part.name) : undefined;
    if (part.kind === 'number') return checkNumber(part);
    if (!definition && part.name === 'n' && isCall(ask, 'term', 'listTerms')) return part;
    if (!definition) throw new InputError(`${part.name} has no value. Define it in a fact, as in "cost" = 3*4.`);
    if (within.includes(part.name)) throw new InputError(`${part.name} is defined by way of itself.`);
    const known = done.get(part.name);
    const before = count;
    const found = known?.term ?? visit(definition, [...within, part.name]);
    count += known?.size ?? 0;
    done.set(part.name, known ?? { term: found, size: count - before });
    names.set(found, part.name.replaceAll('"', '').replaceAll('_', ' '));
    return found;
  };
  const written = visit(isCall(ask, 'calculate') ? argument(ask, 0) : ask, []);
  if (subterms(written).length > MOST_PARTS)
    throw new InputError(`The calculation has more than ${MOST_PARTS} numbers and operations.`);
  return { ask: written, names };
}

export function exerciseOf(parsed: Parsed): Exercise {
  const { spec } = parsed;
  const { ask, names } = writtenOut(parsed);
  const given = isCall(parsed.ask, 'calculate') ? parsed.ask.args[1] : undefined;
  const form = given && nameOf(given).replaceAll('"', '');
  if (form !== undefined && !FORMS.includes(form))
    throw new InputError(`Cannot give a key as "${form}". Write one of ${FORMS.join(', ')}.`);
  const inner = subterms(ask)
    .slice(1)
    .find((part) => part.kind === 'call' && Object.hasOwn(KINDS, part.name));
  if (inner) throw new InputError(`${nameOf(inner)}(…) can only be the whole ask.`);
  const kind = ask.kind === 'call' && Object.hasOwn(KINDS, ask.name) ? KINDS[ask.name] : undefined;
  if (kind && form) throw new InputError(`${nameOf(ask)}(…) has its own form; do not ask for another.`);
  if (kind)
    return kind(
      argumentsOf(ask).map((arg) => (isCall(ask, 'simplestRatio', 'unitRatio') ? arg : expanded(arg))),
      spec,
    );
  const rewriting = form && REWRITINGS[form];
  if (rewriting) return rewriting(expanded(ask));
  if (unsigned(ask).kind === 'number' && !form) {
    if (spec.significant !== undefined) return roundToFigures(ask, spec.significant, spec.unit);
    if (spec.decimals !== undefined && spec.decimals <= 6) return roundTo([ask, termOf(tenTo(-spec.decimals))], spec);
  }
  return calculation(ask, form, spec, names);
}
