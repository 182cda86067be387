import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Scene } from '../../domain/sandbox-protocol.js';
import { AXES, failureFrom, figureFrom, inkOf, type Service, skips, startService, TRIANGLE } from './setup.js';

// 100 pixels a unit, with the origin at the bottom left of a 400-pixel square.
const SQUARE = `import matplotlib.pyplot as plt, numpy as np
from matplotlib.patches import *
fig, ax = plt.subplots(figsize=(4, 4))
ax.set_position([0, 0, 1, 1]); ax.set_xlim(0, 4); ax.set_ylim(0, 4); ax.axis('off')
`;

for (const runner of ['bubblewrap', 'docker'] as const) {
  describe.skipIf(skips[runner])(`drawing with the ${runner} runner`, () => {
    let sandbox: Service;
    beforeAll(async () => {
      sandbox = await startService({ runner });
    });
    afterAll(() => sandbox.stop());
    const sceneOf = async (code: string): Promise<Scene> => (await figureFrom(sandbox, code)).scene;

    it.each([
      ['saves a JPEG', `${TRIANGLE}plt.savefig('result.jpg')`],
      ['saves to a folder that does not exist, then closes', `${TRIANGLE}fig.savefig('/mnt/data/a.pdf')\nplt.close()`],
      ['saves to memory', `${TRIANGLE}import io\nb = io.BytesIO()\nplt.savefig(b, format='png')\nassert b.tell()`],
      ['saves with a transparent background', `${TRIANGLE}plt.savefig('a.png', transparent=True, facecolor='none')`],
      ['shows, clears and then saves nothing', `${TRIANGLE}plt.show()\nplt.clf()\nplt.savefig('a.png')`],
      ['closes without saving', `${TRIANGLE}plt.close('all')`],
      [
        'is in a Markdown fence',
        `Here it is:\r\n\`\`\`bash\npip install x\n\`\`\`\n\`\`\`python\n${TRIANGLE}\`\`\`\nDone.`,
      ],
      ['only closes a fence', `${TRIANGLE}\`\`\`\n`],
      [
        'comes from a notebook',
        `%matplotlib inline\nimport matplotlib\nmatplotlib.use('TkAgg')\n${TRIANGLE}plt.pause(99)`,
      ],
      ['prints and exits', `${TRIANGLE}if __name__ == '__main__':\n    print('完成', flush=True)\n    exit()`],
      ['uses sympy', `import sympy\nassert sympy.solve(sympy.Symbol('x') ** 2 - 4) == [-2, 2]\n${TRIANGLE}`],
      ['makes its axes another way', TRIANGLE.replace('fig, ax = plt.subplots()', 'ax = plt.figure().add_subplot()')],
    ])('returns the same figure when the code %s', async (_name, code) => {
      expect(await figureFrom(sandbox, code)).toEqual(await figureFrom(sandbox, TRIANGLE));
    });

    it.each(['', "plt.style.use('ggplot')"])(
      'makes ready-made axes indistinguishable from new ones %s',
      async (style) => {
        const draw = (axes: string) =>
          figureFrom(
            sandbox,
            `import matplotlib.pyplot as plt\n${style}\n${axes}\nplt.plot([1, 30]); plt.tight_layout()`,
          );
        const size = 'figsize=(3, 7), dpi=72';
        expect(await draw(`plt.subplots(${size})`)).toEqual(await draw(`plt.figure(${size}).add_subplot()`));
      },
    );

    it.each([
      "plt.rcParams.update({'mathtext.fontset': 'cm', 'font.family': 'serif'})",
      "plt.rcParams.update({'mathtext.fontset': 'stix', 'font.family': 'Times New Roman'})",
      "plt.style.use('seaborn-v0_8-whitegrid'); plt.ion()",
      'plt.rcdefaults(); plt.xkcd()',
    ])('draws after %s', async (style) => {
      const code = `import matplotlib.pyplot as plt\n${style}\nplt.text(0.5, 0.5, r'$\\sqrt{x} \\parallel$ A')`;
      expect((await sceneOf(code)).texts.filter(({ role }) => role === 'label')).toHaveLength(1);
    });

    it('draws mathtext and non-ASCII labels, even when asked for LaTeX', async () => {
      const labels = ['$\\frac{\\sqrt{3}}{2}$', '∠ABC = 47°', 'área θ', 'угол', '😀'];
      const texts = labels.map((label, row) => `ax.text(1, ${row / 2}, r'${label}')`).join('\n');
      const scene = await sceneOf(`${SQUARE}plt.rc('text', usetex=True)\n${texts}`);
      expect(scene.texts.map(({ text }) => text)).toEqual(labels);
    });

    it.each([
      ['syntax', 'Text\n```python\nx = 1\ny = (\n```', /^line 4: y = \(\nSyntaxError/],
      ['syntax', 'x = 1\0', /null bytes/],
      ['exception', 'def f():\n    return 1 / 0\n\nf()', /^line 4: f\(\)\nline 2: return 1 \/ 0\nZeroDivisionError/],
      ['exception', 'def f(): f()\nf()', /^line 2: f\(\)\nline 1: def f\(\): f\(\)\nRecursionError/],
      ['exception', `${AXES}ax.plot([1, 2], [1])`, /^line 3: ax.plot.*\nValueError: x and y must have same/],
      ['exception', `${AXES}ax.text(0, 0, r'$\\nosuch$')`, /Unknown symbol: \\nosuch/],
      ['exception', 'import seaborn', /Only matplotlib, numpy, sympy/],
      ['exception', 'input()', /EOFError/],
      ['exception', "raise ValueError('\\x1b[2J' * 10 ** 6)", /^line 1: [ -~]+\nValueError: [ -~]{1,800}$/],
      ['no-figure', '', /drew nothing/],
      ['no-figure', `${AXES}ax.axis('off')\nplt.savefig('a.png')`, /drew nothing/],
    ])('reports %s for %j', async (kind, code, message) => {
      expect(await failureFrom(sandbox, code)).toEqual({ kind, message: expect.stringMatching(message) });
    });

    it.each(['', 'dpi=173', "bbox_inches='tight'", "dpi=60, bbox_inches='tight', pad_inches=0.5"])(
      "reports the scene in the PNG's own pixels after savefig(%s)",
      async (options) => {
        const { png, scene } = await figureFrom(
          sandbox,
          `${AXES}ax.plot([0, 1], [0, 1], 'k'); ax.set_aspect('equal'); ax.axis('off')
ax.text(1.2, 0.5, 'Ag\\n$x^2$', size=20)
plt.savefig('a.png', ${options})`,
        );
        const { width, height, ink } = inkOf(png);
        expect(scene).toMatchObject({ width, height });
        const [[left, bottom], [right, top]] = scene.strokes[0]!.points as [[number, number], [number, number]];
        const bounds = (points: [number, number][]) =>
          [Math.min, Math.max].flatMap((pick) => [0, 1].map((axis) => pick(...points.map((point) => point[axis]!))));
        const errors = (drawn: number[], reported: number[]) =>
          drawn.map((edge, side) => Math.abs(edge - reported[side]!));
        const line = errors(bounds(ink.filter(([x]) => x < right + 6)), [left, top, right, bottom]);
        const text = errors(bounds(ink.filter(([x]) => x >= right + 6)), scene.texts[0]!.box);
        expect(Math.max(...line)).toBeLessThan(3);
        expect(Math.max(...text)).toBeLessThan(3);
      },
    );

    it('reports an arc with its real extent', async () => {
      const { strokes } = await sceneOf(`${SQUARE}ax.add_patch(Arc((2, 2), 2, 2, angle=90, theta1=0, theta2=90))`);
      const [{ points, closed }] = strokes as [Scene['strokes'][0]];
      expect([closed, points[0], points.at(-1)]).toEqual([false, [200, 100], [100, 200]]);
      for (const [x, y] of points) expect(Math.hypot(x - 200, y - 200)).toBeCloseTo(100, 1);
    });

    it.each([
      [
        'a line with a gap',
        "ax.plot([0, 1, np.nan, 2, 9], [1, 1, 1, 1, 1], '--')",
        [
          { dashed: true },
          {
            points: [
              [200, 300],
              [900, 300],
            ],
          },
        ],
      ],
      [
        'axhline',
        'ax.axhline(3, lw=0.72)',
        [
          {
            points: [
              [0, 100],
              [400, 100],
            ],
            widthPx: 1,
            dashed: false,
          },
        ],
      ],
      [
        'a collection of lines',
        "ax.vlines([1, 2], 0, 1, linestyles=':')",
        [
          {
            points: [
              [100, 400],
              [100, 300],
            ],
          },
          { dashed: true },
        ],
      ],
      ['a fill', 'ax.fill([0, 1, 1], [0, 0, 1], alpha=0.2)', [{ closed: true, filled: true, widthPx: 0 }]],
      ['fill_between', 'ax.fill_between([0, 1], [1, 2])', [{ closed: true, filled: true }]],
      ['a circle', 'ax.add_patch(Circle((2, 2), 1, fill=False))', [{ closed: true, filled: false }]],
      ['a hatched patch', "ax.add_patch(Rectangle((1, 1), 1, 1, fill=False, hatch='/'))", [{ filled: true }]],
      [
        'an arrow',
        "ax.annotate('', (3, 3), (1, 1), arrowprops=dict(arrowstyle='->'))",
        [{ closed: false }, { closed: false }],
      ],
      [
        'nothing hidden',
        "ax.axhline(1); ax.axhline(2, alpha=0); ax.axhline(3, c='w'); ax.axvline(1, visible=False)",
        [{ closed: false }],
      ],
    ])('reports the strokes of %s', async (_name, code, strokes) => {
      expect((await sceneOf(SQUARE + code)).strokes).toMatchObject(strokes);
    });

    it('reports open and closed markers, and none that is clipped away', async () => {
      const { markers, strokes } = await sceneOf(`${SQUARE}ax.plot([1, 9], [1, 9], 'o'); ax.plot(2, 1, 'o', mfc='w')
ax.scatter([1], [2]); ax.scatter([2, 3], [2, 2], s=[20, 50], facecolors=['none', 'red'], edgecolors='k')`);
      expect(strokes).toEqual([]);
      expect(markers).toEqual([
        { at: [100, 200], open: false },
        { at: [200, 200], open: true },
        { at: [300, 200], open: false },
        { at: [100, 300], open: false },
        { at: [200, 300], open: true },
      ]);
    });

    it("leaves a label's arrow, background and halo out of its box", async () => {
      const { texts, strokes } = await sceneOf(`${SQUARE}from matplotlib.patheffects import withStroke
ax.annotate('A', (4, 4), (1, 1), arrowprops=dict(arrowstyle='-'), bbox=dict(pad=20))
ax.text(2, 1, 'B', path_effects=[withStroke(linewidth=3, foreground='y')])
ax.text(3, 1, 'hidden', alpha=0)`);
      expect(strokes).toHaveLength(1);
      expect(texts.map(({ text, box }) => [text, Math.floor(box[0] / 5) * 5, box[2] - box[0] < 15])).toEqual([
        ['A', 100, true],
        ['B', 200, true],
      ]);
    });

    it('tells the roles of text apart, and leaves out spines, grid and legend handles', async () => {
      const scene = await sceneOf(`${AXES}ax.plot([-1, 1], [-1, 1], 'o-', label='f'); ax.legend(); ax.grid()
ax.set(title='T', xlabel='x', xticks=[1], yticks=[], xlim=(-2, 2), ylim=(-2, 2)); fig.suptitle('S')
for side in ('left', 'bottom'): ax.spines[side].set_position('zero')`);
      const roles = Object.fromEntries(scene.texts.map(({ text, role }) => [text, role]));
      expect(roles).toEqual({ 1: 'tick', x: 'axis', T: 'title', S: 'title', f: 'legend' });
      expect([scene.strokes.length, scene.markers.length]).toEqual([1, 2]);
      const box = [80, 57.6, 576, 427.2];
      expect(scene.axes).toEqual([
        { box, xLimits: [-2, 2], yLimits: [-2, 2], linear: true, axisVisible: true, grid: true },
      ]);
      expect(scene.texts.find(({ role }) => role === 'tick')!.box[1]).toBeLessThan(260);
    });

    it('marks logarithmic, polar and 3D axes as not linear', async () => {
      const { axes } = await sceneOf(`import matplotlib.pyplot as plt
plt.subplot(131).semilogy([1, 9]); plt.subplot(132, polar=True).plot([0, 1]); plt.subplot(133, projection='3d').plot([0, 1], [0, 1], [0, 1])`);
      expect(axes.map(({ linear }) => linear)).toEqual([false, false, false]);
    });
  });
}
