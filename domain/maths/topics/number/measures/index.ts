// The measures, and terms that use them.
import { withUnit } from '../../../answers/format.js';
import { argument, call, isCall, type Term } from '../../../expression/terms.js';
import { show } from '../notation.js';
import { symbolOf } from '../unit-sizes.js';
import { INTEREST } from './interest.js';
import type { Measure, Measured } from './measure.js';
import { PERCENTAGES } from './percentages.js';
import { PROPORTION } from './proportion.js';

export const MEASURES: Record<string, Measure> = { ...PERCENTAGES, ...INTEREST, ...PROPORTION };

export const isMeasure = (term: Term): boolean => term.kind === 'call' && Object.hasOwn(MEASURES, term.name);

/** An amount that is converted is shown as it was given, and those beside it in the unit that it is converted to. */
export function sayerOf(amounts: Term[], unit: string | undefined): (amount: Term) => string {
  const converted = amounts.find((amount) => isCall(amount, 'convert'));
  const common = converted ? symbolOf(show(argument(converted, 2))) : unit;
  const money = (amount: Term, symbol?: string): string =>
    withUnit(/^[$£€]$/.test(symbol ?? '') ? show(amount).replace(/^[^.]*\.\d$/, '$&0') : show(amount), symbol);
  return (amount) =>
    isCall(amount, 'convert') ? money(argument(amount, 0), symbolOf(show(argument(amount, 1)))) : money(amount, common);
}

/** Undefined for any other term. */
export function measured(term: Term, unit?: string): Measured | undefined {
  if (term.kind !== 'call' || !isMeasure(term)) return undefined;
  const args = term.args.map(expanded);
  const say = sayerOf(/^(?:interest|compound)/.test(term.name) ? [] : term.args, unit === '%' ? undefined : unit);
  const [a = term, b = term, c = term, ...rest] = args;
  return MEASURES[term.name]?.of([a, b, c, ...rest], (amount) => say(term.args[args.indexOf(amount)] ?? amount));
}

/** With each measure's formula in its place. */
export function expanded(term: Term): Term {
  if (term.kind !== 'call') return term;
  return measured(term)?.working[0] ?? call(term.name, ...term.args.map(expanded));
}
