// Sets a solved figure out as a textbook would. Nothing that the problem gives or asks is changed.
import {
  argument,
  argumentsOf,
  call,
  isCall,
  nameOf,
  nameTerm,
  pointsIn,
  type Term,
} from '../../../expression/terms.js';
import type { Edge } from '../../../picture/geometry.js';
import { add, cross, fractionAlong, lerp, type Point, subtract, unit } from '../../../picture/vector.js';
import type { SolvedFigure } from '../types.js';
import { type Height, heightsOf, isBetween, polygonsOf } from './content/heights.js';
import { placeOf } from './content/places.js';
import { plotOf } from './content/plot.js';
import type { Drawable } from './content/types.js';
import { withStory } from './story.js';

/** How far along its base a triangle's apex is put, where the problem leaves that free. */
const APEX_ALONG = 0.36;

export function posed(solved: SolvedFigure): Drawable {
  if (plotOf(solved)) return solved;
  return withStory(withExteriorAngles(heightsOf(solved.figure).reduce(withInnerHeight, solved)));
}

const placed = (solved: SolvedFigure, name: string): Point => placeOf(solved, nameTerm(name));

/** With a new hidden point, and with each term that `change` has another for replaced. */
function withPoint(
  solved: SolvedFigure,
  at: Point,
  change: (term: Term, point: Term) => Term | undefined,
): SolvedFigure {
  const { figure, points } = solved;
  const point = nameTerm(`Z${900 + figure.points.length}`);
  const changed = (term: Term): Term =>
    change(term, point) ?? (term.kind === 'call' ? call(term.name, ...term.args.map(changed)) : term);
  return {
    ...solved,
    points: { ...points, [nameOf(point)]: at },
    figure: {
      ...figure,
      objects: [...figure.objects.map(changed), call('hidden', point)],
      facts: figure.facts.map(changed),
      ask: changed(figure.ask),
      points: [...figure.points, nameOf(point)],
    },
  };
}

function withInnerHeight(solved: SolvedFigure, height: Height): SolvedFigure {
  const { top, foot, base, vertices } = height;
  const edge: Edge = [placed(solved, base[0]), placed(solved, base[1])];
  const along = (at: Point): number => fractionAlong(at, ...edge);
  if (Math.abs(along(placed(solved, top)) - 0.5) < 0.501) return solved;
  const { objects, facts, ask } = solved.figure;
  const speaksOf = (name: string): boolean =>
    [...objects, ...facts, ask].some(function speaks(term: Term): boolean {
      if (
        isBetween(term, height) ||
        isCall(term, 'hidden', 'area') ||
        (objects.includes(term) && isCall(term, 'polygon'))
      )
        return false;
      return isCall(term, 'on') && nameOf(argument(term, 0)) === foot
        ? false
        : nameOf(term) === name || argumentsOf(term).some(speaks);
    });
  if (speaksOf(foot)) return solved;
  const rise = subtract(placed(solved, top), placed(solved, foot));
  const movedTo = (fraction: number): Record<string, Point> => ({ ...solved.points, [foot]: lerp(...edge, fraction) });

  if (vertices.length === 3) {
    if (speaksOf(top) || Object.keys(solved.points).length > 4) return solved;
    return { ...solved, points: { ...movedTo(APEX_ALONG), [top]: add(lerp(...edge, APEX_ALONG), rise) } };
  }
  // Between parallel sides, a height may stand anywhere.
  const opposite = vertices.filter((name) => !base.includes(name)).map((name) => placed(solved, name));
  const [first, second, third] = opposite;
  if (!first || !second || third || Math.abs(cross(unit(subtract(first, second)), unit(subtract(...edge)))) > 1e-3)
    return solved;
  const [from, to] = [Math.min(along(first), along(second)), Math.max(along(first), along(second))];
  const fraction = [from, to].find((at) => at > 0.1 && at < 0.9) ?? [0, 1].find((at) => at > from && at < to);
  if (fraction === undefined) return solved;
  return withPoint({ ...solved, points: movedTo(fraction) }, add(lerp(...edge, fraction), rise), (term, point) =>
    isBetween(term, height) ? call(nameOf(term), point, nameTerm(foot)) : undefined,
  );
}

/** A spec has an exterior angle as `180 - angle(A, B, C)`. It is shown by carrying the more level side on. */
function withExteriorAngles(solved: SolvedFigure): SolvedFigure {
  const { facts, ask } = solved.figure;
  const stated = [...facts.flatMap((fact) => (isCall(fact, '=') ? fact.args : [])), ask];
  const exterior = stated.find(
    (term) =>
      isCall(term, '-') &&
      nameOf(argument(term, 0)) === '180' &&
      isCall(argument(term, 1), 'angle') &&
      polygonsOf(solved.figure).some((vertices) => pointsIn(term).every((name) => vertices.includes(name))),
  );
  if (!exterior) return solved;
  const [a, vertex, b] = [0, 1, 2].map((index) => argument(argument(exterior, 1), index)) as [Term, Term, Term];
  const at = placeOf(solved, vertex);
  const steepness = (arm: Term): number => Math.abs(unit(subtract(placeOf(solved, arm), at))[1]);
  const [carried, other] = steepness(a) <= steepness(b) ? [a, b] : [b, a];
  const end = lerp(placeOf(solved, carried), at, vertexCount(solved) > 4 ? 1.6 : 1.35);
  return withExteriorAngles(
    withPoint(solved, end, (term, point) => (term === exterior ? call('angle', other, vertex, point) : undefined)),
  );
}

const vertexCount = ({ figure }: SolvedFigure): number => polygonsOf(figure)[0]?.length ?? 0;
