// The shortest way from a problem's givens to each quantity that they fix.
import { isCall, nameTerm, numberTerm, replaced, subterms, type Term } from '../expression/terms.js';
import type { Unsolved } from '../topic.js';
import { equationOf, type Formula, GIVEN_PI, type Quantity, type System, symbolsIn } from './formula.js';
import { evaluated, isolated, rootsOf, type Values } from './rearrange.js';

/** One quantity found from one formula. */
export interface Move {
  finds: string;
  formula: Formula;
  /** Quantities that are first written in terms of the one that it finds. */
  standIns: Record<string, Term>;
  /** Every move that comes before it, in order. */
  after: Move[];
}

export interface Derivation {
  system: System;
  goal: string;
  /** Every quantity that the givens fix. */
  values: Values;
  /** Those that lead to the goal, in order. */
  moves: Move[];
}

/** Givens that were rounded, as a slant height of 9.4 is, agree with the others only this well. */
const ROUNDED_GIVENS = 0.01;
const EXACT_GIVENS = 1e-9;
const ANY_SIZE: Quantity = { noun: 'a quantity', power: 0 };

export const quantityOf = ({ quantities }: System, symbol: string): Quantity => quantities.get(symbol) ?? ANY_SIZE;

export function equationFor({ formula: { left, right }, standIns }: Pick<Move, 'formula' | 'standIns'>) {
  return { left: replaced(left, standIns), right: replaced(right, standIns) };
}

export function valuesBy(move: Move, system: System, values: Values): number[] {
  const equation = equationFor(move);
  const term = isolated(equation, move.finds);
  return term ? [evaluated(term, values)] : rootsOf(equation, move.finds, values, quantityOf(system, move.finds));
}

export function isPossible(
  value: number,
  { isSigned, isWhole, above = -Infinity, below = Infinity }: Quantity,
): boolean {
  const isWholeEnough = !isWhole || Math.abs(value - Math.round(value)) < 1e-7;
  return (
    Number.isFinite(value) &&
    (isSigned || value > 1e-9) &&
    value > above + 1e-9 &&
    value < below - 1e-9 &&
    isWholeEnough
  );
}

const symbolsOf = (formula: Pick<Formula, 'left' | 'right'>): string[] => [...new Set(symbolsIn(equationOf(formula)))];
const mayFind = ({ isOneWay, left }: Formula, symbol: string): boolean => !isOneWay || symbolsIn(left).includes(symbol);

class Search {
  readonly values: Map<string, number>;
  readonly moves: Map<string, Move>;
  private readonly uses: [Formula, string[]][];

  constructor(
    private readonly system: System,
    private readonly goal: string | undefined,
    from?: Search,
  ) {
    this.values = new Map(from?.values ?? [...system.givens].map(([name, term]) => [name, evaluated(term, new Map())]));
    this.moves = new Map(from?.moves);
    this.uses =
      from?.uses ?? system.formulas.map((formula) => [formula, [...symbolsOf(formula), ...(formula.needs ?? [])]]);
  }

  /** Each way in which the givens can be met, or else why there is none. */
  finish(): (Search | string)[] {
    for (let move = this.next(); move; move = this.next()) {
      const quantity = quantityOf(this.system, move.finds);
      const found = valuesBy(move, this.system, this.values).filter((value) => isPossible(value, quantity));
      const [only, another] = found;
      if (only === undefined) return [`No possible value of ${quantity.noun} fits the given facts.`];
      if (another === undefined) this.take(move, only);
      else return found.flatMap((value) => new Search(this.system, this.goal, this).take(move, value).finish());
    }
    return [this.conflict() ?? this];
  }

  private take(move: Move, value: number): this {
    this.values.set(move.finds, quantityOf(this.system, move.finds).isWhole ? Math.round(value) : value);
    this.moves.set(move.finds, move);
    return this;
  }

  private move(finds: string, formula: Formula, standIns: Move['standIns'], needs: string[]): Move {
    const before = needs.flatMap((symbol) => this.moves.get(symbol) ?? []);
    return { finds, formula, standIns, after: [...new Set(before.flatMap((move) => [...move.after, move]))] };
  }

  private next(): Move | undefined {
    const direct = this.uses.flatMap(([formula, symbols]) => {
      const [finds, another] = symbols.filter((symbol) => !this.values.has(symbol));
      return finds && !another && mayFind(formula, finds) ? [this.move(finds, formula, {}, symbols)] : [];
    });
    const isDone = this.goal !== undefined && this.values.has(this.goal);
    const open = isDone ? [] : [...this.system.quantities.keys()].filter((symbol) => !this.values.has(symbol));
    const cost = ({ after, formula: { left }, finds, standIns }: Move): number =>
      after.length +
      Object.values(standIns)
        .flatMap(subterms)
        .filter((part) => isCall(part, '/', '-', 'sqrt')).length +
      Object.keys(standIns).length / (finds === this.goal ? 8 : 4) +
      (symbolsIn(left).includes(finds) ? 0 : 0.5);
    const moves = direct.length > 0 ? direct : open.flatMap((symbol) => this.inTermsOf(symbol) ?? []);
    return moves.toSorted((a, b) => cost(a) - cost(b))[0];
  }

