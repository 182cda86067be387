// The solved figure in plain text, for a model that writes its own drawing. One that follows it passes the audit.
import { sizeOf } from '../../../picture/geometry.js';
import { rounder } from '../../../picture/python.js';
import type { Point } from '../../../picture/vector.js';
import type { SolvedFigure } from '../types.js';
import { figureContent, pointText, writtenGivens } from './content/content.js';
import { coordinatesText } from './content/givens.js';
import type { Content, Line, Named, Plot } from './content/types.js';
import { viewOf } from './layout/view.js';

type Show = { number: (value: number) => number; place: (at: Point) => string };

export function drawingBrief(solved: SolvedFigure): string {
  const content = figureContent(solved);
  const { window, frame } = viewOf(content);
  const number = rounder(Math.min(sizeOf(window)[0] / sizeOf(frame)[0], sizeOf(window)[1] / sizeOf(frame)[1]));
  const show: Show = { number, place: ([x, y]) => `(${number(x)}, ${number(y)})` };
  const limits = `x from ${number(window.left)} to ${number(window.right)}, y from ${number(window.bottom)} to ${number(window.top)}`;
  const sections: [string, string[]][] = [
    ['Axes', [`One axes, in the coordinates below, showing ${limits}.`, ...axesNotes(content)]],
    ['Points', pointNotes(content, show)],
    ['Draw', [...outlineNotes(content, show), ...curveNotes(content.plot, show)]],
    ['Marks that may be shown', markNotes(content, show)],
    ['Labels that may be shown', labelNotes(solved, content, show)],
    ['Rules', RULES],
  ];
  return sections
    .filter(([, notes]) => notes.length > 0)
    .map(([heading, notes]) => [`${heading}:`, ...notes.map((note) => `- ${note}`)].join('\n'))
    .join('\n\n');
}

const RULES = [
  'The coordinates are for drawing only. Show no number, mark, dot, title or legend that is not listed above.',
  'Never label, mark or hint at what the question asks for.',
  'Put each label close to its own point, segment or angle, and nearer to it than to any other.',
  'No line, dot or other label may touch a label. Leave out a value that has no clear place.',
  'Keep everything inside the limits, and readable in greyscale.',
];

function axesNotes({ equalScales, plot }: Content): string[] {
  const axes = !plot
    ? "Hide the axes: ax.axis('off')."
    : plot.numbered
      ? 'Show the coordinate axes, with numbers and a light grid.'
      : 'Show the coordinate axes without numbers or a grid.';
  const titles = Object.entries(plot?.titles ?? {}).map(([axis, title]) => `The ${axis}-axis is titled "${title}".`);
  return [...(equalScales ? ["Use equal scales: ax.set_aspect('equal')."] : []), axes, ...titles];
}

function pointNotes({ points }: Content, { place }: Show): string[] {
  return points.map(({ name, at, hidden, needsDot }) => {
    const how = hidden ? 'no label' : `label it "${name}"${needsDot ? ' and give it a dot' : ''}`;
    return `${name} = ${place(at)}; ${how}`;
  });
}

function lineNote({ name, ends: [from, to], endless, dashed, optional }: Line, { place }: Show): string {
  const beyond = [from, to].filter((_, index) => endless[index]).map(place);
  const what = optional
    ? 'only if its length is labelled, a segment'
    : `${dashed ? 'dashed ' : ''}segment ${name}`.trim();
  return `${what} from ${place(from)} to ${place(to)}${beyond.length > 0 ? `, running on past ${beyond.join(' and ')} with an arrowhead` : ''}`;
}

function outlineNotes({ lines, arcs, shades }: Content, show: Show): string[] {
  return [
    ...lines.map((line) => lineNote(line, show)),
    ...arcs.map(({ name, center, radius, startDegrees, sweepDegrees }) => {
      const span = `, counter-clockwise from ${startDegrees.toFixed(2)}° to ${(startDegrees + sweepDegrees).toFixed(2)}°`;
      return `${name}: centre ${show.place(center)}, radius ${show.number(radius)}${sweepDegrees < 360 ? span : ''}`;
    }),
    ...shades.map(({ name, sign }) => (sign > 0 ? `shade ${name} light grey` : `leave ${name} unshaded`)),
  ];
}

function curveNotes(plot: Plot | undefined, { place }: Show): string[] {
  const details = (plot?.graph?.curves ?? []).flatMap(({ name, pieces, ends }) => [
    ...(pieces.length > 1
      ? [`${name} has ${pieces.length} separate pieces here; plot each by itself and never join them`]
      : []),
    ...ends.map(({ at, closed }) => `a ${closed ? 'filled' : 'hollow'} dot at ${place(at)}`),
  ]);
  const asymptotes = (plot?.asymptotes ?? []).map(
    ([from, to]) => `a dashed asymptote from ${place(from)} to ${place(to)}`,
  );
  return [...(plot?.solvedTexts ?? []), ...details, ...asymptotes];
}

function markNotes({ marks }: Content, { place }: Show): string[] {
  const list = (family: Named<unknown>[]): string => family.map(({ name }) => name).join(', ');
  return [
    ...marks.rightAngles.map(({ name, shape }) => `a right-angle square at ${place(shape[1])} for ${name}`),
    ...marks.equalLengths.map((family) => `matching ticks on ${list(family)}`),
    ...marks.equalAngles.map((family) => `matching arcs in ${list(family)}`),
    ...marks.parallels.map((family) => `matching arrow marks on ${list(family)}`),
  ];
}

function labelNotes(solved: SolvedFigure, content: Content, { place }: Show): string[] {
  return [
    ...writtenGivens(content, solved).map(({ text, name, subject, role }) => {
      const where = subject.kind === 'angle' ? `inside ${name}, near its vertex` : `beside the middle of ${name}`;
      return `"${text}" ${where}${role === 'numbered' ? ' (required)' : ''}`;
    }),
    ...content.captions.map((caption) => `"${caption}" under the figure`),
    ...content.points.flatMap((point) =>
      point.coordinates && !point.hidden ? [`"${pointText(point)}" in place of "${point.name}"`] : [],
    ),
    ...(content.plot?.spots ?? []).map(
      ({ at, coordinates }) => `"${coordinatesText(coordinates)}" beside a dot at ${place(at)}`,
    ),
    ...Object.entries(content.plot?.curveLabels ?? {}).map(([name, [text]]) => `"${text}" beside curve ${name}`),
  ];
}
