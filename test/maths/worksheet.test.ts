import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readProblems } from '../../adapters/readers/read-problems.js';
import { problemFromTypedText } from '../../domain/maths/problem.js';
import { solveProblem } from '../../domain/maths/solve-problem.js';
import { readWorksheet } from '../../domain/maths/worksheet.js';

const keyOf = (text: string) => {
  const { text: key, reason } = solveProblem(problemFromTypedText(text), 0);
  return key ?? reason;
};
const keys = (sheet: string) => readWorksheet(sheet).problems.map(({ label, text }) => `${label}: ${keyOf(text)}`);
const texts = (sheet: string) => readWorksheet(sheet).problems.map(({ text }) => text.replace(/\s+/g, ' '));

const LEGS = 'A right triangle has legs 4 and 9. Find the hypotenuse.';
const CIRCLE = 'A circle has a radius of 5 m. Find its area.';
const ANGLE = 'In triangle ABC, ∠C = 90°, AC = 4 and BC = 9. Find ∠A.';

describe("a worksheet's directions", () => {
  it.each([
    'Directions: Round each answer to the nearest tenth.\n',
    'Unit 3 homework\nName: ______  Date: ______\nRound your answers to the nearest tenth, if necessary.',
    '# Review\n\n**Instructions:** Show all your work. Give all answers correct to 1 decimal place.\n',
    'Answer all the questions. You may use a calculator.\nWhere necessary, round to the nearest tenth.\n',
    'Round all answers to the nearest tenth.\n\n## Part A\n',
    'For questions 1-2, round to the nearest tenth.\n',
    'All answers should be rounded to one decimal place.\n',
  ])('%j apply to its problems', (lead) => {
    expect(keys(`${lead}\n1. ${LEGS}\n2. ${CIRCLE}\n`)).toEqual(['1: 9.8', '2: 78.5 m²']);
  });

  it('apply from the foot of the sheet, and with no numbering', () => {
    const both = ['1: 9.8', '2: 78.5 m²'];
    expect(keys(`1. ${LEGS}\n2. ${CIRCLE}\n\nRound all answers to the nearest tenth.`)).toEqual(both);
    expect(keys(`Round each answer to the nearest tenth.\n\n${LEGS}\n\n${CIRCLE}`)).toEqual(both);
  });

  it("give way to a problem's own, to later ones, and to the end of their section or range", () => {
    const tenth = 'Round each answer to the nearest tenth.';
    expect(keys(`${tenth}\n1. ${LEGS} Round to the nearest hundredth.\n2. ${LEGS}`)).toEqual(['1: 9.85', '2: 9.8']);
    expect(keys(`${tenth}\n1. ${LEGS}\n\nGive exact answers.\n\n2. ${LEGS}`)).toEqual(['1: 9.8', '2: √97']);
    expect(keys(`Part A\n${tenth}\n1. ${LEGS}\nPart B\n1. ${CIRCLE}`)).toEqual([
      '1 of Part A: 9.8',
      '1 of Part B: 25π m²',
    ]);
    expect(keys(`For problems 2 and 3, round to the nearest tenth.\n1. ${LEGS}\n2. ${LEGS}`)).toEqual([
      '1: √97',
      '2: 9.8',
    ]);
    expect(keys(`1. ${LEGS}\n\nRound your answer to the nearest tenth.\n\n2. ${LEGS}`)).toEqual(['1: 9.8', '2: √97']);
  });

  it('round each kind of measure its own way, and keep π for round things', () => {
    const lead = 'Round lengths to the nearest tenth and angles to the nearest degree.';
    expect(keys(`${lead}\n1. ${LEGS}\n2. ${ANGLE}`)).toEqual(['1: 9.8', '2: 66°']);
    expect(texts(`Use 3.14 for π.\n1. ${LEGS}\n2. ${CIRCLE}`)).toEqual([LEGS, `${CIRCLE} Use 3.14 for π.`]);
  });

  it('set the task for problems that ask nothing', () => {
    expect(
      keys(
        'Find the area of each circle.\n1. A circle has radius 2\n2. A circle has diameter 6\n\nFind x in each problem.\n3. AB = 2x and AB = 8',
      ),
    ).toEqual(['1: 4π', '2: 9π', '3: 4']);
  });

  it('put their directive before a bare formula', () => {
    const sheet =
      'The Greeks solved these over 2000 years ago.\n\nSolve each equation.\n1. 3x + 7 = 22\n\nMultiply.\n\n2. (x + 1)(x - 4)';
    expect(keys(sheet)).toEqual(['1: x = 5', '2: x² − 3x − 4']);
  });

  it('give their facts to the problems that rest on them', () => {
    const lead = 'In each problem below, triangle PQR has PQ = PR.';
    expect(keys(`${lead}\n\n1. In triangle PQR, ∠P = 40°. Find ∠Q.\n2. ${CIRCLE}`)).toEqual(['1: 70°', '2: 25π m²']);
    const shared = 'Use this information for questions 4–5. A rectangle is 8 cm long and 3 cm wide.';
    expect(keys(`${shared}\n\n4. Find its area.\n5. Find its perimeter.\n6. ${LEGS}`)).toEqual([
      '4: 24 cm²',
      '5: 22 cm',
      '6: √97',
    ]);
    expect(keys('In triangle ABC, ∠C = 90°, AC = 6 and BC = 8.\n\nFind AB.')).toEqual(['1: 10']);
  });
});

