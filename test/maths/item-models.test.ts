import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { readModelFile } from '../../adapters/item-models.js';
import { readSettings } from '../../adapters/settings.js';
import { checkModel, exampleOf, fillModel, itemOf } from '../../domain/maths/index.js';
import { matchingModels, whyNoModels } from '../../domain/maths/item-models/choose.js';
import { parseItemModel } from '../../domain/maths/item-models/item-model.js';
import { addModel, chooseModels, listModels, modelDetail, removeModel } from '../../operations/item-models.js';

const HIRE = {
  topic: 'boats',
  standards: 'HSA.CED.A.1',
  grade: 9,
  difficulty: 'easy',
  slots: { fee: '20..60 by 5', rate: '11..19', n: '4..9', bill: 'fee + rate*n' },
  stem: 'A boat costs {fee} dollars to hire, and {rate} dollars an hour. Jo pays {bill} dollars. How long was she out?',
  spec: { constraints: '{fee} + {rate}*h = {bill}', ask: 'value(h)', unit: 'hours' },
  key: 'n',
};
const fileWith = (changes: object): string => stringify({ ...HIRE, ...changes });
const modelWith = (changes: object = {}) => parseItemModel(fileWith(changes), 'hire.yaml');
const itemFrom = (changes: object, seed = 0) =>
  itemOf(fillModel(modelWith(changes), seed)!, { optionCount: 4, keyRank: 1, seed }).content;

it('fills the same item from the same seed, with the key that its words give', () => {
  const item = itemFrom({ mistakes: { 'n + 1': 'Counts the fee as an hour.' } }, 3);
  const [fee = 0, rate = 0, bill = 0] = item.stem.match(/\d+/g)!.map(Number);
  expect(item.options.find(({ id }) => id === item.key)?.text).toBe(`${(bill - fee) / rate} hours`);
  expect(item.options.map(({ feedback }) => feedback)).toContain('Counts the fee as an hour.');
  expect(item).toMatchObject({ verification: 'computed', tags: { standard: ['HSA.CED.A.1'], grade: ['9'] } });
  expect([itemFrom({}, 3).stem, itemFrom({}, 4).stem].map((stem) => stem === item.stem)).toEqual([true, false]);
});

it("gives the key its author's working as feedback, and marks thousands alike in every option", () => {
  const { options, key, explanation } = itemFrom({
    slots: { price: '9100..9900 by 100', n: '4..9' },
    stem: 'A boat costs {price} dollars. What do {n} boats cost?',
    spec: { ask: 'calculate({n}*{price})' },
    key: 'n*price',
    mistakes: { 'price + n': 'Adds the number of boats.' },
    steps: 'Pay for each boat: {n} × {price} = {key}.',
  });
  expect(options.find(({ id }) => id === key)?.feedback).toBe(explanation.split('\n')[0]);
  for (const { text } of options) expect(text).toMatch(/^\d{1,3}(?:,\d{3})+$/);
});

it('leaves a square in a shown formula for the student to work out', () => {
  expect(
    exampleOf(modelWith({ slots: { n: [2] }, stem: 'Write out {= 10^n}.', spec: { ask: 'calculate(10^{n})' } })),
  ).toBe('Write out 10².');
});

it('writes a slope from whole numbers as a fraction, and its distractors too', () => {
  const { options, key } = itemFrom({
    slots: { x: [5] },
    stem: 'What is the slope of the line through A(1, 2) and B({x}, 5)?',
    spec: { objects: 'line(A, B); axes()', constraints: 'at(A, 1, 2); at(B, {x}, 5)', ask: 'slope(A, B)' },
    key: '3/(x - 1)',
  });
  expect(options.find(({ id }) => id === key)?.text).toBe('3/4');
  expect(options.filter(({ text }) => text.includes('.'))).toEqual([]);
});

it("calls a user's item unverified when nothing but its spec vouches for the key", () => {
  expect(itemFrom({ key: undefined })).toMatchObject({
    verification: 'unverified',
    warnings: [{ rule: 'unverified' }],
  });
  const read = {
    key: undefined,
    stem: 'Solve {fee} + {rate}h = {bill}.',
    spec: { constraints: HIRE.spec.constraints, ask: 'solve(h)' },
  };
  expect(itemFrom(read).verification).toBe('computed');
});

it.each([
  [{ a: '1', b: '-3', c: '0' }, '{= a*x^2 + b*x + c = -a*x}', 'x² − 3x = −x'],
  [{ a: '5', b: '-3' }, '{a} − {b} and {b}²', '5 − (−3) and (−3)²'],
  [{ a: '1', b: '2' }, '{a} {box|boxes} {is|are} by {b} {box|boxes}', '1 box is by 2 boxes'],
  [
    { a: '18', b: '180', w: ['egg'], v: ['unit'] },
    'A {a} m rod, an {b} m rod, a {w}, an {v}',
    'An 18 m rod, a 180 m rod, an egg, a unit',
  ],
  [{ a: '0.1 + 0.2', b: '-1200' }, '{a}, £{a}, £{b}', '0.3, £0.30, −£1,200'],
  [
    { a: ['3/4'], b: '7/3', c: '22' },
    '{a} {b:mixed} {b:2} {c:ordinal} {c:bearing} {{{c}}}',
    '3/4 2 1/3 2.33 22nd 022 {22}',
  ],
])('prints %j in "%s"', (slots, stem, expected) => {
  expect(exampleOf(modelWith({ slots, stem, spec: { ask: 'x' }, key: undefined }))).toBe(expected);
});

