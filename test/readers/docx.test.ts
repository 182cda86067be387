import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { read, sentencesOf, texts } from './reading.js';
import { docx, maths, NAMESPACES, paragraph, run } from './word-xml.js';

const row = (cells: string[], format = ''): string =>
  `<w:tr><w:trPr>${format}</w:trPr>${cells.map((cell) => `<w:tc>${paragraph(run(cell))}</w:tc>`).join('')}</w:tr>`;

it('accepts tracked changes, and says so', async () => {
  const body = paragraph(
    run('Bees have '),
    '<w:del><w:r><w:delText>two</w:delText></w:r></w:del>',
    `<w:ins>${run('four')}</w:ins><w:moveFrom>${run(' thin')}</w:moveFrom><w:moveTo>${run(' clear')}</w:moveTo>`,
    run(' wings.'),
  );
  expect(await texts('a.docx', docx(body))).toEqual(['Bees have four clear wings.']);
  expect((await read('a.docx', docx(body))).warnings).toEqual([expect.stringContaining('tracked changes')]);
});

it('keeps notes, comments and hidden text out of sentences', async () => {
  const marks = '<w:r><w:footnoteReference w:id="1"/></w:r><w:r><w:commentReference w:id="1"/></w:r>';
  const body = paragraph(
    run('Bees'),
    marks,
    run(' (answer: yes)', '<w:vanish/>'),
    run(' dance.', '<w:vanish w:val="0"/>'),
  );
  const parts = {
    'word/footnotes.xml': `<w:footnotes ${NAMESPACES}><w:footnote w:id="1">${paragraph(run('A note.'))}</w:footnote></w:footnotes>`,
    'word/comments.xml': `<w:comments ${NAMESPACES}><w:comment w:id="1">${paragraph(run('Check.'))}</w:comment></w:comments>`,
  };
  expect(await texts('a.docx', docx(body, parts))).toEqual(['Bees dance.']);
});

it('reads a text box once, after the paragraph that anchors it', async () => {
  const box = `<w:txbxContent>${paragraph(run('Drones have no sting.'))}</w:txbxContent>`;
  const shape = `<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing>${box}</w:drawing></mc:Choice>
    <mc:Fallback><w:pict><v:shape><v:textbox>${box}</v:textbox></v:shape></w:pict></mc:Fallback></mc:AlternateContent></w:r>`;
  expect(await texts('a.docx', docx(paragraph(run('Workers '), shape, run('sting.'))))).toEqual([
    'Workers sting.',
    'Drones have no sting.',
  ]);
});

it('reads a table by rows, under its heading', async () => {
  const heading = paragraph('<w:pPr><w:pStyle w:val="Heading1"/></w:pPr>', run('Castes'));
  const table = `<w:tbl>${row(['Caste', 'Days'], '<w:tblHeader/>')}${row(['Queen', '16'])}</w:tbl>`;
  expect(sentencesOf(await read('a.docx', docx(heading + table)))).toMatchObject([
    { text: 'Caste: Queen; Days: 16', heading: 'Castes' },
  ]);
});

it('leaves out the table of contents, and takes a short typed line above prose for a heading', async () => {
  const styles = `<w:styles ${NAMESPACES}><w:style w:type="paragraph" w:styleId="TOC1"><w:name w:val="toc 1"/></w:style></w:styles>`;
  const contents = paragraph('<w:pPr><w:pStyle w:val="TOC1"/></w:pPr>', run('Castes 3'));
  const body =
    contents + paragraph(run('Castes')) + paragraph(run('A hive has workers, drones and a queen. '.repeat(4)));
  const document = await read('a.docx', docx(body, { 'word/styles.xml': styles }));
  expect(document).toMatchObject({ title: 'Castes', segments: [{ heading: 'Castes' }] });
});

it('writes equations, subscripts and exponents on the line', async () => {
  const square = `<m:sSup><m:e>${maths('x')}</m:e><m:sup>${maths('2')}</m:sup></m:sSup>`;
  const root = `<m:rad><m:deg/><m:e>${maths('3')}</m:e></m:rad>`;
  const equation = `<m:oMath><m:f><m:num>${square}${maths('+1')}</m:num><m:den>${maths('2')}</m:den></m:f>${maths('&lt;')}${root}</m:oMath>`;
  const body = paragraph(
    run('For CO'),
    run('2', '<w:vertAlign w:val="subscript"/>'),
    run(' we need '),
    equation,
    run('.'),
  );
  expect(await texts('a.docx', docx(body))).toEqual(['For CO₂ we need (x²+1)/2 < √3.']);
});

