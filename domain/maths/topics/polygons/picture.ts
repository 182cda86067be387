// A polygon with its listed angles, or a few sides of a regular one, too few to count.

import { cyclic, type Term } from '../../expression/terms.js';
import { evaluated } from '../../formulas/rearrange.js';
import { fitToPage, line, polygon } from '../../picture/marks.js';
import type { Picture } from '../../picture/picture.js';
import { Sketch } from '../../picture/sketch.js';
import { toward } from '../../picture/style.js';
import { add, lerp, type Point, polar } from '../../picture/vector.js';
import { listed } from '../../text/prose.js';
import type { FigureUse, Solved } from '../../topic.js';
import type { PolygonModel } from './solve.js';
import { inDegrees } from './stem.js';

/** A regular polygon is drawn with at least this turn at a vertex, so that its label fits. */
const LEAST_TURN = 32;
const MOST_TURN = 50;

function turnsOf({ list, values }: PolygonModel): number[] {
  return (
    list?.angles.map((angle) => (list.isExterior ? evaluated(angle, values) : 180 - evaluated(angle, values))) ?? []
  );
}

const givenAngle = ({ system: { givens } }: PolygonModel): [string, Term] | undefined =>
  [...givens].find(([symbol]) => /^[IE]$/.test(symbol));

export function figureUse({ model }: Solved<PolygonModel>): FigureUse | undefined {
  const turns = turnsOf(model);
  const canDraw = model.list
    ? turns.every((turn) => turn >= 15 && turn <= 150)
    : givenAngle(model) && (model.values.get('n') ?? 0) > 4;
  return canDraw ? 'helps' : undefined;
}

function mark(sketch: Sketch, text: string, [before, vertex, after]: [Point, Point, Point], isExterior: boolean): void {
  const beyond = toward(vertex, before, -95);
  if (isExterior) sketch.add(line('mark', vertex, beyond));
  sketch.labelAngle(text, [isExterior ? beyond : before, vertex, after]);
}

function part(model: PolygonModel): Picture {
  const [symbol, angle] = givenAngle(model) ?? [];
  const turn = Math.min(MOST_TURN, Math.max(LEAST_TURN, model.values.get('E') ?? 0));
  const [b, c]: [Point, Point] = [
    [0, 0],
    [170, 0],
  ];
  const [a, d] = [polar(170, 180 - turn), add(c, polar(170, turn))];
  const [start, end] = [add(a, polar(170, 180 - 2 * turn)), add(d, polar(170, 2 * turn))];
  const sketch = new Sketch().add(
    line('outline', a, b, c, d),
    line('hidden', a, lerp(a, start, 0.5)),
    line('hidden', d, lerp(d, end, 0.5)),
  );
  if (turn !== model.values.get('E')) sketch.add({ kind: 'text', role: 'title', text: 'Not to scale', at: [85, -50] });
  const text = angle ? inDegrees(angle) : '';
  mark(sketch, text, [b, c, d], symbol === 'E');
  return sketch.picture(
    `Three sides of a regular polygon, not to scale. One ${symbol === 'E' ? 'exterior' : 'interior'} angle is labeled ${text}.`,
  );
}

export function pictureOf({ model }: Solved<PolygonModel>): Picture {
  const { list } = model;
  if (!list) return part(model);
  // Sides that all touch one circle close up whatever the angles are.
  let heading = -90;
  const places = turnsOf(model).map((turn) => {
    heading += turn;
    return polar(1 / Math.cos((turn * Math.PI) / 360), heading - turn / 2);
  });
  const corners = places.map(fitToPage(places, [460, 400]).toPixel);
  const sketch = new Sketch().add(polygon('outline', corners));
  const labels = list.angles.map(inDegrees);
  for (const [index, text] of labels.entries()) {
    mark(
      sketch,
      text,
      [cyclic(corners, index - 1), cyclic(corners, index), cyclic(corners, index + 1)],
      list.isExterior,
    );
  }
  return sketch.picture(
    `A polygon whose ${list.isExterior ? 'exterior' : 'interior'} angles are labeled, in order, ${listed(labels)}.`,
  );
}
