// Solids as a textbook draws them: hidden edges dashed, and each given beside the line that it measures.

import { argumentsOf, isCall, nameOf, type Term } from '../../expression/terms.js';
import { boundsOf, centerOf, type Edge } from '../../picture/geometry.js';
import { fitToPage, line, rightAngleMark } from '../../picture/marks.js';
import type { Picture } from '../../picture/picture.js';
import { Sketch } from '../../picture/sketch.js';
import { centroid, distance, type Point } from '../../picture/vector.js';
import { capitalized, listed } from '../../text/prose.js';
import type { Solved } from '../../topic.js';
import { type Arrangement, arrange } from './arrange.js';
import type { Mark } from './bodies.js';
import { givensOf, type Measured, measuredBy } from './givens.js';
import { MEASURES } from './measures.js';
import { nounOf } from './scene.js';
import { stretchesOf } from './sight.js';
import type { SolidsModel } from './solve.js';
import { described } from './stem.js';
import type { Vector } from './vector.js';

const CAPTION_PX = 30;
/** Narrower than this, a cone has no room inside for the label of its height. */
const NARROW_PX = 95;

class Drawing {
  readonly sketch = new Sketch();
  readonly told: string[] = [];
  private readonly toPixel: (point: Vector) => Point;
  private readonly outlines: Point[][];
  private readonly drawn = new Set<string>();
  private readonly captions: number[];

  constructor(
    private readonly model: SolidsModel,
    private readonly arrangement: Arrangement,
  ) {
    const { view, placed } = arrangement;
    const solid = placed.flatMap(({ body, isHollow }) => (isHollow ? [] : body));
    const stretches = placed.map(({ body }) => body.curves.flatMap((curve) => stretchesOf(curve, solid, view)));
    const isPair = placed.length > 1 && !model.scene.composite;
    const { toPixel } = fitToPage(
      stretches.flat().flatMap(({ points }) => points.map(view.project)),
      isPair ? [560, 300] : [440, placed.length > 1 ? 380 : 320],
    );
    this.toPixel = (point) => toPixel(view.project(point));
    this.outlines = stretches.map((each) => each.flatMap(({ points }) => points.map(this.toPixel)));
    this.captions = placed.map(() => 0);
    for (const { isHidden, points } of stretches.flat())
      this.stroke(isHidden ? 'hidden' : 'outline', points.map(this.toPixel));
    if (isPair && model.scene.solids.some(({ called }) => !called.startsWith('the '))) {
      for (const [index, { solid: each }] of placed.entries()) this.caption(each.name, index);
    }
  }

  /** Solids that fit together share edges, and a second dashed line would fill the gaps of the first. */
  private stroke(role: 'hidden' | 'outline' | 'construction', points: Point[]): void {
    const name = [
      points[0],
      points[Math.floor((points.length - 1) / 2)],
      points[Math.floor(points.length / 2)],
      points.at(-1),
    ]
      .map((at) => at?.map(Math.round))
      .sort()
      .join();
    if (!this.drawn.has(name)) this.sketch.add(line(role, ...points));
    this.drawn.add(name);
  }

  private caption(text: string, index: number): void {
    const place = this.model.scene.composite ? 0 : index;
    const [x] = centerOf(boundsOf(this.outlines[place] ?? []));
    const row = this.captions[place] ?? 0;
    this.captions[place] = row + 1;
    this.sketch.add({
      kind: 'text',
      role: text.length === 1 ? 'point' : 'value',
      text,
      at: [x, -68 - row * CAPTION_PX],
    });
  }

  private mark({ ends, isInner, square }: Mark, text: string, index: number, isSpoke: boolean): void {
    const edge: Edge = [this.toPixel(ends[0]), this.toPixel(ends[1])];
    const bounds = boundsOf(this.outlines[index] ?? []);
    const name = `${text} ${edge.flat().map(Math.round)}`;
    if (this.drawn.has(name)) return;
    this.drawn.add(name);
    if (isInner) this.stroke('construction', edge);
    if (square && isInner) this.stroke('construction', [edge[0], this.toPixel(square)]);
    if (square) this.sketch.add(rightAngleMark([edge[1], edge[0], this.toPixel(square)]));
    const middle = centroid(edge);
    const isAxis = isInner && Math.abs(edge[0][0] - edge[1][0]) < 1 && Math.abs(edge[0][0] - centerOf(bounds)[0]) < 1;
    const page = boundsOf(this.model.scene.composite ? this.outlines.flat() : (this.outlines[index] ?? []));
    const [above, below] = [page.top - middle[1], middle[1] - page.bottom];
    const isCramped =
      isSpoke &&
      isInner &&
      Math.abs(edge[0][1] - edge[1][1]) < 1 &&
      Math.min(above, below) < (distance(...edge) < NARROW_PX ? 60 : 34);
    if (isCramped)
      this.sketch.dimension(text, edge, [middle[0], middle[1] + (above < below ? -1 : 1)], Math.min(above, below) + 14);
    else if (isAxis && bounds.right - edge[0][0] < NARROW_PX) this.beside(text, edge[0][1], edge[1][1], index);
    else
      this.sketch.labelSide(text, edge, {
        awayFrom: isSpoke ? [middle[0], middle[1] - 50] : isAxis ? [middle[0] + 50, middle[1]] : centerOf(bounds),
      });
  }

