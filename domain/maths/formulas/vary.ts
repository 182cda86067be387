// The same problem with other numbers: those that are solved by the same moves, with values no less tidy.
import { InputError } from '../../input-error.js';
import type { Random } from '../../random.js';
import { greatestCommonDivisor } from '../answers/exact-form.js';
import { printTerm } from '../expression/print-term.js';
import { placesAsked } from '../expression/rounding.js';
import { argument, argumentsOf, call, isCall, nameOf, numberTerm, type Term } from '../expression/terms.js';
import { parseSpec } from '../parse-spec.js';
import type { FigureSpec } from '../spec.js';
import type { Outcome, Parsed, Solved } from '../topic.js';
import { type Derivation, equationFor, quantityOf } from './derive.js';
import { GIVEN_PI, symbolsIn } from './formula.js';

import { evaluated, isolated } from './rearrange.js';
import { formOf } from './slips.js';
import { LENGTH_UNITS } from './statement.js';

/** Most draws are dropped by a quick test, so that right triangles with whole sides can turn up by chance. */
const [MOST_DRAWS, MOST_SOLVES] = [6000, 300];

type Drawn = Map<number, number>;

const isAmount = (term: Term): boolean => symbolsIn(term).every((name) => Object.hasOwn(LENGTH_UNITS, name));
const placesIn = (value: number): number => String(value).split('.')[1]?.length ?? 0;
const isQuotient = (term: Term): boolean => isCall(term, '/') && term.args.every(({ kind }) => kind === 'number');
const isShort = (value: number): boolean =>
  [1, Math.PI].some((unit) => Math.abs((((value * 300) / unit + 0.5) % 1) - 0.5) < 1e-6);

/** Of about the same size, and as round. A greater `reach` allows larger numbers. */
function nearby(value: number, random: Random, reach = 1): number {
  const step = value >= 20 && value % 5 === 0 ? 10 ** Math.floor(Math.log10(value / 2)) / 2 : 10 ** -placesIn(value);
  const steps = value / step;
  const drawn = Math.max(2, Math.round(0.5 * steps + random() * reach * (1.2 * steps + 3)));
  return Number((drawn * step).toPrecision(10));
}

/** The numbers of an amount that may change: the 36 of 36π, and both of a ratio's. */
function numbersOf(amount: Term): number[] {
  if (amount.kind === 'number') return [amount.value];
  if (isQuotient(amount)) return argumentsOf(amount).flatMap(numbersOf);
  return isCall(amount, '*', '/', '+') ? numbersOf(argument(amount, 0)) : [];
}

function redrawn(amount: Term, drawn: Drawn): Term {
  if (amount.kind === 'number') return numberTerm(drawn.get(amount.value) ?? amount.value);
  if (!isCall(amount, '*', '/', '+')) return amount;
  return call(
    amount.name,
    ...amount.args.map((part, index) => (index === 0 || isQuotient(amount) ? redrawn(part, drawn) : part)),
  );
}

/** Whether the drawn numbers keep tidy values tidy. In a backward problem it may change the drawn area or volume. */
function quickTest({ system, moves, values }: Derivation, pick: (value: number) => number): (drawn: Drawn) => boolean {
  const terms = moves.map((move) => isolated(equationFor(move), move.finds));
  const backward = moves.find(({ formula: { left }, finds }) => {
    const isResult = system.givens.has(nameOf(left)) && quantityOf(system, nameOf(left)).power > 1;
    return isResult && placesIn(Number(values.get(finds)?.toPrecision(12))) < 2;
  });
  return (drawn) => {
    const trial = new Map(values);
    for (const [symbol, term] of system.givens)
      if (symbol !== GIVEN_PI) trial.set(symbol, evaluated(redrawn(term, drawn), trial));
    return moves.every((move, index) => {
      const [term, before = 0] = [terms[index], values.get(move.finds)];
      if (move === backward) {
        // A tidy answer is chosen first, and the given that leads to it is worked out.
        const { left, right } = equationFor(move);
        const [given = 0] = numbersOf(system.givens.get(nameOf(left)) ?? left);
        trial.set(move.finds, pick(Number(before.toPrecision(12))));
        const fresh = Number(((given * evaluated(right, trial)) / evaluated(left, values)).toPrecision(12));
        drawn.set(given, fresh);
        return fresh > 0 && placesIn(fresh) <= placesIn(given);
      }
      if (term) trial.set(move.finds, evaluated(term, trial));
      const value = trial.get(move.finds) ?? 0;
      return !Number.isNaN(value) && (isShort(value) || !isShort(before));
    });
  };
}

