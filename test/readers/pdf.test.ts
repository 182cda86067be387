import { describe, expect, it } from 'vitest';
import { column, makePdf, SCAN, text } from './make-pdf.js';
import { read, sentencesOf, texts } from './reading.js';

const LEFT = [
  'Honey bees live in colonies that',
  'last for many years. A colony has',
  'one queen, and all the workers of',
  'the hive are her daughters, which',
];
const RIGHT = [
  'makes them sisters. They feed the',
  'young and guard the door until it',
  'is their turn to fly out and look',
  'for flowers.',
];
const BEES = [
  'Honey bees live in colonies that last for many years.',
  'A colony has one queen, and all the workers of the hive are her daughters, which makes them sisters.',
  'They feed the young and guard the door until it is their turn to fly out and look for flowers.',
];
const pdfTexts = (...pages: string[][]): Promise<string[]> => texts('bees.pdf', makePdf(pages));

describe('reading order', () => {
  const [left, right] = [column(LEFT, 72, 200), column(RIGHT, 290, 200)];

  it.each([
    ['column by column', [...left, ...right]],
    ['right column first', [...right, ...left]],
    ['row by row', left.flatMap((line, index) => [line, right[index]!])],
  ])('follows the columns of a page drawn %s', async (_, operations) => {
    expect(await pdfTexts(operations)).toEqual(BEES);
  });

  it('puts a title above the columns first and a line across them last', async () => {
    const closing = 'The next chapter follows a swarm as it looks for a new home.';
    const page = [text(closing, 72, 280), ...right, ...left, text('The Life of the Honey Bee', 150, 170, { size: 16 })];
    const document = await read('bees.pdf', makePdf([page]));
    expect(document.title).toBe('The Life of the Honey Bee');
    expect(sentencesOf(document).map(({ text }) => text)).toEqual([...BEES, closing]);
  });

  it('starts the columns afresh below a figure that spans the page', async () => {
    const below = [...column(LEFT, 72, 500), ...column(RIGHT, 290, 500)];
    expect(await pdfTexts([...left, ...right, ...below])).toEqual([...BEES, ...BEES]);
  });

  it('reads a table by rows', async () => {
    const rows = [
      ['Caste', 'Days to hatch'],
      ['Queen', '16'],
      ['Worker', '21'],
    ];
    const page = rows.flatMap((cells, row) => cells.map((cell, index) => text(cell, 72 + index * 150, 200 + row * 14)));
    expect(await pdfTexts(page)).toEqual(['Caste | Days to hatch', 'Queen | 16', 'Worker | 21']);
  });

  it('keeps the cells of a row together when they wrap', async () => {
    const cells = [
      ['A queen lives in the hive for', 'as long as five summers.'],
      ['She lays all of the eggs that', 'the colony will ever raise.'],
      ['A worker lives for no more than', 'six weeks in the summer.'],
      ['She gathers all of the food', 'that the colony will eat.'],
    ];
    const page = cells.flatMap((lines, index) =>
      column(lines, 72 + (index % 2) * 220, 200 + Math.floor(index / 2) * 32),
    );
    expect(await pdfTexts(page)).toEqual(cells.map((lines) => lines.join(' ')));
  });

  it('reads a page that is turned on its side, and leaves out a slanted watermark', async () => {
    const turned = ['q 0 1 -1 0 700 0 cm', ...column([...LEFT, ...RIGHT], 72, 300), 'Q'];
    const watermark = 'BT /Plain 40 Tf 0.7 0.7 -0.7 0.7 200 300 Tm (DRAFT) Tj ET';
    expect(await pdfTexts([...turned, watermark])).toEqual(BEES);
  });
});

