import { describe, expect, it } from 'vitest';
import { between, type Script, secondReading, statement } from '../scripted-model/script.js';
import { Service } from '../support/service.js';
import { keyOf, Workshop } from '../support/workshop.js';

const shop = new Workshop({ temporal: true, sandbox: true });
const service = new Service(shop);

const PLAIN = 'In triangle ABC, ∠C = 90°, AC = 6 and BC = 8. Find AB.';
/** The first sentence keeps the grammar from reading it whole. */
const STORY = 'Mira sketches a sail for her boat. In triangle ABC, ∠C = 90°, AB = 13 and BC = 5. Find AC.';
const SPEC = {
  objects: ['polygon(A, B, C)'],
  constraints: ['angle(A, C, B) = 90', 'length(A, C) = 6', 'length(B, C) = 8'],
  ask: 'length(A, B)',
};

function sail(changes: Record<string, [fact: string, source?: string]> = {}): object {
  const facts = {
    '∠C = 90°': ['angle(A, C, B) = 90'],
    'AB = 13': ['length(A, B) = 13'],
    'BC = 5': ['length(B, C) = 5'],
    ...changes,
  };
  const constraints = Object.entries(facts).map(([quote, [fact, source = 'text']]) => ({ fact, source, quote }));
  return statement({ objects: ['polygon(A, B, C)'], constraints, ask: 'length(A, C)' });
}

function solves(value: string): Script {
  return {
    worked_solution: () => ({ solution: `By Pythagoras, the length is ${value}.`, finalValue: value, sendBack: null }),
  };
}

