import { describe, expect, it } from 'vitest';
import { readRecords } from '../../adapters/readers/records.js';
import type { RaterReport } from '../../domain/evaluation/rater.js';
import type { RatingsReport } from '../../domain/evaluation/ratings.js';
import type { RequestaReport } from '../../domain/evaluation/requesta.js';
import type { VistaReport } from '../../domain/evaluation/vista.js';
import { between, nonsense } from '../scripted-model/script.js';
import { passage, Workshop } from '../support/workshop.js';

const workshop = new Workshop({ temporal: true, sandbox: true });
const JUDGE = ['--judge', 'openai:judge'];

function rows(name: string): Record<string, unknown>[] {
  return readRecords({ name, bytes: workshop.read(name) }, ['item']).map(({ record }) => record);
}

describe('eval requesta', () => {
  const written = (type: string, count: number) =>
    Array.from({ length: count }, (_, index) => ({
      question: `=1+1 <b>Which</b> ${type} point is ${nonsense(2, type, index)}?`,
      answer: `The one that is much the longest, ${nonsense(4, index)}`,
      wrongAnswers: ['one', 'two', 'three'].map((word) => `${word} ${nonsense(1, index)}`),
    }));

  it('pauses at a cap, goes on without paying twice, and writes a blind sheet that it can read back', async () => {
    workshop.script({
      baseline_questions: () => ({
        'text-based': written('text-based', 4),
        inferential: written('text-based, again,', 4),
        'main-idea': written('main-idea', 1),
      }),
      rating: ({ text }) => ({
        evidence: 'Read.',
        answer: text.match(/^([A-D])\. zyzzyx/m)?.[1] ?? 'none',
        type: between(text, 'question').match(/text-based|inferential|main-idea/)![0],
      }),
    });
    const command = ['eval', 'requesta', workshop.file('chapter.txt', passage(40)), ...JUDGE, '--out', 'reading'];
    const capped = await workshop.json<RequestaReport>([...command, '--max-tokens', '30000']);
    expect(capped).toMatchObject({ status: 3, planned: 1, finished: 0 });
    expect(workshop.requests('plan')).toHaveLength(1);

    const report = await workshop.json<RequestaReport>(command);
    expect(report).toMatchObject({
      status: 0,
      run: capped.run,
      finished: 1,
      generator: 'openai:scripted',
      judge: 'openai:judge',
    });
    expect(await workshop.json(command, { ITEMWRIGHT_FRESH: undefined })).toMatchObject({ status: 0, run: capped.run });
    // A reply is stored once, so a call that was paid for twice would show here.
    expect(workshop.requests()).toHaveLength(report.arms.pipeline.effort.total.calls + 1 + 19);
    expect(workshop.requests('rating')).toHaveLength(19);
    expect(report.arms).toMatchObject({
      pipeline: {
        delivered: { count: 10, of: 10 },
        modelLabelled: { types: { accuracy: 1 }, choseTheKey: { count: 10 } },
      },
      baseline: {
        delivered: { count: 9, of: 10 },
        longestKeys: { count: 9 },
        causes: { 'the reply had too few questions': 1 },
        effort: { total: { calls: 1 } },
        modelLabelled: { types: { confusion: { inferential: { 'text-based': 4 } } }, choseTheKey: { count: 0, of: 9 } },
      },
    });
    // The rater's prompts differ in nothing but the question.
    const frames = workshop.requests('rating').map(({ text }) => text.replace(between(text, 'question'), ''));
    expect(new Set(frames).size).toBe(1);
    expect(workshop.read('reading/report.html').toString()).toContain('&lt;b&gt;Which');
    expect((await workshop.json<{ items: unknown[] }>(['items'])).items).toEqual([]);

    const [sheet, key] = [rows('reading/for-raters/rating-sheet.csv'), rows('reading/rating-key.csv')];
    expect(Object.keys(sheet[0]!)).toEqual(['item', 'chapter', 'question', 'A', 'B', 'C', 'D', 'answer']);
    expect(sheet.filter(({ question }) => String(question).startsWith("'=1+1"))).toHaveLength(9);
    const rated = (label: (row: Record<string, unknown>) => unknown) =>
      ['Item;Type', ...key.map((row) => `${row.item};${label(row)}`)].join('\r\n');
    const sheets = [
      workshop.file(
        'reading/for-raters/rating-sheet.csv',
        rated(({ system }) => system),
      ),
      workshop.file(
        'second.csv',
        rated(({ system }) => (system === 'main-idea' ? 'Inferential' : system)),
      ),
    ];
    const ratings = await workshop.json<RatingsReport>(['eval', 'ratings', 'reading/rating-key.csv', ...sheets]);
    expect(ratings).toMatchObject({
      generator: 'openai:scripted',
      betweenRaters: [{ agreement: { accuracy: 16 / 19 } }],
    });
    expect(await workshop.run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining('holds ratings') });
  });
});

