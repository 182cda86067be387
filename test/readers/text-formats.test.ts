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

  it.each([
    ['UTF-8 with a single sign', Buffer.from('What is 3 × 4 in the end?'), 'What is 3 × 4 in the end?'],
    ['Windows-1251', Buffer.from('cff7e5ebfb20f2e0edf6f3fef220e220f3ebfce52e', 'hex'), 'Пчелы танцуют в улье.'],
  ])('reads %s', async (_, bytes, text) => {
    expect(await texts('a.txt', bytes)).toEqual([text]);
  });

  it('warns of UTF-8 into which Windows text was pasted', async () => {
    const mixed = Buffer.concat([Buffer.from('Núñez said it'), Buffer.from([0x92]), Buffer.from('s so.')]);
    expect((await read('a.txt', mixed)).warnings).toEqual([expect.stringContaining('Some signs could not be read')]);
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

describe('formulas in a web page', () => {
  const half = '<mfrac><mn>1</mn><mn>2</mn></mfrac>';

  it.each([
    [`<msup><mi>x</mi> <mn>2</mn></msup>\n<mo>+</mo>\n${half}`, 'x²+1/2'],
    [`<mn>2</mn>${half}<mi>x</mi>`, '2 1/2 x'],
    ['<mfrac><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow><msqrt><mn>2</mn><mi>c</mi></msqrt></mfrac>', '(a+b)/(√(2c))'],
    ['<mroot><mn>8</mn><mn>3</mn></mroot><mo>&lt;</mo><msubsup><mi>a</mi><mi>n</mi><mn>2</mn></msubsup>', '³√8 < a_n²'],
    [`<msup>${half}<mn>3</mn></msup>`, '(1/2)³'],
    ['<mi>sin</mi><mo>&#x2061;</mo><mfenced><mi>x</mi><mi>y</mi></mfenced>', 'sin (x,y)'],
    ['<mmultiscripts><mi>C</mi><mprescripts/><none/><mn>14</mn></mmultiscripts>', '¹⁴C'],
    [
      '<mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr><mtr><mtd><mn>3</mn></mtd></mtr></mtable>',
      '1, 2; 3',
    ],
  ])('writes %s on one line', async (formula, line) => {
    expect(await texts('a.html', `<p>It is <math>${formula}</math> here.</p>`)).toEqual([`It is ${line} here.`]);
  });

  it.each([
    ['Wikipedia', `<span class="mwe-math-mathml-a11y" style="display: none;"><math>${half}</math></span><img alt="x">`],
    [
      'MathJax',
      `<mjx-math aria-hidden="true">12</mjx-math><mjx-assistive-mml><math>${half}</math></mjx-assistive-mml>`,
    ],
    ['MathJax 2', `<nobr aria-hidden="true">12</nobr><span><math>${half}</math></span>`],
  ])('reads once a formula that %s holds in two forms', async (_, formula) => {
    expect(await texts('a.html', `<p>It is ${formula} full.</p>`)).toEqual(['It is 1/2 full.']);
  });
});

describe('tables', () => {
  it('keeps a value in its column after an empty cell', async () => {
    const table = '<table><tr><td>Store<td>Share<td>Years<tr><td>Ice<td><td>100<tr><td>Air<td>1<td></table>';
    expect(await texts('a.html', table)).toEqual(['Store | Share | Years', 'Ice | | 100', 'Air | 1']);
  });

  it('gives merged cells to every row and column that they cover', async () => {
    const table = `<table><tr><th colspan=3>Bees<tr><th rowspan=2>Caste<th colspan=2>Days<tr><th>least<th>most
      <tr><td rowspan=2>Worker<td>18<td>22<tr><td>19<td>23<tr><td colspan=3>All in summer</table>`;
    expect(await texts('a.html', table)).toEqual([
      'Bees',
      'Caste: Worker; Days least: 18; Days most: 22',
      'Caste: Worker; Days least: 19; Days most: 23',
      'All in summer',
    ]);
  });
});

describe('signs that Markdown could take for markup', () => {
  it.each([
    'A hive has 5*10*2 bees, or a*b*c, or 2**10 less 3**2.',
    'If a <b and c> d, put List<String> in place of <name> here.',
    'The set $\\{a_{1}\\} *b* \\\\ c$ is small.',
    '$$ \\frac{a}{b} = \\{c\\} $$',
  ])('keeps %s', async (sentence) => {
    expect(await texts('a.md', sentence)).toEqual([sentence]);
  });

  it('still reads markup as markup', async () => {
    const source = '> [!NOTE]\n> The *n*th <b>jar</b><br>of CO<sub>2</sub> costs $5 or **$8**<!-- check -->.';
    expect(await texts('a.md', source)).toEqual(['The nth jar of CO₂ costs $5 or $8.']);
  });
});

it('leaves struck-out words out of a web page', async () => {
  expect(await texts('a.html', '<p>It boils at <s>90</s> <strike>95</strike> 100 degrees.</p>')).toEqual([
    'It boils at 100 degrees.',
  ]);
});

it("keeps a caption's number with its words", async () => {
  expect(await texts('a.html', '<p>Figure 2.1. A bee dances. See Table 1. It has more.</p>')).toEqual([
    'Figure 2.1. A bee dances.',
    'See Table 1.',
    'It has more.',
  ]);
});

describe('what only looks like page furniture', () => {
  it.each([
    ['a link as Sphinx writes it', '<a class="reference external" href="https://example.org">the hive</a>'],
    ['a link to a place that starts like a note', '<a href="#fnord">the hive</a>'],
    ['a folded section', '<span hidden="until-found">the hive</span><b style="DISPLAY: NONE">x</b>'],
  ])('keeps %s', async (_, words) => {
    const marks =
      '<sup class="reference">[a]</sup><a class="footnote-reference" href="#id2">2</a><a href="#fn:3">3</a>';
    expect(await texts('a.html', `<p>Bees guard ${words}${marks} all day.</p>`)).toEqual([
      'Bees guard the hive all day.',
    ]);
  });

  it('keeps a heading that is the button of an accordion', async () => {
    const page = await read('a.html', '<h2><button>Castes</button></h2><p>There are three.<button>Copy</button></p>');
    expect(sentencesOf(page)).toMatchObject([{ heading: 'Castes', text: 'There are three.' }]);
  });

  it("keeps a unit's power, which stands where a note's mark could", async () => {
    expect(
      await texts('a.html', '<p>It has 5 miles<sup>2</sup> and 9 metres<sup>3</sup> of water<sup>2</sup>.</p>'),
    ).toEqual(['It has 5 miles² and 9 metres³ of water.']);
  });
});

it('gives no table row that only repeats a merged cell', async () => {
  expect(await texts('a.html', '<table><tr><td rowspan=2>Queen<td>16<tr><td></table>')).toEqual(['Queen | 16']);
});

it.each([
  ['Chrome', 'From: <Saved by Blink>\r\nMIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n\ttype="text/html"'],
  ['Word', 'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"'],
])('says how to save again a page that %s packed into a single file', async (_, headers) => {
  await expect(read('a.mhtml', `${headers}\n\n--b\n\n<p>Bees da=\nnce.</p>`)).rejects.toThrow(/Save it as HTML/);
});