describe('paragraphs', () => {
  const furniture = (page: number): string[] => [text('Insects and People', 72, 70), text(`${page + 40}`, 300, 720)];

  it('rejoins a sentence across a footnote, a page number and a running header, and keeps pages', async () => {
    const first = [...furniture(1), ...column(LEFT, 72, 560), text('Drones are the only males.', 72, 660, { size: 7 })];
    const sentences = sentencesOf(
      await read('bees.pdf', makePdf([first, [...furniture(2), ...column(RIGHT, 72, 110)]])),
    );
    expect(sentences.map(({ text, page, paragraph }) => [text, page, paragraph])).toEqual([
      [BEES[0], 1, 1],
      [BEES[1], 1, 1],
      [BEES[2], 2, 1],
      ['Drones are the only males.', 1, 2],
    ]);
  });

  it('knows a running header on a single chosen page', async () => {
    const pages = [1, 2, 3].map((page) => [...furniture(page), text(`This is sheet ${page}.`, 72, 110)]);
    expect(await texts('bees.pdf', makePdf(pages), { pages: '2' })).toEqual(['This is sheet 2.']);
  });

  it('keeps a line in the margin when it is all there is', async () => {
    expect(await pdfTexts([text('Bees dance', 72, 40)])).toEqual(['Bees dance']);
  });

  it('keeps body text that reaches into a narrow margin', async () => {
    const top = column(['Scouts tell the hive where the', 'best flowers grow.'], 72, 40);
    expect(await pdfTexts([...top, ...column([...LEFT, ...RIGHT], 72, 90)])).toEqual([
      'Scouts tell the hive where the best flowers grow.',
      ...BEES,
    ]);
  });

  it('drops a footer under the page number of a single page', async () => {
    const footer = [text('7', 300, 738), text('County Library Service', 250, 750, { size: 8 })];
    expect(await pdfTexts([...column([...LEFT, ...RIGHT], 72, 200), ...footer])).toEqual(BEES);
  });

  it('mends broken words and ligatures, and keeps real hyphens', async () => {
    const lines = [
      'The dance carries the infor-',
      'mation that a scout is well-',
      'placed to \x01nd in the Indo-',
      'Pacific forests.',
    ];
    expect(await pdfTexts(column(lines, 72, 200))).toEqual([
      'The dance carries the information that a scout is well-placed to find in the Indo-Pacific forests.',
    ]);
  });

  it('starts a paragraph at an indent and a section at a bold line', async () => {
    const body = column(
      [
        '  Workers build the comb from',
        'wax that they make themselves.',
        '  Drones do no work in a hive',
        'and have no sting.',
      ],
      72,
      212,
    );
    const sentences = sentencesOf(
      await read('bees.pdf', makePdf([[text('Castes', 72, 200, { bold: true }), ...body]])),
    );
    expect(sentences.map(({ paragraph, heading }) => [paragraph, heading])).toEqual([
      [1, 'Castes'],
      [2, 'Castes'],
    ]);
  });

  it('drops a note mark but keeps an exponent', async () => {
    const raised = (mark: string, x: number): string => text(mark, x, 196, { size: 6 });
    const page = [
      text('Bees sting.', 72, 200),
      raised('4', 138),
      text('A hive holds 10', 148, 200),
      raised('4', 238),
      text('bees.', 248, 200),
    ];
    expect(await pdfTexts(page)).toEqual(['Bees sting.', 'A hive holds 10⁴ bees.']);
  });

  it('drops line numbers and text that is drawn twice', async () => {
    const lines = [...LEFT, ...RIGHT, ...LEFT, ...RIGHT];
    const page = lines.flatMap((line, index) => {
      const y = 200 + index * 12;
      return [text(`${index + 1}`, 40, y), text(line, 72, y), text(line, 72.3, y)];
    });
    expect(await pdfTexts(page)).toEqual([...BEES, ...BEES]);
  });

  it('joins a drop cap to its word', async () => {
    const page = [
      text('H', 72, 212, { size: 28 }),
      ...column(['oney bees live in colonies', 'that last for many years.'], 91, 200),
    ];
    expect(await pdfTexts(page)).toEqual([BEES[0]]);
  });
});

