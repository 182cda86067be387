// The data as a chart that can be read exactly: every value is on a gridline, or else is written out.
import Fraction from 'fraction.js';
import { auditPicture } from '../../picture/audit.js';
import { type Axis, axes, roundStep, ticksEvery } from '../../picture/axes.js';
import { line, polygon } from '../../picture/marks.js';
import type { Picture, Shape } from '../../picture/picture.js';
import { cropped, Sketch } from '../../picture/sketch.js';
import { FONT_PX, textSize } from '../../picture/style.js';
import { tablePicture } from '../../picture/table.js';
import type { Point } from '../../picture/vector.js';
import { wheel } from '../../picture/wheel.js';
import { listed } from '../../text/prose.js';
import type { Solved } from '../../topic.js';
import { ascending, type Data, densitiesIn, type Row, shown, tallied, total, widthOf } from './data.js';
import type { Chart, Model } from './solve.js';
import { entriesOf } from './stem.js';

const [WIDTH_PX, HEIGHT_PX] = [540, 320];
const BAR_TONE = 0.25;
const MOST_DOTS = 14;

type Titles = { x?: string; y?: string };

/** The greatest number of which every one is a multiple. */
export const commonStep = (values: number[]): number =>
  values.reduce((step, value) => step.gcd(new Fraction(value.toFixed(6))), new Fraction(0)).valueOf() || 1;

/** An axis on whose gridlines the values all fall, where lines so close can be told apart. */
function gridFor(
  values: number[],
  lengthPx: number,
  { fromZero = false, isAcross = false },
): Axis & { isExact: boolean } {
  const [least, most] = [Math.min(...values, ...(fromZero ? [0] : [])), Math.max(...values)];
  const span = most - least || 1;
  const common = commonStep(values);
  const round = [-4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6].flatMap((power) =>
    [1, 2, 5].map((digit) => Number(`${digit}e${power}`)),
  );
  const fitting = round.filter((step) => Number.isInteger(total([common / step])));
  const exact =
    fitting.findLast((step) => span / step >= 4 || step === (Number.isInteger(common) ? 1 : fitting[0])) ?? common;
  const isExact = (lengthPx * exact) / span >= 11;
  const step = isExact ? exact : roundStep(span / 8, 0);
  const roomPx = isAcross ? textSize(shown(most), FONT_PX.tick)[0] + 22 : 28;
  const every =
    [1, 2, 5, 10, 20].find(
      (count) => round.includes(total([count * step])) && (count * step * lengthPx) / (span + 2 * step) >= roomPx,
    ) ?? 10;
  const major = step * every;
  const from = least === 0 ? 0 : total([major * Math.ceil(least / major - 1 - 1e-9)]);
  const to = total([major * Math.floor(most / major + 1 + 1e-9)]);
  return { from, to, lengthPx, ticks: ticksEvery(step, from, to, every), grid: true, isExact };
}

/** Bars go over the grid and under the axes. One whose top is off the gridlines has its height written above it. */
function bars(x: Axis, spans: Point[], heights: number[], title: string | undefined, alt: string): Picture {
  const y = gridFor(heights, HEIGHT_PX, { fromZero: true });
  const { shapes, toPixel } = axes(x, { ...y, title, grid: y.isExact });
  const isGrid = (shape: Shape): boolean => shape.kind === 'path' && shape.role === 'grid';
  const drawn = spans.flatMap(([from, to], index): Shape[] => {
    const height = heights[index] ?? 0;
    const points = (
      [
        [from, 0],
        [from, height],
        [to, height],
        [to, 0],
      ] satisfies Point[]
    ).map(toPixel);
    const [middle, top] = toPixel([(from + to) / 2, height]);
    const label: Shape[] = y.isExact
      ? []
      : [{ kind: 'text', role: 'tick', text: shown(height), at: [middle, top + 14] }];
    return [{ kind: 'fill', points, tone: BAR_TONE }, polygon('axis', points), ...label];
  });
  return cropped([...shapes.filter(isGrid), ...drawn, ...shapes.filter((shape) => !isGrid(shape))], alt);
}

const titled = ({ x, y }: Titles): string => (x && y ? ` of ${y} against ${x}` : x ? ` of ${x}` : '');

