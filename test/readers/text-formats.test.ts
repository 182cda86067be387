import { describe, expect, it } from 'vitest';
import { read, sentencesOf, texts } from './reading.js';

const PARAGRAPHS = [
  'Dr. Núñez watched the bees for a whole summer in the hills above the town. She called their dance “a well-known puzzle” and wrote to Karl von Frisch about it.',
  'He answered within the week. The angle of the dance, he said, gives the direction of the flowers from the hive.',
];
const CLEAN = `The Dance of the Bees\n\n${PARAGRAPHS.join('\n\n')}\n`;
const wrap = (text: string, width: number): string =>
  text.replace(new RegExp(`(.{1,${width}})(?: |$|(?<=-))`, 'gm'), '$1\n').trimEnd();
const wrapped = (width: number): string =>
  `The Dance of the Bees\n\n${PARAGRAPHS.map((text) => wrap(text, width)).join('\n\n')}`;
const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');

describe('the same text in another form gives the same document', () => {
  it.each<[string, string, string | Buffer]>([
    ['a byte-order mark', 'a.txt', `\uFEFF${CLEAN}`],
    ['UTF-16', 'a.txt', utf16(`\uFEFF${CLEAN}`)],
    ['UTF-16 without a mark', 'a.txt', utf16(CLEAN)],
    ['big-endian UTF-16', 'a.txt', utf16(`\uFEFF${CLEAN}`).swap16()],
    ['Windows-1252', 'a.txt', Buffer.from(CLEAN.replace('“', '\x93').replace('”', '\x94'), 'latin1')],
    ['Windows line ends', 'a.txt', CLEAN.replaceAll('\n', '\r\n')],
    ['old Mac line ends', 'a.txt', CLEAN.replaceAll('\n', '\r')],
    ['decomposed accents and no-break spaces', 'a.txt', CLEAN.normalize('NFD').replace('Dr. ', 'Dr.\u00A0')],
    ['no blank lines', 'a.txt', CLEAN.replaceAll('\n\n', '\n')],
    ...[34, 45, 60, 72].map((width): [string, string, string] => [`wrapping at ${width}`, 'a.txt', wrapped(width)]),
    ['indents for paragraphs', 'a.txt', wrapped(60).replaceAll('\n\n', '\n    ')],
    ['Markdown', 'a.md', `---\nauthor: A\n---\n# ${wrapped(45).replace('whole', '*whole*')}`],
    ['Markdown without a name', 'standard input', `# ${CLEAN}`],
    ['HTML without a name', 'standard input', `<h1>The Dance of the Bees</h1><p>${PARAGRAPHS.join('<p>')}`],
  ])('%s', async (_, name, content) => {
    expect(await read(name, content)).toEqual(await read('a.txt', CLEAN));
  });

  it('and that document has the title, paragraphs and sentences', async () => {
    const document = await read('a.txt', CLEAN);
    expect(document.title).toBe('The Dance of the Bees');
    expect(sentencesOf(document).map(({ number, paragraph }) => [number, paragraph])).toEqual([
      [1, 1],
      [2, 1],
      [3, 2],
      [4, 2],
    ]);
  });
});

describe('plain text', () => {
  it('keeps list entries apart and does not take them for headings', async () => {
    expect(await texts('a.txt', 'A hive needs:\n- A queen\n- Workers\n\nIt also needs water.')).toEqual([
      'A hive needs:',
      'A queen',
      'Workers',
      'It also needs water.',
    ]);
  });

  it('joins wrapped Chinese without adding spaces', async () => {
    expect(await texts('a.txt', '蜜蜂用舞蹈告诉同伴花\n朵的方向。它们很勤劳\n也很聪明。')).toEqual([
      '蜜蜂用舞蹈告诉同伴花朵的方向。',
      '它们很勤劳也很聪明。',
    ]);
  });

  it('reads UTF-8 into which Windows text was pasted', async () => {
    const mixed = Buffer.concat([Buffer.from('Núñez said it'), Buffer.from([0x92]), Buffer.from('s so.')]);
    expect(await texts('a.txt', mixed)).toEqual(['Núñez said it’s so.']);
  });

  it('warns that only a PDF has pages', async () => {
    expect((await read('a.txt', CLEAN, { pages: '2' })).warnings).toEqual([expect.stringContaining('Only a PDF')]);
  });

  it.each([
    ['nothing', '', /^a\.txt: the file is empty/],
    ['white space', ' \n\n', /^a\.txt: the document is empty/],
    [
      'binary data',
      Buffer.from(Array.from({ length: 600 }, (_, index) => (index * 37) % 251)),
      /^a\.txt: this is binary/,
    ],
    ['an image', Buffer.from('89504e470d0a1a0a', 'hex'), /^a\.txt: this is an image/],
    ['RTF', '{\\rtf1 Bees.}', /^a\.txt: this is an RTF/],
    ['Windows-1251', Buffer.from('cff7e5ebfb20f2e0edf6f3fef220e220f3ebfce52e', 'hex'), /Save the file as UTF-8/],
  ])('names the cause for %s', async (_, content, message) => {
    await expect(read('a.txt', content)).rejects.toThrow(message);
  });
});

describe('Markdown', () => {
  it('keeps the words and drops the markup, notes and images', async () => {
    const source =
      'Bees [dance](https://example.org)[^1] for ~5 to ~9 **seconds**. ![A bee](bee.png)\n\n[^1]: A note.\n\n| Caste | Days |\n|-|-|\n| Queen | 16 |';
    expect(await texts('a.md', source)).toEqual(['Bees dance for ~5 to ~9 seconds.', 'Caste: Queen; Days: 16']);
  });
});

describe('HTML', () => {
  it('reads the main content without menus, scripts, hidden text or reference marks', async () => {
    const page = `<nav>Home</nav><p>Accept cookies.</p><main><script>go()</script><p hidden>Secret.</p>
      <p>Bees&nbsp;dance.<sup><a href="#cite_note-1">[1]</a></sup> A cell is 5 mm<sup>2</sup>&hellip; or so.</p></main>`;
    expect(await texts('a.html', page)).toEqual(['Bees dance.', 'A cell is 5 mm²… or so.']);
  });

  it('ends a paragraph at two line breaks, and reads a table used for layout as prose', async () => {
    const page = '<table><tr><td>Bees<br>dance<br><br>Wasps do not.</td></tr></table>';
    expect(await texts('a.html', page)).toEqual(['Bees dance', 'Wasps do not.']);
  });

  it('follows the encoding that the page declares', async () => {
    const page = Buffer.concat([Buffer.from('<meta charset="windows-1251"><p>'), Buffer.from('cff7e5ebfb2e', 'hex')]);
    expect(await texts('a.html', page)).toEqual(['Пчелы.']);
  });
});