function isAlike(varied: Derivation, source: Derivation, isRounded: boolean): boolean {
  const route = ({ moves }: Derivation): string => moves.map(({ finds, formula }) => finds + formula.rule).join();
  const isAsTidy = (symbol: string): boolean => {
    const before = formOf(source.values.get(symbol) ?? 0);
    return (
      before === 'rounded' ||
      formOf(varied.values.get(symbol) ?? 0)
        .split(' ')
        .every((part) => before.includes(part))
    );
  };
  const isNew = Math.abs((varied.values.get(varied.goal) ?? 0) - (source.values.get(source.goal) ?? 0)) > 1e-9;
  return isNew && route(varied) === route(source) && (isRounded || source.moves.every(({ finds }) => isAsTidy(finds)));
}

/** `draw` gives a number in place of one that a fact states of a measure. */
export function* variantsOf<Model extends Derivation>(
  { parsed: { spec, facts }, model }: Solved<Model>,
  solve: (parsed: Parsed) => Outcome<Model>,
  random: Random,
  draw?: (value: number, measure: Term) => number | undefined,
): Iterable<FigureSpec> {
  const givens = facts.filter(
    (fact) => isCall(fact, '=') && nameOf(argument(fact, 0)) !== 'pi' && isAmount(argument(fact, 1)),
  );
  const specOf = (terms: Term[]): FigureSpec => ({
    ...spec,
    constraints: terms.map((fact) => ({ fact: printTerm(fact) })),
  });
  let solves = 0;
  const attempt = (trial: FigureSpec): Model | undefined => {
    try {
      solves++;
      const outcome = solve(parseSpec(trial));
      return outcome.outcome === 'determined' ? outcome.model : undefined;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  };
  const isRounded = placesAsked(spec) !== undefined;
  let reach = 1;
  const passes = isRounded ? () => true : quickTest(model, (value) => nearby(value, random, reach));
  const seen = new Set([JSON.stringify(specOf(facts))]);
  for (let draws = 0; draws < MOST_DRAWS && solves < MOST_SOLVES && givens.length > 0; draws++) {
    reach = 1 + (3 * draws) / MOST_DRAWS + solves / 40;
    // Some figures stay tidy only when they are enlarged.
    const factor = draws % 500 === 499 ? 2 + Math.floor(draws / 1000) : undefined;
    const drawn: Drawn = new Map(
      givens.flatMap((fact) =>
        numbersOf(argument(fact, 1)).map((value) => [
          value,
          draw?.(value, argument(fact, 0)) ??
            (factor ? Number((value * factor).toPrecision(10)) : nearby(value, random, reach)),
        ]),
      ),
    );

    const isInOrder = [...drawn].every(([a, newA]) => [...drawn].every(([b, newB]) => a >= b || newA < newB));
    if (!(isInOrder || draw) || !passes(drawn)) continue;
    const fresh = facts.map((fact) =>
      givens.includes(fact) ? call('=', argument(fact, 0), redrawn(argument(fact, 1), drawn)) : fact,
    );
    const isReduced = fresh
      .flatMap(argumentsOf)
      .filter(isQuotient)
      .map(numbersOf)
      .every(([a = 1, b = 1]) => greatestCommonDivisor(a, b) === 1);
    const trial = isReduced && specOf(fresh);
    if (!trial || seen.has(JSON.stringify(trial))) continue;
    seen.add(JSON.stringify(trial));
    const result = attempt(trial);
    if (result && isAlike(result, model, isRounded)) yield trial;
  }
}