function barChart(data: Data, titles: Titles): Picture | undefined {
  const rows = data.kind === 'list' ? tallied(data.rows) : data.rows;
  const heights = rows.map((row) => (data.kind === 'amounts' ? row.value : row.count));
  if (
    !['list', 'amounts', 'table', 'categories', 'grouped'].includes(data.kind) ||
    heights.some((height) => height < 0)
  )
    return undefined;
  const widest = Math.max(...rows.map(({ label }) => textSize(label, FONT_PX.tick)[0]));
  const ticks = rows.map(({ label }, index) => ({ value: index + 0.5, text: label }));
  const x = {
    from: 0,
    to: rows.length,
    lengthPx: Math.max(rows.length * (widest + 14), Math.min(WIDTH_PX, 100 * rows.length)),
    ticks,
    title: titles.x,
  };
  const alt = `A bar chart${titled(titles)}. ${rows.map(({ label }, index) => `The bar for ${label} reaches ${heights[index]}.`).join(' ')}`;
  const title = titles.y ?? (data.kind === 'amounts' ? undefined : 'Frequency');
  return bars(
    x,
    rows.map((_, index) => [index + 0.2, index + 0.8]),
    heights,
    title,
    alt,
  );
}

function histogram({ kind, rows }: Data, titles: Titles): Picture | undefined {
  if (kind !== 'grouped') return undefined;
  const spans = rows.map(({ span }): Point => span ?? [0, 0]);
  const isEven = new Set(rows.map(widthOf)).size === 1;
  const heights = isEven ? rows.map(({ count }) => count) : densitiesIn({ kind, rows });
  if (!heights) return undefined;
  const title = isEven ? (titles.y ?? 'Frequency') : 'Frequency density';
  const alt = `A histogram${titled({ x: titles.x, y: title })}. ${rows.map(({ label }, index) => `The bar for ${label} reaches ${heights[index]}.`).join(' ')}`;
  const hasGaps = spans.some(([from], index) => index > 0 && from !== spans[index - 1]?.[1]);
  // Classes such as 1–5 and 6–10 are named under their bars.
  if (hasGaps && !isEven) return undefined;
  const ends = ascending([...new Set(spans.flat())]);
  const [first = 0, last = 0] = [ends[0], ends.at(-1)];
  const placed = spans.map((span, index): Point => (hasGaps ? [index, index + 1] : [span[0] - first, span[1] - first]));
  const ticks = hasGaps
    ? rows.map(({ label }, index) => ({ value: index + 0.5, text: label }))
    : ends.map((end) => ({ value: end - first, text: shown(end) }));
  const margin = hasGaps || first !== 0 ? (hasGaps ? rows.length : last - first) / 16 : 0;
  const x = {
    from: 0,
    to: (placed.at(-1)?.[1] ?? 1) + 2 * margin,
    lengthPx: WIDTH_PX,
    title: titles.x,
    ticks: ticks.map((tick) => ({ ...tick, value: tick.value + margin })),
  };
  return bars(
    x,
    placed.map(([from, to]) => [from + margin, to + margin]),
    heights,
    title,
    alt,
  );
}

function dotPlot(data: Data, titles: Titles): Picture | undefined {
  if (data.kind !== 'list' && data.kind !== 'table') return undefined;
  const rows = tallied(data.rows);
  const values = rows.map(({ value }) => value);
  const step = commonStep(values);
  const [from, to] = [Math.min(...values) - step, Math.max(...values) + step];
  const places = Math.round((to - from) / step);
  if (places > 30 || rows.some(({ count }) => count > MOST_DOTS)) return undefined;
  const every = textSize(shown(total([to])), FONT_PX.tick)[0] + 12 > WIDTH_PX / places ? 2 : 1;
  const ticks = ticksEvery(step, Math.min(...values) === 0 ? 0 : from, to, every);
  const { shapes, toPixel } = axes({
    from: ticks[0]?.value ?? from,
    to,
    lengthPx: Math.min(WIDTH_PX, 60 * places),
    ticks,
    title: titles.x,
  });
  const dots = rows.flatMap(({ value, count }) =>
    Array.from(
      { length: count },
      (_, index): Shape => ({ kind: 'dot', at: [toPixel([value, 0])[0], 20 + 17 * index] }),
    ),
  );
  const stacks = rows.map(({ label, count }) => `${count} dot${count === 1 ? '' : 's'} above ${label}`);
  return cropped([...shapes, ...dots], `A dot plot${titled({ x: titles.x })}, with ${listed(stacks)}.`);
}

