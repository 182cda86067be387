import { join } from 'node:path';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import type { ResponseOptions, Test } from '../../client/index.js';
import { calibrate } from '../../domain/calibration/calibrate.js';
import { mean } from '../../domain/learners/statistics.js';
import { assembleTest } from '../../operations/assemble-test.js';
import { calibrationOf } from '../../operations/calibration.js';
import { importResponses } from '../../operations/learner-data.js';
import { removeResponseFile, responseSample } from '../../operations/response-files.js';
import { newTestSchema } from '../../schemas/tests.js';
import { madeUpBank, storeBank } from '../assembly/made-up-bank.js';
import { TestBanks } from './bank.js';
import { madeUpCurves, markedClass, scoresOf } from './logistic-class.js';

describe('estimates', () => {
  const curves = madeUpCurves(30, 1);

  test('the curves of a large class are recovered, each within its errors', () => {
    const found = [...calibrate([markedClass('all', scoresOf(curves, 2000, 1))]).values()];
    for (const name of ['a', 'b'] as const) {
      const misses = found.map(({ parameters }, at) => parameters[name] - curves[at]![name]);
      const inErrors = misses.map((miss, at) => miss / found[at]!.parameters[`${name}Error`]);
      expect(mean(misses.map(Math.abs))).toBeLessThan(0.1);
      expect(Math.sqrt(mean(inErrors.map((miss) => miss ** 2)))).toSatisfy((size: number) => size > 0.6 && size < 1.4);
    }
    expect(new Set(found.map(({ rasch }) => rasch.a)).size).toBe(1);
  });

  test('anchors put on one scale the forms of a weak and a strong class', () => {
    const found = calibrate([
      markedClass('weak', scoresOf(curves.slice(0, 18), 600, 2, -0.6)),
      markedClass('strong', scoresOf(curves.slice(12), 600, 3, 0.6), 12),
    ]);
    const miss = (from: number, to: number) =>
      mean(curves.slice(from, to).map(({ b }, at) => found.get(`${from + at}`)!.parameters.b * Math.hypot(1, 0.6) - b));
    expect(Math.abs(miss(0, 12) - miss(18, 30))).toBeLessThan(0.2);
    expect(new Set([...found.values()].map(({ scale }) => scale)).size).toBe(1);
  });

  test.each([
    ['all right and all wrong on two items', scoresOf(curves, 250, 4).map((row) => `10${row}`)],
    ['the same in a small class', scoresOf(curves, 30, 4).map((row) => `10${row}`)],
    ['one row of answers', Array(250).fill('10110')],
    ['answers in perfect order', Array.from({ length: 250 }, (_, at) => '1'.repeat(at % 6).padEnd(5, '0'))],
    ['guesses', scoresOf(Array(10).fill({ a: 0, b: 0 }), 250, 5)],
  ])('%s give finite numbers', (_, scores) => {
    const found = [...calibrate([markedClass('odd', scores)]).values()];
    expect(found).toHaveLength(scores[0].length);
    for (const { a, b, aError, bError } of found.flatMap(({ parameters, rasch }) => [parameters, rasch])) {
      expect(Math.max(Math.abs(a), Math.abs(b))).toBeLessThan(40);
      expect([aError, bError].every((error) => error > 0 && Number.isFinite(error))).toBe(true);
    }
  });
});