describe('parts', () => {
  const givens = 'In triangle ABC, ∠C = 90°, AC = 6 and BC = 8.';

  it.each([
    `3. ${givens}\n   (a) Find AB. (2 marks)\n   (b) Find the area of triangle ABC. [3 marks]`,
    `3. ${givens} (a) Find AB. (b) Find the area of triangle ABC.`,
    `Q3 ${givens}\n\na) Find AB.\n\nb) Find the area of triangle ABC.`,
    `3) ${givens} Find:\na. AB\nb. the area of triangle ABC`,
    `3. ${givens} Calculate (a) AB, and (b) the area of triangle ABC.`,
  ])('share their givens in %j', (sheet) => expect(keys(sheet)).toEqual(['3(a): 10', '3(b): 24']));

  it('take a later given, and their own answers', () => {
    const sheet = `1. ${givens}\n(a) Find AB.\nM is the midpoint of AB.\n(b) Find CM.\n\nAnswers\n1. (a) 10 (b) 5`;
    expect(texts(sheet)).toEqual([
      `${givens} Find AB. Answer: 10`,
      `${givens} M is the midpoint of AB. Find CM. Answer: 5`,
    ]);
  });

  it('are not choices, nor letters in a formula', async () => {
    const bytes = Buffer.from(
      `1. ${LEGS}\n(a) 5\n(b) √97\n(c) 13\nAnswer: b\n2. If f(a) = 2 and f(b) = 3, find (a + b).`,
    );
    expect(await readProblems({ name: 's.txt', bytes })).toMatchObject([
      { problem: { text: LEGS, givenAnswer: '√97' } },
      { problem: { text: 'If f(a) = 2 and f(b) = 3, find (a + b).' } },
    ]);
  });
});

describe('prose', () => {
  const lesson =
    'The ancient builders knew this rule by 1800 BC. For example, a triangle with legs 3 and 4 has hypotenuse 5.';

  it.each([
    `# Pythagoras\n\n${lesson}\n\n## Exercises\n\n7. ${LEGS}\n8. ${CIRCLE}\n\nIn the next lesson we turn to solids.`,
    `${lesson}\n\n${LEGS}\n\n${CIRCLE}\n\nIn the next lesson we turn to solids.`,
  ])('is left out and reported: %j', async (sheet) => {
    const entries = await readProblems({ name: 'p.md', bytes: Buffer.from(sheet) });
    expect(entries).toMatchObject([{ problem: { text: LEGS } }, { problem: { text: CIRCLE } }]);
    expect(entries[0]?.warnings).toEqual([
      expect.stringMatching(/^p.md: Left out.*ancient builders/),
      expect.stringContaining('next lesson'),
    ]);
  });

  it('leaves problems their own numbers, and one problem its list of givens', async () => {
    const entries = await readProblems({ name: 'p.md', bytes: Buffer.from(`12. ${LEGS}\n15. ${CIRCLE}`) });
    expect(entries.map(({ name }) => name)).toEqual(['p.md, problem 12', 'p.md, problem 15']);
    expect(keys('In triangle ABC:\n- ∠C = 90°\n- AC = 6\n- BC = 8\n\nFind AB.')).toEqual(['1: 10']);
  });

  it('in another language is not taken for prose', () => {
    const sheet = 'Un círculo tiene radio 3. Calcula su área.\n\n¿Cuánto mide la diagonal de un cuadrado de lado 2?';
    expect(texts(sheet)).toEqual(sheet.split('\n\n'));
  });

  it('loses no number: each is in a problem or is reported', () => {
    const line = fc.constantFrom(
      ...[
        '1. Find AB if AC = N.',
        '2) AB = N.',
        '(a) Find N + x.',
        '(b) CD = N',
        '- N cm',
        '',
        '',
        'We saw N last week.',
      ],
      ...[
        'Round each answer to N decimal places.',
        'In each problem, AB = N.',
        'What is N?',
        'Solve N x = x for each.',
      ],
    );
    const property = fc.property(fc.array(line, { minLength: 1, maxLength: 12 }), (lines) => {
      const sheet = lines.map((text, index) => text.replace('N', `${700 + index}`)).join('\n');
      const { problems, leftOut } = readWorksheet(sheet);
      const kept = [...problems.map(({ text }) => text), ...leftOut].join(' ');
      expect((sheet.match(/7\d\d/g) ?? []).filter((number) => !kept.includes(number))).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

it.each([
  ['A rectangle has a length of 3 1/4 cm and a width of 8 cm. Find its area.', '26 cm²'],
  [
    'A circle has a radius of 7 cm. Find its circumference. Give your answer correct to 3 significant figures.',
    '44.0 cm',
  ],
  ['A circle has a radius of 70 m. Find its area to 2 s.f.', '15000 m²'],
  ['A square has a side of 0.07. Find its diagonal (to 1 sig. fig.).', '0.1'],
  ['Solve 2x + 3 = 11 [2]', 'x = 4'],
  ['Find the mean of 3, 5 and 10. [2]', '6'],
  ['A square has a side of 1½ m. Find its perimeter. (3 marks)', '6 m'],
  ['In triangle ABC, ∠A = 40°30′ and ∠B = 60°. Find ∠C.', '79.5°'],
  ["In triangle ABC, ∠A = 40° 20' and ∠B = 59°40'. Find ∠C.", '80°'],
  [`In triangle ABC, ∠A = 30°15'36" and ∠B = 90°. Find ∠C. [2 points]`, '59.74°'],
])('%s gives %s', (problem, key) => expect(keyOf(problem)).toBe(key));
