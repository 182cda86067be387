import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { falseEquations, figureSpecSchema, readProblem, solveSpec } from '../../../domain/maths/index.js';

const solved = (constraints: string[], ask: string) =>
  solveSpec(figureSpecSchema.parse({ objects: [], constraints, ask }), 0);

/** Its key, once its steps and options have been found sound. */
function soundKey(constraints: string[], ask: string): number {
  const result = solved(constraints, ask);
  if (result.outcome !== 'determined') throw new Error(result.reason);
  const { worked } = result;
  expect(falseEquations(worked.solution(), undefined, { isStrict: true })).toEqual([]);
  const values = worked.options({ count: 5, keyRank: 2, seed: 0 }).map(({ text }) => {
    const [top = 0, bottom = 1] = text.split('/').map(Number);
    return top / bottom;
  });
  expect(new Set(values.filter((value) => value >= 0 && value <= 1)).size, `${values}`).toBe(5);
  return Number(worked.answer.value);
}

const choose = (from: number, count: number): number =>
  count === 0 ? 1 : (from / count) * choose(from - 1, count - 1);
const upTo = (min: number, max: number) => fc.integer({ min, max });
const RUNS = { seed: 14, numRuns: 30 };

describe('probability', () => {
  it('agrees with the hypergeometric and binomial formulas', () => {
    fc.assert(
      fc.property(upTo(2, 9), upTo(2, 9), upTo(2, 4), upTo(0, 2), (red, blue, draws, wanted) => {
        const [bag, ask, all] = [`bag("red", ${red}, "blue", ${blue})`, `P(howMany("red", ${wanted}))`, red + blue];
        const without = (choose(red, wanted) * choose(blue, draws - wanted)) / choose(all, draws);
        const replaced = choose(draws, wanted) * (red / all) ** wanted * (blue / all) ** (draws - wanted);
        expect(soundKey([`withoutReplacing(${bag}, ${draws})`], ask)).toBeCloseTo(without, 12);
        expect(soundKey([`repeat(${bag}, ${draws})`], ask)).toBeCloseTo(replaced, 12);
      }),
      RUNS,
    );
  });

  it('gives one key for a two-way table, its Venn diagram and its tree', () => {
    const asks = ['P(or("A", "B"))', 'P("A", "B")', 'P(and(not("A"), "B"))', 'P("B", not("A"))', 'P(not("B"))'];
    fc.assert(
      fc.property(
        upTo(1, 20),
        upTo(1, 20),
        upTo(1, 20),
        upTo(1, 20),
        fc.constantFrom(...asks),
        (both, a, b, neither, ask) => {
          const all = both + a + b + neither;
          const table = [
            `cell("A", "B", ${both})`,
            `cell("A", "D", ${a})`,
            `cell("C", "B", ${b})`,
            `cell("C", "D", ${neither})`,
          ];
          const venn = [
            `members() = ${all}`,
            `members("A") = ${both + a}`,
            `members("B") = ${both + b}`,
            `members(not(or("A", "B"))) = ${neither}`,
          ];
          const tree = [
            `P("A") = ${both + a}/${all}`,
            `P("B", "A") = ${both}/${both + a}`,
            `P("B", not("A")) = ${b}/${b + neither}`,
          ];
          const key = soundKey(table, ask);
          expect([soundKey(venn, ask), soundKey(tree, ask)]).toEqual([key, key]);
        },
      ),
      RUNS,
    );
  });

  it.each([
    [['P("A") = 0.5', 'P("B") = 0.4'], 'P(or("A", "B"))', 'underdetermined', /independent or mutually exclusive/],
    [['P("A") = 0.7', 'P("B") = 0.6', 'exclusive("A", "B")'], 'P(or("A", "B"))', 'contradictory', /outside 0 to 1/],
    [
      ['P("A") = 0.5', 'P("B") = 0.4', 'P(and("A", "B")) = 0.3', 'independent("A", "B")'],
      'P(or("A", "B"))',
      'contradictory',
      /contradict/,
    ],
    [
      ['members() = 10', 'members("A") = 8', 'members("B") = 7', 'members(and("A", "B")) = 2'],
      'P("A")',
      'contradictory',
      /fewer than no/,
    ],
    [['chances("a", 0.7, "b", 0.6)'], 'P("a")', 'contradictory', /more than 1/],
    [['withoutReplacing(bag("red", 1, "blue", 1), 3)'], 'P(every("red"))', 'contradictory', /More are taken/],
    [['die(6)'], 'P(2, value > 6)', 'contradictory', /never holds/],
    [['bag("red", 3, "blue", 2)'], 'P("rde")', 'unsupported', /rde/],
    [['repeat(die(6), 2)'], 'P(6)', 'unsupported', /Say which result/],
    [['deck()'], 'P(value > 9)', 'unsupported', /No result can be told/],
    [['letters("HAPPY")'], 'P("vowel")', 'unsupported', /Y is a vowel/],
    [['repeat(coin(), 13)'], 'P(every("heads"))', 'unsupported', /1 to 12/],
    [['withoutReplacing(deck(), 5)'], 'P(every("heart"))', 'unsupported', /limit/],
  ])('gives no key for %j, %s', (constraints, ask, outcome, reason) => {
    expect(solved(constraints, ask)).toMatchObject({ outcome, reason: expect.stringMatching(reason) });
  });

  it.each([
    'A biased die is rolled. Find the probability of getting a 6.',
    'A die is rolled until a 6 appears. Find the probability of getting a 6.',
    'Two dice are rolled. Find the probability of getting a 6.',
    'Two dice are rolled. How many times would you expect a 6?',
    'A coin is tossed three times. Find the probability of getting two heads.',
    'Two coins are tossed. Find the probability that both are not heads.',
    'A die is rolled twice. Find the probability of not getting a 6 on both rolls.',
    'A die is rolled. Find the probability of a number between 2 and 5.',
    'A bag contains 3 red and 2 blue balls. Two are drawn with replacement. Find the probability of a red and a blue.',
    'A bag contains 3 red, 2 blue and 4 green balls. Two are drawn. Find the probability that both are red or blue.',
    'A bag contains 3 red and 2 blue balls. A red ball is removed. Find the probability of drawing a red ball.',
    'A bag contains 3 red and 2 blue balls. Two are drawn one after the other. Find the probability that both are red.',
    'A card is drawn from a standard deck. Find the probability of a red king or queen.',
    'A spinner has 3 sections marked red, blue and green. Find the probability of red.',
    'A and B are not independent. P(A) = 0.5 and P(B) = 0.4. Find P(A and B).',
    'The probability that Ann wins is 0.3. Find the probability that Bob does not win.',
  ])('does not read %j', (problem) => {
    expect(readProblem(problem)).toHaveProperty('doubt');
  });
});

it('makes no variant in which a part of the event is idle', () => {
  const spec = readProblem('A die is rolled. Find the probability of rolling neither a 2 nor an odd number.');
  const result = 'doubt' in spec ? undefined : solveSpec(spec, 0);
  const asks = result?.outcome === 'determined' ? [...result.worked.variedSpecs(1)].map(({ ask }) => ask) : [];
  expect(asks.length).toBeGreaterThan(3);
  for (const ask of asks) expect(ask).toContain(/[24]/.test(ask) ? 'odd' : 'even');
});
