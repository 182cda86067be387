import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PROBLEMS } from '../../../bench/drawing/problems.js';
import { auditDrawing } from '../../../domain/maths/topics/plane/audit/audit.js';
import { builtInDrawing } from '../../../domain/maths/topics/plane/drawing/built-in.js';
import type { Scene } from '../../../domain/sandbox-protocol.js';
import { inkOf, type Service, startService } from '../../sandbox/setup.js';
import { placed, type Solved, solvedFrom, solvedOf } from './figures.js';

let sandbox: Service;

async function drawn({ solved }: Solved): Promise<{ scene: Scene; png: string; code: string; labels: string[] }> {
  const { code } = builtInDrawing(solved);
  const result = await sandbox.render({ code, builtIn: true });
  if (!result.ok) throw new Error(result.error.message);
  const labels = result.scene.texts.flatMap(({ text, role }) => (role === 'label' ? [text] : []));
  return { ...result, code, labels: labels.sort() };
}

// Without isolation the sandbox runs only a straight line of literal calls, so these tests prove that shape too.
describe('the built-in drawing', () => {
  beforeAll(async () => {
    sandbox = await startService({ runner: 'none', workers: 1 });
  });
  afterAll(() => sandbox.stop());

  test.each(Object.entries(PROBLEMS))('passes the audit for %s', async (_, spec) => {
    const problem = solvedFrom(spec);
    expect(auditDrawing(problem.solved, problem.answer, (await drawn(problem)).scene)).toEqual([]);
  });

  test.each([
    ['median', ['6 cm', '8 cm', 'A', 'B', 'C', 'D']],
    ['angleExpressions', ['(2x + 5)°', '(3x − 10)°', '(x + 5)°', 'A', 'B', 'C']],
    ['rhombus', ['A', 'AC = 16', 'B', 'BD = 12', 'C', 'D', 'E']],
    ['circumference', ['O', 'd = 12 ft']],
    ['ladder', ['13 ft', '72°', '?']],
    ['transversal', ['1', '2', 'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H']],
    ['midpoint', ['A(−3, 2)', 'B(5, −4)', 'M', 'x', 'y']],
  ] as const)('writes the givens of %s and nothing else', async (name, expected) => {
    expect((await drawn(solvedFrom(PROBLEMS[name]))).labels).toEqual(expected);
  });

  test('draws what the facts and the question mention, though the spec lists nothing', () => {
    const { solved } = solvedOf('', 'angle(A, B, C) = 90; length(A, B) = 3; length(B, C) = 4', 'length(A, C)');
    const names = builtInDrawing(solved).code.match(/(?<=# )[A-C]{2}$/gm)!;
    expect(names.map((name) => [...name].sort().join('')).sort()).toEqual(['AB', 'AC', 'BC']);
  });

  test('passes the audit however large a figure with no given length is', async () => {
    const problem = placed(solvedOf('polygon(A, B, C)', 'angle(A, C, B) = 90; angle(B, A, C) = 45', 'angle(A, B, C)'), {
      A: [1e28, 3e28],
      B: [3e28, 1e28],
      C: [1e28, 1e28],
    });
    expect(auditDrawing(problem.solved, problem.answer, (await drawn(problem)).scene)).toEqual([]);
  });

  test('marks a right angle that is given, and not one that follows', async () => {
    expect((await drawn(solvedFrom(PROBLEMS.median))).code).toContain('# right angle');
    expect((await drawn(solvedFrom(PROBLEMS.tangent))).code).not.toContain('# right angle');
  });

  test('leaves off a given that is the very thing asked', async () => {
    const { labels } = await drawn(solvedOf('polygon(A, B, C)', 'length(A, B) = 7; length(B, C) = 6', 'length(B, A)'));
    expect(labels).toEqual(['6', 'A', 'B', 'C']);
  });

  test('names an angle that another line divides', async () => {
    const facts =
      'angle(A, O, C) = 110; angle(A, O, B) = 45; inside(B, polygon(A, O, C, D)); shape(convex, polygon(A, O, C, D))';
    expect((await drawn(solvedOf('hidden(D)', facts, 'angle(B, O, C)'))).labels).toContain('∠AOC = 110°');
  });

  test('dashes asymptotes, except the one that is asked', async () => {
    const dashes = async (name: 'rational' | 'askedAsymptote') =>
      (await drawn(solvedFrom(PROBLEMS[name]))).scene.strokes.filter(({ dashed }) => dashed).length;
    expect([await dashes('rational'), await dashes('askedAsymptote')]).toEqual([2, 1]);
  });

  test('has no grid to count on when a point is asked', async () => {
    const grids = await Promise.all([PROBLEMS.distance, PROBLEMS.midpoint].map((spec) => drawn(solvedFrom(spec))));
    expect(grids.map(({ scene }) => scene.axes[0]!.grid)).toEqual([true, false]);
  });

  test('keeps a title with dollar signs, quotes and a line break as text', async () => {
    const y = 'Cost from $5 to $\\frac{, "it\'s"\n)';
    const { labels } = await drawn(
      solvedOf('curve(f, 2x, 0 <= x <= 5)', '', 'f(1)', { axisTitles: { x: 'Hours', y } }),
    );
    expect(labels).toContain(y);
  });

  test.each([1e-4, 1e7])('draws a triangle with sides near %d as it does any other', async (size) => {
    const sides = `length(A, C) = ${(3 * size).toFixed(4)}; length(B, C) = ${(4 * size).toFixed(4)}`;
    const problem = solvedOf('polygon(A, B, C)', `angle(A, C, B) = 90; ${sides}`, 'length(A, B)');
    const { scene, png } = await drawn(problem);
    expect(auditDrawing(problem.solved, problem.answer, scene)).toEqual([]);
    expect(inkOf(png)).toMatchObject({ width: 700, height: 550 });
  });
});
