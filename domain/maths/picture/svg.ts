// A picture as SVG. It holds no script, style sheet or reference, and the same picture always gives the same text.
import type { Path } from './geometry.js';
import type { Picture, Shape } from './picture.js';
import { dotRadiusPx, fontPxOf, isItalic, type Line, shaftAndHeads, strokeOf, type Text } from './style.js';
import { add, type Point, polar } from './vector.js';

export const FONT_FAMILY = 'DejaVu Sans';
/** At this size a label is about as large as the text around the figure. */
const SHOWN_SCALE = 0.7;
/** Of a picture's PNG. An SVG's pixel is a 96th of an inch, so this prints at 288 dots an inch. */
export const PRINT_ZOOM = 3;
/** How far below its middle a line of text has its baseline, in ems. */
const BASELINE = 0.35;

const rounded = (value: number): number => Number(value.toFixed(1)) + 0;
const grey = (tone: number): string =>
  `#${Math.round(255 * (1 - tone))
    .toString(16)
    .padStart(2, '0')
    .repeat(3)}`;
/** XML has no way to write most control characters. */
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function element(name: string, attributes: Record<string, string | number | undefined>, content?: string): string {
  const written = Object.entries(attributes).map(([key, value]) => (value === undefined ? '' : ` ${key}="${value}"`));
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

/** Whether a stored file opens as ours do. */
export const isPictureSvg = (start: string): boolean =>
  /^<svg xmlns="[^"]+" width="\d+" height="\d+" viewBox="[\d. ]+" role="img"/.test(start);

export function pictureSvg({ width, height, shapes, alt }: Picture): string {
  const place = ([x, y]: Point): Point => [rounded(x), rounded(height - y)];
  const route = (path: Path): string => `M${path.map(place).join(' ')}`;
  const filled = (path: Path, tone: number): string => element('path', { d: `${route(path)}Z`, fill: grey(tone) });

  const arcRoute = ({ center, radii, startDegrees, sweepDegrees }: Extract<Line, { kind: 'arc' }>): string => {
    // In thirds, since one SVG arc can't close, and a half is thrown off by rounding.
    const [start, ...stops] = [0, 1, 2, 3].map((third) => {
      const degrees = startDegrees + (sweepDegrees * third) / 3;
      return place(add(center, [polar(radii[0], degrees)[0], polar(radii[1], degrees)[1]]));
    });
    return `M${start}${stops.map((stop) => `A${radii.map(rounded)} 0 0 ${Number(sweepDegrees < 0)} ${stop}`).join('')}`;
  };

  const line = (shape: Line): string[] => {
    const { widthPx, tone, dashesPx } = strokeOf(shape);
    const { shaft, heads } = shaftAndHeads(shape);
    const stroked = element('path', {
      d: shape.kind === 'arc' ? arcRoute(shape) : route(shaft),
      fill: 'none',
      stroke: grey(tone),
      'stroke-width': widthPx,
      'stroke-dasharray': dashesPx?.join(' '),
      'stroke-linecap': dashesPx || shape.role === 'emphasis' ? 'butt' : undefined,
    });
    return [stroked, ...heads.map((head) => filled(head, tone))];
  };

  const text = (shape: Text): string => {
    const [[x, y], fontPx] = [place(shape.at), fontPxOf(shape)];
    const attributes = {
      x,
      y: rounded(y + BASELINE * fontPx),
      'font-size': rounded(fontPx),
      'font-style': isItalic(shape) ? 'italic' : undefined,
      'text-anchor': shape.align,
      transform: shape.upright ? `rotate(-90 ${x} ${y})` : undefined,
    };
    return element('text', attributes, escaped(shape.text));
  };

  const drawn = (shape: Shape): string | string[] => {
    if (shape.kind === 'fill') return filled(shape.points, shape.tone);
    if (shape.kind === 'text') return text(shape);
    if (shape.kind !== 'dot') return line(shape);
    const [[cx, cy], r] = [place(shape.at), dotRadiusPx(shape.open, shapes)];
    return shape.open
      ? element('circle', { cx, cy, r, fill: '#fff', stroke: '#000', 'stroke-width': 2 })
      : element('circle', { cx, cy, r });
  };

  const page = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: Math.round(width * SHOWN_SCALE),
    height: Math.round(height * SHOWN_SCALE),
    viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
    role: 'img',
    'font-family': `${FONT_FAMILY}, Verdana, Arial, sans-serif`,
    'text-anchor': 'middle',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const paper = element('rect', { width: rounded(width), height: rounded(height), fill: '#fff' });
  const content = [element('title', {}, escaped(alt)), paper, ...shapes.flatMap(drawn)];
  return `${element('svg', page, `\n${content.join('\n')}\n`)}\n`;
}
