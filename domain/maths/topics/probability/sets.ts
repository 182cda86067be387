// Named events as sets of the regions of a Venn diagram, and what the facts say of them.
import Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { printTerm } from '../../expression/print-term.js';
import { rationalOf } from '../../expression/rational.js';
import { argument, type Call, isCall, nameOf, subterms, type Term } from '../../expression/terms.js';
import { isLabel, labelOf } from '../../text/prose.js';
import { plainLabel, testWords } from './event-words.js';

const MOST_EVENTS = 3;
const TOLERANCE = 1e-9;

/** A bit for each region. Region r is inside event i when r has bit i. */
export type Mask = number;

export interface Quantity {
  mask: Mask;
  /** Its condition; `mask` lies inside it. */
  given?: Mask;
}

export interface Sets {
  names: string[];
  all: Mask;
  /** Whether the givens are numbers of members, rather than probabilities. */
  isCounted: boolean;
  givens: (Quantity & { value: Fraction; term: Call })[];
  independent: number[][];
  exclusive: number[][];
}

const eventName = (term: Term): string => (isLabel(term) ? labelOf(term) : nameOf(term));
export const regionsIn = (mask: Mask): number[] => [0, 1, 2, 3, 4, 5, 6, 7].filter((region) => mask & (1 << region));
export const eventMask = (all: Mask, index: number): Mask => all & ([0b10101010, 0b11001100, 0b11110000][index] ?? 0);

export function maskOf(sets: Pick<Sets, 'names' | 'all'>, term: Term): Mask {
  if (term.kind === 'name' && sets.names.includes(eventName(term)))
    return eventMask(sets.all, sets.names.indexOf(eventName(term)));
  if (!isCall(term, 'and', 'or', 'not'))
    throw new InputError(`"${printTerm(term)}" is not an event that the facts name.`);
  const parts = term.args.map((part) => maskOf(sets, part));
  const joined = parts.reduce((a, b) => (term.name === 'and' ? a & b : a | b));
  return term.name === 'not' ? sets.all ^ joined : joined;
}

export function quantityOf(sets: Pick<Sets, 'names' | 'all'>, { args: [event, condition] }: Call): Quantity {
  const mask = event ? maskOf(sets, event) : sets.all;
  const given = condition && maskOf(sets, condition);
  return given === undefined || given === sets.all ? { mask } : { mask: mask & given, given };
}

export function setWords(term: Term): string {
  const inner = (part: Term): string => (isCall(part, 'and', 'or') ? `(${setWords(part)})` : setWords(part));
  if (isCall(term, 'not')) return `not ${inner(argument(term, 0))}`;
  if (isCall(term, 'and', 'or')) return term.args.map(inner).join(` ${term.name} `);
  if (isCall(term, 'P', 'members'))
    return term.args.length > 0
      ? `${term.name === 'P' ? 'P' : 'n'}(${term.args.map(setWords).join(' | ')})`
      : 'the total';
  return term.kind === 'name' ? plainLabel(eventName(term)) : testWords(term, false);
}

export function setsIn(facts: Term[]): Sets {
  const names = [...new Set(facts.flatMap(subterms).flatMap((part) => (part.kind === 'name' ? eventName(part) : [])))];
  if (names.length > MOST_EVENTS)
    throw new InputError(`The facts name ${names.length} events or unknowns; the limit is ${MOST_EVENTS} events.`);
  if (names.length === 0) throw new InputError('State a trial, or facts about named events.');
  const all = 2 ** (2 ** names.length) - 1;
  const related = (name: string): number[][] =>
    facts
      .filter((fact) => isCall(fact, name))
      .map(({ args }) => [
        ...new Set(
          args.map((part) => {
            if (part.kind !== 'name') throw new InputError(`${name} takes the names of events.`);
            return names.indexOf(eventName(part));
          }),
        ),
      ]);
  const givens = facts
    .filter((fact) => !isCall(fact, 'independent', 'exclusive'))
    .map((fact) => {
      const term = isCall(fact, '=') ? fact.args[0] : undefined;
      if (!isCall(term, 'P', 'members'))
        throw new InputError(`Cannot use "${printTerm(fact)}". Write a fact as in P("A") = 0.3.`);
      return { ...quantityOf({ names, all }, term), value: rationalOf(argument(fact, 1)), term };
    });
  const isCounted = givens.some(({ term }) => term.name === 'members');
  const independent = related('independent');
  if (isCounted && (independent.length > 0 || givens.some(({ term }) => term.name === 'P')))
    throw new InputError('Give either numbers of members or probabilities, not both.');
  return { names, all, isCounted, givens, independent, exclusive: related('exclusive') };
}

