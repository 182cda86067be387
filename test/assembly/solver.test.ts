import fc from 'fast-check';
import { expect, test } from 'vitest';
import { highsSolver } from '../../adapters/assembler/highs.js';
import { assemble } from '../../domain/assembly/assemble.js';
import type { TestBlueprint } from '../../domain/assembly/blueprint.js';
import { type Candidate, families } from '../../domain/assembly/candidate.js';
import { quizzesOf } from '../../domain/assembly/draws.js';
import { laidOut } from '../../domain/assembly/layout.js';
import { contradictionIn, shortfallsOf } from '../../domain/assembly/shortfall.js';
import { brokenRules, madeUpBank, TOPICS, worstSpread } from './made-up-bank.js';

const solve = await highsSolver();
const item = (id: string, more: Partial<Candidate> = {}): Candidate => ({
  ...{ id, version: 1, kind: 'math', type: 'algebra', tags: {}, family: id },
  ...{ givesAway: [], isDraft: false, isFreeForm: false, ...more },
});
const several = (count: number, more: (index: number) => Partial<Candidate>): Candidate[] =>
  Array.from({ length: count }, (_, index) => item(`q${index}`, more(index)));

function assembled(blueprint: TestBlueprint, candidates: Candidate[]) {
  const assembly = assemble({ blueprint, candidates, seconds: 200 }, solve);
  const seats = ('forms' in assembly ? assembly.forms : []).map((form) =>
    form.map(({ id, section }) => ({ item: candidates.find((it) => it.id === id)!, section })),
  );
  return {
    outcome: assembly.outcome,
    forms: laidOut(seats).map((form) => form.map((seat) => seat.item)),
    shortfalls: shortfallsOf(blueprint, candidates, seats),
  };
}

test('calibrated forms meet every rule, with their information within 5%', () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 2, max: 3 }), fc.nat(3), (seed, count, anchors) => {
    const sections = TOPICS.map((topic) => ({ count: 5, tags: { topic: [topic] } }));
    const { forms } = assembled({ forms: count, anchors, sections }, madeUpBank(600, seed));
    expect(forms).toHaveLength(count);
    expect(brokenRules(forms, 5, anchors)).toEqual([]);
    expect(worstSpread(forms)).toBeLessThan(0.05);
  });
  fc.assert(property, { seed: 17, numRuns: 3, endOnFailure: true });
});

test('a bank is said to lack exactly what a search of every possibility finds missing', () => {
  const drawn = fc.record({
    topic: fc.subarray(['a', 'b'], { minLength: 1 }),
    enemies: fc.array(fc.nat(6), { maxLength: 2 }),
  });
  const counts = fc.tuple(fc.integer({ min: 1, max: 2 }), fc.constant(1));
  const property = fc.property(fc.array(drawn, { minLength: 3, maxLength: 7 }), counts, (rows, sizes) => {
    const bank = several(rows.length, (index) => ({
      tags: { topic: rows[index]!.topic },
      givesAway: rows[index]!.enemies.map((other) => `q${other}`),
    }));
    const fullest = (index: number, places: Candidate[][]): number => {
      const next = bank[index];
      if (!next) return places.flat().length;
      const withIt = places.flatMap((place, at) => {
        const form = [...places[at]!, ...places[at ^ 1]!];
        const clashes = form.some((it) => it.givesAway.includes(next.id) || next.givesAway.includes(it.id));
        const fits = next.tags.topic!.includes('ab'[at % 2]!) && place.length < sizes[at % 2]!;
        return fits && !clashes ? fullest(index + 1, places.with(at, [...place, next])) : [];
      });
      return Math.max(fullest(index + 1, places), ...withIt);
    };
    const missing = 2 * (sizes[0] + sizes[1]) - fullest(0, [[], [], [], []]);
    const sections = sizes.map((count, index) => ({ count, tags: { topic: ['ab'[index]!] } }));
    const { outcome, shortfalls } = assembled({ forms: 2, sections }, bank);
    expect(outcome).toBe(missing > 0 ? 'short' : 'made');
    expect(shortfalls.reduce((sum, { lacks }) => sum + lacks, 0)).toBe(missing);
  });
  fc.assert(property, { seed: 17, numRuns: 25 });
});

