// Banks as people keep them: each is read truly, or the report says what was not.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type BankFile, type ReadChoices, readBankFile } from '../../adapters/importers/index.js';
import { keyText } from '../../domain/items/item.js';
import { makeXlsx } from '../readers/make-xlsx.js';
import { PNG } from './bank.js';

const read = (name: string, content: string | Buffer, choices?: ReadChoices): Promise<BankFile> =>
  readBankFile({ name, bytes: Buffer.from(content) }, choices);
const keysOf = ({ items }: BankFile): string[] => items.map(({ content }) => keyText(content));
const lossesOf = ({ items }: BankFile): string =>
  items
    .flatMap(({ content }) =>
      content.warnings.filter(({ rule }) => rule === 'not_imported').map(({ message }) => message),
    )
    .join('\n');

describe('tables', () => {
  test.each<[string, string, string[]]>([
    ['the right answer apart', 'Question,Right answer,Distractor 1,Distractor 2\nA metal?,Tin,Oak,Ice', ['Tin']],
    ['keys from 1', 'question,A,B,C,key\nA metal?,Tin,Oak,Ice,1\nA tree?,Tin,Ice,Oak,3', ['Tin', 'Oak']],
    ['keys from 0', 'question,A,B,C,key\nA metal?,Tin,Oak,Ice,0\nA tree?,Tin,Oak,Ice,1', ['Tin', 'Oak']],
    ['keys from 1 among numbers', 'question,A,B,C,key\n1+2?,2,3,4,2\n5+5?,8,9,10,3', ['3', '10']],
    ['keys as text among numbers', 'question,A,B,C,key\n1+1?,2,3,4,2\n5+5?,8,9,10,10', ['2', '10']],
    ['typed answers', 'question,answer\nCarbon?,C\nThe Great War?,1914-1918\n2+2?,4', ['C', '1914-1918', '4']],
    [
      'typed answers among choices',
      'question,A,B,key\nA metal?,Tin,Oak,A\nA fish?,,,Cod\nOxygen?,,,O',
      ['Tin', 'Cod', 'O'],
    ],
    ['letters as options, keyed by letter', 'question,A,B,C,D,key\nDonor?,O,A,B,AB,A\nTaker?,O,A,B,AB,D', ['O', 'AB']],
    ['letters as options, keyed by text', 'question,A,B,C,D,key\nAnti-B?,O,A,B,AB,A\nTaker?,O,A,B,AB,AB', ['A', 'AB']],
    ['a letter with its text', 'question,A,B,answer\nA tree?,Tin,Oak,B) Oak', ['Oak']],
    ['a key given twice', 'question,A,B,correct,answer\nA tree?,Tin,Oak,B,Oak', ['Oak']],
    ['a starred option', 'question,option 1,option 2\nA tree?,Tin,*Oak', ['Oak']],
    ['options in one cell', 'question,options,key\nA tree?,Tin|Oak,2\nA metal?,Tin|Oak,1', ['Oak', 'Tin']],
    [
      "a quiz site's template",
      'Template,,,,,\nQuestion #,Question Text,Answer 1,Answer 2 - max 75 characters,Time Limit (sec),Correct Answer(s)\n1,A tree?,Tin,Oak,20,2\n2,,,,20,',
      ['Oak'],
    ],
  ])('%s', async (_, text, keys) => {
    const file = await read('bank.csv', text);
    expect([keysOf(file), lossesOf(file)]).toEqual([keys, '']);
  });

  test('whichever way a file writes its keys, none is misread', async () => {
    const options = fc.shuffledSubarray(['A', 'B', 'C', '0', '1', '2', '3', 'Oak'], { minLength: 3, maxLength: 3 });
    const rows = fc.array(fc.tuple(options, fc.nat(2)), { minLength: 1, maxLength: 5 });
    const property = fc.asyncProperty(
      rows,
      fc.constantFrom('letter', 'text', 'from-1', 'from-0'),
      async (all, keys) => {
        const written = (texts: string[], key: number) =>
          ({ letter: 'ABC'[key], text: texts[key], 'from-1': key + 1, 'from-0': key })[keys];
        const text = [
          'question,A,B,C,key',
          ...all.map(([texts, key], at) => `Q${at}?,${texts},${written(texts, key)}`),
        ].join('\n');
        const file = await read('bank.csv', text).catch((error) => {
          expect(error).toMatchObject({ choice: 'keys' });
          return read('bank.csv', text, { keys });
        });
        expect(keysOf(file)).toEqual(all.map(([texts, key]) => texts[key]));
      },
    );
    await fc.assert(property, { seed: 3, numRuns: Number(process.env.PROPERTY_RUNS ?? 200) });
  });

  test('a right answer that stands apart is not always the first option', async () => {
    const rows = Array.from({ length: 12 }, (_, at) => `Metal ${at}?,Tin,Oak,Ice`);
    const { items } = await read(
      'bank.csv',
      ['Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2', ...rows].join('\n'),
    );
    expect(new Set(items.map(({ content }) => content.options.findIndex(({ id }) => id === content.key))).size).toBe(3);
  });

  test('every column is read or named', async () => {
    const text =
      'directions,question,A,B,key,rationale,feedback 1,picture,hint,points\nRound it.,Which?,1,2,B,Since.,Too few.,a.png,Count,2';
    const file = await read('bank.csv', text);
    expect(file.items[0]!.content).toMatchObject({
      stem: 'Round it.\n\nWhich?',
      explanation: 'Since.',
      options: [{ feedback: 'Too few.' }, {}],
    });
    expect(file.notes).toEqual(['The column "hint" is not imported.']);
    expect(lossesOf(file)).toMatch(/picture a\.png.*\n.*"hint" was left out: Count$/);
    expect((await read('bank.csv', text, { beside: () => PNG })).items[0]!.image).toEqual(PNG);
  });

  test.each([
    ['a row for each option', 'question,answer,correct\nA tree?,Tin,no\nA tree?,Oak,yes', /could each be its key/],
    ['options under unknown names', 'question,first,second,answer\nA tree?,Tin,Oak,Oak', /Name those columns/],
    ['letters without options', 'question,answer\nA tree? A) Tin B) Oak,B', /there are no options/],
    [
      'a slip among keys that are written out',
      'question,A,B,key\n5+5?,9,10,10\n6+6?,11,12,2',
      /line 3: the key "2" matches no/,
    ],
  ])('%s is not taken for a key', (_, text, message) => expect(read('bank.csv', text)).rejects.toThrow(message));

  test('a bad row stops a table, unless it is to be skipped', async () => {
    const text = 'question,A,B,key\nA tree?,Tin,Oak,B\nA fish?,Tin,Oak,Cod';
    await expect(read('bank.csv', text)).rejects.toMatchObject({ choice: 'skipBadRows' });
    expect(await read('bank.csv', text, { skipBadRows: true })).toMatchObject({
      items: [{}],
      skipped: [{ place: 'line 3' }],
    });
  });

  test('a workbook gives the questions of every sheet, and names what it does not', async () => {
    const header = ['Question', 'A', 'B', 'Key'];
    const file = await read(
      'bank.xlsx',
      makeXlsx({
        'Read me': [['Fill in a question a row.']],
        Shares: [['Unit 2'], header, ['Half?', { value: 0.5, format: '0%' }, { value: 0.25, format: '0%' }, 'A']],
        Halves: [header, ['Half of 1?', { value: 46024, format: 'd-mmm' }, 2, 'A']],
      }),
    );
    expect(keysOf(file)).toEqual(['50%', '2-Jan']);
    expect(file.items[0]!.place).toBe('sheet "Shares", row 3');
    expect(file.notes).toEqual([expect.stringContaining('"Read me"')]);
    expect(lossesOf(file)).toMatch(/"2-Jan" is a date/);
  });
});

