// A derivation as the lines that a teacher would write.
import { fractionOf } from '../answers/exact-form.js';
import { placesAsked } from '../expression/rounding.js';
import { argument, call, isCall, nameOf, nameTerm, numberTerm, replaced, type Term } from '../expression/terms.js';
import type { FigureSpec } from '../spec.js';
import type { Step } from '../steps/step.js';
import { collected } from './collect.js';
import { type Derivation, equationFor, type Move, quantityOf } from './derive.js';
import { equationOf, GIVEN_PI, symbolsIn, unitOf } from './formula.js';
import { exactTerm } from './key.js';
import { isolated } from './rearrange.js';

/** The goal's symbol where the problem asks for an expression. No symbol that starts so is ever shown. */
export const ASKED = '?';
const INVERSES: Record<string, string> = { sind: 'sine', cosd: 'cosine', tand: 'tangent' };

function stepsOfMove(move: Move, { system, values }: Derivation): Step[] {
  const { finds, formula, standIns } = move;
  const shown = (symbol: string): Term => {
    const [given, value = Number.NaN] = [system.givens.get(symbol), values.get(symbol)];
    if (given && (given.kind === 'number' || symbol === GIVEN_PI)) return given;
    const [top, bottom = 1] = (quantityOf(system, symbol).isFraction && fractionOf(value, 5000)) || [];
    return top && bottom > 1 ? call('/', numberTerm(top), numberTerm(bottom)) : (exactTerm(value) ?? numberTerm(value));
  };
  const filled = (term: Term): Term => {
    const known = symbolsIn(term).filter((symbol) => symbol !== finds);
    return replaced(term, Object.fromEntries(known.map((symbol) => [symbol, shown(symbol)])));
  };
  const quantity = quantityOf(system, finds);
  const found = { claim: call('=', nameTerm(finds), shown(finds)), unit: unitOf(quantity, system.unit) };
  const equation = equationFor(move);
  const { left, right } = equation;
  const hasStandIns = Object.keys(standIns).length > 0;
  if (left.kind === 'name' && left.name === finds && !hasStandIns) {
    const working = symbolsIn(right).some((symbol) => symbol.startsWith(ASKED))
      ? [filled(right)]
      : [right, filled(right)];
    const [first = right, ...rest] = working;
    return [
      finds.startsWith(ASKED)
        ? {
            ...found,
            rule: formula.rule,
            claim: first.kind === 'number' ? first : call('=', first, shown(finds)),
            working: rest,
          }
        : { ...found, rule: formula.rule, working },
    ];
  }
  const inverse = isCall(left, 'sind', 'cosd', 'tand') && !symbolsIn(right).includes(finds) && INVERSES[nameOf(left)];
  if (inverse) {
    const ratio = { rule: formula.rule, claim: call('=', left, filled(right)), working: [right] };
    return [ratio, { ...found, rule: `Take the inverse ${inverse}` }];
  }
  const { rule } = formula;
  const term = hasStandIns ? undefined : isolated(equation, finds);
  if (term)
    return [{ ...found, rule, from: term.kind === 'name' ? [] : [equationOf(formula)], working: [term, filled(term)] }];
  const sides = (symbolsIn(left).includes(finds) ? [left, right] : [right, left]).map(filled);
  const tidied = collected(equation, finds, values);
  return [
    ...Object.entries(standIns).map(([symbol, standIn]) => ({
      rule: `Write ${quantityOf(system, symbol).noun} in terms of ${finds}`,
      claim: call('=', nameTerm(symbol), filled(standIn)),
    })),
    {
      rule,
      from: symbolsIn(equationOf(formula)).every((symbol) => symbol === finds) ? [] : [equationOf(formula)],
      claim: call('=', ...sides),
    },
    ...(tidied ? [{ rule: 'Simplify', claim: tidied }] : []),
    {
      ...found,
      rule: tidied && nameOf(argument(tidied, 1)) === '0' ? 'Solve, and take the root that fits' : `Solve for ${finds}`,
    },
  ];
}

export function stepsOf(derivation: Derivation, spec: FigureSpec): Step[] {
  const steps = derivation.moves.flatMap((move) => stepsOfMove(move, derivation));
  return steps.map((step) => (step === steps.at(-1) ? { ...step, places: placesAsked(spec) } : step));
}
