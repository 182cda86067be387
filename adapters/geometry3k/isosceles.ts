// Which two sides of an isosceles triangle are equal is a choice of three.
import { cyclic } from '../../domain/maths/expression/terms.js';
import { distance } from '../../domain/maths/picture/vector.js';
import type { Context } from './context.js';
import { type Form, partsOfForm } from './logic-form.js';
import { placeOf, pointNames } from './picture.js';
import { isStated, refuse, verticesOf } from './shapes.js';

/** The corners with the apex in the middle: by a mark on two sides or angles, by a right angle, or else by the picture. */
export function apexCornerOf(triangle: Form, context: Context): [string, string, string] {
  const vertices = verticesOf(triangle, context);
  const corners = vertices.map((apex, index): [string, string, string] => [
    cyclic(vertices, index - 1),
    apex,
    cyclic(vertices, index + 1),
  ]);
  const drawn = (from: string, to: string): number =>
    distance(placeOf(context.picture, from), placeOf(context.picture, to));
  const mismatch = ([from, apex, to]: [string, string, string]): number =>
    Math.abs(Math.log(drawn(apex, from) / drawn(apex, to)));
  const marked = equatedCorners(vertices, context);
  return (
    corners.find(([from, , to]) => marked.some((pair) => pair.includes(from) && pair.includes(to))) ??
    corners.find(([from, apex, to]) => isStated('Perpendicular', [from, apex], [apex, to], context)) ??
    corners.find((corner) => corners.every((other) => mismatch(corner) <= mismatch(other))) ??
    refuse(triangle, 'does not say which sides are equal')
  );
}

/** For each form that equates two of the triangle's angles, or the sides that face them, those two corners. */
export function equatedCorners(vertices: string[], { forms }: Context): string[][] {
  const cornerOf = (measure: Form): string[] => {
    const subject = partsOfForm(measure).find(({ head }) => head === 'Line' || head === 'Angle');
    const points = (subject && pointNames(subject)) || [];
    if (points.length === 0 || !points.every((name) => vertices.includes(name))) return [];
    return points.length === 2 ? vertices.filter((name) => !points.includes(name)) : [cyclic(points, 1)];
  };
  return forms
    .filter(({ head }) => head === 'Equals' || head === 'Congruent')
    .map(({ args }) => [...new Set(args.flatMap(cornerOf))])
    .filter((pair) => pair.length === 2);
}
