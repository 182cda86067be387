import { describe, expect, it } from 'vitest';
import { disagreement, measure, restate, type Stated, variantsOf, type Worked } from '../../domain/maths/index.js';
import { renumberedSpec } from '../../domain/maths/item/renumbered.js';

const specOf = (fact: string) => ({ objects: ['unknown(x)'], constraints: [{ fact }], ask: 'x' });
const reading = (fact: string): Worked => measure(specOf(fact))!;

const BILL = 'A plumber charges $45 to call and $30 an hour. The bill is $135. How many hours did she work?';
const FENCE = 'A pen is 2 m wide, and its fence is 18 m long. How long is the pen?';

describe('two readings of a story', () => {
  it.each([
    [BILL, '45 + 30*x = 135', 'x = (135 - 45)/30', []],
    ['A block has 64 cm³. It is cut into 8 equal parts. How large is each?', 'x = 64/8', '8*x = 64', []],
    [FENCE, '2*(x + 2) = 18', 'x + x + 2 + 2 = 18', []],
    ['A £60 coat has 20% off. What does it cost?', 'x = 60*(1 - 20/100)', 'x = 60*0.8', []],
    ['3 consecutive numbers add up to 48. Find the least.', 'x + x + 1 + x + 2 = 48', '3*x + 3 = 48', [3]],
    ['Ana, who is 14, shares 1,200 beads among five friends. How many has each?', '5*x = 1200', 'x = 1200/5', [14]],
    [
      'Her mean in 4 tests is 78. What must the fifth be for a mean of 80?',
      '(4*78 + x)/(4 + 1) = 80',
      '4*78 + x = 5*80',
      [],
    ],
  ])('agree in other forms: %s', (words, first, second, leftOut) => {
    expect(disagreement(words, reading(first), reading(second), leftOut)).toBeUndefined();
  });

  it.each([
    ['give different keys', BILL, '45 + 30*x = 135', '30 + 45*x = 135', /different answers/],
    ['agree by luck', BILL, '45 + 30*x = 135', '45*x = 135', /by luck/],
    [
      'add where the other multiplies',
      'Each of 2 boxes holds 2 pens. How many pens?',
      'x = 2*2',
      'x = 2 + 2',
      /by luck/,
    ],
    ['did the sum in their heads', BILL, '30*x = 90', 'x = 90/30', /gives 45, which neither/],
  ])('differ when they %s', (_, words, first, second, why) => {
    expect(disagreement(words, reading(first), reading(second), [])).toMatch(why);
  });
});

describe('a story with other numbers', () => {
  const story = { text: BILL, spec: specOf('45 + 30*x = 135') };

  it('is solved again when a reviewer changes a number, and not when they change a word', () => {
    const known = { worked: reading('45 + 30*x = 135'), stem: BILL, crossChecked: true };
    const changed = restate(BILL.replace('135', '195'), known) as Stated;
    expect([changed.worked.answer.value, changed.crossChecked]).toEqual([5, true]);
    expect(restate(BILL.replace('hours', 'minutes'), known)).toBeUndefined();
  });

  it.each([
    [FENCE, '2*(x + 2) = 18', FENCE.replace('2 m', '3 m')],
    ['Share 40 in the ratio 3 : 7. Find the gap.', 'x = 40*4/(3 + 7)', 'Share 40 in the ratio 2 : 7. Find the gap.'],
  ])('is refused where its spec has a number of its own: %s', (text, fact, changed) => {
    expect(renumberedSpec({ text, spec: specOf(fact) }, changed)).toBeUndefined();
  });

  it('never sells a negative number of tickets, nor leaves "the fifth" behind', () => {
    const tickets = 'Adults pay $8 and children $5. 120 tickets sold for $780. How many were for adults?';
    const facts = [{ fact: 'a + c = 120' }, { fact: '8*a + 5*c = 780' }];
    const sold = variantsOf(
      measure({ objects: [], constraints: facts, ask: 'value(a)' })!,
      { count: 10, seed: 0 },
      tickets,
    );
    expect(sold.map(({ spec }) => Number(measure({ ...spec, ask: 'value(c)' })!.text) > 0)).toEqual(
      Array(10).fill(true),
    );

    const tests = 'Her mean in 4 tests is 78. What must the fifth be for a mean of 80?';
    const scores = variantsOf(
      measure({
        objects: [],
        constraints: ['averaging(4, 78)', 'data(x)', 'mean() = 80'].map((fact) => ({ fact })),
        ask: 'x',
      })!,
      { count: 3, seed: 0 },
      tests,
    );
    expect(scores.map(({ text }) => text?.includes(' 4 tests'))).toEqual([true, true, true]);
  });

  it('keeps its words, its round numbers and a whole key in its variants', () => {
    const variants = variantsOf(measure(story.spec)!, { count: 8, seed: 0 }, BILL);
    expect(new Set(variants.map(({ text }) => text)).size).toBe(8);
    for (const { text = '', spec } of variants) {
      const [call, hourly, bill] = text.match(/\d+/g)!.map(Number) as [number, number, number];
      expect(text.replace(/\d+/g, '')).toBe(BILL.replace(/\d+/g, ''));
      expect([call % 5, hourly % 5, (bill - call) % hourly]).toEqual([0, 0, 0]);
      expect(measure(spec)!.answer.value).toBeCloseTo((bill - call) / hourly);
    }
  });
});
