// The auxiliary points that a teacher would add to a figure.

import { parseTerm } from '../../../../expression/parse-term.js';
import { printTerm } from '../../../../expression/print-term.js';
import { call, callsIn, cyclic, isCall, nameTerm, pointsIn } from '../../../../expression/terms.js';
import { distance, fractionAlong, lerp, type Point } from '../../../../picture/vector.js';
import { LINES } from '../../language/vocabulary.js';
import type { SolvedFigure } from '../../types.js';
import { isClose, pairs } from '../terms.js';
import { looksParallel } from '../theorems/parallels.js';
import { shapesOf } from '../theorems/polygons.js';
import { readLayout } from './layout.js';

interface Construction {
  /** The step that introduces the new points. */
  sentence: string;
  solved: SolvedFigure;
}

const MAX_CONSTRUCTIONS = 6;

export function constructionsOf(solved: SolvedFigure): Construction[] {
  const layout = readLayout(solved);
  const [m = '', n = ''] = [...'MNHKLPQRSTUVWXYZ'].filter((name) => !(name in solved.points));
  if (!n) return [];
  const { at } = layout;
  const extended = (sentence: string, places: Record<string, Point>, facts: string[]): Construction[] => {
    const size = Math.max(
      ...Object.values(solved.points).map((point) => distance(point, Object.values(places)[0] ?? point)),
    );
    const isNew = Object.values(places).every((place) =>
      Object.values(solved.points).every((point) => distance(place, point) > 1e-4 * size),
    );
    const { figure } = solved;
    const added = {
      ...figure,
      points: [...figure.points, ...Object.keys(places)],
      facts: [...figure.facts, ...facts.map((fact) => parseTerm(fact))],
    };
    return isNew ? [{ sentence, solved: { ...solved, figure: added, points: { ...solved.points, ...places } } }] : [];
  };
  const footOf = (point: string, a: string, b: string) => lerp(at(a), at(b), fractionAlong(at(point), at(a), at(b)));
  const footFacts = (foot: string, point: string, a: string, b: string) => [
    `on(${foot}, line(${a}, ${b}))`,
    `perpendicular(segment(${point}, ${foot}), segment(${a}, ${b}))`,
  ];
  const drop = (point: string, a: string, b: string) =>
    extended(
      `Draw the perpendicular from ${point} to ${a}${b}, and call its foot ${m}.`,
      { [m]: footOf(point, a, b) },
      footFacts(m, point, a, b),
    );

  const diagonals = shapesOf(layout).flatMap(({ kind, points: [a = '', b = '', c = '', d = ''] }) => {
    const place = kind === 'kite' ? footOf(a, b, d) : lerp(at(a), at(c), 0.5);
    const facts = [`on(${m}, segment(${a}, ${c}))`, `on(${m}, segment(${b}, ${d}))`];
    return ['rhombus', 'kite'].includes(kind)
      ? extended(`Let the diagonals ${a}${c} and ${b}${d} meet at ${m}.`, { [m]: place }, facts)
      : [];
  });
  const contacts = layout.facts.flatMap(({ fact }) => {
    const [a = '', b = '', center = ''] = pointsIn(fact);
    if (!isCall(fact, 'tangent') || !isCall(fact.args[0], ...LINES) || fact.args.length > 2) return [];
    return extended(`Let ${a}${b} touch the circle at ${m}.`, { [m]: footOf(center, a, b) }, [
      printTerm(call('tangent', ...fact.args, nameTerm(m))),
    ]);
  });
  const distances = [...solved.figure.facts, solved.figure.ask].flatMap(callsIn).flatMap((term) => {
    const [point = '', a = '', b = ''] = pointsIn(term);
    return term.name === 'distance' ? drop(point, a, b) : [];
  });
  const chords = layout.circles.flatMap(({ center, points }) =>
    pairs(points).flatMap(([a, b]) => (layout.isDrawn(a, b) ? drop(center, a, b) : [])),
  );
  const heights = solved.figure.objects.flatMap((object) => {
    const points = isCall(object, 'polygon') ? pointsIn(object) : [];
    return points.flatMap((a, index) => {
      const [b, c, d] = [cyclic(points, index + 1), cyclic(points, index + 2), cyclic(points, index + 3)];
      if (points.length === 3) return isClose(distance(at(c), at(a)), distance(at(c), at(b))) ? drop(c, a, b) : [];
      if (
        points.length !== 4 ||
        !looksParallel(layout, [a, b], [c, d]) ||
        distance(at(a), at(b)) < distance(at(c), at(d)) - 1e-6
      )
        return [];
      const sentence = `Draw the perpendiculars from ${d} and ${c} to ${a}${b}, and call their feet ${m} and ${n}.`;
      const both = extended(sentence, { [m]: footOf(d, a, b), [n]: footOf(c, a, b) }, [
        ...footFacts(m, d, a, b),
        ...footFacts(n, c, a, b),
      ]);
      return [...drop(d, a, b), ...drop(c, a, b), ...both];
    });
  });
  const all = [...diagonals, ...contacts, ...distances, ...chords, ...heights];
  return [...new Map(all.map((construction) => [construction.sentence, construction])).values()].slice(
    0,
    MAX_CONSTRUCTIONS,
  );
}
