import { describe, expect, it } from 'vitest';
import type { ItemRecord } from '../../adapters/exporters/item-record.js';
import type { NewDecision } from '../../client/index.js';
import { keyText } from '../../domain/items/item.js';
import { between, passage, type Script, secondReading, statement } from '../scripted-model/script.js';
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

    shop.script({
      figure_spec: () => statement({ constraints: [{ fact: '45 + 30*t/60 = 195', source: 'text' }], ask: 'value(t)' }),
      second_reading: () => second('h = 60*(195 - 45)/30'),
    });
    const solved = await decide(item!, { action: 'revise', feedback: 'Solve it again' });
    expect([solved.stem, keyText(solved), solved.verification]).toEqual([changed.stem, '300', 'cross-checked']);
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

describe("an author's words", () => {
  it('stay in geometry too, less their number and marks, and set the spelling of what we write', async () => {
    const stems = [
      'The angles of a triangle are in the ratio 1 : 3 : 5. Work out the size of the smallest angle.',
      'Points A and B lie on a circle with centre O. ∠AOB = 80°. Find ∠OAB.',
    ];
    const file = shop.file('own.json', [{ problem: `Q3. ${stems[0]} [2 marks]` }, { problem: stems[1] }]);
    const { items } = await service.generate(['math', file, '--model', 'none', '--bank', 'own']);

    expect(items.map((item) => [item.stem, keyOf(item), item.verification])).toEqual([
      [stems[0], '20°', 'computed'],
      [stems[1], '50°', 'computed'],
    ]);
    expect(items[1]!.figure!.alt).toContain('centre');
  });

  it('stay beside a spec, unverified if nothing can read them, and go only if they are another problem', async () => {
    const spec = { objects: [], constraints: ['45 + 30*t = 135'], ask: 'value(t)' };
    const file = shop.file('beside.json', [
      { problem: BILL, spec },
      { problem: BILL.replace('135', '195'), spec },
    ]);
    const [kept, replaced] = (await service.generate(['math', file, '--model', 'none', '--bank', 'beside'])).items;

    expect([kept!.stem, kept!.verification]).toEqual([BILL, 'unverified']);
    expect([replaced!.verification, replaced!.warnings[0]!.rule]).toEqual(['computed', 'stem_replaced']);
  });

  it('give way to a new story when asked, once a reader finds the same problem in it', async () => {
    const story = 'A kayak costs $45 to take out, plus $30 an hour. Raj paid $135. How many hours was he out?';
    const tries = [story.replace('$45 to take out, plus $30', '$30 to take out, plus $45'), story];
    shop.script({
      ...READS_TWICE,
      math_question: (_, usual) => ({ ...usual(), stem: tries[shop.requests('math_question').length - 1] }),
      second_reading: ({ text }) => second(text.includes('plus $45') ? '30 + 45*h = 135' : '45 + 30*h = 135'),
    });
    const { items } = await generate('reworded', BILL, '--reword');

    expect(items).toMatchObject([{ stem: story, verification: 'cross-checked', warnings: [] }]);
    expect(shop.requests('math_question')[0]!.text).not.toContain('30t');
  });
});

