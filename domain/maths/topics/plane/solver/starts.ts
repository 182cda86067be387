// Where the search begins: the sketch, random scatters, and mirror images of a figure already found.
import type { Random } from '../../../../random.js';
import { constantValue } from '../../../expression/arithmetic.js';
import { argument, argumentsOf, cyclic, isCall, nameOf } from '../../../expression/terms.js';
import {
  add,
  centroid,
  cross,
  distance,
  fractionAlong,
  lerp,
  type Point,
  polar,
  scale,
  subtract,
} from '../../../picture/vector.js';
import { read } from '../../../solver/rows.js';
import { survey } from './circles.js';
import { SIZE_SLOT, type Slot } from './coordinates.js';
import type { Layout, Model } from './model.js';
import { refreshScales } from './scales.js';

export function pointAt(variables: Float64Array, slot: Slot): Point {
  return [read(variables, slot), read(variables, slot + 1)];
}

function pick<T>(items: readonly T[], random: Random): T {
  return cyclic(items, Math.floor(random() * items.length));
}

/** Roughly normal, with deviation 1. */
const wobble = (random: Random): number => 2 * (random() + random() + random() - 1.5);

function randomScalar({ figure }: Model, random: Random): number {
  const numbers = survey(figure)
    .terms.map((term) => (term.kind === 'number' ? term.value : 0))
    .filter((value) => value > 0);
  const magnitude =
    numbers.length > 0 && random() < 0.5 ? pick(numbers, random) * 1.5 ** wobble(random) : 10 ** (2.4 * random() - 0.8);
  return random() < 0.6 ? magnitude : -magnitude;
}

export function enlarged(layout: Layout, variables: Float64Array, factor: number): Float64Array {
  const scaled = variables.slice();
  for (let slot = SIZE_SLOT + 1; slot <= 2 * layout.points.size; slot++) scaled[slot] = factor * read(variables, slot);
  for (const slot of layout.radii) scaled[slot] = factor * read(variables, slot);
  return scaled;
}

export function fitToGivens(model: Model, variables: Float64Array): Float64Array {
  return enlarged(model.layout, variables, fittingFactor(model, variables));
}

/** The factor that brings the figure's given lengths and areas nearest to their stated sizes. */
function fittingFactor({ givens, layout }: Model, variables: Float64Array): number {
  const doubled = enlarged(layout, variables, 2);
  const logs = givens
    .map(({ measure, amount }) => {
      const degree = Math.log2(measure(doubled) / measure(variables));
      return degree > 0.5 ? Math.log(amount / measure(variables)) / degree : Number.NaN;
    })
    .filter(Number.isFinite);
  return logs.length === 0 ? 5 : Math.exp(logs.reduce((sum, log) => sum + log) / logs.length);
}

/** From places within about 1 of the origin. */
function startFrom(model: Model, places: Map<string, Point>, random: Random, sizeNoise: number): Float64Array {
  const { layout, figure } = model;
  const variables = new Float64Array(layout.count);
  const placeOf = (name: string): Point => places.get(name) ?? [0, 0];
  for (const [name, slot] of layout.points) variables.set(placeOf(name), slot);
  for (const [name, slot] of layout.scalars) {
    const centre = name.replace('_radius', '');
    const rim = layout.radii.has(slot) ? rimPoint(model, centre) : undefined;
    if (!layout.radii.has(slot)) variables[slot] = randomScalar(model, random);
    else variables[slot] = rim ? distance(placeOf(centre), placeOf(rim)) : 0.2 + random();
  }
  const factor = fittingFactor(model, variables) * 2 ** (sizeNoise * wobble(random));
  for (const [name, slot] of layout.points) variables.set(scale(placeOf(name), factor), slot);
  for (const slot of layout.radii) variables[slot] = factor * read(variables, slot);
  for (const fact of figure.facts.filter((term) => isCall(term, 'at'))) {
    const slot = layout.points.get(nameOf(argument(fact, 0))) ?? 0;
    for (const axis of [0, 1])
      variables[slot + axis] = constantValue(argument(fact, axis + 1)) ?? read(variables, slot + axis);
  }
  return variables;
}

function rimPoint({ figure }: Model, centre: string): string | undefined {
  const fact = survey(figure).basicFacts.find(
    (term) => isCall(term, 'on') && isCall(term.args[1], 'circle') && nameOf(argument(term.args[1], 0)) === centre,
  );
  return fact && nameOf(argument(fact, 0));
}