export const pairsOf = <T>(items: T[]): [T, T][] =>
  items.flatMap((a, index) => items.slice(index + 1).map((b): [T, T] => [a, b]));

/** The facts as linear equations in the regions' sizes, solved by elimination. It knows nothing of the rules in the steps. */
export function solvedRegions(sets: Sets): { sizeOf(mask: Mask): number | undefined; fault?: string } {
  const { all, isCounted, givens } = sets;
  const count = regionsIn(all).length;
  const rowFor = (mask: Mask, less: Mask, times: number, value: number): number[] => [
    ...regionsIn(all).map((region) => ((mask >> region) & 1) - times * ((less >> region) & 1)),
    value,
  ];
  const pivots: [column: number, row: number[]][] = [];
  const reduced = (row: number[]): number[] =>
    pivots.reduce(
      (rest, [column, pivot]) => rest.map((entry, index) => entry - (rest[column] ?? 0) * (pivot[index] ?? 0)),
      row,
    );
  const leadOf = (row: number[]): number => row.findIndex((entry) => Math.abs(entry) > TOLERANCE);
  let fault: string | undefined;
  const add = (equation: number[]): void => {
    const row = reduced(equation);
    const lead = leadOf(row);
    if (lead === count) fault = 'The facts contradict each other.';
    else if (lead >= 0) pivots.push([lead, row.map((entry) => entry / (row[lead] ?? 1))]);
  };
  const sizeOf = (mask: Mask): number | undefined => {
    const row = reduced(rowFor(mask, 0, 0, 0));
    return [-1, count].includes(leadOf(row)) ? -(row[count] ?? 0) : undefined;
  };

  if (!isCounted) add(rowFor(all, 0, 0, 1));
  for (const { mask, given, value } of givens)
    add(given === undefined ? rowFor(mask, 0, 0, value.valueOf()) : rowFor(mask, given, value.valueOf(), 0));
  for (const [a, b] of sets.exclusive.flatMap(pairsOf))
    for (const region of regionsIn(eventMask(all, a) & eventMask(all, b))) add(rowFor(1 << region, 0, 0, 0));
  // Independence is linear once the probability of one of the events is known.
  for (const group of [...sets.independent, ...sets.independent, ...sets.independent]) {
    for (const index of group) {
      const [event, others] = [
        eventMask(all, index),
        group.filter((other) => other !== index).map((other) => eventMask(all, other)),
      ];
      for (const rest of [...others, others.reduce((a, b) => a & b, all)]) {
        const [chance, restChance] = [sizeOf(event), sizeOf(rest)];
        if (chance !== undefined) add(rowFor(event & rest, rest, chance, 0));
        else if (restChance !== undefined) add(rowFor(event & rest, event, restChance, 0));
      }
    }
  }
  const sizes = Array.from({ length: all }, (_, index) => sizeOf(index + 1) ?? 0);
  const isOutOfRange = givens.some(({ value }) => value.lt(0) || (!isCounted && value.gt(new Fraction(1))));
  if (isOutOfRange || sizes.some((size) => size < -TOLERANCE))
    fault ??= isCounted
      ? 'The facts leave a part of the group with fewer than no members.'
      : 'The facts give an event a probability outside 0 to 1.';
  if (isCounted && sizes.some((size) => Math.abs(size - Math.round(size)) > TOLERANCE))
    fault ??= 'A number of members must be whole.';
  if (givens.some(({ given }) => given !== undefined && Math.abs(sizeOf(given) ?? 1) < TOLERANCE))
    fault ??= 'A condition has probability 0.';
  return { sizeOf, fault };
}
