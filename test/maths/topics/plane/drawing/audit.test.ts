// The drawings here are written as a model would write them, not by the built-in code.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PROBLEMS } from '../../../../../bench/drawing/problems.js';
import type { SolvedFigure } from '../../../../../domain/maths/topics/plane/types.js';
import type { Worked } from '../../../../../domain/maths/worked.js';
import { figureFrom, type Service, skips, startService } from '../../../../sandbox/setup.js';
import { placed, solvedFrom, solvedOf } from './figures.js';

let sandbox: Service;

async function findings({ topic, solved }: Worked, code: string) {
  return topic.drawing!.audit(solved, (await figureFrom(sandbox, code)).scene);
}
const rules = async (problem: Worked, code: string) => [
  ...new Set((await findings(problem, code)).map(({ rule }) => rule)),
];

const START = `
import numpy as np
import matplotlib.pyplot as plt
from matplotlib.patches import Arc, Circle, Polygon, Rectangle, Wedge
fig, ax = plt.subplots(figsize=(6, 5), dpi=150)
def put(x, y, text, **options):
    ax.text(x, y, text, **{'ha': 'center', 'va': 'center', 'fontsize': 14, **options})
`;

// CD = 5 is asked.
const median = placed(solvedFrom(PROBLEMS.median), { A: [0, 6], B: [8, 0], C: [0, 0], D: [4, 3] });
const MEDIAN = String.raw`${START}
ax.add_patch(Polygon([(0, 6), (8, 0), (0, 0)], fc='lightblue', ec='navy'))
ax.plot([0, 4], [0, 3], 'r--')
ax.scatter([0, 8, 0, 4], [6, 0, 0, 3], c='navy')
ax.add_patch(Rectangle((0, 0), 0.4, 0.4, fill=False))
put(-0.4, 6.3, '$A$'); put(8.4, -0.3, r'$\mathbf{B}$'); put(-0.4, -0.4, 'C'); put(4.35, 3.4, 'D')
put(-0.9, 3, r'$6\,\mathrm{cm}$'); put(4, -0.5, '8 cm')
ax.set(xlim=(-2, 9.5), ylim=(-1.5, 7.5))
ax.set_aspect('equal')
ax.axis('off')
`;

// ∠ACB = 65° is asked.
const angles = placed(solvedFrom(PROBLEMS.thirdAngle), { A: [0, 0], B: [10, 0], C: [6.977, 7.482] });
const ANGLES = String.raw`${START}
ax.plot([0, 10, 6.977, 0], [0, 0, 7.482, 0], 'b-o')
ax.add_patch(Arc((0, 0), 2, 2, theta2=47))
put(-0.5, -0.4, 'A'); put(10.5, -0.4, 'B'); put(7, 8.1, 'C')
put(1.8, 0.65, r'$47^\circ$'); put(8.9, 0.7, r'$68^{\circ}$')
ax.set(xlim=(-2, 12), ylim=(-1.5, 9), aspect='equal')
ax.axis('off')
`;

const rational = solvedFrom(PROBLEMS.rational);
const RATIONAL = String.raw`${START}
x = np.linspace(-6, 12, 400)
y = (2 * x + 1) / (x - 3)
y[abs(x - 3) < 0.1] = np.nan
ax.plot(x, y, label=r'$f(x) = \frac{2x+1}{x-3}$')
ax.axvline(3, ls='--'); ax.axhline(2, ls='--')
ax.axhline(0, c='k'); ax.axvline(0, c='k')
ax.set(xlim=(-6, 12), ylim=(-10, 14), xlabel='$x$', ylabel='$y$', xticks=[], yticks=[])
ax.legend()
`;

const PARABOLA = `${START}
x = np.linspace(-2, 6, 200)
ax.plot(x, -x**2 + 4 * x + 1)
ax.set(xlim=(-2, 6), ylim=(-8, 7), title='Graph of $y = -x^2 + 4x + 1$', xticks=[], yticks=[])
`;