it.each([
  ['an empty document', docx(paragraph()), /^a\.docx: the document is empty/],
  [
    'a file that is cut off',
    docx(paragraph(run('Bees dance.'))).subarray(0, 120),
    /^a\.docx: the DOCX file is damaged/,
  ],
  ['a workbook', zipSync({ 'xl/workbook.xml': strToU8('<a/>') }), /^a\.docx: this is an Excel workbook/],
  ['an old .doc', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /^a\.docx: this is an old Office file.*Save it as \.docx/],
  ['a saved error page', '<html><p>Please sign in.</p></html>', /^a\.docx: this is not a DOCX file/],
])('names the cause for %s', async (_, bytes, message) => {
  await expect(read('a.docx', bytes)).rejects.toThrow(message);
});

it('refuses text that unzips past the limit', async () => {
  const bomb = zipSync({ 'word/document.xml': new Uint8Array(65 * 1024 * 1024) }, { level: 1 });
  await expect(read('a.docx', bomb)).rejects.toThrow(/unzipped text is over the limit of 64 MB/);
});

it('leaves out struck-out text, and says so', async () => {
  const body = paragraph(
    run('It boils at '),
    run('90 ', '<w:strike/>'),
    run('95 ', '<w:dstrike w:val="true"/>'),
    run('100 degrees.', '<w:strike w:val="false"/>'),
  );
  expect(await texts('a.docx', docx(body))).toEqual(['It boils at 100 degrees.']);
  expect((await read('a.docx', docx(body))).warnings).toEqual(['Struck-out text was left out.']);
});

it('keeps the whole part of a mixed number apart from its fraction', async () => {
  const number = (digits: string): string => `<m:r><m:t>${digits}</m:t></m:r>`;
  const half = `<m:f><m:num>${number('1')}</m:num><m:den>${number('2')}</m:den></m:f>`;
  const body = paragraph(run('Add '), `<m:oMath>${number('2')}${half}</m:oMath>`, run(' cups.'));
  expect(await texts('a.docx', docx(body))).toEqual(['Add 2 1/2 cups.']);
});

const font = (name: string): string => `<w:rFonts w:ascii="${name}" w:hAnsi="${name}"/>`;
const equation = (content: string): string => `<m:oMath>${content}</m:oMath>`;
const field = (instruction: string, result = ''): string =>
  ['begin', `<w:r><w:instrText>${instruction}</w:instrText></w:r>`, 'separate', run(result), 'end']
    .map((part) => (part.startsWith('<') ? part : `<w:r><w:fldChar w:fldCharType="${part}"/></w:r>`))
    .join('');
const STYLES = `<w:styles ${NAMESPACES}><w:style w:styleId="Greek"><w:rPr>${font('Symbol')}</w:rPr></w:style>
  <w:style w:styleId="Unit"><w:basedOn w:val="Greek"/></w:style></w:styles>`;

it.each([
  ['4 μg', run('4 ') + run('m', font('Symbol')) + run('g')],
  ['9 Ω', run('9 ') + run('W', '<w:rStyle w:val="Unit"/>')],
  ['x≥π', `${run('x')}${run('\uF0B3', font('Symbol'))}<w:r><w:sym w:font="Symbol" w:char="F070"/></w:r>`],
  ['✓ α', run('ü ', font('Wingdings')) + field('SYMBOL 97 \\f "Symbol" \\s 12', 'a')],
  ['10⁵', run('10') + run('5', '<w:position w:val="8"/>')],
  ['O₂', run('O') + run('2', '<w:position w:val="-2"/><w:sz w:val="19"/>')],
  ['a pasted line', run('a ', '<w:sz w:val="22"/>') + run('pasted line', '<w:position w:val="1"/><w:sz w:val="22"/>')],
  ['3 1/4', run('3') + field(' EQ \\F(1,4) ')],
  ['(1,5)/(√2)', field('eq \\f(1,5;\\r(;2))')],
  ['³√8 and A̅B̅', `<w:fldSimple w:instr="EQ \\R(3,8)"/>${run(' and ')}${field('EQ \\x \\to(AB)')}`],
  ['x̄+y²', field('EQ \\O(x,¯)+y\\s\\up6(2)')],
  ['p̂', equation(`<m:acc><m:e>${maths('p')}</m:e></m:acc>`)],
  ['¹⁴C', equation(`<m:sPre><m:sub/><m:sup>${maths('14')}</m:sup><m:e>${maths('C')}</m:e></m:sPre>`)],
  [
    'C(n, k)',
    equation(
      `<m:d><m:e><m:f><m:fPr><m:type m:val="noBar"/></m:fPr><m:num>${maths('n')}</m:num><m:den>${maths('k')}</m:den></m:f></m:e></m:d>`,
    ),
  ],
])('reads %s', async (text, content) => {
  const bytes = docx(paragraph(run('It is '), content, run(' here.')), { 'word/styles.xml': STYLES });
  const document = await read('a.docx', bytes);
  expect([sentencesOf(document)[0]?.text, ...document.warnings]).toEqual([`It is ${text} here.`]);
});

