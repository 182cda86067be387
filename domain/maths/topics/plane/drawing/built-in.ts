// The product's own drawing, as matplotlib code in the solved figure's coordinates. A model starts from this code,
// and a sandbox without isolation runs it, so it is a straight line of calls with literal arguments.

import { type Arc, type Box, centerOf, type Path, sizeOf } from '../../../picture/geometry.js';
import { type Literal, noted, pythonCall, rounder } from '../../../picture/python.js';
import type { Point } from '../../../picture/vector.js';
import type { SolvedFigure } from '../types.js';
import { type Axes, TICK_FONT_POINTS } from './layout/axes.js';
import { type Layout, layOut } from './layout/layout.js';
import { toward } from './layout/mark-shapes.js';
import { DOTS_PER_INCH, PAGE, type View } from './layout/view.js';
import { paintsInOrder, windingOutline } from './shading.js';

type Options = Record<string, Literal>;

const SHADE = '0.8';
const OUTLINE: Options = { lw: 1.8, solid_capstyle: 'round' };
const THIN: Options = { lw: 1.2 };
/** Curves differ in more than colour, so that they can be told apart in print. */
const CURVE_STYLES: Options[] = [{ color: 'k' }, { color: '0.5' }, { color: 'k', ls: '-.' }, { color: '0.4', ls: ':' }];

export function builtInDrawing(solved: SolvedFigure): { code: string } {
  const layout = layOut(solved);
  const pen = penFor(layout.view);
  const body = [page(layout, pen), shading(layout, pen), outlines(layout, pen), marks(layout, pen), labels(layout, pen)]
    .filter((section) => section.length > 0)
    .map((section) => section.join('\n'))
    .join('\n\n');
  const patches = ['Arc', 'Circle', 'Wedge'].filter((name) => body.includes(`ax.add_patch(${name}(`));
  const imports = patches.length > 0 ? `\nfrom matplotlib.patches import ${patches.join(', ')}` : '';
  return { code: `import matplotlib.pyplot as plt${imports}\n\n${body}\n` };
}

type Pen = ReturnType<typeof penFor>;

/** Takes pixels and writes the figure's coordinates. */
function penFor({ window, frame, toPixel, toFigure }: View) {
  const [[width, height], [widthPx, heightPx]] = [sizeOf(window), sizeOf(frame)];
  const [roundX, roundY] = [rounder(width / widthPx), rounder(height / heightPx)];
  const place = (at: Point): Point => [roundX(toFigure(at)[0]), roundY(toFigure(at)[1])];
  const columns = (path: Path): Literal[] => [path.map((at) => place(at)[0]), path.map((at) => place(at)[1])];
  const size = (px: number): number => roundX((px * width) / widthPx);
  const span = (arc: Arc): [number, number] => [
    degrees(arc.startDegrees),
    degrees(arc.startDegrees + arc.sweepDegrees),
  ];
  const patch = (name: string, values: Literal[], options: Options): string =>
    `ax.add_patch(${pythonCall(name, values, options)})`;
  return {
    place,
    inPixels: (arc: Arc): Arc => ({ ...arc, center: toPixel(arc.center), radius: (arc.radius * widthPx) / width }),
    plot: (path: Path, style: string, options: Options) => pythonCall('ax.plot', [...columns(path), style], options),
    curve: (path: Path, options: Options) => pythonCall('ax.plot', columns(path), options),
    fill: (path: Path, color: string, options: Options = {}) =>
      pythonCall('ax.fill', columns(path), { color, lw: 0, ...options }),
    arc: (arc: Arc, options: Options) => {
      const [center, [theta1, theta2]] = [{ tuple: place(arc.center) }, span(arc)];
      return arc.sweepDegrees === 360
        ? patch('Circle', [center, size(arc.radius)], { fill: false, ...options })
        : patch('Arc', [center, size(2 * arc.radius), size(2 * arc.radius)], { theta1, theta2, ...options });
    },
    disc: (arc: Arc, options: Options) =>
      arc.sweepDegrees === 360
        ? patch('Circle', [{ tuple: place(arc.center) }, size(arc.radius)], options)
        : patch('Wedge', [{ tuple: place(arc.center) }, size(arc.radius), ...span(arc)], options),
    text: (text: string, box: Box, options: Options) =>
      pythonCall('ax.text', [...place(centerOf(box)), text], {
        ...options,
        ha: 'center',
        va: 'center',
        ...(text.includes('$') ? { parse_math: false } : {}),
      }),
  };
}

const degrees = rounder(0.05);
const fraction = rounder(0.0005);

