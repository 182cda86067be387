// Works out which measure "one leg", "the other leg" or "the largest angle" means.
//
// "One leg is 6" may take either leg, because nothing yet tells them apart. After that, "one angle is 30°" may not
// take either angle: so each shape allows free choices within one family of parts only.

import { decline } from '../../../../text/phrases.js';
import type { Quantity } from '../dimension.js';
import { isPlainNumber } from '../quantity.js';
import {
  call,
  drawSegment,
  hiddenPoint,
  makeOnce,
  overview,
  type Scene,
  type Shape,
  state,
  theOnly,
} from '../scene.js';
import { bringIn, knownShapes, polygonOf, verticesMatter } from './declare.js';
import type { Part } from './shape-kind.js';

export type Selector = 'the' | 'any' | 'first' | 'second' | 'rest' | 'greatest' | 'least';

/** The shape that a part with no "of …" belongs to. */
export function ownerOf(scene: Scene, name: string): Shape {
  const owners = knownShapes(scene).filter((shape) => name in shape.kind.parts(shape.points));
  const measures = owners.map((shape) => shape.kind.parts(shape.points)[name]?.members.join());
  return bringIn(
    scene,
    theOnly(
      owners.filter((_, index) => measures.indexOf(measures[index]) === index),
      `the ${name}`,
    ),
  );
}

function partOf(scene: Scene, shape: Shape, name: string): Part {
  const namedBase =
    [...overview(scene).notes]
      .find((note) => note.startsWith('base '))
      ?.split(' ')
      .slice(1) ?? [];
  const apex = shape.points.filter((point) => !namedBase.includes(point));
  if (shape.kind.name === 'triangle' && apex.length === 1 && (name === 'base' || name === 'height')) {
    const { family: _, ...part } = shape.kind.parts([...namedBase, ...apex])[name] ?? decline(`no ${name}`);
    return part;
  }
  checkConventions(scene, shape, name);
  return (
    shape.kind.parts(shape.points)[name] ?? decline(`the grammar does not know the ${name} of a ${shape.kind.name}`)
  );
}

/** Some names mean one thing only in the company of others. */
function checkConventions(scene: Scene, shape: Shape, name: string): void {
  const { vocabulary } = scene;
  const has = (...words: string[]): boolean => words.some((word) => vocabulary.has(word));
  const dimensions = [has('width', 'wide', 'breadth'), has('height', 'high', 'tall'), has('base')];
  if (shape.kind.name === 'rectangle' && dimensions.every(Boolean)) decline('a rectangle has three dimensions');
  if (name === 'perimeter' && shape.kind.name === 'circle' && knownShapes(scene).length > 1)
    decline('the perimeter may be that of the other shape');
  // The language has no reflex corners, and the angle sum is the same without them.
  if (name.endsWith('angle') && /^\w+agon$/.test(shape.kind.name))
    state(scene, call('shape', 'convex', polygonOf(shape)));
  if (shape.kind.name !== 'right triangle') return;
  if (name === 'height' && !has('base'))
    decline('the height of a right triangle may be a leg, or stand on the hypotenuse');
  const key = shape.kind.parts(shape.points)['acute angle']?.members[0] ?? '';
  const isAboutOneAngle = shape.picked.get(key) === 1 && !shape.ranked.has(key);
  if (/^(?:opposite|adjacent) side$/.test(name) && !isAboutOneAngle) decline(`no one angle has "the ${name}"`);
}

function choose(scene: Scene, shape: Shape, part: Part, name: string): void {
  if (!part.family) decline(`the text does not say which ${name} is meant`);
  if (shape.freeChoice !== undefined && shape.freeChoice !== part.family) {
    decline(`the text does not say how the ${name} lies relative to the ${shape.freeChoice}`);
  }
  if (verticesMatter(scene, shape)) decline(`the text does not say which ${name} of ${shape.points.join('')} is meant`);
  shape.freeChoice = part.family;
}

function measureOf(scene: Scene, part: Part, index: number): Quantity {
  const text = part.members[index] ?? decline('the shape has fewer parts than the text lists');
  for (const ends of part.members.length > 1 ? (part.segments?.slice(index, index + 1) ?? []) : (part.segments ?? []))
    drawSegment(scene, ...ends);
  if (!part.altitude) return { text, dimension: part.dimension };
  // A height is drawn, so that a student can see what is meant.
  const [from, ...base] = part.altitude;
  const [foot = ''] = makeOnce(scene, text, () => [hiddenPoint(scene, 'H')]);
  drawSegment(scene, from, foot);
  state(
    scene,
    call('on', foot, call('line', ...base)),
    call('perpendicular', call('segment', from, foot), call('segment', ...base)),
  );
  return { text: call('length', from, foot), dimension: 'length' };
}

