// Shading a signed sum of regions.

import { boundsOf, closed, isInside, type Path, steps } from '../../../picture/geometry.js';
import type { Point } from '../../../picture/vector.js';
import { signedArea } from '../../../picture/vector.js';
import type { Shade } from './content/types.js';

const shadesAt = (point: Point, shades: Shade[]): Shade[] => shades.filter(({ outline }) => isInside(point, outline));
const isShaded = (covering: Shade[]): boolean => covering.reduce((sum, { sign }) => sum + sign, 0) > 0;

/** A lattice over the regions, shifted so that it does not run along their sides. */
function probes(shades: Shade[]): Point[] {
  const { left, bottom, right, top } = boundsOf(shades.flatMap(({ outline }) => outline));
  return steps(0.013, 0.991, 24).flatMap((across) =>
    steps(0.021, 0.983, 24).map((up): Point => [left + across * (right - left), bottom + up * (top - bottom)]),
  );
}

export function shadedProbes(shades: Shade[]): Point[] {
  return shades.length === 0 ? [] : probes(shades).filter((point) => isShaded(shadesAt(point, shades)));
}

/** Places near the regions that none of them covers. */
export function unshadedProbes(shades: Shade[]): Point[] {
  return shades.length === 0 ? [] : probes(shades).filter((point) => shadesAt(point, shades).length === 0);
}

/** One outline that winds round each term in its sign's direction, so that its winding number is the sum. */
export function shadedOutlines(shades: Shade[]): Path[] {
  const loops = shades.map(({ outline, sign }) =>
    closed(signedArea(outline) * sign > 0 ? outline : outline.toReversed()),
  );
  const home = loops[0]?.slice(0, 1) ?? [];
  return loops.length > 0 ? [loops.flatMap((loop) => [...loop, ...home])] : [];
}
