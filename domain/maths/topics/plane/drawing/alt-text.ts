// The figure in words, for someone who cannot see it. It tells what is drawn and marked, and works nothing out.

import { lettersOf } from '../../../expression/read-expression.js';
import { argument, argumentsOf, isCall, nameOf, pointsIn, sidesOf, type Term } from '../../../expression/terms.js';
import type { Edge } from '../../../picture/geometry.js';
import { distance, distanceToSegment, fractionAlong } from '../../../picture/vector.js';
import { listed, withArticle } from '../../../text/prose.js';
import { expandFact } from '../language/expand.js';
import { hiddenPoints } from '../wording/statements/naming.js';
import { capitalised, isClose, measureIfNumeric } from '../wording/terms.js';
import { pointText } from './content/content.js';
import { coordinatesText, QUESTION_MARK } from './content/givens.js';
import { heightsOf } from './content/heights.js';
import { isOnArc } from './content/outlines.js';
import { endsOf, toleranceOf } from './content/places.js';
import type { Content, Drawable, Given, Named, Plot } from './content/types.js';
import type { Layout } from './layout/layout.js';
import { partName } from './part-names.js';

const POLYGON_NAMES = ['triangle', 'quadrilateral', 'pentagon', 'hexagon', 'heptagon', 'octagon', 'nonagon', 'decagon'];
const COUNT_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export function altText(solved: Drawable, { content, written }: Layout): string {
  const hidden = hiddenPoints(solved.figure);
  const isSayable = (name: string): boolean => !name.match(/[A-Z]\d*'*/g)?.some((point) => hidden.includes(point));
  // Even a given that equals the key by chance is left to the stem.
  const key = measureIfNumeric(solved, solved.figure.ask);
  const things = [...curves(content.plot, key), ...shapes(solved, content, isSayable)];
  const lone = content.points.filter((point) => !point.hidden).map(({ name }) => name);
  if (things.length + lone.length === 0) return content.plot ? 'A coordinate plane.' : '';
  const shown = things.length > 0 ? listed(things) : `${plural('point', lone.length)} ${listed(lone)}`;
  return [
    `${content.plot ? 'a coordinate plane' : 'a diagram'} showing ${shown}`,
    ...setting(content),
    ...plotDetails(content),
    ...positions(solved, content, isSayable),
    ...labels(solved, written, key),
    ...content.captions.map((caption) => `a caption reads ${caption}`),
    ...marks(solved, content, isSayable),
    ...shading(content, isSayable),
  ]
    .map((sentence) => `${capitalised(sentence)}.`)
    .join(' ');
}

type Sayable = (name: string) => boolean;

const plural = (noun: string, count: number): string => (count === 1 ? noun : `${noun}s`);
const counted = (noun: string, count: number): string => `${COUNT_WORDS[count] ?? 'many'} ${plural(noun, count)}`;
function curves(plot: Plot | undefined, key: number | undefined): string[] {
  return Object.values(plot?.curveLabels ?? {}).map((labels) => {
    const label =
      labels.find(
        (text) => !text.match(/[\d.]+/g)?.some((numeral) => key !== undefined && isClose(Number(numeral), key)),
      ) ?? '';
    return `the ${label.includes('=') ? 'graph of' : 'curve'} ${label}`;
  });
}

function shapes(solved: Drawable, { lines, arcs, givens }: Content, isSayable: Sayable): string[] {
  const { objects, facts } = solved.figure;
  const kindOf = (polygon: Term): string => {
    const plain = POLYGON_NAMES[argumentsOf(polygon).length - 3] ?? 'polygon';
    const stated = facts.find((fact) => isCall(fact, 'shape') && sameVertices(argument(fact, 1), polygon));
    const kind = stated ? nameOf(argument(stated, 0)) : plain;
    return ['equilateral', 'regular', 'convex'].includes(kind) ? `${kind} ${plain}` : kind;
  };
  const polygons = [...objects, ...facts.flatMap((fact) => (isCall(fact, 'shape') ? fact.args : []))]
    .filter((term) => isCall(term, 'polygon'))
    .filter((polygon, index, all) => all.findIndex((other) => sameVertices(other, polygon)) === index);
  const sides = polygons.flatMap((polygon) =>
    sidesOf(polygon.args).map((args) => endsOf(solved, { ...polygon, args })),
  );
  const isSide = (ends: Edge): boolean =>
    sides.some((side) => ends.every((end) => distanceToSegment(end, ...side) <= toleranceOf(solved)));
  const others = lines.filter(
    ({ name, ends, endless, optional, dashed }) =>
      !optional && !(dashed && !(name && isSayable(name))) && (endless.includes(true) || !isSide(ends)),
  );
  const hasHeight = heightsOf(solved.figure).length > 0 || givens.some(({ noun }) => noun === 'height');
  const groups = ['segment', 'ray', 'line'].flatMap((noun, openEnds) => {
    const group = others.filter(({ endless }) => endless.filter(Boolean).length === openEnds);
    const names = group
      .filter(({ name }) => name && isSayable(name))
      .map(({ name, endless }) =>
        openEnds === 1 && endless[0] ? (name.match(/[A-Z]\d*'*/g) ?? []).reverse().join('') : name,
      );
    return [
      ...(names.length > 0 ? [`${plural(noun, names.length)} ${names.join(', ')}`] : []),
      ...(group.length > names.length ? [counted(`unnamed ${noun}`, group.length - names.length)] : []),
    ];
  });
  return [
    ...polygons.map((polygon) => {
      const name = pointsIn(polygon).join('');
      return isSayable(name) ? `${kindOf(polygon)} ${name}` : withArticle(kindOf(polygon));
    }),
    ...arcs.map(({ name }) => (isSayable(name) ? name.replace(/^circle/, 'a circle with centre') : anonymous(name))),
    ...groups,
    ...(hasHeight ? ['a dashed height'] : []),
  ];
}

const sameVertices = (a: Term, b: Term): boolean => pointsIn(a).sort().join() === pointsIn(b).sort().join();

function anonymous(name: string): string {
  return withArticle(/sector|circle|arc|triangle/.exec(name)?.[0] ?? 'polygon');
}

function setting({ story }: Content): string[] {
  if (!story) return [];
  const upright = story.upright && ` and its upright side is ${withArticle(story.upright)}`;
  return [
    story.hasLadder
      ? `it is made by a ladder, the ground and ${withArticle(story.upright)}`
      : `its base is the ground${upright}`,
  ];
}

function plotDetails({ plot, points }: Content): string[] {
  if (!plot) return [];
  const placed = [
    ...points.filter(({ coordinates, hidden }) => coordinates && !hidden).map(pointText),
    ...plot.spots.map(({ coordinates }) => coordinatesText(coordinates)),
  ];
  const ends = plot.graph?.curves.flatMap((curve) => curve.ends) ?? [];
  const dots = [true, false].flatMap((isClosed) => {
    const count = ends.filter(({ closed }) => closed === isClosed).length;
    return count > 0 ? [counted(`${isClosed ? 'filled' : 'hollow'} dot`, count)] : [];
  });
  return [
    ...(plot.numbered ? [] : ['the axes have no numbers']),
    ...(plot.titles.x ? [`the horizontal axis is ${plot.titles.x}`] : []),
    ...(plot.titles.y ? [`the vertical axis is ${plot.titles.y}`] : []),
    ...(placed.length > 0
      ? [`the ${plural('point', placed.length)} ${listed(placed)} ${placed.length > 1 ? 'are' : 'is'} marked`]
      : []),
    ...(dots.length > 0 ? [`the graph has ${listed(dots)}`] : []),
    ...(plot.asymptotes.length > 0 ? ['dashed lines show asymptotes'] : []),
  ];
}

/** What lies on what. On the coordinate plane that may be the very question, so there only stated facts count. */
function positions(solved: Drawable, { lines, arcs, points, plot }: Content, isSayable: Sayable): string[] {
  const stated = solved.figure.facts
    .flatMap(expandFact)
    .flatMap((fact) => (isCall(fact, 'on') ? [nameOf(argument(fact, 0))] : []));
  const shown = points.filter(
    ({ name, hidden }) => !hidden && (!(plot || isCall(solved.figure.ask, 'is')) || stated.includes(name)),
  );
  const sentence = (names: string[], place: string): string[] =>
    names.length > 0 ? [`${listed(names)} ${names.length > 1 ? 'lie' : 'lies'} on ${place}`] : [];
  return [
    ...lines.flatMap(({ name, ends }) => {
      const along = shown
        .filter(({ at }) => distanceToSegment(at, ...ends) <= toleranceOf(solved))
        .map((point) => ({ name: point.name, fraction: fractionAlong(point.at, ...ends) }))
        .filter(({ fraction }) => fraction > 0.005 && fraction < 0.995)
        .sort((a, b) => a.fraction - b.fraction);
      return name && isSayable(name)
        ? sentence(
            along.map((point) => point.name),
            name,
          )
        : [];
    }),
    ...arcs.flatMap((arc) => {
      const names = shown.filter(({ at }) => arc.sweepDegrees === 360 && isOnArc(at, arc)).map(({ name }) => name);
      return sentence(names, arcs.length === 1 ? 'the circle' : isSayable(arc.name) ? arc.name : 'a circle');
    }),
  ];
}

function labels(solved: Drawable, written: Given[], key: number | undefined): string[] {
  const isKey = ({ value, role }: Given): boolean =>
    key !== undefined &&
    role !== 'numbered' &&
    lettersOf(value)?.length === 0 &&
    isClose(measureIfNumeric(solved, value) ?? Number.NaN, key);
  const parts = written
    .filter((given) => !isKey(given))
    .map(({ name, text, nameable, role, subject, noun, value }) => {
      const kind = role === 'radius' || role === 'diameter' ? role : noun;
      const unnamed = kind ? `${kind === 'height' ? 'the' : 'a'} ${kind}` : partName(solved, subject);
      return `${nameable ? name : unnamed} is labelled ${value === QUESTION_MARK ? 'with a question mark' : text}`;
    });
  return parts.length > 0 ? [listed(parts)] : [];
}

function marks(solved: Drawable, { marks }: Content, isSayable: Sayable): string[] {
  const names = (family: Named<unknown>[], noun: string): string =>
    family.every(({ name }) => isSayable(name)) ? listed(family.map(({ name }) => name)) : counted(noun, family.length);
  const squares = marks.rightAngles.filter(({ name }) => isSayable(name));
  const unnamed = marks.rightAngles.filter((square) => !squares.includes(square));
  const feet = heightsOf(solved.figure).map(({ foot }) => solved.points[foot]);
  const corners = unnamed.map(({ name, shape }) =>
    name.includes('height') || feet.some((foot) => foot && distance(foot, shape[1]) <= toleranceOf(solved))
      ? 'the angle at the foot of the height'
      : partName(solved, { kind: 'angle', corner: shape }),
  );
  const sides = (family: Named<Edge>[], noun: string): string =>
    family.length === 2 && !family.every(({ name }) => isSayable(name))
      ? listed(family.map(({ shape }) => partName(solved, { kind: 'length', ends: shape })))
      : names(family, noun);
  return [
    ...squares.map(({ name }) =>
      name.includes('⊥') ? name.replace('⊥', 'is marked perpendicular to') : `${name} is marked as a right angle`,
    ),
    ...(corners.length > 2
      ? [`${counted('angle', corners.length)} are marked as right`]
      : corners.map((corner) => `${corner} is marked as a right angle`)),
    ...marks.equalLengths.map((family) => `${sides(family, 'side')} are marked equal`),
    ...marks.equalAngles.map((family) => `${names(family, 'angle')} are marked equal`),
    ...marks.parallels.map((family) => `${sides(family, 'line')} are marked parallel`),
  ];
}

function shading({ shades }: Content, isSayable: Sayable): string[] {
  const [inside = [], outside = []] = [1, -1].map((wanted) =>
    shades.filter(({ sign }) => sign === wanted).map(({ name }) => (isSayable(name) ? name : anonymous(name))),
  );
  if (inside.length === 0) return [];
  return [`the shaded region is ${listed(inside)}${outside.length > 0 ? `, less ${listed(outside)}` : ''}`];
}
