// The axes: their scales, whether they show, and whether everything fits inside them.
import { boundsOf, contains, encloses, grown, sizeOf } from '../../../../picture/geometry.js';
import { type Finding, type Inspection, SLACK_PX } from '../inspection.js';

const MOST_STRETCH = 1.02;
/** Of the page's width or height. */
const SMALLEST_SHARE = 0.25;

export function framing({ content, sheet, axes, frame, page, labels, ink }: Inspection): Finding[] {
  const findings: Finding[] = [];
  const origin = sheet.toPixel([0, 0]);
  // From the limits, since a step of one unit is lost to rounding in a very large figure.
  const [widthPx, heightPx] = sizeOf(frame);
  const span = ([from, to]: [number, number]): number => Math.abs(to - from);
  const stretch = widthPx / span(axes.xLimits) / (heightPx / span(axes.yLimits));
  if (content.equalScales && !(Math.max(stretch, 1 / stretch) <= MOST_STRETCH)) {
    const message = "The two axes have different scales, which distorts the figure. Call ax.set_aspect('equal').";
    findings.push({ rule: 'unequal-scales', message });
  }
  if (!content.plot && labels.some(({ role }) => role === 'tick')) {
    findings.push({ rule: 'axes', message: "Numbered axes let a student read lengths off. Call ax.axis('off')." });
  }
  if (content.plot && !content.plot.numbered && (axes.grid || labels.some(({ role }) => role === 'tick'))) {
    const message = 'The answer could be read off the numbers or the grid. Show the axes without either.';
    findings.push({ rule: 'answer-leak', message });
  }
  const hasOwnAxes = ink.some((edge) => edge.every(([, y]) => Math.abs(y - origin[1]) < SLACK_PX));
  if (content.plot && !axes.axisVisible && !hasOwnAxes) {
    findings.push({ rule: 'axes', message: 'This figure is on the coordinate plane. Show its axes.' });
  }

  const parts = [
    ...sheet.points.flatMap(({ name, at, hidden }) => (hidden ? [] : [{ name: `point ${name}`, path: [at] }])),
    ...sheet.lines.map(({ name, ends }) => ({ name: `line ${name}`.trim(), path: ends })),
    ...content.arcs.map(({ name }, index) => ({ name, path: sheet.arcs[index] ?? [] })),
  ];
  const clipped = parts.filter(
    ({ path }) => !path.every((at) => [frame, page].every((box) => contains(grown(box, 1), at))),
  );
  if (clipped.length > 0) {
    const message = `The axes' limits cut off ${clipped.map(({ name }) => name).join(', ')}. Widen them and leave a margin.`;
    findings.push({ rule: 'clipped', message });
  }
  for (const { text } of labels.filter(({ box }) => !encloses(grown(page, 1), box))) {
    findings.push({
      rule: 'clipped',
      message: `The text "${text}" runs off the picture. Move it in, or widen the limits.`,
    });
  }
  const [[width, height], [pageWidth, pageHeight]] = [
    sizeOf(boundsOf(parts.flatMap(({ path }) => path))),
    sizeOf(page),
  ];
  const share = Math.max(width / pageWidth, height / pageHeight);
  if (!content.plot && share > 0 && share < SMALLEST_SHARE) {
    findings.push({ rule: 'too-small', message: "The figure fills little of the picture. Tighten the axes' limits." });
  }
  return findings;
}
