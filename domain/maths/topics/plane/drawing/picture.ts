// The product's own drawing of a solved figure.
import { boundsOf, centerOf, type Path } from '../../../picture/geometry.js';
import { arc, arrow, line } from '../../../picture/marks.js';
import type { Picture, Shape } from '../../../picture/picture.js';
import { cropped } from '../../../picture/sketch.js';
import { extentOf } from '../../../picture/style.js';
import { add, distance } from '../../../picture/vector.js';
import { altText } from './alt-text.js';
import type { Drawable } from './content/types.js';
import type { Tick } from './layout/axes.js';
import { type Layout, layOut } from './layout/layout.js';
import { shadedOutlines } from './shading.js';

const SHADE = 0.2;
const SLAB = 0.3;
const CAPTION_SPACING_PX = 30;
const TICK_PX = 4;

export function figurePicture(solved: Drawable): Picture {
  const layout = layOut(solved);
  const { window, frame, toPixel } = layout.view;
  const shapes: Shape[] = [
    ...shadedOutlines(layout.content.shades).map(
      (outline): Shape => ({ kind: 'fill', points: outline.map(toPixel), tone: SHADE }),
    ),
    ...layout.slabs.map((points): Shape => ({ kind: 'fill', points, tone: SLAB })),
    ...axisShapes(layout),
    ...outlines(layout),
    ...layout.marks.map((path) => line('mark', ...path)),
    ...layout.angleArcs
      .flatMap(({ rings }) => rings)
      .map(({ center, radius, startDegrees, sweepDegrees }) => arc('mark', center, radius, startDegrees, sweepDegrees)),
    ...layout.dots.map((dot): Shape => ({ kind: 'dot', ...dot })),
    ...labels(layout),
  ];
  const bounds = boundsOf(shapes.flatMap(extentOf));
  const middle = centerOf(boundsOf(outlines(layout).flatMap(extentOf)))[0];
  const captions = layout.content.captions.map(
    (text, index): Shape => ({
      kind: 'text',
      role: 'value',
      text,
      at: [middle, bounds.bottom - CAPTION_SPACING_PX * (index + 0.8)],
    }),
  );
  return cropped([...shapes, ...captions], altText(solved, layout), { window, frame });
}

function axisShapes({ axes, view: { frame, toPixel } }: Layout): Shape[] {
  if (!axes) return [];
  const [x, y] = toPixel(axes.origin);
  const xs = axes.xTicks.map(({ value }) => toPixel([value, 0])[0]);
  const ys = axes.yTicks.map(({ value }) => toPixel([0, value])[1]);
  const number = ({ text, box }: Tick): Shape[] =>
    text ? [{ kind: 'text', role: 'tick', text, at: centerOf(box) }] : [];
  return [
    ...xs.map((at) => line('grid', [at, frame.bottom], [at, frame.top])),
    ...ys.map((at) => line('grid', [frame.left, at], [frame.right, at])),
    ...axes.lines.map((ends) => arrow('axis', ...ends)),
    ...xs.map((at) => line('axis', [at, y], [at, y - TICK_PX])),
    ...ys.map((at) => line('axis', [x, at], [x - TICK_PX, at])),
    ...[...axes.xTicks, ...axes.yTicks].flatMap(number),
    ...axes.names.map(
      ({ text, box, isTitle, isUpright }): Shape => ({
        kind: 'text',
        role: isTitle ? 'title' : 'point',
        text,
        at: centerOf(box),
        upright: isUpright,
      }),
    ),
  ];
}

function outlines({ content, view: { toPixel }, lines, curves, asymptotes }: Layout): Shape[] {
  return [
    ...lines.map(({ ends, endless: [back, forth], dashed }): Shape => {
      const points: Path = back ? ends.toReversed() : ends;
      const arrows = back && forth ? 'both' : back || forth ? 'end' : undefined;
      return { kind: 'path', role: dashed ? 'construction' : 'outline', points, arrows };
    }),
    ...content.arcs.map(({ center, radius, startDegrees, sweepDegrees }) =>
      arc(
        'outline',
        toPixel(center),
        distance(toPixel(center), toPixel(add(center, [radius, 0]))),
        startDegrees,
        sweepDegrees,
      ),
    ),
    ...asymptotes.map((edge) => line('construction', ...edge)),
    ...curves.flatMap(({ pieces }, series) =>
      pieces.map((points): Shape => ({ kind: 'path', role: 'curve', points, series })),
    ),
  ];
}

function labels({ labels }: Layout): Shape[] {
  return labels.flatMap(({ text, box, fontPx, style, guides }): Shape[] => [
    { kind: 'text', role: style, text, at: centerOf(box), sizePx: fontPx },
    ...(guides?.lines.map((path) => line('mark', ...path)) ?? []),
    ...(guides?.heads.map((points): Shape => ({ kind: 'fill', points, tone: 1 })) ?? []),
  ]);
}
