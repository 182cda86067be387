import { describe, expect, it } from 'vitest';
import { readProblems } from '../../adapters/readers/read-problems.js';
import { compareAnswers } from '../../domain/maths/index.js';

async function read(name: string, text: string) {
  return (await readProblems({ name, bytes: Buffer.from(text) })).map((entry) =>
    'error' in entry ? entry.error : entry.problem,
  );
}

describe('problem files', () => {
  const two = [{ text: 'AB = 3. Find BC.' }, { text: 'Find x.', givenAnswer: '12' }];

  it.each([
    ['blank.txt', 'AB = 3.\nFind BC.\n\n\nFind x.\nAnswer: 12\n'],
    ['windows.txt', '\uFEFFAB = 3.\r\nFind BC.\r\n\r\nFind x.\r\n\r\nA. 10\r\nB. 12\r\n\r\nAnswer: B\r\n'],
    ['numbered.md', '# Sheet 4\n\n1. AB = 3.\n\n   Find BC.\n2. Find x.\nAnswer: 12'],
    ['titled.txt', 'Homework sheet\n\n1) AB = 3. Find BC.\n2) Find x.\nAnswer: 12'],
    ['worksheet.txt', 'Geometry 2\nName: ____\nSolve these.\n\n1. AB = 3. Find BC.\n2. Find x.\n\nAnswers\n2. 12\n'],
    ['sheet.csv', 'Problem;Answer\n"AB = 3.\nFind BC.";\nFind x.;12\n'],
    ['rows.jsonl', '{"problem": "AB = 3. Find BC."}\n{"problem_text": "Find x.", "choices": [10, 12], "answer": "B"}'],
    [
      'verse.json',
      '[{"question": "AB = 3. Find BC.", "image": ""}, {"question": "Find x.\\nChoices:\\nA:10\\nB:12", "answer": "B"}]',
    ],
  ])('%s gives the same two problems', async (name, text) => expect(await read(name, text)).toEqual(two));

  it('points named at the start of a line are not taken for choices', async () => {
    const text = 'Circles touch at\nA. Their centres are O and\nB. Find OB.';
    expect(await read('wrapped.txt', text)).toEqual([{ text: text.replaceAll('\n', ' ') }]);
  });

  it('a given answer is compared by value, with a decimal comma too, and words are not called different', () => {
    const compare = (text: string) => compareAnswers(text, { type: 'number', value: 2.5 });
    expect(['5/2', '2,5', '2.6', 'It is a bit over two'].map(compare)).toEqual([
      'same',
      'same',
      'different',
      'unknown',
    ]);
  });

  it('a bad row is named, and the others are kept', async () => {
    const rows = [
      { problem: 'Find x.' },
      { note: 'hello' },
      { problem: 'x'.repeat(5000) },
      { objects: [], constraints: [] },
    ];
    expect(await read('rows.jsonl', rows.map((row) => JSON.stringify(row)).join('\n'))).toEqual([
      { text: 'Find x.' },
      expect.stringMatching(/line 2: no problem found/),
      expect.stringMatching(/line 3: .*limit is 4000/),
      expect.stringMatching(/line 4: not a figure spec: ask/),
    ]);
  });
});