describe('pages that cannot be read', () => {
  const prose = column([...LEFT, ...RIGHT], 72, 200);

  it('names scanned pages, with or without a stamp, but not blank ones', async () => {
    const stamped = [SCAN, text('Lent by the county library.', 72, 400)];
    const { warnings } = await read('bees.pdf', makePdf([prose, [SCAN], [SCAN], [], stamped]));
    expect(warnings).toEqual([
      expect.stringMatching(/^Pages 2-3 are scanned/),
      expect.stringMatching(/^Page 5 is largely an image/),
    ]);
  });

  it('refuses a file that is only scans, and says to run OCR', async () => {
    await expect(pdfTexts([SCAN])).rejects.toThrow(/^bees\.pdf: page 1 is scanned.*OCR/);
  });

  it('opens a protected file only with its password', async () => {
    const locked = makePdf([prose], 'nectar');
    await expect(read('bees.pdf', locked)).rejects.toThrow(/password-protected. Give its password/);
    await expect(read('bees.pdf', locked, { password: 'pollen' })).rejects.toThrow(/password is wrong/);
    expect(await texts('bees.pdf', locked, { password: 'nectar' })).toEqual(BEES);
  });

  it('calls a file that is cut off damaged', async () => {
    await expect(read('bees.pdf', makePdf([prose]).subarray(0, 200))).rejects.toThrow(/^bees\.pdf: the PDF is damaged/);
  });

  it('refuses more pages than the limit, unless a range is chosen', async () => {
    const long = makePdf([prose, ...Array.from({ length: 3000 }, () => [])]);
    await expect(read('bees.pdf', long)).rejects.toThrow(/3001 pages is over the limit of 3000/);
    expect(await texts('bees.pdf', long, { pages: '1' })).toEqual(BEES);
  });
});

describe('page ranges', () => {
  const pdf = makePdf([1, 2, 3, 4].map((page) => [text(`This is page ${page}.`, 72, 72)]));

  it.each([
    ['2-3', [2, 3]],
    ['4, 1', [1, 4]],
    ['3-', [3, 4]],
    ['-2', [1, 2]],
  ])('reads %s', async (pages, expected) => {
    expect(sentencesOf(await read('a.pdf', pdf, { pages })).map(({ page }) => page)).toEqual(expected);
  });

  it.each([
    ['0', /not a page range/],
    ['3-2', /not a page range/],
    ['ii', /not a page range/],
    ['2-9', /ends at page 4/],
  ])('refuses %s', async (pages, message) => {
    await expect(read('a.pdf', pdf, { pages })).rejects.toThrow(message);
  });
});

it('knows a PDF by its content, whatever its name', async () => {
  const pdf = makePdf([column([...LEFT, ...RIGHT], 72, 200)]);
  expect(await texts('standard input', pdf)).toEqual(BEES);
  expect((await read('bees.docx', pdf)).warnings).toEqual([expect.stringContaining('the content is PDF')]);
});

describe('furniture with no space between it and the body', () => {
  it('drops a header and a page number that every page has', async () => {
    const page = (lines: string[], number: number): string[] => [
      ...column(['Year 9 Science', ...lines], 72, 90),
      text(`Page ${number} of 2`, 72, 700),
      text(number === 1 ? 'Bees sting.' : 'Wasps do too.', 72, 688),
    ];
    expect(await pdfTexts(page(['Bees fly.'], 1), page(['Ants walk.'], 2))).toEqual([
      'Bees fly.',
      'Bees sting.',
      'Ants walk.',
      'Wasps do too.',
    ]);
  });

  it("keeps a table's column names that every page repeats", async () => {
    const page = (...cells: string[]): string[] =>
      ['Caste', 'Days to hatch', ...cells].map((cell, index) =>
        text(cell, 72 + (index % 2) * 100, 90 + (index >> 1) * 12),
      );
    expect(await pdfTexts(page('Queen', '16'), page('Worker', '21'))).toContain('Caste | Days to hatch');
  });
});