describe('Aiken', () => {
  const good = (stem: string): string => `${stem}\nA) x\nB) y\nANSWER: B\n`;

  test.each([
    ['Two?\nA) x\nB) y\nANSWER: A and B\n', /several of its options/],
    ['Two?\nA) x\nB) y\nANSWER: E\n', /not one letter from A to B/],
    ['Two?\nA) x\nB) y\n', /no line such as "ANSWER: B"/],
    ['Two?\nA) x\nC) y\nANSWER: A\n', /expected option B/],
    ['Two?\nANSWER: A\n', /has no options/],
  ])('%j is skipped, and its neighbours are whole', async (bad, reason) => {
    for (const gap of ['', '\n']) {
      const { items, skipped } = await read('quiz.txt', [good('One?'), bad, good('Three?')].join(gap));
      expect(items.map(({ content }) => content.stem)).toEqual(['One?', 'Three?']);
      expect(skipped).toEqual([{ place: `line ${5 + gap.length}`, reason: expect.stringMatching(reason) }]);
    }
  });

  test('no line is lost, or given to the wrong question', async () => {
    const stem = 'What is printed?\nif a:\n    b()\na. first\nb. second\nSay which.';
    const { items } = await read(
      'quiz.txt',
      `One?\nA) x\nand more\nB) y\nANSWER: A\nExplanation: So.\nAnd so.\n${good('Two?')}\n${good(stem)}`,
    );
    expect(items.map(({ content }) => [content.stem, keyText(content), content.explanation])).toEqual([
      ['One?', 'x\nand more', 'So.\nAnd so.'],
      ['Two?', 'y', ''],
      [stem, 'y', ''],
    ]);
  });
});

