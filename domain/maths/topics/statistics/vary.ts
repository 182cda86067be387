// The same problem with other data, whose working is as long and as tidy.
import { InputError } from '../../../input-error.js';
import { type Random, shuffled } from '../../../random.js';
import { printTerm } from '../../expression/print-term.js';
import { argument, type Call, call, isCall, numberTerm, subterms, type Term } from '../../expression/terms.js';
import type { FigureSpec } from '../../spec.js';
import type { Solved } from '../../topic.js';
import { commonStep } from './charts.js';
import { ascending, type Data, numberOf, total } from './data.js';
import { numeric } from './finding.js';
import { placesIn } from './mistakes.js';
import { type Model, solve } from './solve.js';

const ATTEMPTS = 300;
/** After so many, a variant may have the same key, as a table's range must. */
const ATTEMPTS_FOR_A_NEW_KEY = 200;

const isPlain = (term: Term): boolean => subterms(term).every((part) => part.kind !== 'name');

/** Data stay within the bounds of the old, which the story may need: marks out of ten, or ages. */
function redrawn(kind: Data['kind'], old: number[], random: Random): number[] {
  const isTight =
    kind === 'list' &&
    old.every(Number.isInteger) &&
    Math.max(...old) - Math.min(...old) < 2 * old.length * commonStep(old);
  const step = isTight ? 1 : commonStep(old);
  const [least, most] = [Math.min(...old), Math.max(...old)];
  const upTo = (count: number): number => Math.floor(random() * (count + 1));
  const steps = Math.round((most - least) / step);
  if (kind === 'scatter')
    return old.map((value) =>
      Math.min(most, Math.max(least, total([value, (upTo(2) - 1) * step * Math.ceil(steps / 12)]))),
    );
  if (kind === 'groups')
    return old.map((value) => total([value, -step * upTo(Math.min(4, Math.floor(value / step / 4)))]));
  if (kind === 'list' || kind === 'amounts' || kind === 'box') {
    // Equal values stay equal, so that a mode stays a mode.
    const different = [...new Set(old)];
    const pool = new Set<number>();
    while (pool.size < different.length) pool.add(total([least, step * upTo(steps)]));
    const fresh = old.map((value) => [...pool][different.indexOf(value)] ?? value);
    return `${old}` === `${ascending(old)}` ? ascending(fresh) : fresh;
  }
  // Frequencies keep their total.
  const counts = kind === 'grouped' ? [...old] : shuffled(old, random);
  for (const _ of old) {
    const [from, to] = [upTo(old.length - 1), upTo(old.length - 1)];
    const moved = step * upTo(Math.floor((counts[from] ?? 0) / step / 2));
    counts[from] = total([counts[from] ?? 0, -moved]);
    counts[to] = total([counts[to] ?? 0, moved]);
  }
  return counts;
}

/** How many decimals each step's result has. */
const untidiness = ({ finding }: Model): number[] =>
  finding.steps.map(({ claim }) =>
    claim && isPlain(argument(claim, 1)) ? Math.min(5, placesIn(numeric(argument(claim, 1)))) : 0,
  );

export function* vary({ parsed, model, answer, text }: Solved<Model>, random: Random): Iterable<FigureSpec> {
  const placesOf = ({ name, args }: Call): Term[] =>
    name === 'data' || name === 'boxPlot' ? args : [args[name === 'interval' ? 2 : 1] ?? []].flat();
  const slots = model.terms.flatMap(placesOf).filter(isPlain);
  const allowed = untidiness(model);
  for (let attempt = 0; attempt < ATTEMPTS && slots.length > 0; attempt++) {
    const values = redrawn(model.data.kind, slots.map(numberOf), random);
    const swapped = (term: Term): Term => {
      const value = values[slots.indexOf(term)];
      return value !== undefined
        ? numberTerm(value)
        : term.kind === 'call'
          ? call(term.name, ...term.args.map(swapped))
          : term;
    };
    const [objects, facts] = [parsed.objects.map(swapped), parsed.facts.map(swapped)];
    const spec = {
      ...parsed.spec,
      objects: objects.map(printTerm),
      constraints: facts.map((fact) => ({ fact: printTerm(fact) })),
    };
    try {
      const outcome = solve({ spec, objects, facts, ask: parsed.ask });
      if (outcome.outcome !== 'determined' || outcome.answer.type !== answer.type) continue;
      const places = untidiness(outcome.model);
      const isTidy = places.length === allowed.length && places.every((count, index) => count <= (allowed[index] ?? 0));
      const keepsSign = answer.type !== 'number' || Math.sign(answer.value) === Math.sign(Number(outcome.answer.value));
      const known = [...slots.map(numberOf), ...model.data.rows.map(({ value }) => value)].filter(Number.isFinite);
      const isInBounds =
        !model.letter ||
        outcome.model.data.rows.every(({ value }) => !(value > Math.max(...known) || value < Math.min(...known) / 2));
      const isNew = outcome.text !== text || attempt >= ATTEMPTS_FOR_A_NEW_KEY || isCall(parsed.ask, 'correlation');
      if (isTidy && keepsSign && isInBounds && isNew && `${values}` !== `${slots.map(numberOf)}`) yield spec;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
}
