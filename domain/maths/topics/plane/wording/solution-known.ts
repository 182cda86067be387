// What a solution may be held to: the measures and unknowns that the givens fix.

import { argument, call, isCall, nameOf, nameTerm, numberTerm, type Term } from '../../../expression/terms.js';
import type { Known } from '../../../steps/step.js';
import { pointNames } from '../../../text/tokens.js';
import { entails } from '../solver/entails.js';
import type { SolvedFigure } from '../types.js';
import { type Layout, raysFrom, readLayout } from './chain/layout.js';
import { hiddenPoints } from './statements/naming.js';
import { measureIfNumeric } from './terms.js';

/** Undefined where the problem leaves it free, since a solution may then pick a size for it. */
export function fixedValue(solved: SolvedFigure, term: Term | undefined): number | undefined {
  const value = term && measureIfNumeric(solved, term);
  return term &&
    value !== undefined &&
    entails(solved.figure.spec, call('=', term, numberTerm(value)), solved.figure.extension)
    ? value
    : undefined;
}

export function planeKnown(solved: SolvedFigure, letters = solved.figure.unknowns): Known {
  const layout = readLayout(solved);
  const measures = new Map<string, number | undefined>();
  const values = letters.map((letter) => [letter, fixedValue(solved, nameTerm(letter)) ?? Number.NaN]);
  return {
    solutions: [Object.fromEntries(values)],
    measure(name) {
      if (!measures.has(name)) measures.set(name, fixedValue(solved, readMeasure(name, layout)));
      return measures.get(name);
    },
  };
}

function readMeasure(name: string, layout: Layout): Term | undefined {
  const { figure } = layout.solved;
  const visible = figure.points.filter((point) => !hiddenPoints(figure).includes(point));
  const of = (measure: string, points: string[]) =>
    new Set(points).size === points.length && points.every((point) => visible.includes(point))
      ? call(measure, ...points.map(nameTerm))
      : undefined;
  if (!name.startsWith('∠')) return of('length', pointNames(name));
  if (pointNames(name).length === 3) return of('angle', pointNames(name));
  const vertex = name.slice(1);
  const label = figure.objects.find((object) => isCall(object, 'label') && nameOf(argument(object, 1)) === vertex);
  const [a, b, third] = raysFrom(layout, vertex).filter((end) => layout.isDrawn(vertex, end));
  return label ? argument(label, 0) : a && b && !third ? of('angle', [a, vertex, b]) : undefined;
}
