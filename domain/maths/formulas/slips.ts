// Wrong answers, made by working the solution again with one thing, or two, done wrongly.
import { placesAsked, roundedText } from '../expression/rounding.js';
import { argument, call, isCall, subterms, type Term } from '../expression/terms.js';
import { both, type Candidate, WEAKNESS, type WrongValue } from '../options/candidate.js';
import type { FigureSpec } from '../spec.js';
import { type Derivation, equationFor, isPossible, type Move, quantityOf, valuesBy } from './derive.js';
import { answerOf, exactTerm, textOf } from './key.js';
import { isolated } from './rearrange.js';

interface Change {
  move: Move;
  instead: Move;
  rationale: string;
}

const MOST_COMPOUNDS = 12;

function swapped(term: Term, old: Term, fresh: Term): Term {
  if (term === old) return fresh;
  return term.kind === 'call' ? call(term.name, ...term.args.map((part) => swapped(part, old, fresh))) : term;
}

function rearrangingSlips(term: Term): [Term, string][] {
  return subterms(term).flatMap((part): [Term, string][] => {
    const instead = (fresh: Term): Term => swapped(term, part, fresh);
    if (isCall(part, 'sqrt')) return [[instead(argument(part, 0)), 'Stops at the square of the quantity.']];
    if (isCall(part, 'cbrt')) {
      return [
        [instead(call('sqrt', ...part.args)), 'Takes the wrong root.'],
        [instead(argument(part, 0)), 'Stops at the cube of the quantity.'],
      ];
    }
    if (isCall(part, '-'))
      return [[instead(call('+', ...part.args)), 'Moves a term across without changing its sign.']];
    return [];
  });
}

function changesTo(move: Move): Change[] {
  const { formula, finds } = move;
  const misremembered = formula.slips.map(({ right, rationale }) => ({
    move,
    instead: { ...move, formula: { ...formula, right } },
    rationale,
  }));
  const term = isolated(equationFor(move), finds);
  const rearranged = term && formula.left.kind === 'name' && formula.left.name !== finds ? rearrangingSlips(term) : [];
  const left: Term = { kind: 'name', name: finds };
  return [
    ...misremembered,
    ...rearranged.map(([right, rationale]) => ({
      move,
      instead: { ...move, standIns: {}, formula: { ...formula, left, right } },
      rationale,
    })),
  ];
}

function reworked({ system, values, moves, goal }: Derivation, changes: Change[]): number {
  const trial = new Map(values);
  for (const move of moves) {
    const made = changes.find((change) => change.move === move)?.instead ?? move;
    trial.set(move.finds, valuesBy(made, system, trial)[0] ?? Number.NaN);
  }
  return trial.get(goal) ?? Number.NaN;
}

function wrongValues(derivation: Derivation): WrongValue[] {
  const { system, values, moves, goal } = derivation;
  const asked = quantityOf(system, goal);
  const changes = moves.toReversed().flatMap(changesTo);
  const pairs = changes.flatMap((first, index) =>
    changes.slice(0, index).flatMap((second) => (second.move === first.move ? [] : [[first, second] as const])),
  );
  const others = [...values].flatMap(([symbol, value]) => {
    const { noun, power, unit } = quantityOf(system, symbol);
    const isAlike = unit === asked.unit && (power === asked.power || Math.min(power, asked.power) >= 2);
    if (symbol === goal || !isAlike || !system.quantities.has(symbol) || system.givens.has(symbol)) return [];
    const isOnTheWay = power === asked.power && moves.some(({ finds }) => finds === symbol);
    const weakness = isOnTheWay ? WEAKNESS.stoppedEarly : WEAKNESS.commonSlip;
    return [{ value, rationale: `${isOnTheWay ? 'Stops at' : 'Finds'} ${noun}.`, weakness }];
  });
  return [
    ...changes.map((change) => ({
      value: reworked(derivation, [change]),
      rationale: change.rationale,
      weakness: WEAKNESS.misappliedStep,
    })),
    ...others,
    ...pairs.slice(0, MOST_COMPOUNDS).map(([first, second]) => ({
      value: reworked(derivation, [first, second]),
      rationale: both(first.rationale, second.rationale),
      weakness: WEAKNESS.compound,
    })),
  ];
}

/** What a number looks like, so that the key does not stand out from the rest. */
export function formOf(value: number): string {
  const exact = exactTerm(value);
  if (!exact) return 'rounded';
  const has = (name: string): boolean => subterms(exact).some((part) => part.kind !== 'number' && part.name === name);
  const isBroken = has('/') || subterms(exact).some((part) => part.kind === 'number' && !Number.isInteger(part.value));
  return [has('pi') && 'pi', has('sqrt') && 'surd', has('/') ? 'fraction' : isBroken && 'decimal']
    .filter(Boolean)
    .join(' ');
}

export function mistakesOf(derivation: Derivation, spec: FigureSpec, more: WrongValue[] = []): Candidate[] {
  const { system, values, goal } = derivation;
  const key = values.get(goal) ?? 0;
  const places = placesAsked(spec);
  const keyForm = places === undefined ? formOf(key) : 'rounded';
  return [...more, ...wrongValues(derivation)].flatMap(({ value, rationale, weakness }) => {
    // Rounding alone must never separate an option from the key.
    const isNear = Math.abs(value - key) < 0.012 * Math.abs(key) && !(Number.isInteger(value) && Number.isInteger(key));
    if (!isPossible(value, quantityOf(system, goal)) || isNear || Number(roundedText(value, places)) === 0) return [];
    const form = places === undefined ? formOf(value) : 'rounded';
    if (form === 'rounded' && keyForm !== 'rounded') return [];
    const added = form.split(' ').filter((part) => part && !keyForm.includes(part));
    const oddness = keyForm === 'rounded' ? 0 : added.reduce((sum, part) => sum + (part === 'decimal' ? 0.7 : 2.2), 0);
    if (oddness > 4) return [];
    const answer = answerOf(derivation, value);
    const text = textOf(answer, keyForm === 'rounded' && places === undefined ? { ...spec, decimals: 2 } : spec);
    return [{ answer, text, rationale, weakness: weakness + oddness }];
  });
}