/** Most starts already have their polygons untangled and their points near their segments; the rest are pure chance. */
export function randomStart(model: Model, random: Random): Float64Array {
  const { figure } = model;
  const places = new Map(
    figure.points.map((name): [string, Point] => [name, polar(Math.sqrt(random()), 360 * random())]),
  );
  if (random() < 0.7) {
    const polygons = survey(figure)
      .terms.filter((term) => isCall(term, 'polygon'))
      .map(argumentsOf);
    for (const vertices of polygons.sort((one, other) => one.length - other.length)) {
      const [centre, turn, sense] = [polar(0.5 * random(), 360 * random()), 360 * random(), random() < 0.5 ? 1 : -1];
      for (const [index, vertex] of vertices.entries()) {
        const radius = 1 - (2 * random()) / vertices.length;
        places.set(
          nameOf(vertex),
          add(centre, polar(radius, turn + (sense * 360 * (index + 0.7 * random())) / vertices.length)),
        );
      }
    }
    for (const fact of survey(figure).basicFacts) {
      if (!isCall(fact, 'on') || !isCall(fact.args[1], 'segment')) continue;
      const [from, to] = fact.args[1].args.map((end) => places.get(nameOf(end)));
      if (from && to) places.set(nameOf(argument(fact, 0)), lerp(from, to, 0.15 + 0.7 * random()));
    }
  }
  return startFrom(model, places, random, 0.7);
}

export function sketchStart(model: Model, random: Random, noise: number): Float64Array {
  const { sketch = {} } = model.figure.spec;
  const drawn = model.figure.points.flatMap((name) => (sketch[name] ? [sketch[name]] : []));
  const centre = centroid(drawn);
  const reach = Math.max(0, ...drawn.map((point) => distance(point, centre))) || 1;
  const places = model.figure.points.map((name): [string, Point] => {
    const place = sketch[name] ? scale(subtract(sketch[name], centre), 1 / reach) : polar(random(), 360 * random());
    return [name, add(place, polar(noise * wobble(random), 360 * random()))];
  });
  return startFrom(model, new Map(places), random, noise);
}

/** Every variable moved a little. Projected back, that is a step along the figure's remaining freedom. */
export function nudged({ layout }: Model, variables: Float64Array, amount: number, random: Random): Float64Array {
  const scales = refreshScales(layout, variables);
  return variables.map((value, slot) => value + amount * wobble(random) * read(scales, slot));
}

/** One of the ways in which two figures with the same givens differ: a part flipped, or another root for an unknown. */
export function mirroredStart(model: Model, found: Float64Array, random: Random): Float64Array {
  const { layout } = model;
  const variables = nudged(model, found, 0.01, random);
  const unknowns = [...layout.scalars.values()].filter((slot) => !layout.radii.has(slot));
  const slots = [...layout.points.values()];
  if (unknowns.length > 0 && (slots.length === 0 || random() < 0.25)) {
    const slot = pick(unknowns, random);
    variables[slot] = random() < 0.5 ? -read(found, slot) : randomScalar(model, random);
    return variables;
  }
  if (slots.length === 0) return variables;
  const moved = pick(slots, random);
  const near = slots.filter(
    (slot) =>
      slot !== moved &&
      model.rows.some((row) => row.kind === 'zero' && row.slots.includes(slot) && row.slots.includes(moved)),
  );
  const pivot = pick(near.length > 0 ? near : slots, random);
  const others = (near.length > 1 && random() < 0.7 ? near : slots).filter((slot) => slot !== pivot && slot !== moved);
  const [point, from] = [pointAt(found, moved), pointAt(found, pivot)];
  const to =
    others.length > 0 ? pointAt(found, pick(others, random)) : add(from, polar(1, 90 * Math.floor(4 * random())));
  const reflect = (place: Point): Point => lerp(place, lerp(from, to, fractionAlong(place, from, to)), 2);
  const sideOf = (place: Point): number => Math.sign(cross(subtract(to, from), subtract(place, from)));
  const choice = random();
  if (choice < 0.35) variables.set(reflect(point), moved);
  else if (choice < 0.5) variables.set(lerp(point, from, 2), moved);
  // The other place where a circle about `to` cuts the line from the pivot: the side-side-angle case.
  else if (choice < 0.7) variables.set(lerp(from, point, 2 * fractionAlong(to, from, point) - 1), moved);
  else
    for (const slot of slots)
      if (sideOf(pointAt(found, slot)) === sideOf(point)) variables.set(reflect(pointAt(found, slot)), slot);
  return variables;
}