describe('the checker names the field at fault', () => {
  it.each<[object, string, RegExp]>([
    [{ stem: HIRE.stem.replace('{rate}', '{price}') }, 'stem', /no slot price/],
    [{ stem: HIRE.stem.replace('{rate} dollars', 'more') }, 'spec', /\{rate\}, which the stem does not state/],
    [{ spec: { ...HIRE.spec, constraints: '{fee} + {rate}*h + 37 = {bill} + 37' } }, 'spec', /uses 37/],
    [{ stem: `${HIRE.stem} She has a coupon for 25 dollars.` }, 'stem', /gives 25, which the spec does not use/],
    [{ key: 'n + 1' }, 'key', /but the spec gives/],
    [{ spec: { ...HIRE.spec, ask: 'value(h + y)' } }, 'spec', /passed over/],
    [{ mistakes: { '(bill - fee)/rate': 'Is right.' } }, 'mistakes.(bill - fee)/rate', /gives the key/],
    [{ stem: `${HIRE.stem} ({n})`, unused: 'n' }, 'stem', /shows the key/],
    [{ steps: '{bill} − {fee} = {n}.' }, 'steps', /not true/],
    [{ slots: { ...HIRE.slots, fee: ['20'], rate: ['11'] } }, 'slots', /only 6 different/],
    [{ where: 'n > 10' }, 'where', /n > 10/],
    [{ figure: 'only' }, 'figure', /nothing that code can draw/],
  ])('%j', (changes, field, message) => {
    const { faults } = checkModel(modelWith(changes), { draws: 40, whole: 1 });
    expect(faults).toContainEqual(expect.objectContaining({ field, message: expect.stringMatching(message) }));
  });
});

it.each([
  ['', /not an item model/],
  ['stem: {a} is\n', /line 1: .*in quotes/],
  ['a: 1\n---\nb: 2', /several item models/],
  [fileWith({ stems: 'x' }), /stems: there is no such field/],
  [fileWith({ grade: 'nine' }), /grade: it must be a whole number/],
  [fileWith({ isShipped: true }), /no such field/],
  [fileWith({ id: '../up' }), /^hire.yaml: id:/],
  ['#'.repeat(30_000), /limit is 20000/],
])('refuses a bad file by its cause (%#)', (source, message) => {
  expect(() => parseItemModel(source, 'hire.yaml')).toThrow(message);
});

it('reads a file alike however it was saved', () => {
  const text = `\uFEFF${fileWith({ stem: `${HIRE.stem} ×` }).replaceAll('\n', '\r\n')}`;
  for (const encoding of ['utf8', 'utf16le'] as const)
    expect(readModelFile({ name: 'hire.yml', bytes: Buffer.from(text, encoding) }).model).toEqual(
      modelWith({ stem: `${HIRE.stem} ×` }),
    );
});

it('finds a standard however its code is written, and offers the nearest', () => {
  const models = [modelWith(), modelWith({ id: 'eighth', standards: '8.G.B.7, 8.EE.C.7b' })];
  const found = (code: string) => matchingModels(models, { standards: [code] }).map(({ id }) => id);
  for (const code of ['CCSS.MATH.CONTENT.HSA.CED.A.1', 'A-CED.1', 'hsa']) expect(found(code), code).toEqual(['hire']);
  for (const code of ['8.G.7', '8.g', '8.EE.C.7', '8.EE.C.7.b']) expect(found(code), code).toEqual(['eighth']);
  expect(found('8.G.B.77')).toEqual([]);
  expect(whyNoModels(models, { standards: ['8.G.B.77'] })).toMatch(/nearest are 8\.G\.B\.7\.$/);
});

const home = mkdtempSync(join(tmpdir(), 'item-models-'));
afterAll(() => rmSync(home, { recursive: true }));

it("keeps a user's model for the filters to find, unless its items could be wrong", async () => {
  const settings = readSettings({ ITEMWRIGHT_HOME: home });
  const fileOf = (changes: object) => readModelFile({ name: 'hire.yaml', bytes: Buffer.from(fileWith(changes)) });
  await expect(addModel(settings, fileOf({ key: 'n + 1' }))).rejects.toThrow(/hire.yaml: key: /);
  await addModel(settings, fileOf({}));

  expect((await listModels(settings, { topic: 'Boat' })).models).toMatchObject([{ id: 'hire', own: true }]);
  expect(await chooseModels(settings, { topics: ['boats'] })).toMatchObject([{ id: 'hire', isShipped: false }]);
  expect((await modelDetail(settings, 'hire', { samples: 2, seed: 0 })).samples).toHaveLength(2);
  await removeModel(settings, 'hire');
  await expect(chooseModels(settings, { topics: ['boats'] })).rejects.toThrow(/No item model has the topic boats/);
});