describe('eval vista', () => {
  const PICTURE = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
  const triangle = (a: number, b: number) => `In triangle ABC, angle B = 90, AB = ${a} and BC = ${b}. Find AC.`;
  const problem = (id: number, subfield: string, question: string, answer: string, image = '') => ({
    problem_index: `${id}`,
    question,
    answer,
    image,
    metadata: { subject: 'Plane', subfield },
  });

  it('counts declined problems, wrong keys and unreadable grades apart, and keeps the answers from both arms', async () => {
    const original = workshop.file('original.png', Buffer.from(PICTURE, 'base64'));
    const file = workshop.file('problems.json', [
      problem(1, 'Length', `${triangle(3, 4)}\nChoices:\nA:7.777\nB:5`, 'B', original),
      problem(2, 'Length', triangle(5, 12), '98.765'),
      problem(3, 'Applied', 'How tall is the tower in the picture?', '43.21'),
    ]);
    const grades = {
      differences: '',
      coherence: 4,
      consistency: 5,
      relevance: 3,
      similarity: 2,
      imageSimilarity: 1,
      sameAnswer: true,
    };
    workshop.script({
      baseline_problem: ({ text }) => ({
        solution: 'Worked.',
        answer: '5',
        question: `Again: ${between(text, 'problem')}`,
        wrongAnswers: ['1', '2', '3'],
        code: text.includes('tower')
          ? 'raise ValueError("no tower")'
          : 'import matplotlib.pyplot as plt\nplt.plot([0, 1])',
      }),
      grades: ({ text }) => (text.includes('tower') ? { ...grades, coherence: 9 } : grades),
    });
    const report = await workshop.json<VistaReport>(['eval', 'vista', file, ...JUDGE, '--out', 'maths']);

    expect(report).toMatchObject({ status: 0, planned: 3, finished: 3 });
    expect(report.arms.pipeline).toMatchObject({
      delivered: { count: 2, of: 3 },
      causes: { underdetermined: 1 },
      answers: { same: { count: 1, of: 3 }, different: { count: 1, of: 3 } },
      computedKeysWrong: { count: 1, of: 2 },
      audit: { first: { count: 2, of: 2 } },
      modelLabelled: { grades: { coherence: { n: 2, mean: 4 }, imageSimilarity: { n: 1 } }, sameAnswer: { of: 0 } },
    });
    expect(report.arms.baseline).toMatchObject({
      answers: { same: { count: 1 }, different: { count: 2 } },
      figures: { count: 2, of: 3 },
      drawingErrors: { exception: 1 },
      effort: { total: { calls: 3 } },
      modelLabelled: { grades: { coherence: { n: 2, mean: 4 } }, unscored: { 'unusable reply': 1 } },
    });
    expect(report.subtypes['Plane: Applied']?.pipeline.delivered).toMatchObject({ count: 0, of: 1 });

    const sent = (judged: boolean) =>
      JSON.stringify(workshop.requests().filter(({ schemaName }) => (schemaName === 'grades') === judged));
    expect(sent(false)).not.toMatch(/98\.765|43\.21|7\.777/);
    expect(sent(false)).not.toContain(PICTURE);
    expect(sent(true)).toContain(PICTURE);
    expect(sent(true)).not.toMatch(/baseline|pipeline/i);
    expect(workshop.read('maths/report.html').toString()).toContain(`data:image/png;base64,${PICTURE}`);
    const again = await workshop.json<VistaReport>(['eval', 'report', report.run]);
    expect(again.arms).toEqual(report.arms);
  });
});

it("eval rater scores the model's types against a sample of the file's labels", async () => {
  const labelled = [0, 1, 2, 3, 4].map((id) =>
    JSON.stringify({ id, passage: passage(2), question: `Why ${id}?`, answer: 'So.', label: 'inferential' }),
  );
  workshop.script({ rating: () => ({ evidence: 'Read.', type: 'text-based' }) });
  const file = workshop.file('labelled.jsonl', labelled.join('\n'));
  expect(await workshop.json<RaterReport>(['eval', 'rater', file, '--sample', '3'])).toMatchObject({
    status: 0,
    judge: 'openai:scripted',
    finished: 3,
    types: { accuracy: 0, confusion: { 'text-based': { inferential: 3 } } },
  });
});

it("eval agreement gives the paper's Table 1", async () => {
  const counts = {
    'text-based,text-based': 36,
    'text-based,inferential': 4,
    'inferential,text-based': 1,
    'inferential,inferential': 39,
    'main-idea,main-idea': 20,
  };
  const lines = Object.entries(counts).map(([pair, count]) => `${pair}\n`.repeat(count));
  expect(
    await workshop.json(['eval', 'agreement', workshop.file('labels.csv', `system,human\n${lines.join('')}`)]),
  ).toMatchObject({
    accuracy: 0.95,
    kappa: 0.921875,
    labels: { 'text-based': { precision: 0.9, recall: 36 / 37 }, inferential: { precision: 0.975, recall: 39 / 43 } },
  });
});
