import { expect, test } from 'vitest';
import { sampleCurves } from '../../../../domain/maths/topics/graphs/sample.js';
import type { Graph } from '../../../../domain/maths/topics/plane/drawing/content/graph.js';
import { solveCurves } from './key.js';

function graphOf(objects: string, facts = ''): Graph {
  const solution = solveCurves(objects, facts, '1');
  if (solution.outcome !== 'determined') throw new Error(solution.reason);
  return sampleCurves(solution.solved)!;
}

test.each<[string, (x: number) => number, number[]]>([
  ['1/(x - 2)', (x) => 1 / (x - 2), [2]],
  ['0.001/(x - 0.3) + x', (x) => 0.001 / (x - 0.3) + x, [0.3]],
  ['x/(x^2 - 2)', (x) => x / (x * x - 2), [-Math.SQRT2, Math.SQRT2]],
  ['tan(x)', Math.tan, [-Math.PI / 2, Math.PI / 2, 1.5 * Math.PI]],
  ['abs(x - 1)/(x - 1)', (x) => Math.sign(x - 1), [1]],
  ['tan(x^2/8)', (x) => Math.tan((x * x) / 8), [Math.sqrt(4 * Math.PI)]],
])('%s follows its formula and is never joined across a break', (formula, height, breaks) => {
  const { window, curves } = graphOf(`curve(f, ${formula})`);
  const { pieces } = curves[0]!;
  expect(pieces.length).toBeGreaterThan(breaks.length);
  for (const piece of pieces) {
    const [start, end] = [piece[0]![0], piece.at(-1)![0]];
    expect(breaks.filter((x) => start < x - 1e-9 && end > x + 1e-9)).toEqual([]);
    for (const [x, y] of piece.slice(1, -1)) expect(y).toBeCloseTo(height(x), 6);
    expect(piece.every(([, y]) => y >= window.yMin && y <= window.yMax)).toBe(true);
  }
});

test('ends, jumps and holes get their dots, and a plain join gets none', () => {
  const [curve] = graphOf('curve(f, x, -3 <= x < 0, x^2, 0 <= x < 2, 1, 2 <= x < 5)').curves;
  expect(curve!.ends).toEqual([
    { at: [-3, -3], closed: true },
    { at: [2, 4], closed: false },
    { at: [2, 1], closed: true },
    { at: [5, 1], closed: false },
  ]);
  expect(curve!.pieces).toHaveLength(2);
  expect(graphOf('curve(f, (x^2 - 4)/(x - 2))').curves[0]!.ends).toEqual([{ at: [2, 4], closed: false }]);
});

test('asymptotes run from edge to edge', () => {
  const { window, curves } = graphOf('curve(f, a/(x - 3) + 1)', 'f(4) = 3');
  expect(curves[0]!.asymptotes).toEqual([
    { from: [3, window.yMin], to: [3, window.yMax] },
    { from: [window.xMin, 1], to: [window.xMax, 1] },
  ]);
});

test.each([
  ['curve(f, (x - 100)*(x - 140))', '', [120, -400]],
  ['curve(f, 2x + 1); curve(g, x + 31)', '', [30, 61]],
  ['curve(f, m*x)', 'through(f, 25, 130)', [25, 130]],
  ['curve(f, 3*sind(x))', '', [270, -3]],
  ['conic(c, x^2/4 + (y - 9)^2/36 = 1)', '', [0, 15]],
])('the window for %s %s holds %j', (objects, facts, [x = 0, y = 0]) => {
  const { xMin, xMax, yMin, yMax } = graphOf(objects, facts).window;
  expect([xMin < x && x < xMax, yMin < y && y < yMax]).toEqual([true, true]);
});

test('a circle is drawn all the way round, at equal scales', () => {
  const { equalScales, curves } = graphOf('conic(c, (x - 1)^2 + y^2 = 9)');
  const chords = curves[0]!.pieces.flatMap((piece) =>
    piece.slice(1).map(([x, y], index) => Math.hypot(x - piece[index]![0], y - piece[index]![1])),
  );
  expect(equalScales).toBe(true);
  expect(chords.reduce((total, chord) => total + chord)).toBeCloseTo(6 * Math.PI, 1);
});

test.each([
  ['sin(2x)', 'pi'],
  ['sin(pi*x/6)', 'plain'],
  ['cosd(x)', 'degrees'],
])('%s has %s ticks', (formula, ticks) => {
  expect(graphOf(`curve(f, ${formula})`).xTicks).toBe(ticks);
});
