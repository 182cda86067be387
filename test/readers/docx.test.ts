import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { read, sentencesOf, texts } from './reading.js';

const NAMESPACES = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
  xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" xmlns:v="urn:schemas-microsoft-com:vml"
  xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"`;

const run = (text: string, format = ''): string =>
  `<w:r><w:rPr>${format}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const paragraph = (...content: string[]): string => `<w:p>${content.join('')}</w:p>`;
const row = (cells: string[], format = ''): string =>
  `<w:tr><w:trPr>${format}</w:trPr>${cells.map((cell) => `<w:tc>${paragraph(run(cell))}</w:tc>`).join('')}</w:tr>`;

function docx(body: string, parts: Record<string, string> = {}): Uint8Array {
  const files = { 'word/document.xml': `<w:document ${NAMESPACES}><w:body>${body}</w:body></w:document>`, ...parts };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])));
}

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
  const maths = (text: string): string => `<m:r><m:t>${text}</m:t></m:r>`;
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
