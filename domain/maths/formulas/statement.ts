// A spec's facts and its ask, as the givens, formulas and goal of a system.
import { InputError } from '../../input-error.js';
import { OPERATIONS } from '../expression/arithmetic.js';
import { printTerm } from '../expression/print-term.js';
import { argument, call, isCall, nameOf, nameTerm, numberTerm, type Term } from '../expression/terms.js';
import type { Parsed } from '../topic.js';
import { quantityOf } from './derive.js';
import { GIVEN_PI, type Quantity, restated, type System, symbolsIn } from './formula.js';
import { evaluated } from './rearrange.js';
import { ASKED } from './working.js';

/** What a measure such as `radius(S)` stands for. Undefined for a call that is not one of the topic's. */
export type SymbolOf = (measure: Term) => Term | undefined;

/** In tenths of a millimetre, so that each is whole. */
export const LENGTH_UNITS: Record<string, number> = { mm: 10, cm: 100, m: 1e4, km: 1e7, in: 254, ft: 3048, yd: 9144 };
const LARGEST_GIVEN = 1e12;
const UNKNOWNS = ['x', 'y'];

function conversion(from: string, to: string | undefined): Term {
  const [size, unitSize] = [LENGTH_UNITS[from], Object.hasOwn(LENGTH_UNITS, to ?? '') && LENGTH_UNITS[to ?? '']];
  if (!size || !unitSize)
    throw new InputError(`Cannot change ${from} to the spec's unit, which is ${to ?? 'not set'}.`);
  return size >= unitSize ? numberTerm(size / unitSize) : call('/', numberTerm(1), numberTerm(unitSize / size));
}

function inSymbols(term: Term, system: System, symbolOf: SymbolOf): Term {
  const own = term.kind === 'call' ? symbolOf(term) : undefined;
  if (own) return own;
  if (term.kind === 'number' && term.value > LARGEST_GIVEN)
    throw new InputError('A number is over the limit of 10^12.');
  if (term.kind === 'number' || nameOf(term) === 'pi') return term;
  if (term.kind === 'call' && OPERATIONS.has(term.name)) {
    return call(term.name, ...term.args.map((part) => inSymbols(part, system, symbolOf)));
  }
  if (term.kind === 'name' && Object.hasOwn(LENGTH_UNITS, term.name)) return conversion(term.name, system.unit);
  if (term.kind === 'call' || !UNKNOWNS.includes(term.name)) {
    throw new InputError(`Cannot use "${printTerm(term)}" as a number. Only x and y may stand for unknowns.`);
  }
  system.quantities.set(term.name, { noun: term.name, power: 0 });
  return term;
}

/** Of the unit of length. A bare number takes on that of whatever it is added to. */
function powerOf(term: Term, system: System): number {
  if (term.kind !== 'call') return system.quantities.get(nameOf(term))?.power ?? 0;
  const [first = 0, second = 0] = term.args.map((part) => powerOf(part, system));
  if (term.name === '^') return first * evaluated(argument(term, 1), new Map());
  const powers: Record<string, number> = { '*': first + second, '/': first - second, sqrt: first / 2, cbrt: first / 3 };
  return powers[term.name] ?? Math.max(first, second);
}

function addEquation(system: System, fact: Term, symbolOf: SymbolOf): void {
  const sides = [argument(fact, 0), argument(fact, 1)].map((side) => inSymbols(side, system, symbolOf));
  const [left = fact, right = fact] = sides.toSorted((a, b) => Number(b.kind === 'name') - Number(a.kind === 'name'));
  if (nameOf(left) === 'pi') {
    if (!(Math.abs(evaluated(right, new Map()) - Math.PI) < 0.15)) throw new InputError('That is not a value for pi.');
    system.givens.set(GIVEN_PI, right);
    return;
  }
  const isPlain = left.kind === 'name' && symbolsIn(right).length === 0 && !system.givens.has(left.name);
  const other = symbolsIn(fact).find((name) => Object.hasOwn(LENGTH_UNITS, name));
  if (isPlain && !other) system.givens.set(left.name, right);
  else if (isPlain) {
    const number = argument(argument(fact, 1).kind === 'call' ? argument(fact, 1) : fact, 0);
    const slips = number.kind === 'number' ? [{ right: number, rationale: 'Mixes two units of length.' }] : [];
    system.formulas.unshift({ left, right, rule: `Change ${other} to ${system.unit}`, slips });
  } else system.formulas.unshift({ left, right, rule: 'From the question', slips: [] });
}

/** Adds the facts that are equations, and gives the goal's symbol. `amount(EXPR, "g")` asks with a unit of its own. */
export function state(system: System, { facts, ask }: Parsed, symbolOf: SymbolOf): string {
  for (const fact of facts) if (isCall(fact, '=')) addEquation(system, fact, symbolOf);
  const hasUnit = isCall(ask, 'amount');
  const asked = inSymbols(hasUnit ? argument(ask, 0) : ask, system, symbolOf);
  if (symbolsIn(asked).length === 0) throw new InputError('The ask must hold a measure.');
  const isNamed = asked.kind === 'name' && !hasUnit;
  if (!isNamed) {
    const power = hasUnit ? 0 : powerOf(asked, system);
    if (![0, 1, 2, 3].includes(power)) throw new InputError('The ask is not a length, an area, a volume or a number.');
    const units = new Set(symbolsIn(asked).map((symbol) => quantityOf(system, symbol).unit));
    const shared = units.size === 1 && !isCall(asked, '/') ? [...units][0] : undefined;
    const unit = hasUnit ? nameOf(argument(ask, 1)).replaceAll('"', '') : shared;
    const quantity: Quantity = { noun: 'the quantity that is asked for', power, unit: unit || undefined };
    system.quantities.set(ASKED, quantity);
    system.formulas.push({
      left: nameTerm(ASKED),
      right: asked,
      rule: 'Work out what is asked',
      slips: askSlips(asked),
      isOneWay: true,
    });
  }
  return isNamed ? asked.name : ASKED;
}

function askSlips(asked: Term): System['formulas'][number]['slips'] {
  if (!isCall(asked, '+', '-', '*', '/')) return [];
  const [first, second] = [argument(asked, 0), argument(asked, 1)];
  if (asked.name === '/') return [{ right: call('/', second, first), rationale: 'Divides the wrong way round.' }];
  if (asked.name === '-') return [{ right: call('+', first, second), rationale: 'Adds the two amounts.' }];
  const parts = [first, second].filter((part) => symbolsIn(part).length > 0);
  return parts.map((right) => ({ right, rationale: 'Leaves out the last step.' }));
}

/** Where the problem gives a value for π, every formula uses it. */
export function withGivenPi(system: System): System {
  if (!system.givens.has(GIVEN_PI)) return system;
  const isExact = [...system.givens.values()].some((term) => /\bpi\b/.test(printTerm(term)));
  if (isExact) throw new InputError('A given is in terms of pi, so do not give a value for pi too.');
  return { ...system, formulas: system.formulas.map((formula) => restated(formula, { pi: GIVEN_PI })) };
}