describe.skipIf(skips.bubblewrap)('the drawing audit', () => {
  beforeAll(async () => {
    sandbox = await startService({ workers: 1 });
  });
  afterAll(() => sandbox.stop());

  test.each([
    ['colours, mathtext and a filled polygon', ''],
    ['a tight crop at a high resolution', "plt.savefig('figure.png', dpi=250, bbox_inches='tight')"],
    ['a title that repeats the givens', "ax.set_title('Figure 1: triangle ABC with AC = 6 cm, BC = 8 cm')"],
    ['a question mark on the asked segment', "put(1.7, 1.9, '?')"],
    ['a given angle written out', String.raw`put(6, 6, r'$\angle C = 90^\circ$')`],
    ['the ticks of a midpoint', 'ax.plot([1.9, 2.1], [4.37, 4.63]); ax.plot([5.9, 6.1], [1.37, 1.63])'],
    [
      'a dimension line',
      "ax.texts[-1].set_y(-1.25); ax.annotate('', (0, -0.85), (8, -0.85), arrowprops={'arrowstyle': '<->'})",
    ],
  ])('a faithful drawing passes with %s', async (_, extra) => {
    expect(await findings(median, MEDIAN + extra)).toEqual([]);
  });

  test.each([
    ['a moved point', MEDIAN.replace('[0, 4], [0, 3]', '[0, 3.6], [0, 3.3]'), 'missing'],
    [
      'a segment that overshoots',
      MEDIAN.replace('[0, 4], [0, 3]', '[0, 4], [0, 3], [0, -0.6], [0, -0.45]').replace(/ax.scatter.*/, ''),
      'missing',
    ],
    ['lines that meet beside a point', `${MEDIAN}ax.plot([0, 3.7, 8], [6, 2.6, 0])`, 'missing'],
    ['a missing side', MEDIAN.replace(", ec='navy'", ''), 'missing'],
    ['a stretched axis', `${MEDIAN}ax.set_aspect(0.9)`, 'unequal-scales'],
    ['a corner cut off', `${MEDIAN}ax.set_xlim(-2, 7.5)`, 'clipped'],
    ['numbered axes', `${MEDIAN}ax.axis('on')`, 'axes'],
    ['a second axes', `${MEDIAN}fig.add_subplot(333)`, 'axes'],
    ['swapped point labels', MEDIAN.replace("'C'", "'d'").replace("'D'", "'C'").replace("'d'", "'D'"), 'point-label'],
    ['a point that the problem lacks', `${MEDIAN}put(6, 5, 'E')`, 'point-label'],
    ['a line through a label', `${MEDIAN}ax.plot([3, 5], [-0.8, -0.2])`, 'covered-label'],
    ['a label on a label', `${MEDIAN}put(4.4, 3.5, '?')`, 'covered-label'],
    ['a blot on a label', `${MEDIAN}ax.add_patch(Rectangle((3.2, -0.9), 1.6, 0.8, lw=0, zorder=9))`, 'covered-label'],
    ['a given by the wrong side', MEDIAN.replace('put(4, -0.5,', 'put(6.9, 1.9,'), 'misplaced-value'],
    ['a derived length', `${MEDIAN}put(6.9, 1.9, '10 cm')`, 'not-given'],
    ['a given for the wrong name', `${MEDIAN}ax.set_title('AB = 8')`, 'not-given'],
    ['the answer on its segment', `${MEDIAN}put(1.7, 1.9, '5')`, 'answer-leak'],
    ['the answer in a title', `${MEDIAN}ax.set_title(r'Median $\\overline{CD} = 5$ cm')`, 'answer-leak'],
    ['the answer in a legend', `${MEDIAN}ax.lines[0].set_label('length 5.0'); ax.legend()`, 'answer-leak'],
    ['the answer as arithmetic', `${MEDIAN}put(6, 5, '10/2')`, 'answer-leak'],
    ['a tick that equates the asked segment', `${MEDIAN}ax.plot([1.9, 2.1], [1.63, 1.37])`, 'answer-leak'],
  ])('%s is found', async (_, code, rule) => {
    expect(await rules(median, code)).toContain(rule);
  });

  test('a finding says where the missing segment belongs', async () => {
    expect(await findings(median, MEDIAN.replace(/ax.plot.*/, ''))).toEqual([
      { rule: 'missing', message: 'Segment CD is missing or out of place. Draw it from (0, 0) to (4, 3).' },
    ]);
  });

  test('angle labels pass in their own corners, and not in each other’s', async () => {
    expect(await findings(angles, ANGLES)).toEqual([]);
    expect(await rules(angles, ANGLES.replace('$47', '$x').replace('$68', '$47').replace('$x', '$68'))).toEqual([
      'misplaced-value',
    ]);
  });

  test('an angle label may stand outside with an arrow', async () => {
    const led = "ax.annotate('47°', (0.9, 0.4), (-1.5, 2.5), arrowprops={'arrowstyle': '->'})";
    expect(await findings(angles, ANGLES.replace(/put\(1.8.*?;/, `${led};`))).toEqual([]);
  });

  test('a length written along its slanted side passes', async () => {
    const problem = placed(
      solvedOf('polygon(A, B, C)', 'angle(A, C, B) = 90; length(A, B) = 10; length(B, C) = 8', 'length(A, C)'),
      {
        A: [0, 6],
        B: [8, 0],
        C: [0, 0],
      },
    );
    const code = MEDIAN.replace(/ax.plot.*|ax.scatter.*|put\(4.35.*|put\(-0.9.*?; /g, '');
    expect(await findings(problem, `${code}put(4.25, 3.33, '10 cm', rotation=-37)`)).toEqual([]);
  });

  test('a square in a corner that is not right is false', async () => {
    expect(await rules(angles, `${ANGLES}ax.plot([9.6, 9.6, 10], [0, 0.4, 0.4])`)).toContain('false-mark');
  });

  test('a square on the asked angle gives it away', async () => {
    const facts = 'length(A, C) = 6; length(B, C) = 8; length(A, B) = 10; midpoint(D, segment(A, B))';
    const converse = placed(
      solvedOf('polygon(A, B, C); segment(C, D)', facts, 'angle(A, C, B)'),
      (median.solved.model as SolvedFigure).points,
    );
    expect(await rules(converse, MEDIAN)).toEqual(['answer-leak']);
  });

  test('a given that equals the answer is no leak, until it is written on the asked side', async () => {
    const isosceles = placed(
      solvedOf('polygon(A, B, C)', 'angle(B, A, C) = 47; angle(A, B, C) = 86', 'angle(A, C, B)'),
      {
        A: [0, 0],
        B: [7, 0],
        C: [6.512, 6.983],
      },
    );
    const code = ANGLES.replace('10, 6.977', '7, 6.512')
      .replace('7.482', '6.983')
      .replace('put(10.5', 'put(7.5')
      .replace('put(7, 8.1', 'put(6.6, 7.6')
      .replace("put(8.9, 0.7, r'$68", "put(6.1, 0.7, r'$86");
    expect(await findings(isosceles, code)).toEqual([]);
    expect(await rules(isosceles, `${code}put(5.9, 5.2, '47°')`)).toEqual(['answer-leak']);
  });

  test('a radius may be labelled in any direction, and the wrong arc and shading are found', async () => {
    const facts = 'radius(circle(O)) = 9; angle(A, O, B) = 80';
    const base = solvedOf('circle(O); shaded(sector(arc(O, A, B)))', facts, 'area(sector(arc(O, A, B)))');
    const sector = placed(base, { O: [0, 0], A: [9, 0], B: [1.563, 8.863] });
    const code = `${START}
ax.add_patch(Circle((0, 0), 9, fill=False))
ax.add_patch(Wedge((0, 0), 9, 0, 80, fc='gold', ec='k'))
ax.add_patch(Circle((0, 0), 0.12, color='k'))
ax.plot([0, 0], [0, -9], ':')
put(-0.9, 0.3, 'O'); put(9.9, 0, 'A'); put(1.7, 9.8, 'B'); put(0.7, -4.5, '9'); put(2.2, 1.4, '80°')
ax.set(xlim=(-11, 11), ylim=(-11, 11), aspect='equal')
ax.axis('off')
`;
    expect(await findings(sector, code)).toEqual([]);
    expect(await rules(sector, code.replace('9, 0, 80', '9, 80, 360'))).toEqual(['shading']);
    expect(await rules(sector, code.replace('ax.add_patch(Circle((0, 0), 9, fill=False))', ''))).toEqual(['missing']);
  });

  test('a curve passes in another window, and not when it is joined across its asymptote or wrong', async () => {
    expect(await findings(rational, RATIONAL)).toEqual([]);
    expect(await rules(rational, RATIONAL.replace(/y\[abs.*/, ''))).toEqual(['joined-curve']);
    expect(await rules(rational, RATIONAL.replace('2 * x + 1', '2 * x + 5'))).toEqual(['missing']);
  });

  test('a jump needs its hollow and filled dots, and no line between them', async () => {
    const piecewise = solvedFrom(PROBLEMS.piecewise);
    const start = `${START}ax.set(xlim=(-3, 4), ylim=(-3, 7), xticks=[], yticks=[])\nx = np.linspace(-3, 4, 701)\n`;
    const pieces = 'ax.plot(x[x < 1], -x[x < 1]); ax.plot(x[x >= 1], x[x >= 1] ** 2 - 3)\n';
    const dots = "ax.plot(1, -1, 'o', mfc='w'); ax.plot(1, -2, 'o')\n";
    expect(await findings(piecewise, start + pieces + dots)).toEqual([]);
    expect(await rules(piecewise, start + pieces + dots.replace(", mfc='w'", ''))).toEqual(['end-point']);
    expect(await rules(piecewise, `${start}ax.plot(x, np.where(x < 1, -x, x**2 - 3))\n${dots}`)).toEqual([
      'joined-curve',
    ]);
  });

  test.each([
    ['vertex(f)', '', []],
    ['vertex(f)', 'ax.set_xticks([-2, 0, 2, 4, 6])', ['answer-leak']],
    ['vertex(f)', 'ax.set_xticks([-2, 0, 2, 4, 6], []); ax.grid()', ['answer-leak']],
    ['vertex(f)', "ax.plot(2, 5, 'o')", ['answer-leak']],
    ['vertex(f)', "put(2, 6, 'Vertex (2, 5)')", ['answer-leak']],
    ['vertex(f)', "put(2, 6, '(2, 5)')", ['answer-leak']],
    ['axis(f)', "ax.axvline(2, ls='--')", ['answer-leak']],
    ['axis(f)', "put(4.5, 6, '$x = 2$')", ['answer-leak']],
    ['range(f)', String.raw`put(2, 6, r'Range: $(-\infty, 5]$')`, ['answer-leak']],
    ['range(f)', String.raw`put(2, 6, r'$y \leq 5$')`, ['answer-leak']],
    ['root(f, x > 0)', 'ax.set_xticks([-2, 0, 2, 4.24, 6])', ['answer-leak']],
    ['isEven(f)', "put(2, 6, 'No')", ['answer-leak']],
  ])('when %s is asked, a graph with "%s" has the findings %j', async (ask, extra, expected) => {
    expect(await rules(solvedOf('curve(f, -x^2 + 4x + 1)', '', ask), PARABOLA + extra)).toEqual(expected);
  });
});