describe('GIFT', () => {
  test.each([
    ['{\n=a = 2b\n~a = b\n}', /unescaped = in "=a = 2b"/],
    ['{=x=2 ~x=3}', /unescaped =/],
    ['{=x = 2}', /unescaped =/],
    ['{=x=2}', /unescaped =/],
    ['{\n=4#since 2 + 2 = 4\n~5\n}', /unescaped =/],
    ['{\n=about ~ 5\n~ten\n}', /unescaped ~/],
    ['{=C# ~Java}', /unescaped #/],
    ['{=x =y ~z}', /several of its options are right/],
    ['{=x ~y', /one pair of/],
    ['{~x ~y}', /no answer is marked/],
    ['\n=x\n~y', /one pair of/],
  ])('%j is skipped with its cause', async (answers, reason) => {
    const file = await read(
      'quiz.gift',
      `Bad? ${answers}\n\nGood? {~a~b=c}\n\nSpaced? { = a ~ b }\n\nEscaped? {=x \\= 2 ~no}`,
    );
    expect(file.skipped).toEqual([{ place: 'line 1', reason: expect.stringMatching(reason) }]);
    expect(keysOf(file)).toEqual(['c', 'a', 'x = 2']);
  });
});

describe('a text among the questions', () => {
  const moodle = (type: string, html: string, more = ''): string =>
    `<question type="${type}"><questiontext format="html"><text><![CDATA[${html}]]></text>${more}</questiontext><answer fraction="100"><text>x</text></answer></question>`;
  const canvas = (type: string, text: string): string =>
    `<item ident="${text}"><itemmetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>${type}_question</fieldentry></qtimetadatafield></itemmetadata>
    <presentation><mattext>${text}</mattext></presentation><respcondition><conditionvar><varequal>x</varequal></conditionvar><setvar>100</setvar></respcondition></item>`;
  const order = ['One?', 'A tale.', 'Two?', 'Three?', 'A poem.', 'Four?', 'The end.'];
  const each = (question: (text: string) => string, description: (text: string) => string): string =>
    order.map((text) => (text.endsWith('?') ? question(text) : description(text))).join('\n\n');

  test.each([
    [
      'quiz.xml',
      `<quiz>${each(
        (text) => moodle('shortanswer', text),
        (text) => moodle('description', text),
      )}</quiz>`,
    ],
    [
      'quiz.gift',
      each(
        (text) => `${text} {=x}`,
        (text) => `::Title::${text}`,
      ),
    ],
    [
      'canvas.xml',
      `<questestinterop>${each(
        (text) => canvas('short_answer', text),
        (text) => canvas('text_only', text),
      )}</questestinterop>`,
    ],
  ])('in %s is the passage of those after it', async (name, text) => {
    const { items, skipped, notes } = await read(name, text);
    expect(items.map(({ content }) => content.passage)).toEqual([undefined, 'A tale.', 'A tale.', 'A poem.']);
    expect([skipped.length, notes.length]).toEqual([1, 2]);
  });

  test('brings its picture, and ends with its category', async () => {
    const file = `<file name="map.png" encoding="base64">${PNG.toString('base64')}</file>`;
    const parts = [
      moodle('description', '<p>A map.</p><img src="@@PLUGINFILE@@/map.png" alt="Map">', file),
      moodle('shortanswer', 'Where?'),
      '<question type="category"/>',
      moodle('shortanswer', 'When?'),
    ];
    const { items } = await read('quiz.xml', `<quiz>${parts.join('')}</quiz>`);
    expect(items.map(({ content, image }) => [content.passage, image])).toEqual([
      ['A map.', PNG],
      [undefined, undefined],
    ]);
  });
});
