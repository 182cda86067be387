// The script that a model starts from, run in the sandbox and audited as the model's own would be.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PROBLEMS } from '../../../../../bench/drawing/problems.js';
import { axes } from '../../../../../domain/maths/picture/axes.js';
import { drawingTask, sceneFindings } from '../../../../../domain/maths/picture/drawing.js';
import { arc, line, polygon } from '../../../../../domain/maths/picture/marks.js';
import { pictureScript } from '../../../../../domain/maths/picture/matplotlib.js';
import { auditScene } from '../../../../../domain/maths/picture/scene.js';
import { Sketch } from '../../../../../domain/maths/picture/sketch.js';
import type { Point } from '../../../../../domain/maths/picture/vector.js';
import type { Worked } from '../../../../../domain/maths/worked.js';
import { figureFrom, type Service, skips, startService } from '../../../../sandbox/setup.js';
import { read, solvedFrom, solvedOf } from './figures.js';

let sandbox: Service;

async function drawn(worked: Worked) {
  const picture = worked.picture()!;
  const { scene } = await figureFrom(sandbox, drawingTask(worked, picture).script);
  return { scene, findings: sceneFindings(worked, picture, scene) };
}

const rim: Point = [120, 0];
const cone = new Sketch()
  .add(arc('hidden', [0, 0], [120, 36], 20, 140), arc('outline', [0, 0], [120, 36], 160, 220))
  .add(line('outline', [-115, 11], [0, 260], [115, 11]), line('construction', [0, 260], [0, 0], rim), {
    kind: 'dot',
    at: [0, 0],
  })
  .labelSide('5 cm', [[0, 0], rim])
  .picture('A cone.');
const chart = axes(
  { from: 0, to: 4, lengthPx: 400, title: 'Cost in $ to $' },
  { from: 0, to: 9, lengthPx: 300, grid: true, title: 'Pupils' },
);
const bar = (
  [
    [1, 0],
    [1, 7],
    [2, 7],
    [2, 0],
  ] as Point[]
).map(chart.toPixel);
const histogram = new Sketch()
  .add(...chart.shapes, { kind: 'fill', points: bar, tone: 0.3 }, polygon('outline', bar))
  .picture('A bar.');

describe.skipIf(skips.bubblewrap)('the starting script', () => {
  beforeAll(async () => {
    sandbox = await startService({ workers: 1 });
  });
  afterAll(() => sandbox.stop());

  const names = [
    'median',
    'transversal',
    'trapezoid',
    'leaf',
    'gridTriangle',
    'piecewise',
    'projectile',
    'hyperbola',
  ] as const;
  test.each(names)('passes the audit for %s', async (name) => {
    expect((await drawn(solvedFrom(PROBLEMS[name]))).findings).toEqual([]);
  });

  test('passes the audit with its wall and ground', async () => {
    const problem =
      'A 13-foot ladder leans against a wall with its foot 5 feet from the wall. How high up the wall does it reach?';
    expect((await drawn(read(problem))).findings).toEqual([]);
  });

  test('keeps a title with dollar signs, quotes and a line break as text', async () => {
    const y = 'Cost from $5 to $\\frac{, "it\'s"\n)';
    const { scene } = await drawn(solvedOf('curve(f, 2x, 0 <= x <= 5)', '', 'f(1)', { axisTitles: { x: 'Hours', y } }));
    expect(scene.texts.map(({ text }) => text)).toContain(y);
  });

  test.each([
    ['a solid', cone, (code: string) => code, []],
    ['a chart', histogram, (code: string) => code, []],
    ['a solid with its key', cone, (code: string) => `${code}ax.text(300, 200, 'V = 100π')`, ['not-given']],
    ['a solid with another radius', cone, (code: string) => code.replace('5 cm', '6 cm'), ['missing', 'not-given']],
    ['a solid with no dashes', cone, (code: string) => code.replaceAll(", ls='--'", ''), ['missing']],
    [
      'a chart with no bar',
      histogram,
      (code: string) => code.replace(/ax.fill.*|.*# outline/g, ''),
      ['shading', 'missing'],
    ],
  ])('holds the drawing of %s to its picture', async (_, picture, change, rules) => {
    const { scene } = await figureFrom(sandbox, change(pictureScript(picture)));
    expect([...new Set(auditScene(picture, scene).map(({ rule }) => rule))]).toEqual(rules);
  });
});