it('cross-checks no key when either statement misreads the story', async () => {
  const BALL = 'A ball is 20t − 5t² metres up after t seconds. When is it 15 metres up on its way down?';
  const SAIL = 'Mira cuts a sail ABC with a square corner at C. AC is 6 and BC is 8, she says. How long is AB?';
  const sail = (ac: number, bc: number) => ({
    objects: ['polygon(A, B, C)'],
    facts: ['angle(A, C, B) = 90', `length(A, C) = ${ac}`, `length(B, C) = ${bc}`],
    ask: 'length(A, B)',
  });
  const algebra = (...facts: string[]) => ({ objects: [], facts, ask: 'value(t)' });
  const cases = [
    [BILL, algebra('45 + 30*t = 135'), algebra('30 + 45*t = 135')],
    [BILL, algebra('45 + 30*t = 135'), algebra('30*t = 135')],
    [BILL, algebra('45 + 30*t = 135'), algebra('45*t = 135')],
    [BALL, algebra('20*t - 5*t^2 = 15', 't > 2'), algebra('20*t - 5*t^2 = 15')],
    [SAIL, sail(6, 8), sail(8, 6)],
  ] as const;
  const names = ['Ana', 'Ben', 'Cy', 'Dee', 'Eli', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo'];
  const rows = cases
    .flatMap(([words, right, wrong]) => [
      { words, specs: [wrong, right] },
      { words, specs: [right, wrong] },
    ])
    .map(({ words, specs }, index) => ({ problem: `${names[index]} reads this. ${words}`, specs }));
  const specFor = (text: string, reader: number) => rows.find(({ problem }) => text.includes(problem))!.specs[reader]!;
  shop.script({
    figure_spec: ({ text }) => {
      const { facts, ...rest } = specFor(text, 0);
      return statement({ ...rest, constraints: facts.map((fact) => ({ fact, source: 'text', quote: '' })) });
    },
    second_reading: ({ text }) => {
      const { facts, ...rest } = specFor(text, 1);
      return secondReading({ ...rest, constraints: facts });
    },
  });
  const file = shop.file(
    'misread.json',
    rows.map(({ problem }) => ({ problem })),
  );
  const run = await service.generate([
    'math',
    file,
    '--revisions',
    '0',
    '--visualizer',
    'built-in',
    '--bank',
    'misread',
  ]);

  expect(run.items).toEqual([]);
  expect(run.shortfalls.map(({ reason }) => /not confirmed|ambiguous/.test(reason))).toEqual(rows.map(() => true));
});

describe('a request for changes', () => {
  const revise = (item: ItemRecord, feedback: string) => decide(item, { action: 'revise', feedback });

  it('is met by code where it can be, on an item that was made with no model', async () => {
    const rectangle = 'A rectangle has a length of 8 cm and a width of 3 cm. Find its perimeter.';
    const [item] = (await generate('by-code', rectangle, '--model', 'none')).items;

    const area = await revise(item!, 'Ask for the area instead.');
    expect([area.stem, keyText(area), area.verification]).toEqual([
      rectangle.replace('perimeter', 'area'),
      '24 cm²',
      'computed',
    ]);
    expect(area.explanation).toContain('24');

    const free = await revise(item!, 'Please change 8 to 9, make it free-form and remove the figure');
    expect([keyText(free), free.options, free.figure, free.version]).toEqual(['27 cm²', [], undefined, 3]);

    const refused = await revise(item!, 'change 7 to 5');
    expect(refused.decisions.at(-1)).toMatchObject({ result: 'not-revised', reason: expect.stringContaining('no 7') });
    await expect(revise(item!, 'Make it about a garden')).rejects.toThrow(/no model/);
  });

  it('sends another problem back to the Numeric Calculator, and stops at once at what cannot be done', async () => {
    shop.script(READS_TWICE);
    const [item] = (await generate('other', BILL)).items;
    const stem = 'Hiring a hall costs $45, and then $30 an hour. Ola has it for 5 hours. What does she pay?';
    shop.script({
      math_question: (_, usual) => ({ ...usual(), outcome: 'new-problem', stem }),
      figure_spec: () =>
        statement({ constraints: [{ fact: 'c = 45 + 30*5', source: 'text' }], ask: 'value(c)', unit: '$' }),
      second_reading: () => second('h - 45 = 5*30'),
      worked_solution: () => ({ solution: '45 + 30 × 5 = 195, so $195.', finalValue: '$195', sendBack: null }),
    });
    const revised = await revise(item!, 'Ask for the cost of five hours instead');
    expect([revised.stem, keyText(revised), revised.verification]).toEqual([stem, '$195', 'cross-checked']);
    expect(revised.explanation).toContain('$195');

    shop.script({ math_question: (_, usual) => ({ ...usual(), outcome: 'cannot', reason: 'A hall has no angles.' }) });
    const refused = await revise(item!, 'Bring in trigonometry');
    expect(refused.decisions.at(-1)!.reason).toContain('A hall has no angles.');
    expect(shop.requests()).toHaveLength(1);

    shop.script({});
    const rounded = await revise(item!, 'round to 2 decimal places');
    expect([keyText(rounded), rounded.verification, shop.requests()]).toEqual(['$195.00', 'cross-checked', []]);
  });
});

describe('a count that the library cannot fill', () => {
  const script: Script = {
    ...READS_TWICE,
    new_problem: () => ({ kinds: ['hire'], problem: BILL, answer: '3 hours', reason: null }),
  };

  it('has a model write on a topic in free words, and the reader never sees its answer', async () => {
    shop.script(script);
    const { items } = await service.generate(['math', '--topic', 'hiring things', '--count', '1', '--bank', 'free']);

    expect(items).toMatchObject([{ stem: BILL, verification: 'cross-checked', tags: { topic: ['hiring things'] } }]);
    expect(between(shop.requests('new_problem')[0]!.text, 'subject')).toBe('topic: hiring things');
    expect(shop.requests().filter(({ text }) => text.includes('3 hours'))).toEqual([]);
  });

  it('has it write from a chapter, and again when its problem has no answer', async () => {
    const chapter = shop.file('chapter.md', `# Fixed and running costs\n\n${passage(12)}`);
    const problems = ['In triangle ABC, AB = 5 and AC = 4. Find BC.', BILL];
    shop.script({
      ...script,
      new_problem: () => ({ kinds: [], problem: problems.shift(), answer: '3', reason: null }),
    });
    const { items, stderr } = await shop.generate(['math', chapter, '--count', '1', '--bank', 'chapter']);

    expect(items, stderr).toMatchObject([{ stem: BILL, verification: 'cross-checked', warnings: [] }]);
    expect(between(shop.requests('new_problem')[0]!.text, 'passage')).toContain('The people of');
    expect(between(shop.requests('new_problem')[1]!.text, 'faults')).toContain('Find BC');
  });
});
