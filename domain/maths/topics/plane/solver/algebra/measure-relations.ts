// What a figure's geometry says about some of its measures, such as AM = MB or a² + b² = c². The relations are read
// off placements of the figure, so they rest on no list of theorems.

import { convergents } from '../../../../expression/precise.js';
import { call, nameTerm, numberTerm, type Term } from '../../../../expression/terms.js';

/** One placement's measures, by their letters. */
export type Sample = Map<string, number>;

/** Placements beyond the fewest that would fit any relation at all. */
const SPARE_SAMPLES = 3;
const HOLDS_WITHIN = 1e-9;
const MOST_PRODUCTS = 28;

const dot = (a: number[], b: number[]): number => a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
const less = (a: number[], share: number, b: number[]): number[] =>
  a.map((value, index) => value - share * (b[index] ?? 0));

/** The relations of first degree and then, if the caller goes on, those of second degree as well. */
export function* relationsAmong(
  letters: string[],
  samples: (count: number) => Sample[] | undefined,
): Generator<Term[]> {
  const linear = dependencies([[], ...letters.map((letter) => [letter])], samples);
  if (!linear) return;
  yield linear.relations;
  const free = linear.independent.flat();
  const products = [
    ...linear.independent,
    ...free.flatMap((one, index) => free.slice(index).map((other) => [one, other])),
  ];
  const quadratic = free.length > 1 && products.length <= MOST_PRODUCTS ? dependencies(products, samples) : undefined;
  if (quadratic) yield [...linear.relations, ...quadratic.relations];
}

/** Gram and Schmidt: a product of measures that is a combination of earlier ones gives a relation. */
function dependencies(
  products: string[][],
  samplesOf: (count: number) => Sample[] | undefined,
): { relations: Term[]; independent: string[][] } | undefined {
  const samples = samplesOf(products.length + SPARE_SAMPLES);
  if (!samples) return undefined;
  const columns = products.map((product) =>
    samples.map((sample) => product.reduce((value, letter) => value * (sample.get(letter) ?? 0), 1)),
  );
  const sizes = columns.map((column) => Math.hypot(...column));
  const basis: { axis: number[]; weights: number[] }[] = [];
  const relations: Term[] = [];
  const independent = products.filter((_, index) => {
    let [rest, weights] = [columns[index] ?? [], products.map((__, place) => Number(place === index))];
    // Twice over, since nearly parallel columns leave a trace after one pass.
    for (const { axis, weights: ofAxis } of [...basis, ...basis]) {
      const share = dot(rest, axis);
      [rest, weights] = [less(rest, share, axis), less(weights, share, ofAxis)];
    }
    const [left, size] = [Math.hypot(...rest), Math.max(sizes[index] ?? 0, 1e-3)];
    if (left > HOLDS_WITHIN * size) {
      basis.push({ axis: rest.map((value) => value / left), weights: weights.map((weight) => weight / left) });
      return true;
    }
    const parts = weights.flatMap((weight, place) =>
      place !== index && Math.abs(weight) * (sizes[place] ?? 0) < 1e-7 * size
        ? []
        : (products[place] ?? []).reduce((term, letter) => call('*', term, nameTerm(letter)), tidy(weight)),
    );
    relations.push(
      call(
        '=',
        parts.reduce((sum, part) => call('+', sum, part)),
        numberTerm(0),
      ),
    );
    return false;
  });
  return { relations, independent };
}

function tidy(weight: number): Term {
  const simple = convergents(weight, 1e5).find(([top, bottom]) => Math.abs(top / bottom / weight - 1) < 1e-8);
  return simple ? call('/', ...simple.map(numberTerm)) : numberTerm(Number(weight.toPrecision(12)));
}
