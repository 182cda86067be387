import { describe, expect, it } from 'vitest';
import { mutantsOf } from '../../../../../bench/problems/mutations.js';
import { readRows } from '../../../../../bench/problems/score.js';
import { matchesAnswer } from '../../../../../domain/maths/answers/same.js';
import type { Constraint } from '../../../../../domain/maths/spec.js';
import { checkSpec, solve } from '../with-curves.js';

const rows = readRows(new URL('../../../../fixtures/problems/model-specs.jsonl', import.meta.url));
const PROBLEM = 'In triangle ABC, ∠C = 90°, AC = 6 and BC = 8. Find AB.';
const RIGHT = { fact: 'angle(A, C, B) = 90', quote: '∠C = 90°' };
const AC = { fact: 'length(A, C) = 6', quote: 'AC = 6' };
const BC = { fact: 'length(B, C) = 8', quote: 'BC = 8' };

function check(
  text: string,
  constraints: Constraint[],
  { ask = 'length(A, B)', objects = ['polygon(A, B, C)'], hasImage = false } = {},
) {
  return checkSpec(text, { objects, constraints, ask }, { hasImage });
}

describe('a faithful spec', () => {
  it.each(rows)(
    'has no faults: $text',
    ({ text, spec, answer }) => {
      const solution = solve(spec!);
      expect(solution.outcome === 'determined' && matchesAnswer(answer!, solution.answer)).toBe(true);
      expect(checkSpec(text, spec!, { hasImage: false }).faults).toEqual([]);
    },
    60_000,
  );

  it('may quote in other notation', () => {
    expect(check(PROBLEM, [{ ...RIGHT, quote: '$\\angle C = 90^\\circ$' }, AC, BC])).toEqual({
      faults: [],
      unconfirmed: [],
      unread: [],
    });
  });
});

describe('faults', () => {
  it.each<[string, Constraint[], string]>([
    ['a quote that is not there', [RIGHT, { ...AC, quote: 'AC is six' }, BC], 'not in the problem'],
    ['a number that the quote lacks', [RIGHT, { ...AC, fact: 'length(A, C) = 7' }, BC], 'does not hold'],
    [
      'a name that the quote lacks',
      [RIGHT, { ...AC, fact: 'length(B, C) = 6' }, { ...BC, fact: 'length(A, C) = 8' }],
      'does not name',
    ],
    ['a given left out', [RIGHT, AC], 'Add "length(B, C) = 8"'],
    ['no quote', [RIGHT, AC, { fact: BC.fact }], 'has no quote'],
    ['an image that does not exist', [RIGHT, AC, { fact: BC.fact, source: 'image' }], 'the problem has none'],
    ['a fact outside the language', [{ fact: 'big(A)' }], 'big'],
  ])('name %s', (_, constraints, fault) => {
    expect(check(PROBLEM, constraints).faults.join('\n')).toContain(fault);
  });

  it('name another ask', () => {
    expect(check(PROBLEM, [RIGHT, AC, BC], { ask: 'area(polygon(A, B, C))' }).faults.join()).toContain(
      'asks for length(A, B)',
    );
  });

  it('name a right angle hung on "triangle ABC", whether or not the problem is read whole', () => {
    for (const opening of ['', 'Rangers patrol 3 trails. ']) {
      const text = `${opening}In triangle ABC, AC = 6 and BC = 8. Find AB.`;
      expect(check(text, [{ ...RIGHT, quote: 'triangle ABC' }, AC, BC]).faults.join()).toContain('does not state');
    }
  });

  it('name a number that is not used', () => {
    const text = 'A path 2 m wide runs round a lawn. AC = 6, BC = 8, ∠ACB = 90°. Find AB.';
    expect(check(text, [{ ...RIGHT, quote: '∠ACB = 90°' }, AC, BC]).faults.join()).toContain('gives 2');
  });

  it('name a formula that was copied wrongly', () => {
    const findings = check('Profit follows a rule. f(x) = 3x + 2. Find f(4).', [], {
      objects: ['curve(f, 2x + 3)'],
      ask: 'f(4)',
    });
    expect(findings.faults.join()).toContain('3*x + 2');
  });

  it('catch every mutation that changes the key of a problem that is read whole', () => {
    const mutants = rows
      .filter(({ text }) => /^A (?:10 m ladder|right triangle)/.test(text))
      .flatMap(({ text, spec }) => {
        const solution = solve(spec!);
        return solution.outcome === 'determined'
          ? mutantsOf(spec!, solution.answer).map((mutant) => ({ text, ...mutant }))
          : [];
      });
    expect(mutants.length).toBeGreaterThan(15);
    expect(mutants.filter(({ text, spec }) => checkSpec(text, spec, { hasImage: false }).faults.length === 0)).toEqual(
      [],
    );
  }, 120_000);
});

describe('facts that the words do not give', () => {
  const INCOMPLETE = 'In triangle ABC, AC = 6 and BC = 8. Find AB.';
  const lengths = [
    { fact: 'length(A, B) = 5', quote: 'AB = 5' },
    { fact: 'length(B, C) = 3', quote: 'BC = 3' },
  ];
  const order: Constraint = { fact: 'between(B, A, C)', source: 'assumed' };
  const onALine = { ask: 'length(A, C)', objects: [] };

  it('are a fault when they invent what the key rests on, even if stated twice', () => {
    const twice: Constraint[] = [RIGHT.fact, 'perpendicular(segment(A, C), segment(B, C))'].map((fact) => ({
      fact,
      source: 'assumed',
    }));
    expect(check(INCOMPLETE, [...twice, AC, BC]).faults.join()).toContain('The key rests on');
  });

  it('are unconfirmed when the image gives them', () => {
    expect(check(INCOMPLETE, [{ fact: RIGHT.fact, source: 'image' }, AC, BC], { hasImage: true })).toMatchObject({
      faults: [],
      unconfirmed: [expect.stringMatching(/∠ACB.*90°.*image/)],
    });
  });

  it('are unconfirmed when they only choose an order', () => {
    const collinear = { fact: 'on(C, line(A, B))', quote: 'A, B and C are collinear' };
    expect(
      check('A, B and C are collinear, AB = 5 and BC = 3. Find AC.', [collinear, ...lengths, order], onALine),
    ).toMatchObject({
      faults: [],
      unconfirmed: [expect.stringContaining('assumed')],
    });
  });

  it('are a fault when an "order" puts points in line that need not be', () => {
    expect(check('AB = 5 and BC = 3. Find AC.', [...lengths, order], onALine).faults).toHaveLength(1);
  });

  it('are unconfirmed when an unread sentence calls their points by a word, and a count of things is no given', () => {
    const text = 'There are 2 tall poles. The wire AB leaves pole AC upright on the ground, AC = 6, BC = 8. Find AB.';
    const upright = { fact: 'perpendicular(segment(A, C), segment(B, C))', quote: 'pole AC upright on the ground' };
    expect(check(text, [upright, AC, BC])).toMatchObject({
      faults: [],
      unconfirmed: [expect.stringContaining('not named')],
    });
  });

  it('are ignored when the key does not rest on them', () => {
    expect(check(PROBLEM, [RIGHT, AC, BC, { fact: 'at(C, 0, 0)', source: 'assumed' }])).toMatchObject({
      faults: [],
      unconfirmed: [],
    });
  });

  it('include the right angle that a wall implies, and the givens of an unread story are listed', () => {
    const { text, spec } = rows[0]!;
    const { unconfirmed, unread } = checkSpec(text, spec!, { hasImage: false });
    expect([unconfirmed.length, unread.length]).toEqual([1, 2]);
  });
});
