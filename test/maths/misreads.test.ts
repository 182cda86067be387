import { expect, it } from 'vitest';
import { falseEquations, measure, readProblem } from '../../domain/maths/index.js';
import { unclearNotation } from '../../domain/maths/text/unclear.js';

it.each(['Work out 3·5 + 2.', 'Convert 3 Mg to kg.'])('finds the notation unclear in: %s', (problem) => {
  expect(readProblem(problem)).toEqual({ doubt: expect.stringContaining('; write') });
});

it.each(['Simplify \\(4+3·7\\).', 'Work out 2·3·5.', 'Work out 3 · 5.', 'Convert 3 mg to g.'])(
  'finds nothing unclear in: %s',
  (problem) => expect(unclearNotation(problem)).toBeUndefined(),
);

it('holds a percentage to the decimal that it is written as', () => {
  expect(falseEquations('30% = 0.03, so the tip is small.')).toEqual(['30% = 0.03']);
  expect(falseEquations('30% = 0.3. Then 1% = 0.1 and 85% = 68.')).toEqual([]);
});

it('labels a line without its slope, where that is asked', () => {
  const shapes = measure({ objects: ['curve(f, 4*x - 9)'], constraints: [], ask: 'slope(f)' })?.picture()?.shapes ?? [];
  const labels = shapes.flatMap((shape) => (shape.kind === 'text' ? shape.text : []));
  expect(labels).toContain('y = f(x)');
  expect(labels.join()).not.toContain('4');
});