test('forms take different variants of the same questions, at the same numbers', () => {
  const { forms } = assembled(
    { forms: 3, sections: [{ count: 4 }] },
    several(60, (index) => ({ family: `f${index % 6}` })),
  );
  expect(new Set(forms.flat()).size).toBe(12);
  expect(new Set(forms[0]!.map(({ family }) => family)).size).toBe(4);
  expect(new Set(forms.map((form) => `${form.map(({ family }) => family)}`)).size).toBe(1);
});

test('an original, its variants and their own variants are one family', () => {
  const links = { a: {}, b: { variantOf: 'a', itemModel: 'm' }, c: { variantOf: 'b' }, d: { itemModel: 'm' }, e: {} };
  const familyOf = families(Object.entries(links).map(([id, provenance]) => ({ id, provenance })));
  expect([...'abcde'].map((id) => familyOf(id) === familyOf('a'))).toEqual([true, true, true, true, false]);
});

test('a section by marks has exactly those, or lacks the rest', () => {
  const bank = several(30, (index) => ({ tags: { marks: [`${2 + (index % 3) * 2}`] } }));
  const { forms } = assembled({ forms: 2, sections: [{ marks: 14 }] }, bank);
  expect(forms.map((form) => form.reduce((sum, { tags }) => sum + Number(tags.marks), 0))).toEqual([14, 14]);
  expect(assembled({ sections: [{ marks: 7 }] }, bank).shortfalls).toMatchObject([{ lacks: 1, unit: 'marks' }]);
});

test("a target is met by the few items that suit it, going by learners' answers before tags", () => {
  const bank = several(300, (index) => ({
    tags: { difficulty: ['easy'] },
    proportionCorrect: index % 30 ? undefined : 0.4,
  }));
  const { forms } = assembled({ forms: 2, difficulty: 'hard', sections: [{ count: 5 }] }, bank);
  expect(forms.flat().map(({ proportionCorrect }) => proportionCorrect)).toEqual(Array(10).fill(0.4));
});

test('named items are on the test, and named anchors on every form', () => {
  const bank = several(200, () => ({}));
  const ids = assembled({ forms: 2, anchors: ['q7'], include: ['q150'], sections: [{ count: 2 }] }, bank).forms.flat();
  expect(ids.filter(({ id }) => ['q7', 'q150'].includes(id))).toHaveLength(3);
  expect(assembled({ include: ['q1', 'q2'], sections: [{ count: 1 }] }, bank).outcome).toBe('contradictory');
});

test.each<[TestBlueprint, string]>([
  [{ sections: [{}] }, 'Section 1 gives neither a count nor marks.'],
  [{ anchors: 4, sections: [{ count: 3 }] }, 'There are 4 anchors, but a form has only 3 questions.'],
  [{ sections: [{ count: 3, marks: 7, marksEach: 2 }] }, 'Section 1 cannot make 7 marks from 3 questions of 2 each.'],
  [{ include: ['x'], exclude: ['x'], sections: [{ count: 1 }] }, 'The item x is both asked for and excluded.'],
])('a contradiction is named: %j', (blueprint, message) => {
  expect(contradictionIn(blueprint)).toBe(message);
});

test("an LMS does not mix forms whose questions give each other's away", () => {
  const form = (...items: Candidate[]) => items.map((it) => ({ ...it, marks: 1, section: 0 }));
  const drawsOf = (givesAway: string[]) =>
    quizzesOf([form(item('a', { givesAway }), item('b')), form(item('c'), item('d'))]).map(({ draws }) =>
      draws.map((draw) => draw.map(({ id }) => id).join('')).join(' '),
    );
  expect(drawsOf([])).toEqual(['ac bd']);
  expect(drawsOf(['d'])).toEqual(['a b', 'c d']);
});
