// The same problem with other numbers, whose working is as long and whose key is as tidy.
import Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import type { Random } from '../../../random.js';
import { printTerm } from '../../expression/print-term.js';
import { decimalTerm, fractionTerm, rationalOf } from '../../expression/rational.js';
import { call, isCall, numberTerm, subterms, type Term } from '../../expression/terms.js';
import type { FigureSpec } from '../../spec.js';
import { isLabel, labelOf, quoted } from '../../text/prose.js';
import type { Parsed, Solved } from '../../topic.js';
import { type Model, solve } from './solve.js';
import { keyOf, SUITS } from './trials.js';

const ATTEMPTS = 80;
/** After so many, a variant may have the same key, as one about another suit must. */
const ATTEMPTS_FOR_A_NEW_KEY = 50;
const ALIKE = [
  SUITS,
  ['ace', 'jack', 'queen', 'king'],
  ['red', 'black'],
  ['head', 'tail'],
  ['even', 'odd'],
  ['vowel', 'consonant'],
];
const DICE = [6, 8, 10, 12, 20];

const isNumeral = (term: Term): boolean => subterms(term).every((part) => part.kind !== 'name');

function varied(stated: Term[], ask: Term, random: Random): [Term[], Term] {
  const between = (least: number, most: number): number => least + Math.floor(random() * (most - least + 1));
  const count = (term: Term): Term => {
    const old = rationalOf(term).valueOf();
    const step = old >= 50 && old % 10 === 0 ? 10 : old >= 30 && old % 5 === 0 ? 5 : 1;
    const reach = Math.max(2, Math.round(old / step / 4));
    return old === 0
      ? term
      : numberTerm(step * between(Math.max(Math.min(2, old), old / step - reach), old / step + reach));
  };
  const chance = (term: Term): Term => {
    const old = rationalOf(term);
    const bottom =
      term.kind === 'number'
        ? ([10, 20, 100, 1000].find((each) => old.mul(each).d === 1n) ?? 10_000)
        : Math.max(5, Number(old.d));
    const [top, reach] = [
      Math.round(old.valueOf() * bottom),
      Math.max(2, Math.min(Math.round(bottom / 6), Math.round(old.valueOf() * bottom))),
    ];
    const fresh = new Fraction(between(Math.max(1, top - reach), Math.min(bottom - 1, top + reach)), bottom);
    return old.d === 1n ? term : (term.kind === 'number' ? decimalTerm : fractionTerm)(fresh);
  };
  const fact = (term: Term): Term => {
    if (term.kind !== 'call') return term;
    const changed = (change: (part: Term) => Term, isAt: (index: number) => boolean): Term =>
      call(term.name, ...term.args.map((part, index) => (isAt(index) && isNumeral(part) ? change(part) : part)));
    if (isCall(term, 'die') && stated.at(-1) === term && stated.length === 1)
      return call('die', numberTerm(DICE[between(0, DICE.length - 1)] ?? 6));
    if (isCall(term, 'bag')) return changed(count, (index) => index % 2 === 1);
    if (isCall(term, 'cell', 'numbered')) return changed(count, (index) => index === term.args.length - 1);
    if (isCall(term, '=')) return changed(isCall(term.args[0], 'P') ? chance : count, (index) => index === 1);
    if (isCall(term, 'spinner'))
      return call(
        'spinner',
        ...term.args.map((sector) =>
          isLabel(sector) && random() < 0.3 ? (term.args[between(0, term.args.length - 1)] ?? sector) : sector,
        ),
      );
    if (!isCall(term, 'chances')) return call(term.name, ...term.args.map(fact));
    const fresh = changed(chance, (index) => index % 2 === 1);
    const totalOf = (parts: Term[]): Fraction =>
      parts.reduce((sum, part, index) => (index % 2 === 1 ? sum.add(rationalOf(part)) : sum), new Fraction(0));
    // Where the results are all there are, the last takes up what is left.
    if (
      fresh.kind !== 'call' ||
      !term.args.every((part, index) => index % 2 === 0 || isNumeral(part)) ||
      !totalOf(term.args).equals(1)
    )
      return fresh;
    const rest = totalOf(fresh.args.slice(0, -2)).neg().add(1);
    return rest.gt(0)
      ? call(
          'chances',
          ...fresh.args.slice(0, -1),
          (term.args[1]?.kind === 'number' ? decimalTerm : fractionTerm)(rest),
        )
      : term;
  };
  const facts = stated.map(fact);
  const uses = (...names: string[]): boolean => stated.flatMap(subterms).some((term) => isCall(term, ...names));
  const shift = between(0, 3);
  const event = (term: Term): Term => {
    if (isCall(term, 'expected'))
      return call(
        'expected',
        ...term.args.map((part, index) =>
          index === 0 ? event(part) : numberTerm(rationalOf(part).valueOf() * between(1, 4)),
        ),
      );
    if (isCall(term, 'nth')) return call('nth', ...term.args.map((part, index) => (index === 0 ? part : event(part))));
    if (isCall(term, 'howMany'))
      return call('howMany', ...term.args.map((part, index) => (index === 0 ? event(part) : part)));
    if (term.kind === 'call') return call(term.name, ...term.args.map(event));
    if (term.kind === 'number')
      return uses('bag', 'chances') ? term : numberTerm(Math.max(2, term.value + between(-2, 2)));
    const key = isLabel(term) && !uses('bag', 'spinner', 'chances', 'cell', '=') ? keyOf(labelOf(term)) : '';
    const kinds = ALIKE.find((each) => each.includes(key));
    return kinds
      ? {
          kind: 'name',
          name: quoted(`${kinds[(kinds.indexOf(key) + shift) % kinds.length]}${/head|tail/.test(key) ? 's' : ''}`),
        }
      : term;
  };
  return [facts, event(ask)];
}