describe('generate math', () => {
  it('turns a spec into an item and its variants with no model, the same way twice', async () => {
    const args = ['math', shop.file('spec.json', SPEC), '--visualizer', 'built-in', '--variants', '3'];
    const run = await service.generate(args);

    expect(run).toMatchObject({ status: 0, asked: 4, delivered: 4, calls: 0 });
    expect(shop.requests()).toEqual([]);
    expect(new Set(run.items.map(({ stem }) => stem)).size).toBe(4);
    for (const item of run.items) {
      const [a, b] = [/AC = ([\d.]+\d|\d)/, /BC = ([\d.]+\d|\d)/].map((given) => Number(item.stem.match(given)![1]));
      expect(Number(keyOf(item))).toBe(Math.hypot(a!, b!));
      expect(item.explanation).toContain(keyOf(item));
      expect(item).toMatchObject({ verification: 'computed', warnings: [] });
      expect(shop.read(`out/${item.figure!.path}`).toString('latin1', 1, 4)).toBe('PNG');
    }
    expect(run.items.map(({ options, key }) => options.findIndex(({ id }) => id === key)).sort()).toEqual([0, 1, 2, 3]);
    const again = await service.generate([...args, '--bank', 'again']);
    expect(again.items.map(({ stem, options }) => [stem, options])).toEqual(
      run.items.map(({ stem, options }) => [stem, options]),
    );
  });

  it('runs every agent of the paper, shows the model the figure, and keeps the key from the Summarizer', async () => {
    const constraints = ['angle(A, C, B) = 90', 'length(A, B) = 13', 'length(B, C) = 5'];
    const second_reading = () => secondReading({ ...SPEC, constraints, ask: 'length(A, C)' });
    shop.script({ figure_spec: () => sail(), second_reading, ...solves('12') });
    const [item] = (await shop.generate(['math', '--problem', STORY, '--free-form'])).items;

    expect(item).toMatchObject({
      stem: STORY,
      verification: 'cross-checked',
      options: [],
      key: { type: 'number', text: '12' },
      warnings: [],
    });
    expect(item!.provenance.madeBy).toEqual({ spec: 'model', drawing: 'model', stem: 'author', solution: 'model' });
    expect(await shop.agents(item!.provenance.workflowId)).toEqual([
      'numericCalculator',
      'geometryValidator',
      'visualizer',
      'codeExecutor',
      'mathQuestionGenerator',
      'mathSummarizer',
      'mathFormatter',
    ]);
    expect(shop.requests('worked_solution')[0]!.images[0]!.base64).toBe(
      shop.read(`out/${item!.figure!.path}`).toString('base64'),
    );
    expect(shop.requests('worked_solution')[0]!.text).not.toContain('12');
  });

  it('returns a failed drawing to the Visualizer with its traceback, then its audit, then uses the built-in one', async () => {
    shop.script({
      ...solves('10'),
      drawing: () => ({
        code:
          shop.requests('drawing').length === 1
            ? 'x = 1\nundefined_name'
            : 'import matplotlib.pyplot as plt\nplt.plot([0, 1], [0, 1])',
      }),
    });
    const [item] = (await service.generate(['math', '--problem', PLAIN, '--bank', 'drawn'])).items;

    const [, second, third] = shop.requests('drawing').map(({ text }) => between(text, 'faults'));
    expect(second).toMatch(/line 2[\s\S]*NameError/);
    expect(third).toMatch(/\bAB\b|\bA\b/);
    expect(item!.provenance.madeBy).toMatchObject({ spec: 'grammar', drawing: 'built-in (fallback)' });
    expect(shop.requests('figure_spec')).toEqual([]);
  });

  it("keeps the author's stem and the plain solution when the model's disagree with the spec, and says so", async () => {
    shop.script({ ...solves('11'), math_question: (_, usual) => ({ ...usual(), stem: PLAIN.replace('6', '7') }) });
    const args = ['math', '--problem', PLAIN, '--reword', '--visualizer', 'built-in', '--bank', 'fallback'];
    const [item] = (await service.generate(args)).items;

    expect([item!.stem, keyOf(item!)]).toEqual([PLAIN, '10']);
    expect(item!.provenance.madeBy).toMatchObject({ stem: 'author', solution: 'built-in' });
    expect(item!.warnings.map(({ rule }) => rule)).toEqual(['not_reworded', 'solver_disagrees']);
  });

  it('takes a solver who rounds as the problem asks to agree', async () => {
    shop.script(solves('11'));
    const problem = 'In triangle ABC, ∠C = 90°, AC = 7 and BC = 8. Find AB to the nearest whole number.';
    const [item] = (await service.generate(['math', '--problem', problem, '--visualizer', 'built-in'])).items;
    expect([keyOf(item!), item!.warnings]).toEqual(['11', []]);
  });

  it('returns a false sum to the Summarizer without the key, and takes its second try', async () => {
    const tries = [
      { solution: 'Add the legs: AB = 6 + 8 = 15.', finalValue: '15', sendBack: null },
      { solution: 'AB = √(6² + 8²) = 10.', finalValue: '10', sendBack: null },
    ];
    shop.script({ worked_solution: () => tries[shop.requests('worked_solution').length - 1] });
    const [item] = (await service.generate(['math', '--problem', PLAIN, '--visualizer', 'built-in', '--bank', 'sum']))
      .items;

    const faults = between(shop.requests('worked_solution')[1]!.text, 'faults');
    expect(faults).toContain('6 + 8 = 15');
    expect(faults).not.toContain('10');
    expect(item!.explanation).toBe(tries[1]!.solution);
  });

  it('does not tell the Summarizer that its yes is wrong', async () => {
    shop.script({ worked_solution: () => ({ solution: 'Yes, it is.', finalValue: 'Yes', sendBack: null }) });
    const spec = shop.file('even.json', { objects: ['curve(f, x^2 + x)'], constraints: [], ask: 'isEven(f)' });
    const [item] = (await service.generate(['math', spec, '--figure', 'none', '--bank', 'yes'])).items;

    expect(shop.requests('worked_solution')).toHaveLength(1);
    expect(item!.explanation).toMatch(/The answer is no\.$/);
  });

  it('lets the Summarizer send work back once', async () => {
    const sendBack = { to: 'question', reason: 'The wording is muddled.' };
    shop.script({
      math_question: (_, usual) => ({ ...usual(), stem: 'In △ABC, ∠C = 90°, BC = 8 and AC = 6. What is AB?' }),
      worked_solution: () => ({ solution: 'AB = 10.', finalValue: '10', sendBack }),
    });
    const args = ['math', '--problem', PLAIN, '--reword', '--visualizer', 'built-in', '--bank', 'back'];
    const [item] = (await service.generate(args)).items;

    expect(shop.requests('math_question').map(({ text }) => text.includes('muddled'))).toEqual([false, true]);
    expect(item!.warnings).toEqual([{ rule: 'summarizer', message: 'The wording is muddled.' }]);
  });

  it('leaves the figure out when told to, and the stem does not point to it', async () => {
    const problem = 'In the figure, D is the midpoint of AB and AD = 4. Find AB.';
    const args = ['math', '--problem', problem, '--model', 'none', '--figure', 'none', '--bank', 'no-figures'];
    const [item] = (await service.generate(args)).items;

    expect(item!.figure).toBeFalsy();
    expect(item!.stem).not.toMatch(/figure/i);
    expect(keyOf(item!)).toBe('8');
  });

  it('labels a problem outside the language as unverified', async () => {
    const unverified = { type: 'geometry', description: 'A cube.', answer: '27' };
    const distractors = ['9', '27.0', '54', '81'].map((text) => ({ text, mistake: 'A slip.' }));
    shop.script({
      figure_spec: () => statement({ outcome: 'outside-language', reason: 'It is a solid.', unverified }),
      drawing: () => ({ code: 'import matplotlib.pyplot as plt\nplt.plot([0, 1], [0, 1])' }),
      math_question: () => ({ stem: 'Find the volume of a cube of edge 3.', ask: '', distractors }),
      ...solves('27'),
    });
    const [item] = (
      await service.generate(['math', '--problem', 'Dev glued a cube together with a side of 3. How roomy is it?'])
    ).items;

    expect(item).toMatchObject({ verification: 'unverified', figure: { path: expect.any(String) } });
    expect(item!.options.map(({ text }) => text).sort()).toEqual(['27', '54', '81', '9']);
    expect(keyOf(item!)).toBe('27');
    expect(shop.requests('figure_spec').map(({ system }) => system.includes('asymptote'))).toEqual([false, true]);
  });

  it('reads the original picture twice, words it anew, and tells the reviewer which facts it gave', async () => {
    const [drawn] = (await service.generate(['math', '--problem', PLAIN, '--model', 'none'])).items;
    const stem = 'A sail ABC has a square corner at C. Its edges AC and BC are 6 and 8. How long is its edge AB?';
    const picture = shop.file('original.png', shop.read(`out/${drawn!.figure!.path}`));
    const constraints = SPEC.constraints.map((fact) => ({ fact, source: 'image', quote: '' }));
    shop.script({
      figure_spec: () => statement({ ...SPEC, constraints }),
      second_reading: ({ images }) => secondReading({ ...SPEC, standsAlone: images.length === 0 }),
      math_question: (_, usual) => ({ ...usual(), stem }),
      ...solves('10'),
    });
    const [item] = (
      await shop.generate([
        'math',
        '--problem',
        'Find AB.',
        '--image',
        picture,
        '--visualizer',
        'built-in',
        '--bank',
        'pictured',
      ])
    ).items;

    expect(shop.requests('figure_spec')[0]!.images).toEqual([
      { mediaType: 'image/png', base64: shop.read(picture).toString('base64') },
    ]);
    expect(shop.requests('second_reading').map(({ images }) => images.length)).toEqual([1, 0]);
    expect([item!.stem, item!.verification]).toEqual([stem, 'cross-checked']);
    expect(item!.warnings.map(({ rule }) => rule)).toContain('unconfirmed_fact');
  });

  it('gives each bad problem its outcome, flags an answer that differs, and delivers the rest', async () => {
    const rows = [
      { question: `${PLAIN}\nChoices:\nA:10\nB:14`, answer: 'B' },
      { question: 'In triangle ABC, ∠C = 90°, AB = 5 and AC = 5. Find BC.' },
      { question: 'In triangle ABC, AB = 5 and AC = 4. Find BC.' },
      { question: 'In triangle ABC, ∠A = 30°, AB = 10 and BC = 6. Find AC.' },
      { question: STORY },
      { objects: [], constraints: ['wobbly(A)'], ask: 'length(A, B)' },
      { objects: ['curve(f, x^2 - 4x + 3)'], constraints: [], ask: 'vertex(f)' },
    ];
    const run = await shop.generate(['math', shop.file('mixed.json', rows), '--model', 'none', '--bank', 'mixed']);

    expect(run).toMatchObject({ status: 3, asked: 7, delivered: 2 });
    expect(run.items.map(keyOf)).toEqual(['10', '(2, −1)']);
    expect(run.items[0]!.warnings).toEqual([
      { rule: 'answer_differs', message: 'The input gives the answer as "14", but ours is 10.' },
    ]);
    expect(run.shortfalls.map(({ reason }) => reason.match(/^(\w+):|wobbly/)?.[0])).toEqual([
      'contradictory:',
      'underdetermined:',
      'ambiguous:',
      'unsupported:',
      'wobbly',
    ]);
  });

  it('runs no model-written code, and says so, where there is no isolation', async () => {
    shop.script(solves('10'));
    const run = await shop.generate(['math', '--problem', PLAIN, '--bank', 'bare'], {
      ITEMWRIGHT_SANDBOX_URL: undefined,
      ITEMWRIGHT_SANDBOX_RUNNER: 'none',
    });

    expect(run.stderr).toContain('built-in drawing only');
    expect(shop.requests('drawing')).toEqual([]);
    expect(run.items[0]!.figure).toBeDefined();
  });

  it('sends "move label B" to the Visualizer and leaves the question alone', async () => {
    shop.script(solves('10'));
    const [item] = (await service.generate(['math', '--problem', PLAIN, '--bank', 'labels'])).items;
    shop.script({
      ...solves('10'),
      drawing: ({ text }) => ({ code: `${between(text, 'script')}\nfig.set_facecolor('0.97')` }),
    });
    const { decisions } = await shop.json<{ decisions: object[] }>([
      'review',
      'revise',
      item!.id,
      '--feedback',
      'Move label B left',
    ]);

    expect(decisions).toMatchObject([
      { result: 'revised', item: { version: 2, stem: item!.stem, options: item!.options } },
    ]);
    expect(between(shop.requests('drawing')[0]!.text, 'request')).toBe('Move label B left');
    expect(shop.requests('math_question')).toEqual([]);
  });

  it("keeps a story's own words, also when a revision fails", async () => {
    const ladder = 'A ladder 13 ft long leans against a wall with its foot 5 ft from the wall. How high does it reach?';
    const unreadable = { stem: 'Guess how high it goes.', ask: 'length(B, C)', distractors: [] };
    shop.script({ ...solves('12'), math_question: () => unreadable });
    const [item] = (await service.generate(['math', '--problem', ladder, '--bank', 'stories'])).items;
    expect([item!.stem, keyOf(item!), item!.verification]).toEqual([ladder, '12 ft', 'computed']);

    shop.script({ ...solves('12'), math_question: () => unreadable });
    await shop.json(['review', 'revise', item!.id, '--feedback', 'Reword the question']);
    expect(between(shop.requests('math_question')[0]!.text, 'facts')).toBe(ladder);
    expect((await shop.json<{ items: { stem: string }[] }>(['items', '--bank', 'stories'])).items[0]!.stem).toBe(
      ladder,
    );
  });

  it('says that a problem is contradictory when the model declines it for that', async () => {
    shop.script({ figure_spec: () => statement({ outcome: 'contradictory', reason: 'The sail cannot close.' }) });
    const run = await service.generate(['math', '--problem', STORY, '--bank', 'conflict']);

    expect(run.shortfalls.map(({ reason }) => reason)).toEqual(['contradictory: The sail cannot close.']);
  });

  it('runs both pipelines on the examples', async () => {
    const demo = await shop.json<{ items: { kind: string; type: string }[] }>(['demo']);

    expect(demo.status).toBe(0);
    expect(
      demo.items
        .map(({ type }) => type)
        .sort()
        .join(' '),
    ).toBe('algebra geometry geometry geometry inferential main-idea solids statistics text-based');
    expect(
      shop
        .read('out/index.html')
        .toString()
        .match(/<article>/g),
    ).toHaveLength(9);
  });
});