export function selectPart(scene: Scene, shape: Shape, wanted: string, selector: Selector): Quantity {
  const name = synonym(scene, shape, wanted, selector);
  const part = partOf(scene, shape, name);
  const key = part.members[0] ?? '';
  const picked = shape.picked.get(key) ?? 0;
  if (part.members.length === 1) {
    if (!['the', 'any'].includes(selector)) decline(`a ${shape.kind.name} has only one ${name}`);
    if (part.family) choose(scene, shape, part, name);
    return measureOf(scene, part, 0);
  }
  scene.lastPart = { shape, part: name };
  if (part.alike) return measureOf(scene, part, 0);
  if (selector === 'greatest' || selector === 'least') return extreme(scene, shape, part, name, selector);
  choose(scene, shape, part, name);
  if (selector === 'rest' || (selector === 'the' && /^(?:adjacent|opposite) /.test(name))) {
    if (picked === part.members.length - 1) return measureOf(scene, part, picked);
  } else if (selector === 'first' || selector === 'second') {
    const index = selector === 'first' ? 0 : 1;
    if (!part.paired && !shape.ranked.has(key)) return pick(scene, shape, part, index);
  } else if (selector === 'any' && !scene.isAsking && !shape.ranked.has(key) && !(part.paired && picked > 0)) {
    return pick(scene, shape, part, picked);
  }
  return decline(`the text does not say which ${name} is meant`);
}

function pick(scene: Scene, shape: Shape, part: Part, index: number): Quantity {
  const key = part.members[0] ?? '';
  shape.picked.set(key, Math.max(index + 1, shape.picked.get(key) ?? 0));
  return measureOf(scene, part, index);
}

/** Beside a hypotenuse or an isosceles base, a "side" is a leg. Beside a height and no length, a rectangle's "width" is its base. */
function synonym({ vocabulary }: Scene, shape: Shape, name: string, selector: Selector): string {
  const isRanked = selector === 'greatest' || selector === 'least';
  if (name === 'side' && !isRanked && shape.kind.name.endsWith('right triangle') && vocabulary.has('hypotenuse'))
    return 'leg';
  if (name === 'side' && !isRanked && shape.kind.name === 'isosceles triangle' && vocabulary.has('base')) return 'leg';
  const hasHeight = ['height', 'high', 'tall'].some((word) => vocabulary.has(word));
  return name === 'width' && shape.kind.name === 'rectangle' && hasHeight ? 'base' : name;
}

function extreme(scene: Scene, shape: Shape, part: Part, name: string, selector: 'greatest' | 'least'): Quantity {
  const [first = '', second = ''] = part.members;
  if (part.incomplete && selector === 'greatest') decline(`the largest ${name} may be the right angle`);
  const sizes = part.sizes ?? shape.shares.get(first) ?? [];
  const best = selector === 'greatest' ? Math.max(...sizes) : Math.min(...sizes);
  if (
    sizes.length === part.members.length &&
    sizes.indexOf(best) === sizes.lastIndexOf(best) &&
    !verticesMatter(scene, shape)
  )
    return measureOf(scene, part, sizes.indexOf(best));
  const canRank =
    part.members.length === 2 && part.family && !shape.freeChoice && !scene.isAsking && !verticesMatter(scene, shape);
  if (canRank) {
    choose(scene, shape, part, name);
    shape.ranked.add(first);
    state(scene, `${first} > ${second}`);
  }
  if (shape.ranked.has(first)) return measureOf(scene, part, selector === 'greatest' ? 0 : 1);
  const members = part.members.map((_, index) => measureOf(scene, part, index).text);
  return { text: call(selector === 'greatest' ? 'max' : 'min', ...members), dimension: part.dimension };
}

/** Every member, as in "each side" or "the sum of the angles". */
export function everyPart(scene: Scene, shape: Shape, name: string): { members: Quantity[]; alike: boolean } {
  const part = partOf(scene, shape, name);
  if (part.paired || part.incomplete) decline(`the grammar cannot list every ${name} of a ${shape.kind.name}`);
  scene.lastPart = { shape, part: name };
  return {
    members: part.members.map((_, index) => measureOf(scene, part, index)),
    alike: Boolean(part.alike) || part.members.length === 1,
  };
}

/** The members that a list of values is for, as in "legs 6 and 8". */
export function listedParts(scene: Scene, shape: Shape, wanted: string, values: Quantity[]): Quantity[] {
  const name = values.length < 3 ? synonym(scene, shape, wanted, 'any') : wanted;
  const part = partOf(scene, shape, name);
  const key = part.members[0] ?? '';
  if (!part.alike) choose(scene, shape, part, name);
  if (shape.picked.has(key) || shape.ranked.has(key)) decline(`the text does not say which ${name}s are meant`);
  if (part.paired && (!values.every(isPlainNumber) || values[0]?.text === values[1]?.text))
    decline(`the two ${name}s may be opposite or adjacent`);
  scene.lastPart = { shape, part: name };
  return values.map((_, index) => pick(scene, shape, part, index));
}