  /** A height, on an arrow to the left of the solid. */
  private beside(text: string, from: number, to: number, index: number | undefined): void {
    const isWhole = index === undefined;
    const { left, right } = boundsOf(
      this.model.scene.composite || isWhole ? this.outlines.flat() : (this.outlines[index] ?? []),
    );
    const x = isWhole || !this.model.scene.composite ? left : right;
    this.sketch.dimension(
      text,
      [
        [x, from],
        [x, to],
      ],
      [(left + right) / 2, from],
    );
  }

  label({ solid, measure }: Measured, text: string, isAsked: boolean): void {
    const { placed, height } = this.arrangement;
    const index = Math.max(
      0,
      placed.findLastIndex((each) => each.solid === solid),
    );
    const isWhole = solid === this.model.scene.composite;
    const mark = isWhole ? undefined : placed[index]?.body.marks[measure];
    const noun = nounOf(solid.kind, measure);
    if (isWhole && measure === 'height')
      this.beside(text, this.toPixel([0, 0, 0])[1], this.toPixel([0, 0, height])[1], undefined);
    else if (mark) {
      const isSpoke = /(?:adius|iameter)$/.test(measure);
      this.mark(mark, text, index, isSpoke);
      const [from, to] = [this.toPixel(mark.ends[0]), this.toPixel(mark.ends[1])];
      if (isSpoke && (mark.isInner || !solid.kind.share))
        this.sketch.add({ kind: 'dot', at: measure.endsWith('adius') ? from : centroid([from, to]) });
    } else if (isAsked) return;
    else
      this.caption(
        `${capitalized(placed.length > 1 && !isWhole && this.model.scene.composite ? `${noun} of ${solid.called}` : noun.replace('total ', ''))} = ${text}`,
        index,
      );
    this.told.push(
      `the ${noun}${placed.length > 1 ? ` of ${solid.called}` : ''} is ${mark || measure === 'height' ? 'labeled' : 'given as'} ${text}`,
    );
  }

  private corner(name: string): Point {
    return this.toPixel(
      this.arrangement.placed[0]?.body.corners?.[this.model.space?.points.indexOf(name) ?? 0] ?? [0, 0, 0],
    );
  }

  nameCorners(names: string[]): void {
    for (const name of names) this.sketch.labelPoint(name, this.corner(name));
  }

  /** A segment or an angle between named corners. */
  labelBetween(term: Term, text: string): void {
    const { space } = this.model;
    const corner = space?.angles.get(nameOf(space.symbolOf(term) ?? term));
    const names = corner ?? argumentsOf(term).map(nameOf);
    const [a = [0, 0], b = a, c = a] = names.map((name) => this.corner(name));
    for (const edge of [
      [a, b],
      [b, c],
      [c, a],
    ] satisfies Edge[])
      if (distance(...edge) > 0) this.stroke('construction', edge);
    if (corner) this.sketch.labelAngle(text, [a, b, c]);
    else this.sketch.labelSide(text, [a, b]);
    this.told.push(`${corner ? 'angle ' : ''}${names.join('')} is ${text ? `labeled ${text}` : 'drawn'}`);
  }
}

export function pictureOf(solved: Solved<SolidsModel>): Picture {
  const { model, parsed } = solved;
  const { scene, space } = model;
  const drawing = new Drawing(model, arrange(model));
  for (const { of, term, text } of givensOf(solved).stated) {
    if (of) drawing.label(of, text, false);
    else drawing.labelBetween(term, text);
  }
  const asked = measuredBy(model, parsed.ask);
  // The question names no letter for what it asks.
  if (asked && MEASURES[asked.measure].power === 1) drawing.label(asked, '?', true);
  else if (space && !asked && isCall(parsed.ask, 'length', 'angle', 'baseAngle'))
    drawing.labelBetween(parsed.ask, isCall(parsed.ask, 'length') ? '' : model.goal);
  const points = space?.points ?? [];
  const usesCenter = drawing.told.some((each) => each.includes(points[5] ?? '') || each.includes('height'));
  drawing.nameCorners(points.length === 6 && !usesCenter ? points.slice(0, 5) : points);
  const letters =
    points.length > 0
      ? `, with base ${points.slice(0, 4).join('')} and ${points[4]} above ${points.length > 6 ? points[0] : 'its center'}`
      : '';
  const labels = drawing.told.length > 0 ? ` ${capitalized(listed(drawing.told))}.` : '';
  return drawing.sketch.picture(`${capitalized(described(scene))}${letters}. Hidden edges are dashed.${labels}`);
}