/** How many parts of the question change nothing, as 3 does in "neither 3 nor odd", and how many givens coincide. */
function idleParts(parsed: Parsed, key: string): number {
  const without = (term: Term): Term[] =>
    term.kind !== 'call'
      ? []
      : term.args.flatMap((part, index) => [
          ...(isCall(term, 'and', 'or') && term.args.length === 2 ? [part] : []),
          ...without(part).map((less) => call(term.name, ...term.args.with(index, less))),
        ]);
  const givens = parsed.facts.flatMap((fact) =>
    isCall(fact, '=') ? fact.args.slice(1).map((part) => printTerm(part)) : [],
  );
  const isIdle = (ask: Term): boolean => {
    try {
      const outcome = solve({ ...parsed, ask });
      return outcome.outcome === 'determined' && outcome.text === key;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  return without(parsed.ask).filter(isIdle).length + givens.length - new Set(givens).size;
}

export function* vary({ parsed, model, text }: Solved<Model>, random: Random): Iterable<FigureSpec> {
  const shapeOf = (key: string): string => key.replace(/\d+/g, '0');
  const stepCount = model.steps().length;
  const idleCount = idleParts(parsed, text);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const [stated, ask] = varied([...parsed.objects, ...parsed.facts], parsed.ask, random);
    const [objects, facts] = [stated.slice(0, parsed.objects.length), stated.slice(parsed.objects.length)];
    const spec = {
      ...parsed.spec,
      objects: objects.map(printTerm),
      constraints: facts.map((fact) => ({ fact: printTerm(fact) })),
      ask: printTerm(ask),
    };
    const isSame =
      `${[...stated, ask].map(printTerm)}` === `${[...parsed.objects, ...parsed.facts, parsed.ask].map(printTerm)}`;
    const repeats = subterms(ask).some(
      (term) => isCall(term, 'and', 'or') && new Set(term.args.map(printTerm)).size < term.args.length,
    );
    try {
      const outcome = isSame || repeats ? undefined : solve({ spec, objects, facts, ask });
      if (outcome?.outcome !== 'determined' || (outcome.text === text && attempt < ATTEMPTS_FOR_A_NEW_KEY)) continue;
      const isTidy =
        shapeOf(outcome.text) === shapeOf(text) &&
        outcome.text.length <= text.length + 2 &&
        outcome.model.value.n !== 0n;
      if (
        isTidy &&
        (outcome.model.rounding === spec) === (model.rounding === parsed.spec) &&
        outcome.model.steps().length === stepCount &&
        idleParts({ spec, objects, facts, ask }, outcome.text) <= idleCount
      )
        yield spec;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
}
