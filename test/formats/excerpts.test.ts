import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Export } from '../../adapters/exporters/formats/format.js';
import { FORMATS } from '../../adapters/exporters/formats/index.js';
import { withPassages } from '../../adapters/exporters/passages.js';
import type { Entry } from '../../adapters/store/banks.js';
import { excerptOf } from '../../domain/items/excerpt.js';
import type { Item } from '../../domain/items/item.js';
import { PROVENANCE, question } from '../store/samples.js';
import { unzipText } from './bank.js';

const sentence = (paragraph: number, at: number) =>
  `Tide ${paragraph} wave ${at} ${'rises over sand '.repeat(8)}again.`;
const paragraph = (number: number) => [0, 1, 2, 3, 4].map((at) => sentence(number, at)).join(' ');
const LEANING = `However, ${paragraph(3)}`;
const PASSAGE = ['Shores', paragraph(1), paragraph(2), LEANING, 'Reefs', paragraph(4), paragraph(5), paragraph(6)].join(
  '\n\n',
);

function item(id: string, quotes: string[], more: Partial<Item> = {}): Item {
  return {
    ...question(`What is ${id}?`),
    ...{
      id,
      version: 1,
      bank: 'b',
      status: 'approved',
      provenance: PROVENANCE,
      verification: 'solver-agreed',
      warnings: [],
    },
    options: ['a', 'b'].map((id) => ({ id, text: id, feedback: '' })),
    passage: PASSAGE,
    evidence: quotes.map((quote) => ({ quote, sentence: 1 })),
    excerptBasis: { headings: ['Shores', 'Reefs'], quotes: [] },
    ...more,
  };
}

describe('an excerpt', () => {
  it('is whole paragraphs under their heading, and the same for questions near each other', () => {
    expect(excerptOf(item('a', [sentence(5, 0)]))).toBe(`Reefs\n\n${paragraph(5)}`);
    expect(excerptOf(item('b', [sentence(5, 4)]))).toBe(`Reefs\n\n${paragraph(5)}`);
    expect(excerptOf(item('c', [sentence(3, 1)]))).toBe(`Shores\n\n${paragraph(2)}\n\n${LEANING}`);
  });

  it("marks its gaps, and has what the blind reader's answer rested on", () => {
    const excerptBasis = { headings: ['Shores', 'Reefs'], quotes: [sentence(6, 0)] };
    expect(excerptOf(item('a', [sentence(1, 2), sentence(4, 2)], { excerptBasis }))?.split('\n\n')).toEqual([
      'Shores',
      paragraph(1),
      '[…]',
      'Reefs',
      paragraph(4),
      '[…]',
      paragraph(6),
    ]);
  });

  it.each<[string, Partial<Item>]>([
    ['was imported, or asks for the main idea', { excerptBasis: undefined }],
    ['has an unconfirmed key', { verification: 'unverified' }],
    ['has doubtful evidence', { warnings: [{ rule: 'evidence', message: '' }] }],
    ['rests on a sentence that has been reworded', { excerptBasis: { headings: [], quotes: ['Gone.'] } }],
  ])('is not cut for an item that %s', (_, more) => {
    expect(excerptOf(item('a', [sentence(1, 0)], more))).toBeUndefined();
  });

  it('holds all its evidence, also from a text without paragraphs', () => {
    const cited = fc.array(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.nat(4)), { minLength: 1, maxLength: 3 });
    const property = fc.property(cited, fc.boolean(), (places, isFlat) => {
      const quotes = places.map((place) => sentence(...place));
      const passage = isFlat ? PASSAGE.replaceAll('\n\n', ' ') : PASSAGE;
      const excerpt = excerptOf(item('a', quotes, { passage })) ?? passage;
      for (const quote of quotes) expect(excerpt).toContain(quote);
      if (quotes.length === 1) expect(excerpt.length).toBeLessThan(0.6 * passage.length);
    });
    fc.assert(property, { seed: 7, numRuns: 50 });
  });
});

describe('an export', () => {
  const items = [item('a', [sentence(1, 0)]), item('b', [sentence(1, 3)]), item('c', [sentence(5, 0)])];
  const entries = items.map(({ id }): Entry => ({ id, version: 1, status: 'approved', passageFile: 'one' }) as Entry);
  const read: Export['read'] = async function* (wanted) {
    yield* wanted.map(({ id }) => items.find((other) => other.id === id)!);
  };
  async function written(choices: Parameters<typeof withPassages>[1]): Promise<Buffer> {
    const source = {
      ...choices,
      bank: 'b',
      entries,
      read: withPassages(read, choices),
      file: async () => Buffer.of(),
      lose() {},
    };
    const chunks: Buffer[] = [];
    for await (const chunk of FORMATS[choices.format]!.write(source)) chunks.push(Buffer.from(chunk));
    return Buffer.concat(chunks);
  }
  const times = (text: string) => [1, 2, 5].map((number) => text.split(`Tide ${number} wave 2`).length - 1);

  it.each([
    [{ format: 'moodle' }, [2, 0, 1]],
    [{ format: 'moodle', passage: 'section' }, [3, 3, 3]],
    [{ format: 'gift', passage: 'none' }, [0, 0, 0]],
    [{ format: 'csv' }, [3, 3, 3]],
    [{ format: 'html', copy: 'student' }, [1, 0, 1]],
  ] as const)('as %o holds the passages asked for', async (choices, expected) => {
    expect(times(`${await written(choices)}`)).toEqual(expected);
  });

  it.each([{ format: 'qti30' }, { format: 'qti21', sharedPassages: true }])(
    'as %o packs a shared excerpt once',
    async (choices) => {
      const files = await unzipText(await written(choices));
      expect(times(Object.values(files).join())).toEqual([1, 0, 1]);
      const linked = Object.values(files).flatMap((file) => /(?:href|data)="(passages\/[^"]+)"/.exec(file)?.[1] ?? []);
      expect(linked.map((path) => times(files[`items/${path}`]!))).toEqual([
        [1, 0, 0],
        [1, 0, 0],
        [0, 0, 1],
      ]);
      expect(files['imsmanifest.xml']!.match(/identifierref="passage-/g)).toHaveLength(3);
    },
  );
});
