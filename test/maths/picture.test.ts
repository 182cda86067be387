import { SaxesParser } from 'saxes';
import { describe, expect, it } from 'vitest';
import { svgToPng } from '../../adapters/pictures/png.js';
import { auditPicture } from '../../domain/maths/picture/audit.js';
import { axes } from '../../domain/maths/picture/axes.js';
import { fitToPage, line, polygon, rightAngleMark } from '../../domain/maths/picture/marks.js';
import type { Picture, Shape } from '../../domain/maths/picture/picture.js';
import { Sketch } from '../../domain/maths/picture/sketch.js';
import { pictureSvg } from '../../domain/maths/picture/svg.js';
import type { Point } from '../../domain/maths/picture/vector.js';

const text = (words: string, at: Point): Shape => ({ kind: 'text', role: 'value', text: words, at });
const page = (...shapes: Shape[]): Picture => ({ width: 200, height: 100, shapes, alt: 'A figure.' });
const labelsOf = ({ shapes }: Picture) => shapes.flatMap((shape) => (shape.kind === 'text' ? shape.text : []));

function triangle(height: number): Picture {
  const { toPixel } = fitToPage([
    [0, 0],
    [12, height],
  ]);
  const [a, b, c] = [toPixel([0, 0]), toPixel([12, 0]), toPixel([12, height])];
  return new Sketch()
    .add(polygon('outline', [a, b, c]), rightAngleMark([a, b, c]))
    .labelPoint('A', a)
    .labelPoint('B', b)
    .labelPoint('C', c)
    .labelSide('13 cm', [a, c])
    .labelAngle('(2x + 10)°', [b, a, c])
    .dimension('12 cm', [a, b], c)
    .picture('Triangle ABC.');
}

describe('a sketch', () => {
  it.each([0.5, 2, 5, 12, 60])('finds room for every label of a triangle %d high', (height) => {
    const picture = triangle(height);
    expect(labelsOf(picture)).toEqual(['A', 'B', 'C', '13 cm', '(2x + 10)°', '12 cm']);
    expect(auditPicture(picture)).toEqual([]);
  });

  it.each([
    [-5, 5],
    [0, 120000],
    [0.1, 0.2],
    [-300, -20],
  ])('numbers axes from %d to %d legibly', (from, to) => {
    const axis = { from, to, lengthPx: 400, grid: true };
    for (const { shapes } of [axes(axis), axes({ ...axis, title: 'x' }, { ...axis, title: 'Height (m)' })]) {
      const picture = new Sketch().add(...shapes).picture('Axes.');
      expect(labelsOf(picture).length).toBeGreaterThan(2);
      expect(auditPicture(picture)).toEqual([]);
    }
  });
});

it('audits any picture', () => {
  expect(auditPicture(page(text('124', [50, 50]), line('outline', [40, 0], [40, 100])))).toEqual([
    'A line runs through "124".',
  ]);
  expect(auditPicture(page(text('12', [50, 50]), text('34', [60, 55])))).toEqual(['"12" overlaps "34".']);
  expect(auditPicture(page(text('12', [198, 50])))).toEqual(['Part of the figure is off the page.']);
  expect(auditPicture(page(text('12', [Number.NaN, 50])))).toEqual(['A position is not a number.']);
});

it('keeps a label as text in the SVG', () => {
  const [parser, tags, texts] = [new SaxesParser(), [] as string[], [] as string[]];
  parser.on('opentag', ({ name }) => tags.push(name));
  parser.on('text', (words) => texts.push(words));
  parser.write(pictureSvg(page(text('<b>Tom & "Jo"</b>\u0007', [100, 50])))).close();
  expect(tags).toEqual(['svg', 'title', 'rect', 'text']);
  expect(texts).toContain('<b>Tom & "Jo"</b> ');
});

it('prints text with the font that it ships', async () => {
  const blank = await svgToPng(pictureSvg(page()));
  const lettered = await svgToPng(pictureSvg(page(text('5√2', [100, 50]))));
  expect([lettered.readUInt32BE(16), lettered.readUInt32BE(20)]).toEqual([420, 210]);
  expect(lettered.length).toBeGreaterThan(blank.length + 500);
});
