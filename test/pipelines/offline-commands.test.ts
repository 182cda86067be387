import { existsSync } from 'node:fs';
import { afterEach, describe, expect, it } from 'vitest';
import { Workshop } from '../support/workshop.js';

const shop = new Workshop();

describe('commands that need no model, store or Temporal', () => {
  afterEach(() => expect(existsSync(shop.home)).toBe(false));

  it('extract gives the sentences', async () => {
    const file = shop.file('note.md', '# Title\n\nDr. Lee left. She came back.');
    expect(await shop.json(['extract', file])).toMatchObject({
      segments: [{ sentences: [{ text: 'Dr. Lee left.' }, { text: 'She came back.' }] }],
      warnings: [],
    });
  });

  it('lint gives flaws by item, and names a bad row', async () => {
    const row = { id: 'q1', question: 'Which is a fish?', options: ['Cod', 'Elk', 'All of the above'], key: 0 };
    expect(await shop.json(['lint', shop.file('items.jsonl', row)])).toMatchObject({
      items: [{ id: 'q1', flaws: expect.arrayContaining([expect.objectContaining({ rule: 'no_all_of_the_above' })]) }],
      summary: { items: 1, guessability: { strategies: { position1: 1 } } },
    });
    const bad = shop.file('bad.jsonl', `${JSON.stringify(row)}\n${JSON.stringify({ ...row, key: 7 })}`);
    expect(await shop.run(['lint', bad])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('bad.jsonl, line 2'),
    });
  });

  it('solve gives a value for a spec or a plain problem, and none for a problem that it cannot read', async () => {
    const spec = shop.file('circle.json', {
      objects: ['circle(O)'],
      constraints: ['radius(circle(O)) = 3'],
      ask: 'area(circle(O))',
    });
    expect(await shop.json(['solve', spec])).toMatchObject({
      outcome: 'determined',
      value: expect.closeTo(9 * Math.PI, 6),
      text: '9π',
    });
    expect((await shop.run(['solve', '--problem', 'In triangle ABC, ∠A = 50° and ∠B = 60°. Find ∠C.'])).stdout).toBe(
      'determined: 70°\n',
    );
    expect(await shop.json(['solve', '--problem', 'How many sweets has Ana?'])).toMatchObject({
      outcome: 'unsupported',
      value: null,
    });
  });

  it('eval geometry3k runs without answers or choices', async () => {
    const row = {
      id: 1,
      dissolved_text_logic_forms: ['Find(LengthOf(Line(A,B)))'],
      diagram_logic_forms: [
        'Equals(LengthOf(Line(A, C)), 3)',
        'Equals(LengthOf(Line(B, C)), 4)',
        'Perpendicular(Line(A, C), Line(B, C))',
      ],
      line_instances: ['AB', 'BC', 'AC'],
      point_positions: { A: [0, 0], B: [40, 30], C: [0, 30] },
    };
    expect(await shop.json(['eval', 'geometry3k', shop.file('forms.jsonl', row)])).toMatchObject({
      results: [{ id: 1, outcome: 'determined', value: expect.closeTo(5, 6) }],
      summary: { problems: 1, ungraded: 1 },
    });
  });
});
