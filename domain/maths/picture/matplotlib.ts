// A picture as matplotlib code, for a model to start from. It is in the picture's own coordinates, if it has any.
import { type Box, boundsOf, boxAround, cornersOf, type Path, sizeOf } from './geometry.js';
import { mapping, type ToPixel } from './marks.js';
import type { Picture, Shape } from './picture.js';
import { type Literal, pythonCall, rounder } from './python.js';
import { dotRadiusPx, extentOf, fontPxOf, isItalic, type Line, shaftAndHeads, strokeOf } from './style.js';
import { directionDegrees, type Point, polar } from './vector.js';

const PIXELS_PER_INCH = 100;
const DOTS_PER_INCH = 200;

const tenths = rounder(0.5);
const fraction = rounder(0.0005);
const points = (px: number): number => tenths((px * 72) / PIXELS_PER_INCH);
const grey = (tone: number): string => (tone === 1 ? 'k' : String(fraction(1 - tone)));

const toCoordinates = ({ view }: Picture): ToPixel => (view ? mapping(view.frame, view.window) : (at) => at);

/** It leaves a model room for what it adds. */
export const pageSize = ({ width, height }: Picture): Point => [Math.max(width, 700), Math.max(height, 550)];

export function pictureScript(picture: Picture): string {
  const { width, height, shapes, view } = picture;
  const page = boxAround([width / 2, height / 2], pageSize(picture));
  // The coordinate plane has matplotlib's own grid, which the audit lets a label stand on.
  const grid = view ? shapes.filter((shape) => shape.kind === 'path' && shape.role === 'grid') : [];
  const frame = grid.length > 0 ? boundsOf(grid.flatMap(extentOf)) : page;
  const window = boundsOf(cornersOf(frame).map(toCoordinates(picture)));
  const pen = penFor(window, frame, shapes);
  const [[pageWidth, pageHeight], [frameWidth, frameHeight]] = [sizeOf(page), sizeOf(frame)];
  const position = [
    (frame.left - page.left) / pageWidth,
    (frame.bottom - page.bottom) / pageHeight,
    frameWidth / pageWidth,
    frameHeight / pageHeight,
  ];
  const [[left, bottom], [right, top]] = [pen.place([frame.left, frame.bottom]), pen.place([frame.right, frame.top])];
  const isEqual = Math.abs((sizeOf(window)[0] * frameHeight) / (sizeOf(window)[1] * frameWidth) - 1) < 1e-3;
  const figsize = { tuple: [pageWidth / PIXELS_PER_INCH, pageHeight / PIXELS_PER_INCH].map(fraction) };
  return [
    'import matplotlib.pyplot as plt',
    ...(shapes.some(({ kind }) => kind === 'arc') ? ['from matplotlib.patches import Arc'] : []),
    '',
    `fig, ax = ${pythonCall('plt.subplots', [], { figsize, dpi: DOTS_PER_INCH })}`,
    pythonCall('ax.set_position', [position.map(fraction)]),
    ...(grid.length > 0 ? gridCalls(grid.map((shape) => extentOf(shape).map(pen.place))) : ["ax.axis('off')"]),
    pythonCall('ax.set_xlim', [left, right]),
    pythonCall('ax.set_ylim', [bottom, top]),
    ...(isEqual ? ["ax.set_aspect('equal')"] : []),
    '',
    ...shapes.filter((shape) => !grid.includes(shape)).flatMap(pen.draw),
    ...(grid.length > 0 ? ['plt.setp([*ax.lines, *ax.patches], clip_on=False)'] : []),
    '',
  ].join('\n');
}

function gridCalls(lines: Path[]): string[] {
  const along = (axis: 0 | 1): number[] =>
    lines.flatMap(([from, to]) => (from && from[axis] === to?.[axis] ? [from[axis]] : []));
  return [
    pythonCall('ax.set_xticks', [along(0), []]),
    pythonCall('ax.set_yticks', [along(1), []]),
    'ax.tick_params(length=0)',
    'ax.spines[:].set_visible(False)',
    'ax.set_axisbelow(True)',
    "ax.grid(color='0.85')",
  ];
}

/** Takes pixels and writes coordinates. */
function penFor(window: Box, frame: Box, shapes: Shape[]): { place: ToPixel; draw(shape: Shape): string[] } {
  const toFigure = mapping(frame, window);
  const units: Point = [sizeOf(window)[0] / sizeOf(frame)[0], sizeOf(window)[1] / sizeOf(frame)[1]];
  const [roundX, roundY] = [rounder(units[0]), rounder(units[1])];
  const place = (at: Point): Point => [roundX(toFigure(at)[0]), roundY(toFigure(at)[1])];
  const columns = (path: Path): Literal[] => [path.map((at) => place(at)[0]), path.map((at) => place(at)[1])];
  const fill = (path: Path, tone: number): string => pythonCall('ax.fill', columns(path), { color: grey(tone), lw: 0 });

  const line = (shape: Line): string[] => {
    const { widthPx, tone, dashesPx } = strokeOf(shape);
    const style = {
      color: grey(tone),
      lw: points(widthPx),
      ...(dashesPx && { ls: dashesPx.length > 2 ? '-.' : '--' }),
    };
    if (shape.kind === 'path') {
      const { shaft, heads } = shaftAndHeads(shape);
      const drawn = pythonCall('ax.plot', columns(shaft), { ...style, ...(shape.role === 'grid' && { zorder: 0 }) });
      return [`${drawn}  # ${shape.role}`, ...heads.map((head) => fill(head, tone))];
    }
    const { center, radii, startDegrees, sweepDegrees } = shape;
    // matplotlib measures an ellipse's angles on the page, where ours are those of the circle that was squashed.
    const [theta1 = 0, theta2 = 0] = [Math.min(0, sweepDegrees), Math.max(0, sweepDegrees)].map((turn) =>
      tenths(directionDegrees([polar(radii[0], startDegrees + turn)[0], polar(radii[1], startDegrees + turn)[1]])),
    );
    const size = [roundX(2 * radii[0] * units[0]), roundY(2 * radii[1] * units[1])];
    const span = Math.abs(sweepDegrees) < 360 && { theta1, theta2 };
    return [
      `ax.add_patch(${pythonCall('Arc', [{ tuple: place(center) }, ...size], { ...span, ...style, zorder: 2 })})  # ${shape.role}`,
    ];
  };

  const draw = (shape: Shape): string[] => {
    if (shape.kind === 'fill') return [fill(shape.points, shape.tone)];
    if (shape.kind === 'dot') {
      const style: Record<string, Literal> = shape.open
        ? { ms: points(2 * dotRadiusPx(true, shapes)), mfc: 'white', mew: 1.5 }
        : { ms: points(2 * dotRadiusPx(false, shapes) - 1) };
      return [pythonCall('ax.plot', [...columns([shape.at]), 'ko'], { ...style, zorder: 4 })];
    }
    if (shape.kind !== 'text') return line(shape);
    const options = {
      size: points(fontPxOf(shape)),
      ha: shape.align ? { start: 'left', end: 'right' }[shape.align] : 'center',
      va: 'center',
      ...(isItalic(shape) && { style: 'italic' }),
      ...(shape.upright && { rotation: 90, rotation_mode: 'anchor' }),
      ...(shape.text.includes('$') && { parse_math: false }),
    };
    return [pythonCall('ax.text', [...place(shape.at), shape.text], options)];
  };
  return { place, draw };
}
