// Writes a finished scene as a figure spec.

import { parseTerm } from '../../../expression/parse-term.js';
import { printTerm } from '../../../expression/print-term.js';
import { definedNames } from '../../../parse-spec.js';
import type { Constraint, FigureSpec } from '../../../spec.js';
import { call, type Pair, type Scene } from './scene.js';
import { isPolygon } from './shapes/declare.js';

/** Drops the brackets that the rules put round every operation. */
function tidy(scene: Scene, text: string): string {
  return printTerm(
    parseTerm(
      text,
      scene.defined.map(({ name }) => name),
    ),
  );
}

function constraintsOf(scene: Scene): Constraint[] {
  return scene.facts.map(({ fact, quote }) => ({ fact: tidy(scene, fact), quote, source: 'text' }));
}

/** The segments that the text names and that no side or longer segment already shows. */
function extraSegments({ segments, shapes, betweens, objects }: Scene): string[] {
  const key = (ends: string[]): string => ends.toSorted().join();
  const sides = shapes
    .filter(isPolygon)
    .flatMap(({ points }) => points.map((point, index): Pair => [point, points.at(index - 1) ?? '']));
  const drawn = new Set(sides.map(key));
  const sideParts = new Set(
    betweens.flatMap(([middle, from, to]) =>
      drawn.has(key([from, to])) || segments.some((ends) => key(ends) === key([from, to]))
        ? [key([middle, from]), key([middle, to])]
        : [],
    ),
  );
  return segments.flatMap((ends) => {
    const isShown = ['line', 'ray', 'segment'].some(
      (name) => objects.has(call(name, ...ends)) || objects.has(call(name, ...ends.toReversed())),
    );
    if (isShown || drawn.has(key(ends)) || sideParts.has(key(ends))) return [];
    drawn.add(key(ends));
    return [call('segment', ...ends)];
  });
}

const holdsName = (text: string, name: string): boolean => new RegExp(`\\b${name}\\b`).test(text);

function objectsOf(scene: Scene): string[] {
  const definitions = [...scene.objects].filter((object) => definedNames({ objects: [object] }).length > 0).join();
  const stated = [...scene.objects, ...scene.facts.map(({ fact }) => fact), ...scene.segments.flat()].join();
  const used = [stated, ...scene.asks.map(({ ask }) => ask)].join();
  // The y of `y = 2x + 1` is spent once the equation has defined something.
  const unknowns = [...scene.letters].filter((letter) => holdsName(used, letter) && !holdsName(definitions, letter));
  const hidden = scene.hidden.filter((name) => holdsName(stated, name));
  return [
    ...[...scene.objects].map((object) => tidy(scene, object)),
    ...extraSegments(scene),
    ...unknowns.map((letter) => call('unknown', letter)),
    ...(hidden.length > 0 ? [call('hidden', ...hidden)] : []),
  ];
}

export function buildSpec(scene: Scene, ask: string): FigureSpec {
  const [unit] = scene.units;
  return {
    objects: objectsOf(scene),
    constraints: constraintsOf(scene),
    ask: tidy(scene, ask),
    ...(unit && unit !== 'units' && { unit }),
    ...(scene.sketch.size > 0 && { sketch: Object.fromEntries(scene.sketch) }),
    ...(typeof scene.decimals === 'number' ? { decimals: scene.decimals } : scene.decimals),
  };
}