describe('responses to a stored test', () => {
  const banks = new TestBanks();
  const bank = 'unit';
  const tests: Record<string, Test> = {};
  const add = (name: string, csv: string, options?: ResponseOptions) =>
    importResponses(banks.store, { name: 'class.csv', bytes: Buffer.from(csv) }, bank, { test: name, ...options });
  /** The key is "north", and a wrong answer any other option. */
  const sat = (name: string, learners: number): string[] =>
    tests[name]!.forms.flatMap(({ form, questions }, seed) =>
      scoresOf(madeUpCurves(6, 1), learners, seed, 0.5).map((scores, learner) => {
        const letters = questions.map(({ item }, at) => {
          const key = item!.options.findIndex(({ text }) => text.startsWith('north'));
          return 'ABCD'[scores[at] === '1' ? key : (key + 1 + ((learner + at) % 3)) % 4];
        });
        return `Pupil ${form}${learner},${form},${letters}`;
      }),
    );
  const HEADER = 'student,form,Q1,Q2,Q3,Q4,Q5,Q6';

  beforeAll(async () => {
    const items = madeUpBank(120).map((item) => ({ ...item, parameters: undefined, givesAway: [] }));
    await storeBank(join(banks.folder, 'itemwright.db'), bank, items);
    for (const [name, anchors] of Object.entries({ linked: 2, apart: 0 })) {
      const blueprint = { forms: 2, anchors, shuffleOptions: true, sections: [{ count: 6, type: 'geometry' }] };
      tests[name] = await assembleTest(banks.store, newTestSchema.parse({ name, bank, blueprint, withItems: true }));
    }
  });
  beforeEach(async () => {
    for (const { id } of await banks.store.learners.files(bank)) await removeResponseFile(banks.store, bank, id);
  });

  test("the printed keys are right on each form, by number or by id, and are the sample's rows", async () => {
    const key = `${(await banks.export('html', { bank, test: 'linked', copy: 'key' })).bytes}`;
    const letters = key.match(/(?<=<b>)[A-D](?=:)/g)!;
    const [a, b] = [letters.slice(0, 6), letters.slice(6)];
    const sample = await responseSample(banks.store, bank, 'linked');
    expect(sample).toContain(`,A,${a}\r\nExample learner,B,${b}`);
    const [onA, onB] = tests.linked!.forms.map(({ items }) => items);
    const ids = [...new Set([...onA!, ...onB!])];
    const byId = `student,${ids}\nAl,${ids.map((id) => a[onA!.indexOf(id)])}\nBo,${ids.map((id) => b[onB!.indexOf(id)])}`;
    for (const [csv, options] of [
      [`${sample}Al,a,${a}\nBo,Form B,${b}\nAbsent,,,,,,,`, {}],
      [byId, { byId: true }],
    ] as const)
      expect((await add('linked', csv, options)).items.map(({ difficulty }) => difficulty)).toEqual(Array(10).fill(1));
  });

  test('linked forms get parameters, which assembly sees until the file is taken out', async () => {
    const report = await add('linked', [HEADER, ...sat('linked', 220)].join('\n'));
    expect(report.warnings).toEqual([]);
    const { items, forms } = await calibrationOf(banks.store, bank, { test: 'linked' });
    expect(items.map(({ parameters }) => parameters?.model)).toEqual(Array(10).fill('2pl'));
    const own = items.flatMap(({ places, parameters }) => (places.some(({ form }) => form === 'B') ? parameters! : []));
    const atZero = own.reduce((sum, { a, b }) => sum + (a / 2 / Math.cosh((a * b) / 2)) ** 2, 0);
    expect(forms[1]!.information).toContainEqual({ ability: 0, value: expect.closeTo(atZero, 6) });
    const seen = async () => (await banks.store.tests.candidates(bank, [items[0]!.id]))[0]!.parameters;
    expect(await seen()).toEqual(items[0]!.parameters);
    await removeResponseFile(banks.store, bank, 'class.csv');
    expect(await seen()).toBeUndefined();
  });

  test('too few learners, and forms that share nothing, are told', async () => {
    const few = await add('apart', [HEADER, ...sat('apart', 29)].join('\n'));
    expect([few.warnings, few.items[0]!.parameters]).toEqual([[expect.stringContaining('under 30')], undefined]);
    await add('apart', [HEADER, ...sat('apart', 40)].join('\n'));
    const { warnings, items } = await calibrationOf(banks.store, bank, { test: 'apart' });
    expect(warnings.join()).toMatch(/under 200 learners.*Forms A and B are not linked/);
    expect(items[0]).toMatchObject({ learners: 40, parameters: { model: 'rasch' } });
  });

  test('a file that cannot be placed on the forms is refused', async () => {
    const formless = 'student,Q1,Q2\nAl,A,B';
    await expect(add('apart', formless)).rejects.toThrow('line 2: it does not say which form');
    await expect(add('apart', 'student,form,Q1\nAl,C,A')).rejects.toThrow('no form C, only A, B');
    await expect(add('apart', 'student,form,Q7\nAl,A,A')).rejects.toThrow('answers question 7, but form A');
    const swapped = sat('apart', 40).map((row) => row.replace(/,[AB],/, (form) => (form === ',A,' ? ',B,' : ',A,')));
    await expect(add('apart', [HEADER, ...swapped].join('\n'))).rejects.toThrow('seem to be of another form');
    expect(await banks.store.learners.files(bank)).toEqual([]);
    const { items, warnings } = await add('apart', formless, { form: 'B' });
    expect(items.map(({ id }) => id)).toEqual(tests.apart!.forms[1]!.items.slice(0, 2));
    expect(warnings[0]).toContain('no column for question(s) 3, 4, 5, 6');
  });
});
