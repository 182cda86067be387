// What a figure on the coordinate plane shows besides its geometry.
import { isCall, subterms } from '../../../../expression/terms.js';
import { subjectOf, toleranceOf } from './places.js';
import type { Drawable, Plot } from './types.js';

const COORDINATE_WORDS = ['axes', 'at', 'xOf', 'yOf', 'slope', 'equation'];
const NO_CURVES = {
  graph: undefined,
  spots: [],
  curveLabels: {},
  asymptotes: [],
  variable: 'x',
  formulas: [],
  solvedTexts: [],
};

export function plotOf(solved: Drawable): Plot | undefined {
  const { objects, facts, ask, spec } = solved.figure;
  const hasCoordinates = [...objects, ...facts, ask]
    .flatMap(subterms)
    .some((term) => isCall(term, ...COORDINATE_WORDS));
  if (!solved.curves && !hasCoordinates) return undefined;
  return { ...(solved.curves ?? NO_CURVES), numbered: !canBeCounted(solved), titles: spec.axisTitles ?? {} };
}

/** A place, a slope, a coefficient or a radius can be read off a grid. Only a few measures have to be worked out. */
function canBeCounted(solved: Drawable): boolean {
  const { ask } = solved.figure;
  const asked = subjectOf(solved, ask);
  if (asked?.kind !== 'length') return !isCall(ask, 'area', 'perimeter', 'angle', 'circumference');
  const [from, to] = asked.ends;
  return ([0, 1] as const).some((axis) => Math.abs(from[axis] - to[axis]) <= toleranceOf(solved));
}
