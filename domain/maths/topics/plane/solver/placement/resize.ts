// Where nothing fixes a figure's scale, the search can let it run to any size.

import { project } from '../../../../solver/least-squares.js';
import { read } from '../../../../solver/rows.js';
import type { Analysis } from '../analyse.js';
import { SIZE_SLOT } from '../coordinates.js';
import { refreshScales } from '../scales.js';
import { enlarged } from '../starts.js';

/** Points lie about this far from their middle in a figure 10 across. */
const USUAL_SIZE = 5;
const TOLERATED_FACTOR = 20;

/** The placement at an ordinary size, if the facts and the key allow that. */
export function resized({ search: { model }, key }: Analysis, variables: Float64Array): Float64Array {
  const { layout } = model;
  const sizeOf = (placement: Float64Array): number => {
    refreshScales(layout, placement);
    return read(placement, SIZE_SLOT);
  };
  const isOrdinary = (placement: Float64Array): boolean =>
    Math.abs(Math.log(sizeOf(placement) / USUAL_SIZE)) < Math.log(TOLERATED_FACTOR);
  if (layout.anchored || isOrdinary(variables)) return variables;
  const scaled = enlarged(layout, variables, USUAL_SIZE / sizeOf(variables));
  const isSound = project(model, scaled, { left: model.allowance / 20 }) === 0;
  return isSound && isOrdinary(scaled) && key.same(key.read(variables), key.read(scaled)) ? scaled : variables;
}
