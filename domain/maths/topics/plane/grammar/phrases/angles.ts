// "∠ABC", "angle A", "∠1", "the exterior angle at C", and arcs.

import { decline } from '../../../../text/phrases.js';
import type { Quantity } from '../dimension.js';
import { after, either, maybe, oneOf, optional, type Phrase, phrase } from '../phrase.js';
import {
  call,
  drawSegment,
  hiddenPoint,
  makeOnce,
  overview,
  type Scene,
  state,
  stateBetween,
  type Triple,
} from '../scene.js';
import { centerOf, isPolygon, knownShapes, polygonWith } from '../shapes/declare.js';
import { numeral } from './arithmetic.js';
import { names, pointName } from './points.js';
import { stateOnCircle } from './segment-roles.js';
import { shapeOrLetters, theCircle } from './shapes.js';

export const measureOfAngle = (angle: Triple): Quantity => ({ text: call('angle', ...angle), dimension: 'angle' });

function neighbours(points: string[], vertex: string): string[] {
  const index = points.indexOf(vertex);
  return index < 0
    ? []
    : [...points.slice(index + 1), ...points.slice(0, index)].filter((_, at, all) => at === 0 || at === all.length - 1);
}

/** One point for each direction in which a line leaves the vertex. */
function directions(scene: Scene, vertex: string): string[] {
  const { segments, betweens } = overview(scene);
  const ends = new Set([
    ...knownShapes(scene).flatMap((shape) => (isPolygon(shape) ? neighbours(shape.points, vertex) : [])),
    ...[...segments, ...scene.segments].flatMap((segment) => (segment.includes(vertex) ? segment : [])),
    ...betweens.flatMap(([middle, ...outer]) => (middle === vertex ? outer : [])),
  ]);
  const found = [...ends].filter((end) => end !== vertex && !overview(scene).hidden.includes(end));
  const sameWay = (one: string, other: string): boolean =>
    betweens.some(
      ([middle, ...outer]) =>
        outer.includes(vertex) && [one, other].every((end) => end === middle || outer.includes(end)),
    );
  return found.filter((end, index) => !found.slice(0, index).some((before) => sameWay(before, end)));
}

/** ∠A is the angle between the only two lines at A or, where more meet, the corner of the problem's own polygon. */
export function angleAt(scene: Scene, vertex: string): Triple {
  const found = directions(scene, vertex);
  const isOnALine = overview(scene).betweens.some(([middle]) => middle === vertex);
  if (found.length === 0) return loneAngle(scene, vertex);
  const settings = knownShapes(scene).filter(
    (shape) => shape.isSetting && isPolygon(shape) && shape.points.includes(vertex),
  );
  const [from, to, another] =
    found.length === 2 ? found : settings.flatMap((shape) => neighbours(shape.points, vertex));
  if (!from || !to || another || (isOnALine && found.length === 2))
    decline(`∠${vertex} is ambiguous; name it with three letters`);
  return from < to ? [from, vertex, to] : [to, vertex, from];
}

/** "∠1 and ∠2 are supplementary" needs no picture. Any other ∠1 does. */
function loneAngle(scene: Scene, name: string): Triple {
  const { vocabulary, earlier } = scene;
  const isRelated = [
    'complementary',
    'supplementary',
    'complement',
    'supplement',
    'vertical',
    'vertically',
    'linear',
    'transversal',
  ].some((word) => vocabulary.has(word));
  if (
    !isRelated ||
    !earlier ||
    earlier.shapes.length > 0 ||
    earlier.segments.some((ends) => !ends.some((end) => earlier.hidden.includes(end)))
  ) {
    decline(`the text does not say which lines form ∠${name}; it may need the picture`);
  }
  return makeOnce(scene, `angle ${name}`, () => {
    const isNumbered = /^\d/.test(name);
    const angle: Triple = [hiddenPoint(scene), isNumbered ? hiddenPoint(scene) : name, hiddenPoint(scene)];
    if (isNumbered) scene.objects.add(call('label', call('angle', ...angle), name));
    return drawn(scene, angle);
  }) as Triple;
}