  /** Writes other unknowns in terms of this one, until some formula holds no other and is not true whatever it is. */
  private inTermsOf(unknown: string): Move | undefined {
    const standIns: Move['standIns'] = {};
    const isOpen = (symbol: string): boolean => symbol !== unknown && !this.values.has(symbol) && !standIns[symbol];
    const unused = new Set(this.uses);
    for (let count = -1; count !== unused.size; ) {
      count = unused.size;
      for (const use of unused) {
        const [formula, symbols] = use;
        const [open, another] = symbols.filter(isOpen);
        if (another || (open && !mayFind(formula, open))) continue;
        unused.delete(use);
        const equation = equationFor({ formula, standIns });
        const term = open && isolated(equation, open);
        if (term) standIns[open] = term;
        if (open || !symbolsOf(equation).includes(unknown) || !this.constrains(equation, unknown)) continue;
        const used = Object.entries(standIns).filter(([symbol]) => symbols.includes(symbol));
        return this.move(unknown, formula, Object.fromEntries(used), symbolsOf(equation));
      }
    }
    return undefined;
  }

  private constrains({ left, right }: Pick<Formula, 'left' | 'right'>, unknown: string): boolean {
    const trial = new Map(this.values);
    const gaps = [0.37, 3.1, 17.3, 41.9, 233].map(
      (at) => evaluated(left, trial.set(unknown, at)) / evaluated(right, trial),
    );
    // A root taken as positive makes a truth look false on one side of some value, so one agreement is enough.
    return gaps.some(Number.isFinite) && !gaps.some((ratio) => Math.abs(ratio - 1) < 1e-7);
  }

  /** Every value is put back into every formula, which also confirms the key. */
  private conflict(): string | undefined {
    const { system, values } = this;
    const impossible = [...system.givens.keys()].find(
      (symbol) => !isPossible(values.get(symbol) ?? 0, quantityOf(system, symbol)),
    );
    if (impossible) return `The value given for ${quantityOf(system, impossible).noun} is not possible.`;
    const isRounded = [...system.givens].some(
      ([symbol, term]) => symbol !== GIVEN_PI && term.kind === 'number' && !Number.isInteger(term.value),
    );
    const used = new Set([...this.moves.values()].map(({ formula }) => formula));
    for (const [formula, symbols] of this.uses) {
      if (!symbols.every((symbol) => values.has(symbol))) continue;
      const [left, right] = [evaluated(formula.left, values), evaluated(formula.right, values)];
      const allowed = used.has(formula) ? 1e-6 : isRounded ? ROUNDED_GIVENS : EXACT_GIVENS;
      if (Math.abs(left - right) <= allowed * Math.abs(left) + 1e-9) continue;
      return `The given facts disagree about ${quantityOf(system, symbols[0] ?? '').noun}.`;
    }
    return undefined;
  }
}

/** What the givens fix for certain. */
export function knownValues(system: System): Values {
  const [only, another] = new Search(system, undefined).finish().filter((ending) => typeof ending !== 'string');
  return only && !another ? only.values : new Map();
}

/** Gives each length that is still open the next of these sizes, until the goal is fixed. */
function withSizes(system: System, goal: string, sizes: number[]): System | undefined {
  const [search] = new Search(system, goal).finish();
  if (typeof search !== 'object') return undefined;
  if (search.values.has(goal)) return system;
  const [size, ...rest] = sizes;
  const [symbol, quantity] =
    [...system.quantities].find(([name, { power }]) => power === 1 && !search.values.has(name)) ?? [];
  if (!size || !symbol || symbol === goal) return undefined;
  const rule = `Any value of ${quantity?.noun} gives the same result, so choose one`;
  const chosen = { left: nameTerm(symbol), right: numberTerm(size), rule, slips: [] };
  return withSizes({ ...system, formulas: [chosen, ...system.formulas] }, goal, rest);
}

/** A cone is a third of its cylinder though no length of either is known. */
function whateverTheSizes(system: System, goal: string): Derivation | undefined {
  let first: Derivation | undefined;
  for (const sizes of [
    [1, 2],
    [1.37, 2.91],
    [0.83, 3.53],
  ]) {
    const sized = withSizes(system, goal, sizes);
    const derived = sized && derive(sized, goal);
    if (!derived || 'outcome' in derived) return undefined;
    first ??= derived;
    if (!(Math.abs((derived.values.get(goal) ?? 0) / (first.values.get(goal) ?? 0) - 1) < 1e-11)) return undefined;
  }
  return first;
}

export function derive(system: System, goal: string): Derivation | Unsolved {
  const endings = new Search(system, goal).finish();
  const ways = endings.filter((ending) => typeof ending !== 'string');
  const [first] = ways;
  if (!first) return { outcome: 'contradictory', reason: String(endings[0]) };
  const { noun } = quantityOf(system, goal);
  const key = first.values.get(goal);
  if (key === undefined) {
    return (
      whateverTheSizes(system, goal) ?? { outcome: 'underdetermined', reason: `The given facts do not fix ${noun}.` }
    );
  }
  const keys = ways.map(({ values }) => values.get(goal) ?? Number.NaN);
  if (keys.some((other) => !(Math.abs(other - key) <= 1e-9 * Math.abs(key)))) {
    const answers = keys.map((value) => ({ type: 'number' as const, value }));
    return { outcome: 'ambiguous', reason: `The given facts allow more than one value of ${noun}.`, answers };
  }
  const last = first.moves.get(goal);
  if (!last) return { outcome: 'unsupported', reason: `The problem gives ${noun}, so there is nothing to find.` };
  return { system, goal, values: first.values, moves: [...last.after, last] };
}
