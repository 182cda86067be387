import { expect, it } from 'vitest';
import { statesItsDomain } from '../../../../../domain/maths/topics/graphs/wording/introduce.js';
import { numberedAngles } from '../../../../../domain/maths/topics/plane/wording/beyond-stem.js';
import { parseFigure } from '../with-curves.js';

const figure = (objects: string[], ask: string) => parseFigure({ objects, constraints: [], ask });

it('says which angle a number stands for', () => {
  const triangle = figure(['polygon(A, B, C)', 'label(angle(A, B, C), 4)'], 'angle(A, B, C)');
  expect(numberedAngles(triangle)).toEqual(['In the figure, ∠4 is ∠ABC.']);
});

it.each([
  ['curve(f, x + 1, 2 < x <= 8)', 'domain(f)', true],
  ['curve(f, x + 1, 2 < x <= 8)', 'range(f)', false],
  ['curve(f, -x, -3 <= x < 1, 2, 1 < x <= 4)', 'domain(f)', true],
  ['curve(f, sqrt(x - 2))', 'domain(f)', false],
])('knows whether %s gives away %s', (curve, ask, given) => expect(statesItsDomain(figure([curve], ask))).toBe(given));