function drawn(scene: Scene, angle: Triple): Triple {
  drawSegment(scene, angle[1], angle[0]);
  drawSegment(scene, angle[1], angle[2]);
  return angle;
}

const lettered = phrase`${names<Triple>(3)}`((scene, angle) => {
  scene.mentions.add(angle.join(' '));
  return drawn(scene, angle);
});

/** What follows the word "angle". */
export const angleName: Phrase<Triple> = either(
  lettered,
  phrase`[at [vertex]] ${pointName}`(angleAt),
  phrase`${numeral}`((scene, label) => loneAngle(scene, String(label))),
);

function exteriorAngle(scene: Scene, [from, vertex, to]: Triple): Triple {
  const { points } = polygonWith(scene, [vertex], `the polygon with exterior angle ${from}${vertex}${to}`);
  const [along, outside] = points.includes(from) ? [from, to] : [to, from];
  const [behind, another] = neighbours(points, vertex).filter((end) => end !== along);
  if (!behind || another || points.includes(outside)) decline(`∠${from}${vertex}${to} is not an exterior angle`);
  stateBetween(scene, vertex, [behind, outside]);
  return [from, vertex, to];
}

export const ANGLE_ROLES = {
  central: 'central',
  inscribed: '(inscribed|angle of circumference|circumferential)',
  exterior: 'exterior|external',
  right: 'right',
  acute: 'acute',
  obtuse: 'obtuse',
};

export function stateAngleRole(scene: Scene, role: keyof typeof ANGLE_ROLES, angle: Triple): Triple {
  if (role === 'exterior') return exteriorAngle(scene, angle);
  if (role === 'central' || role === 'inscribed') {
    const circle = theCircle(scene);
    if ((centerOf(circle) === angle[1]) !== (role === 'central')) decline(`∠${angle.join('')} is not clearly ${role}`);
    stateOnCircle(scene, circle, ...angle.filter((name) => name !== centerOf(circle)));
  } else state(scene, `${call('angle', ...angle)} ${{ right: '=', acute: '<', obtuse: '>' }[role]} 90`);
  return angle;
}

export const angle: Phrase<Triple> = either(
  after('[the] [interior] (∠|angle [∠])', angleName),
  phrase`[the|an|a] ${oneOf(ANGLE_ROLES)} (∠|angle [∠]) ${lettered}`((scene, role, found) =>
    stateAngleRole(scene, role, found),
  ),
);

export const angleMeasure: Phrase<Quantity> = either(
  phrase`[m] ${angle} ${maybe('of', shapeOrLetters)}`((_, found) => measureOfAngle(found)),
  phrase`m '(' ${angle} ')'`((_, found) => measureOfAngle(found)),
  phrase`[the|an] exterior|external angle (at [vertex]|adjacent to (∠|angle)) ${pointName} ${maybe('of', shapeOrLetters)}`(
    (scene, vertex, owner): Quantity => {
      const [from = '', to = ''] = neighbours(
        (owner ?? polygonWith(scene, [vertex], `the polygon at ${vertex}`)).points,
        vertex,
      );
      return { text: `(180 - ${call('angle', from, vertex, to)})`, dimension: 'angle' };
    },
  ),
);

export const arc: Phrase<string> =
  phrase`[the] ${optional(oneOf({ arc: 'minor', majorArc: 'major' }))} arc ${names(2, 3)}`((scene, size, points) => {
    const circle = theCircle(scene);
    stateOnCircle(scene, circle, ...points);
    scene.mentions.add(points.join(' '));
    const drawnArc = call(points.length === 3 ? 'arc' : (size ?? 'arc'), centerOf(circle), ...points);
    if (points.length === 3 && size) state(scene, `${call('measure', drawnArc)} ${size === 'arc' ? '<' : '>'} 180`);
    scene.objects.add(drawnArc);
    return drawnArc;
  });
