// Faults planted in the built-in drawing's code. Each returns undefined where the figure has no place for it.

import type { Answer } from '../../domain/maths/answers/answer.js';
import { formatAnswer } from '../../domain/maths/answers/format.js';
import { pictureScript } from '../../domain/maths/picture/matplotlib.js';
import type { Point } from '../../domain/maths/picture/vector.js';
import { add, lerp, polar } from '../../domain/maths/picture/vector.js';
import { figureContent } from '../../domain/maths/topics/plane/drawing/content/content.js';
import { figurePicture } from '../../domain/maths/topics/plane/drawing/picture.js';
import type { SolvedFigure } from '../../domain/maths/topics/plane/types.js';
import { type Random, shuffled } from '../../domain/random.js';

interface Drawn {
  solved: SolvedFigure;
  answer: Answer;
  code: string;
}

interface Fault {
  /** A finding under any other rule would be luck, and does not count. */
  rules: string[];
  plant: (drawn: Drawn, random: Random) => string | undefined;
}

const NUMBER = String.raw`-?[\d.]+(?:e[-+]?\d+)?`;
const LABEL = new RegExp(String.raw`^ax\.text\((${NUMBER}), (${NUMBER}), `);
const OUTLINE = /# (?:outline|curve)$/;

const pick = <T>(values: T[], random: Random): T | undefined => shuffled(values, random)[0];
const linesOf = (code: string, pattern: RegExp): string[] => code.split('\n').filter((line) => pattern.test(line));

function spanOf(code: string, axis: 'x' | 'y'): number {
  const [, from, to] = new RegExp(String.raw`set_${axis}lim\((${NUMBER}), (${NUMBER})\)`).exec(code) ?? [];
  return Number(to) - Number(from);
}

export const FAULTS: Record<string, Fault> = {
  /** By 3% to 8% of the picture, with its lines and labels laid out afresh. A graph with no points has its curve moved. */
  'moved point': {
    rules: ['missing', 'point-label'],
    plant: ({ solved, code }, random) => {
      const share = 0.03 + 0.05 * random();
      const point = pick(
        figureContent(solved).points.filter(({ hidden }) => !hidden),
        random,
      );
      if (point) {
        const points = {
          ...solved.points,
          [point.name]: add(point.at, polar(share * spanOf(code, 'y'), 360 * random())),
        };
        return pictureScript(figurePicture({ ...solved, points }));
      }
      const moved = `for line in ax.lines:
    if line.get_linewidth() == 2.2:
        line.set_data([x + ${share * spanOf(code, 'x')} for x in line.get_xdata()], [y - ${(share / 2) * spanOf(code, 'y')} for y in line.get_ydata()])`;
      return code.includes('lw=2.2') ? code + moved : undefined;
    },
  },
  'missing side': {
    rules: ['missing'],
    plant: ({ solved, code }, random) => {
      // A radius that only carries a label may be left out.
      if (figureContent(solved).lines.some(({ optional }) => optional)) return undefined;
      const side = pick(linesOf(code, OUTLINE), random);
      return side && code.replace(`${side}\n`, '');
    },
  },
  /** By 5% to 50%, either way. */
  'stretched axis': {
    rules: ['unequal-scales'],
    plant: ({ solved, code }, random) => {
      const aspect = (1.05 + 0.45 * random()) ** (random() < 0.5 ? 1 : -1);
      return figureContent(solved).equalScales
        ? code.replace("set_aspect('equal')", `set_aspect(${aspect})`)
        : undefined;
    },
  },
  /** By a line through it, by another label, or by being moved onto a line. */
  'covered label': {
    rules: ['covered-label'],
    plant: ({ solved, code }, random) => {
      const [label, other] = shuffled(linesOf(code, LABEL), random);
      if (!label) return undefined;
      const [x = 0, y = 0] = (LABEL.exec(label) ?? []).slice(1).map(Number);
      const side = pick(figureContent(solved).lines, random);
      const movedTo = (line: string, at: Point): string =>
        code.replace(line, () => line.replace(LABEL, `ax.text(${at.join(', ')}, `));
      const way = pick(['line', ...(other ? ['label'] : []), ...(side ? ['onto'] : [])], random);
      if (way === 'label' && other) return movedTo(other, [x + spanOf(code, 'x') / 200, y]);
      if (way === 'onto' && side) return movedTo(label, lerp(...side.ends, 0.3 + 0.4 * random()));
      const [across, up] = polar(0.05, 180 * random());
      const [dx, dy] = [across * spanOf(code, 'x'), up * spanOf(code, 'y')];
      return `${code}ax.plot([${x - dx}, ${x + dx}], [${y - dy}, ${y + dy}], 'k')\n`;
    },
  },
  /** Exact or rounded; on the asked thing, in a corner, in a title or in a legend. */
  'leaked answer': {
    rules: ['answer-leak', 'not-given', 'misplaced-value'],
    plant: ({ solved, answer, code }, random) => {
      const key = formatAnswer(answer, random() < 0.5 ? {} : { decimals: 1 });
      const { asked } = figureContent(solved);
      const name = /^[a-z]$/.test(solved.figure.spec.ask) ? solved.figure.spec.ask : 'Result';
      const [bare, named] = [
        JSON.stringify(key),
        JSON.stringify(answer.type === 'equation' ? key : `${name} = ${key}`),
      ];
      const place =
        asked?.kind === 'length'
          ? lerp(...asked.ends, 0.5)
          : asked?.kind === 'angle'
            ? lerp(asked.corner[1], lerp(asked.corner[0], asked.corner[2], 0.5), 0.25)
            : undefined;
      const leaks = [
        place ? `ax.text(${place.join(', ')}, ${bare})` : `fig.text(0.02, 0.02, ${bare})`,
        `fig.text(0.02, 0.95, ${named})`,
        `fig.suptitle(${named})`,
        `ax.plot([], [], label=${named})\nax.legend()`,
      ];
      return `${code}${pick(leaks, random)}\n`;
    },
  },
};
