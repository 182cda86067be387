import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readRows, score } from '../../../../../bench/problems/score.js';
import { readProblem } from '../with-curves.js';

const rows = (name: string) => readRows(new URL(`../../../../fixtures/problems/${name}.jsonl`, import.meta.url));

function declined(text: string) {
  const reading = readProblem(text);
  if (reading.whole) throw new Error(`Read whole: ${text}`);
  return reading;
}

describe('plain problems with independently worked answers', () => {
  it.each(['school', 'exam', 'mixed', 'workbook', 'embedded'].flatMap(rows))('$text', (row) => {
    expect(score(row)).toBe(row.needsModel || row.answer === null ? 'declined' : 'right');
  });

  it('understands or declines every problem that was written to mislead it', () => {
    expect(rows('traps').filter((row) => score(row) === 'wrong')).toEqual([]);
  }, 120_000);
});

describe('a whole reading', () => {
  it('quotes the text for every fact, and keeps its unit and rounding', () => {
    expect(readProblem('In triangle ABC, m∠C = 90°, AC = 6 cm and BC = 2x + 5. Find AB to the nearest tenth.')).toEqual(
      {
        whole: true,
        spec: {
          objects: ['polygon(A, B, C)', 'unknown(x)'],
          constraints: [
            { fact: 'angle(A, C, B) = 90', quote: 'm∠C = 90°', source: 'text' },
            { fact: 'length(A, C) = 6', quote: 'AC = 6 cm', source: 'text' },
            { fact: 'length(B, C) = 2*x + 5', quote: 'BC = 2x + 5', source: 'text' },
          ],
          ask: 'length(A, B)',
          unit: 'cm',
          decimals: 1,
        },
      },
    );
  });

  it.each(['x^2 - 4x + 7', '2x(x - 3)', '(x - 1)(x + 5)', '(x^2 - 4)/2', '3 - (x + 1)^2', 'x^2 * 3', '2|x - 1|'])(
    'takes %s whole inside a question, with no unknown y',
    (formula) => {
      expect(readProblem(`Find the x-coordinate of the vertex of y = ${formula}.`)).toMatchObject({
        spec: { objects: [expect.stringMatching(/^curve\(f, /)], constraints: [], ask: 'xOf(vertex(f))' },
      });
    },
  );

  it('hides the points of a shape that has no letters', () => {
    expect(readProblem('A circle has radius 5. Find its area.')).toMatchObject({
      spec: { objects: ['circle(O)', 'hidden(O)'] },
    });
  });
});

describe('a partial reading', () => {
  it.each([
    ['A circle has radius 5. Find its area. Find its circumference.', 'more than one question'],
    ['A rectangle is 2 m long and 50 cm wide. Find its area.', 'mixes units'],
    ['In triangle ABC, D is on BC and ∠D = 70°. Find ∠B.', '∠D is ambiguous'],
    ['In triangle ABC, ∠1 = 50°. Find ∠B.', 'may need the picture'],
    ['In right triangle ABC, AB = 3 and BC = 4. Find AC.', 'which way round'],
    ['In triangle ABC, AB = 5°. Find AC.', 'compares length with angle'],
    ['Find the slope of f(x) = 2x + 3 and g(x) = 5x.', 'about this too'],
    ['Find the sum of the y-intercept of the parabola with roots 1 and 2 and 3 and 4.', 'grouped in two ways'],
    ['AB = 5.', 'asks no question'],
    ['AB = 5. '.repeat(400), 'longer than 2000 characters'],
    [`AB = ${'('.repeat(500)}5${')'.repeat(500)}. Find AB.`, 'nested too deeply'],
  ])('says why it declines %#', (text, reason) => {
    expect(declined(text).reason).toContain(reason);
  });
});

it('never throws on shuffled problem words', () => {
  const words = rows('school').flatMap(({ text }) => text.split(' '));
  const splice = fc.array(fc.tuple(fc.nat(words.length), fc.integer({ min: 1, max: 12 })), { maxLength: 5 });
  fc.assert(
    fc.property(splice, (runs) => {
      const reading = readProblem(runs.flatMap(([from, length]) => words.slice(from, from + length)).join(' '));
      expect(reading.whole ? reading.spec.ask : reading.reason).not.toBe('');
    }),
    { seed: 1, numRuns: 200 },
  );
}, 60_000);
