// Evens out the solver's forms by exchanging questions. Branch and bound is slow at making sums equal, since its
// relaxation does that with fractions of items at no cost; annealing over the same rows is quick.
import { groupBy } from '../group-by.js';
import type { Random } from '../random.js';
import { likeness } from './candidate.js';
import type { Row } from './programme.js';
import type { Choice } from './shortlist.js';
import { Tally } from './tally.js';

const STEPS_PER_QUESTION = 250;
const LEAST_STEPS = 25_000;
const NOTHING = 1e-3;

/** `start` and the result are the numbers of the choices that are taken. `heat` cools to a twentieth. */
type Exchange = (rows: Row[], start: number[], heat: number) => number[];

export function exchanger(choices: Choice[], unions: number[][], random: Random, isLate: () => boolean): Exchange {
  const at = (index: number): Choice => choices[index] as Choice;
  const any = <T>(values: T[]): T => values[Math.floor(random() * values.length)] as T;
  // What can take each choice's place in its section of its form.
  const places: { all: number[]; alike: number[]; byItem: Map<Choice['item'], number> }[] = [];
  for (const all of groupBy(choices.keys(), (index) => `${at(index).section} ${at(index).form}`).values()) {
    const byItem = new Map(all.map((index) => [at(index).item, index]));
    for (const alike of groupBy(all, (index) => likeness(at(index).item)).values())
      for (const index of alike) places[index] = { all, alike, byItem };
  }
  const substitute = (index: number): number | undefined => {
    const [{ all, alike, byItem }, roll] = [places[index] as (typeof places)[number], random()];
    return roll < 0.3 ? byItem.get(any(at(index).set)) : any(roll < 0.7 ? alike : all);
  };

  return (rows, start, heat) => {
    const steps = Math.max(Math.min(LEAST_STEPS, 200 * choices.length), STEPS_PER_QUESTION * start.length);
    const tally = new Tally(rows, choices.length, unions, start);
    const taken = [...start];
    let best = { taken: start, cost: tally.cost };
    const seats = new Map(taken.map((index, seat) => [at(index).item, seat]));
    for (let step = 0; step < steps && best.cost > NOTHING && (step % 1000 > 0 || !isLate()); step++) {
      const seat = Math.floor(random() * taken.length);
      const out = taken[seat] as number;
      const into = substitute(out);
      if (into === undefined || into === out) continue;
      // An item that is taken elsewhere changes places with this one.
      const otherSeat = seats.get(at(into).item);
      const other = otherSeat === undefined ? undefined : (taken[otherSeat] as number);
      const back = other === undefined ? undefined : places[other]?.byItem.get(at(out).item);
      if (other !== undefined && (back === undefined || back === out)) continue;
      const allowed = -heat * 0.05 ** (step / steps) * Math.log(1 - random());
      const isPair = other !== undefined && back !== undefined;
      if (!tally.change(isPair ? [out, other] : [out], isPair ? [into, back] : [into], allowed)) continue;
      taken[seat] = into;
      seats.set(at(into).item, seat).delete(at(out).item);
      if (isPair && otherSeat !== undefined) {
        taken[otherSeat] = back;
        seats.set(at(out).item, otherSeat);
      }
      if (tally.cost < best.cost - NOTHING / 2) best = { taken: [...taken], cost: tally.cost };
    }
    return best.taken;
  };
}