it.each([
  ['[formula]', '<w:r><w:object><o:OLEObject ProgID="Equation.3"/></w:object></w:r>', /old-style equations/],
  ['[image]', '<w:r><w:drawing><wp:inline><a:blip/></wp:inline></w:drawing></w:r>', /Pictures/],
  ['\\q(1)', field('EQ \\q(1)'), /EQ field/],
  ['\uF0A1', run('\uF0A1', font('Unheard Of')), /signs could not be read/],
  ['this', field('HYPERLINK "https://example.org/a"', 'this'), /example\.org\/a/],
])('shows %s and says what it could not keep', async (text, content, warning) => {
  const document = await read('a.docx', docx(paragraph(run('It is '), content, run(' here.'))));
  expect(sentencesOf(document)[0]?.text).toBe(`It is ${text} here.`);
  expect(document.warnings[0]).toMatch(warning);
});

it('labels list entries as Word does, across paragraphs and restarts', async () => {
  const level = (depth: number, format: string, text: string): string =>
    `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
  const numbering = `<w:numbering ${NAMESPACES}>
    <w:abstractNum w:abstractNumId="0">${level(0, 'upperRoman', '%1.')}${level(1, 'lowerLetter', '(%2)')}</w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
    <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride></w:num></w:numbering>`;
  const entry = (list: number, depth: number): string =>
    paragraph(`<w:pPr><w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr></w:pPr>`, run('Bee'));
  const body = [entry(1, 0), entry(1, 1), entry(1, 1), paragraph(run('So.')), entry(1, 0), entry(1, 1), entry(2, 0)];
  expect((await texts('a.docx', docx(body.join(''), { 'word/numbering.xml': numbering }))).join(' ')).toBe(
    'I. Bee (a) Bee (b) Bee So. II. Bee (a) Bee IX. Bee',
  );
});

it('keeps the lines of code, but reads a document that is all in Courier as prose', async () => {
  const typed = (text: string): string => paragraph(run(text, font('Courier New')));
  const code = paragraph(run('What is printed?')) + typed('if a:') + typed('    b()');
  expect(await texts('a.docx', docx(code))).toEqual(['What is printed?', '```\nif a:\n    b()\n```']);
  expect(await texts('a.docx', docx(typed('Scene one') + typed('Bees dance.')))).toEqual(['Scene one', 'Bees dance.']);
});

it('gives a merged cell to each of its rows', async () => {
  const line = (merge: string, name: string, days: string): string =>
    `<w:tr><w:tc><w:tcPr>${merge}</w:tcPr>${paragraph(run(name))}</w:tc><w:tc>${paragraph(run(days))}</w:tc></w:tr>`;
  const table = `<w:tbl>${line('<w:vMerge w:val="restart"/>', 'Worker', '18')}${line('<w:vMerge/>', '', '19')}</w:tbl>`;
  expect(await texts('a.docx', docx(table))).toEqual(['Worker | 18', 'Worker | 19']);
});

it('reads a document whose namespace has another prefix', async () => {
  const xml = `<w:document ${NAMESPACES}><w:body>${paragraph(run('Bees dance.'))}</w:body></w:document>`;
  const renamed = xml.replace(/\bw(?=[:=])/g, 'ns0');
  expect(await texts('a.docx', zipSync({ 'word/document.xml': strToU8(renamed) }))).toEqual(['Bees dance.']);
});

it('refuses more paragraphs than the limit', async () => {
  await expect(read('a.docx', docx('<w:p/>'.repeat(100_001)))).rejects.toThrow(
    /^a\.docx: .*limit of 100,000 paragraphs/,
  );
});
