import fc from 'fast-check';
import { parse as parseGift } from 'gift-pegjs';
import { describe, expect, test } from 'vitest';
import type { Item } from '../../domain/items/item.js';
import { FIGURE, jsonLines, MIXED, TestBanks } from './bank.js';

const banks = new TestBanks();

/** Whatever is syntax in one of the formats, and maths of both kinds. */
const PIECES = [
  ...['otter', 'Árbol', '海獺', '🦦', 'שלום', 'A', 'B', '0', '1', '7.5', 'T', 'true', 'ANSWER:', '$CATEGORY:', '$5'],
  ...['<', '>', '&', '&amp;', '<b>', '</p>', '<!--', ']]>', '"', "'", ',', ';', '|', '=', '+', '-', '@', "'="],
  ...['~', '#', '####', '{', '}', ':', '::', '\\', '\\n', '\\\\', '//', '%50%', '[html]', '[', '*', '..'],
  ...['∠ABC', '5√13', 'x²', '−', '\\(\\frac{a}{b}\\neq x_1\\)'],
];
const line = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(' '));
const prose = fc
  .tuple(line, fc.array(fc.tuple(fc.constantFrom('\n', '\n\n'), line), { maxLength: 2 }))
  .map((parts) => parts.flat(2).join(''));
const maybe = (text: fc.Arbitrary<string>) => fc.oneof(fc.constant(''), text);

const choice = fc
  .tuple(
    fc.array(fc.record({ text: prose, feedback: maybe(line.map((text) => `${text}!`)) }), {
      minLength: 2,
      maxLength: 6,
    }),
    fc.nat(),
  )
  .map(([options, key]) => ({ options, key: key % options.length }));
const number = fc
  .tuple(fc.integer({ min: -1e7, max: 1e7 }), fc.nat(500), fc.constantFrom(1, 100, 1e9))
  .map(([digits, margin, scale]) => {
    const text = (digits / scale).toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 9 });
    return { options: [], key: { type: 'number', value: Number(text), text, tolerance: margin / scale } };
  });
const words = fc
  .tuple(line, line)
  .map(([text, other]) => ({ options: [], key: { type: 'text', value: text, text, alsoAccepted: [other] } }));
const record = fc
  .tuple(
    fc.record({
      stem: prose,
      passage: maybe(prose),
      explanation: maybe(prose),
      figure: fc.constantFrom(undefined, FIGURE),
    }),
    fc.oneof(choice, choice, number, words),
  )
  .map(([texts, answers]) => ({ kind: 'reading', ...texts, ...answers }));

function essence({ stem, passage, options, key, explanation, figure }: Item, format: string): object {
  return { stem, passage, options, key, explanation, figure: format === 'csv' ? undefined : figure };
}

describe.each(['canvas', 'moodle', 'gift', 'csv', 'jsonl'])('%s', (format) => {
  test('any items come back as they went out', async () => {
    const property = fc.asyncProperty(fc.array(record, { minLength: 1, maxLength: 6 }), async (records) => {
      const sent = await banks.read(jsonLines(records.map((fields, index) => ({ id: `q${index}`, ...fields }))));
      const { bytes } = await banks.export(format, { bank: sent[0]!.bank });
      const received = await banks.read(bytes);
      expect(received.map((item) => essence(item, format))).toEqual(sent.map((item) => essence(item, format)));
      if (format === 'gift') expect(parseGift(bytes.toString())).toHaveLength(records.length + 1);
    });
    await fc.assert(property, { seed: 8, numRuns: Number(process.env.PROPERTY_RUNS ?? 25) });
  });

  test('a bank imported into itself does not change', async () => {
    const report = await banks.import('mixed', (await banks.export(format)).bytes);
    expect(report.items.filter(({ result }) => result !== 'unchanged')).toEqual([]);
    expect(report).toMatchObject({ format, unchanged: MIXED.length, run: undefined });
  });
});