function page({ view: { frame }, axes, content }: Layout, pen: Pen): string[] {
  const [[left, bottom], [right, top]] = [pen.place([frame.left, frame.bottom]), pen.place([frame.right, frame.top])];
  const [[pageWidth, pageHeight], [width, height]] = [sizeOf(PAGE), sizeOf(frame)];
  const position = [frame.left / pageWidth, frame.bottom / pageHeight, width / pageWidth, height / pageHeight];
  const figsize = { tuple: [pageWidth / DOTS_PER_INCH, pageHeight / DOTS_PER_INCH] };
  return [
    `fig, ax = ${pythonCall('plt.subplots', [], { figsize, dpi: DOTS_PER_INCH })}`,
    pythonCall('ax.set_position', [position.map(fraction)]),
    ...(axes ? axisLines(axes) : ["ax.axis('off')"]),
    pythonCall('ax.set_xlim', [left, right]),
    pythonCall('ax.set_ylim', [bottom, top]),
    ...(content.equalScales ? ["ax.set_aspect('equal')"] : []),
  ];
}

function axisLines({ origin, xTicks, yTicks }: Axes): string[] {
  const ticks = (name: string, marks: Axes['xTicks']): string =>
    pythonCall(name, [marks.map(({ value }) => Number(value.toPrecision(8))), marks.map(({ text }) => text)]);
  return [
    pythonCall("ax.spines['left'].set_position", [{ tuple: ['data', origin[0]] }]),
    pythonCall("ax.spines['bottom'].set_position", [{ tuple: ['data', origin[1]] }]),
    "ax.spines['right'].set_visible(False)",
    "ax.spines['top'].set_visible(False)",
    ticks('ax.set_xticks', xTicks),
    ticks('ax.set_yticks', yTicks),
    pythonCall('ax.tick_params', [], { labelsize: TICK_FONT_POINTS }),
    ...(xTicks.length > 0 ? ["ax.grid(color='0.87')"] : []),
  ];
}

function shading({ content: { shades }, view }: Layout, pen: Pen): string[] {
  if (shades.length === 0) return [];
  if (!paintsInOrder(shades))
    return [noted(pen.fill(windingOutline(shades).map(view.toPixel), SHADE, { zorder: 0 }), 'shaded')];
  return shades.map(({ name, sign, outline, arc }) => {
    const color = sign > 0 ? SHADE : 'white';
    const statement = arc
      ? pen.disc(pen.inPixels(arc), { color, lw: 0, zorder: 0 })
      : pen.fill(outline.map(view.toPixel), color, { zorder: 0 });
    return noted(statement, `${sign > 0 ? 'shade' : 'unshade'} ${name}`);
  });
}

function outlines({ content, lines, heads, curves, asymptotes }: Layout, pen: Pen): string[] {
  return [
    ...lines.map(({ name, ends: [from, to], endless, dashed }) => {
      // A line stops inside its arrowhead, which would otherwise have a blunt tip.
      const path = [endless[0] ? toward(from, to, 8) : from, endless[1] ? toward(to, from, 8) : to];
      return noted(dashed ? pen.plot(path, 'k--', THIN) : pen.plot(path, 'k', OUTLINE), name);
    }),
    ...content.arcs.map((arc) => noted(pen.arc(pen.inPixels(arc), { lw: 1.8, zorder: 2 }), arc.name)),
    ...asymptotes.map((edge) => noted(pen.plot(edge, '--', { color: '0.35', lw: 1.4 }), 'asymptote')),
    ...curves.flatMap(({ name, pieces }, index) =>
      pieces.map((piece) => noted(pen.curve(piece, { ...CURVE_STYLES[index % CURVE_STYLES.length], lw: 2.2 }), name)),
    ),
    ...heads.map((head) => noted(pen.fill(head, 'k', { clip_on: false }), 'arrowhead')),
  ];
}

function marks({ marks, angleArcs, dots, content }: Layout, pen: Pen): string[] {
  const dotsOf = (open: boolean): string[] => {
    const places = dots.filter((dot) => dot.open === open).map(({ at }) => at);
    const style: Options = {
      ms: content.plot ? 7 : 5,
      zorder: 4,
      ...(content.plot ? { clip_on: false } : {}),
      ...(open ? { mfc: 'white', mew: 1.5, ms: 8 } : {}),
    };
    return places.length > 0 ? [pen.plot(places, 'ko', style)] : [];
  };
  return [
    ...marks.map(({ note, path }) => noted(pen.plot(path, 'k', THIN), note)),
    ...angleArcs.flatMap(({ note, rings }) => rings.map((ring) => noted(pen.arc(ring, THIN), note))),
    ...dotsOf(false),
    ...dotsOf(true),
  ];
}

function labels({ labels, axes }: Layout, pen: Pen): string[] {
  return [
    ...labels.flatMap(({ text, box, fontPoints, style, guides }) => [
      pen.text(text, box, {
        size: fontPoints,
        ...(style === 'point' && !text.includes('(') ? { style: 'italic' } : {}),
      }),
      ...(guides?.lines.map((path) => pen.plot(path, 'k', { lw: 0.8 })) ?? []),
      ...(guides?.heads.map((head) => pen.fill(head, 'k')) ?? []),
    ]),
    ...(axes?.names ?? []).map(({ text, box, isTitle, isUpright }) =>
      pen.text(
        text,
        box,
        isTitle ? { size: 13, ...(isUpright ? { rotation: 90 } : {}) } : { size: 14, style: 'italic' },
      ),
    ),
  ];
}
