import { describe, expect, it } from 'vitest';
import type { ItemRecord } from '../../adapters/exporters/item-record.js';
import type { NewDecision } from '../../client/index.js';
import { keyText } from '../../domain/items/item.js';
import { between, type Script, secondReading, statement } from '../scripted-model/script.js';
import { Service } from '../support/service.js';
import { keyOf, Workshop } from '../support/workshop.js';

const shop = new Workshop({ temporal: true });
const service = new Service(shop);

const BILL = 'Hiring a hall costs $45, and then $30 an hour. Ola paid $135. For how many hours did she have it?';
const first = statement({
  constraints: [{ fact: '45 + 30*t = 135', source: 'text', quote: 'Ola paid $135' }],
  ask: 'value(t)',
  unit: 'hours',
});
const second = (fact: string, more: object = {}): object =>
  secondReading({ constraints: [fact], ask: 'value(h)', ...more });
const READS_TWICE: Script = {
  figure_spec: () => first,
  second_reading: () => second('h = (135 - 45)/30'),
  worked_solution: () => ({ solution: '(135 − 45)/30 = 3, so 3 hours.', finalValue: '3 hours', sendBack: null }),
};

const generate = (bank: string, problem: string, ...flags: string[]) =>
  service.generate(['math', '--problem', problem, '--bank', bank, ...flags]);

async function decide({ id }: ItemRecord, decision: Omit<NewDecision, 'item' | 'version'>) {
  const { reviews, items } = service.client;
  const { version } = await items.get(id);
  await reviews.wait((await reviews.send({ decisions: [{ item: id, version, ...decision }] })).id);
  return items.get(id);
}

describe('a story that only a model can read', () => {
  it("keeps its author's words and is cross-checked, in its variants and edits too", async () => {
    shop.script(READS_TWICE);
    const [item, ...variants] = (await generate('kept', BILL, '--variants', '2')).items;

    expect(item).toMatchObject({ stem: BILL, type: 'algebra', verification: 'cross-checked', warnings: [] });
    expect(keyOf(item!)).toBe('3 hours');
    expect(shop.requests().map(({ schemaName }) => schemaName)).toEqual([
      'figure_spec',
      'second_reading',
      'worked_solution',
    ]);
    expect(shop.requests('second_reading')[0]!.text).toBe(`<question>\n${BILL}\n</question>`);
    expect(variants).toHaveLength(2);
    for (const variant of variants) {
      const [fee, hourly, paid] = variant.stem.match(/\d+/g)!.map(Number) as [number, number, number];
      expect([variant.stem.replace(/\d+/g, ''), variant.verification]).toEqual([
        BILL.replace(/\d+/g, ''),
        'cross-checked',
      ]);
      expect(Number.parseFloat(keyOf(variant))).toBe((paid - fee) / hourly);
    }

    const edited = await decide(item!, { action: 'edit', changes: { stem: BILL.replace('135', '195') } });
    expect([keyText(edited), edited.verification, edited.stale]).toEqual(['5 hours', 'cross-checked', undefined]);

    const stem = BILL.replace('135', '195').replace('hall', 'boat');
    shop.script({
      math_question: (_, usual) => ({ ...usual(), stem }),
      second_reading: () => second('30*h + 45 = 195'),
    });
    const revised = await decide(item!, { action: 'revise', feedback: 'Reword it to be about a boat' });
    expect([revised.stem, keyText(revised), revised.verification]).toEqual([stem, '5 hours', 'cross-checked']);
    expect(between(shop.requests('second_reading')[0]!.text, 'question')).toBe(stem);

    const changed = await decide(item!, { action: 'edit', changes: { stem: stem.replace('hours', 'minutes') } });
    expect(changed.verification).toBe('unverified');
  });

  it('is declined with both readings when they agree only by luck, and neither reader sees the other', async () => {
    shop.script({ ...READS_TWICE, second_reading: () => second('45*h = 135') });
    const run = await generate('luck', BILL, '--revisions', '1');

    expect(run.delivered).toBe(0);
    expect(run.shortfalls[0]!.reason).toMatch(/by luck.*30t = 135.*45h = 135/);
    const again = shop.requests('figure_spec')[1]!.text;
    expect(again).toContain('by luck');
    expect(again).not.toMatch(/45\*?h/);
  });

  it('is never reduced to its equation when its words ask two things', async () => {
    const problem = `${BILL} What would a longer hire cost?`;
    const second_reading: Script[string] = ({ text }) =>
      second('45 + 30*h = 135', { standsAlone: !text.includes('longer') });
    shop.script({ ...READS_TWICE, second_reading, math_question: (_, usual) => ({ ...usual(), stem: BILL }) });
    expect((await generate('first', problem)).items).toMatchObject([{ stem: BILL, verification: 'cross-checked' }]);

    // The usual scripted stem is the bare equation.
    shop.script({ ...READS_TWICE, second_reading });
    expect((await generate('neither', problem, '--revisions', '0')).delivered).toBe(0);
  });
});

it('keeps the words of what code reads, in any topic, and varies it with no model', async () => {
  const problems = [
    'Solve 2x + 3 = 11.',
    'Find the volume of a cylinder with radius 3 cm and height 5 cm.',
    'Find the mean of 2, 4, 9 and 13.',
  ];
  const file = shop.file(
    'topics.json',
    problems.map((problem) => ({ problem })),
  );
  const { items } = await service.generate(['math', file, '--model', 'none', '--variants', '1']);
  const originals = items.filter(({ provenance }) => !provenance.variantOf);

  expect(items.map(({ verification }) => verification)).toEqual(Array(6).fill('computed'));
  expect(originals.map(({ stem }) => stem)).toEqual(problems);
  expect(originals.map(keyOf)).toEqual(['x = 4', '45π cm³', '7']);
  expect(originals.map(({ figure }) => Boolean(figure))).toEqual([false, true, false]);

  const { results } = await shop.json<{ results: object[] }>(['solve', file]);
  expect(results).toMatchObject(originals.map((item) => ({ outcome: 'determined', text: keyOf(item) })));
});
