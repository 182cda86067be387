// Plots as inline SVG. Every value is also written out, so none depends on colour.
import { type Html, html } from '../exporters/html.js';
import type { Bar, BarPlot, ConfusionPlot } from './view.js';

const WIDTH = 520;
/** Bars run between the names on the left and the values on the right. */
const [LEFT, RIGHT] = [178, 368];
const [TOP, BAR_HEIGHT, GROUP_GAP] = [26, 16, 10];
const CELL = { width: 92, height: 46 };

function clipped(text: string, characters: number): string {
  return text.length > characters ? `${text.slice(0, characters - 1)}…` : text;
}

function figure(title: string, width: number, height: number, marks: Html): Html {
  return html`<figure><figcaption>${title}</figcaption><svg viewBox="0 0 ${width} ${height}" width="${width}" role="img" aria-label="${title}">${marks}</svg></figure>`;
}

export function barPlot({ title, most, series, groups }: BarPlot): Html {
  const x = (value: number): number => Math.round(LEFT + (RIGHT - LEFT) * Math.min(1, Math.max(0, value / most)));
  const groupHeight = series.length * BAR_HEIGHT + GROUP_GAP;
  const bottom = TOP + groups.length * groupHeight;

  const bar = ({ value, whisker, text }: Bar, index: number, top: number): Html => html`
${value !== null && html`<rect class="series-${index}" x="${LEFT}" y="${top + 1}" width="${x(value) - LEFT}" height="${BAR_HEIGHT - 2}"/>`}
${!!whisker && html`<path class="whisker" d="M${x(whisker[0])} ${top + 5}v6m0 -3H${x(whisker[1])}m0 -3v6"/>`}
<text x="${RIGHT + 10}" y="${top + 12}">${text}</text>`;

  const legend = series.map(
    (name, index) =>
      html`<rect class="series-${index}" x="${LEFT + index * 90}" y="4" width="12" height="12"/><text x="${LEFT + index * 90 + 17}" y="14">${name}</text>`,
  );
  const grid = [0, 1, 2, 3, 4, 5].map((step) => {
    const at = x((most * step) / 5);
    const label = most === 1 ? `${20 * step}%` : (most * step) / 5;
    return html`<path class="grid" d="M${at} ${TOP}V${bottom}"/><text class="quiet" x="${at}" y="${bottom + 14}" text-anchor="middle">${label}</text>`;
  });
  const bars = groups.map(({ name, bars }, group) => {
    const top = TOP + group * groupHeight + GROUP_GAP / 2;
    return html`<text x="${LEFT - 8}" y="${top + (series.length * BAR_HEIGHT) / 2 + 4}" text-anchor="end">${clipped(name, 27)}</text>
${bars.map((one, index) => bar(one, index, top + index * BAR_HEIGHT))}`;
  });
  return figure(title, WIDTH, bottom + 20, html`${legend}${grid}${bars}`);
}

export function confusionPlot({ title, rows, columns, counts }: ConfusionPlot): Html {
  const labels = Object.keys(counts);
  const most = Math.max(1, ...Object.values(counts).flatMap(Object.values));
  const [left, top] = [120, 44];
  const [width, height] = [labels.length * CELL.width, labels.length * CELL.height];
  const centre = (column: number): number => left + (column + 0.5) * CELL.width;
  const marks = labels.map((label, row) => {
    const y = top + row * CELL.height;
    const cells = labels.map((other, column) => {
      const count = counts[label]?.[other] ?? 0;
      return html`<rect class="series-0" fill-opacity="${(0.06 + (0.5 * count) / most).toFixed(2)}" x="${left + column * CELL.width}" y="${y}" width="${CELL.width - 2}" height="${CELL.height - 2}"/>
<text class="count" x="${centre(column)}" y="${y + 27}" text-anchor="middle">${count}</text>`;
    });
    return html`<text x="${centre(row)}" y="${top - 8}" text-anchor="middle">${clipped(label, 13)}</text>
<text x="${left - 8}" y="${y + 27}" text-anchor="end">${clipped(label, 13)}</text>${cells}`;
  });
  const axes = html`<text class="quiet" x="${left + width / 2}" y="14" text-anchor="middle">${columns}</text>
<text class="quiet" transform="translate(14 ${top + height / 2}) rotate(-90)" text-anchor="middle">${rows}</text>`;
  return figure(title, left + width, top + height, html`${axes}${marks}`);
}