function boxPlot({ kind, rows }: Data, titles: Titles): Picture | undefined {
  if (kind !== 'box') return undefined;
  const values = rows.map(({ value }) => value);
  const x = gridFor(values, WIDTH_PX + 60, { isAcross: true });
  const { shapes, toPixel } = axes({ ...x, grid: false, title: titles.x });
  const across = (value: number): number => toPixel([value, 0])[0];
  const [least = 0, lower = 0, middle = 0, upper = 0, greatest = 0] = values.map(across);
  const box: Point[] = [
    [lower, 30],
    [lower, 90],
    [upper, 90],
    [upper, 30],
  ];
  const sketch = new Sketch().add(
    { kind: 'fill', points: box, tone: 0.06 },
    ...(x.isExact ? (x.ticks ?? []) : []).map(({ value }) => line('grid', [across(value), 0], [across(value), 115])),
    ...shapes,
    polygon('outline', box),
    line('outline', [middle, 30], [middle, 90]),
    line('outline', [least, 60], [lower, 60]),
    line('outline', [upper, 60], [greatest, 60]),
    ...[least, greatest].map((end) => line('outline', [end, 45], [end, 75])),
  );
  for (const value of x.isExact ? [] : new Set(values))
    sketch.labelPoint(shown(value), [across(value), 90], { awayFrom: [across(value), 0], role: 'tick' });
  const [a, b, c, d, e] = values.map(shown);
  return sketch.picture(
    `A box plot${titled({ x: titles.x })}. The box runs from ${b} to ${d}, with a line inside it at ${c}. The whiskers reach ${a} and ${e}.`,
  );
}

function scatterGraph({ kind, rows }: Data, titles: Titles, mustBeExact: boolean): Picture | undefined {
  if (kind !== 'scatter') return undefined;
  const points = rows.map(({ value, y = 0 }): Point => [value, y]);
  const axis = (along: 0 | 1, lengthPx: number) => {
    const values = points.map((point) => point[along]);
    return gridFor(values, lengthPx, {
      isAcross: along === 0,
      fromZero: Math.min(...values) < Math.max(...values) / 3,
    });
  };
  const [x, y] = [axis(0, 460), axis(1, 360)];
  if (mustBeExact && !(x.isExact && y.isExact)) return undefined;
  const { shapes, toPixel } = axes({ ...x, title: titles.x ?? 'x' }, { ...y, title: titles.y ?? 'y' });
  const alt = `A scatter graph${titled(titles)}, with points at ${listed(points.map((point) => `(${point.map(shown).join(', ')})`))}.`;
  return cropped([...shapes, ...points.map((point): Shape => ({ kind: 'dot', at: toPixel(point) }))], alt);
}

function pieChart({ data, terms, isFiller }: Model): Picture | undefined {
  if (!['pie', 'categories', 'amounts'].includes(data.kind)) return undefined;
  const entries = entriesOf(terms);
  const sizeOf = (row: Row): number => (data.kind === 'categories' ? row.count : row.value);
  if (data.rows.some((row) => sizeOf(row) <= 0)) return undefined;
  const sectors = data.rows.map((row, index) => ({
    size: sizeOf(row),
    outside: row.label,
    inside: isFiller && terms[index]?.args[1]?.kind !== 'number' ? '' : (entries[index]?.[1] ?? ''),
  }));
  return wheel(sectors).picture(
    `A pie chart with sectors for ${listed(sectors.map(({ outside, inside }) => (inside ? `${outside}, marked ${inside}` : `${outside}, unmarked`)))}.`,
  );
}

function table({ data, terms }: Model, titles: Titles): Picture | undefined {
  if (['list', 'groups', 'box'].includes(data.kind)) return undefined;
  const [x, y] = {
    scatter: ['x', 'y'],
    amounts: ['', 'Amount'],
    pie: ['Category', 'Sector'],
    categories: ['Category', 'Frequency'],
    grouped: ['Class', 'Frequency'],
  }[data.kind as string] ?? ['Value', 'Frequency'];
  return tablePicture([[titles.x ?? x ?? '', (data.kind === 'pie' ? y : (titles.y ?? y)) ?? ''], ...entriesOf(terms)]);
}

/** The chart that the problem names, or else a table. A chart cannot show an unknown, nor the angle that is asked. */
export function chartFor({ model, parsed }: Solved<Model>): { chart: Chart; picture: Picture } | undefined {
  const { data, letter } = model;
  const titles: Titles = parsed.spec.axisTitles ?? {};
  const asks = (name: string): boolean => parsed.spec.ask.includes(`${name}(`);
  const drawers: Record<Chart, () => Picture | undefined> = {
    table: () => table(model, titles),
    bar: () => barChart(data, titles),
    histogram: () => histogram(data, titles),
    dot: () => dotPlot(data, titles),
    box: () => boxPlot(data, titles),
    scatter: () => scatterGraph(data, titles, !asks('correlation')),
    pie: () => (asks('sectorAngle') && data.kind !== 'pie' ? undefined : pieChart(model)),
  };
  const wanted =
    model.chart ?? (data.kind === 'pie' || data.kind === 'box' || data.kind === 'scatter' ? data.kind : 'table');
  const charts: Chart[] = letter && data.kind !== 'pie' ? ['table'] : [wanted, 'table'];
  for (const chart of charts) {
    const picture = drawers[chart]();
    if (picture && auditPicture(picture).length === 0) return { chart, picture };
  }
  return undefined;
}
