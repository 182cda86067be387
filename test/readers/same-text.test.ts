import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readBankFile } from '../../adapters/importers/index.js';
import { texts } from './reading.js';
import { docx, maths, NAMESPACES, paragraph, run } from './word-xml.js';

/** One thing as a page and as Word write it, and as it should read. */
interface Written {
  html: string;
  word: string;
  text: string;
}

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const inOrder = (parts: Written[], gap: Written): Written => {
  const all = (form: keyof Written): string => parts.map((part) => part[form]).join(gap[form]);
  return { html: all('html'), word: all('word'), text: all('text') };
};
const plain = (text: string): Written => ({ html: escaped(text), word: run(escaped(text)), text });
const digits = (number: number, forms: string): string =>
  String(number).replace(/\d/g, (digit) => forms.charAt(Number(digit)));

const number = fc.integer({ min: 2, max: 99 });
const letter = fc.constantFrom('x', 'y', 'k', 'θ');
const atom = fc
  .oneof(number.map(String), letter)
  .map((text): Written => ({ html: `<mi>${text}</mi>`, word: maths(text), text }));
const bracketed = ({ text }: Written): string => (/^(?:\d+|.)$/.test(text) ? text : `(${text})`);

const { formula } = fc.letrec<{ formula: Written }>((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3 },
    atom,
    fc.tuple(tie('formula'), tie('formula')).map(([a, b]) => ({
      html: `<mrow>${a.html}<mo>+</mo>${b.html}</mrow>`,
      word: a.word + maths('+') + b.word,
      text: `${a.text}+${b.text}`,
    })),
    fc.tuple(tie('formula'), tie('formula')).map(([a, b]) => ({
      html: `<mfrac>${a.html}${b.html}</mfrac>`,
      word: `<m:f><m:num>${a.word}</m:num><m:den>${b.word}</m:den></m:f>`,
      text: `${bracketed(a)}/${bracketed(b)}`,
    })),
    tie('formula').map((a) => ({
      html: `<msqrt>${a.html}</msqrt>`,
      word: `<m:rad><m:deg/><m:e>${a.word}</m:e></m:rad>`,
      text: `√${bracketed(a)}`,
    })),
    fc.tuple(atom, number).map(([a, power]) => ({
      html: `<msup>${a.html}<mn>${power}</mn></msup>`,
      word: `<m:sSup><m:e>${a.word}</m:e><m:sup>${maths(String(power))}</m:sup></m:sSup>`,
      text: a.text + digits(power, '⁰¹²³⁴⁵⁶⁷⁸⁹'),
    })),
    number.map((repeated) => ({
      html: `<mover><mn>${repeated}</mn><mo>¯</mo></mover>`,
      word: `<m:bar><m:barPr><m:pos m:val="top"/></m:barPr><m:e>${maths(String(repeated))}</m:e></m:bar>`,
      text: String(repeated).replace(/\d/g, '$&\u0305'),
    })),
  ),
}));

const word = fc.constantFrom('bees', 'café', 'R&D', 'a<b', '50%', 'well-known', '“yes”');
const script = (base: string, text: string, way: 'super' | 'sub', byCss: boolean, reads: string): Written => ({
  html:
    base +
    (byCss ? `<span style="vertical-align:${way}">${text}</span>` : `<${way.slice(0, 3)}>${text}</${way.slice(0, 3)}>`),
  word:
    run(base) +
    run(text, byCss ? `<w:position w:val="${way === 'sub' ? -6 : 6}"/>` : `<w:vertAlign w:val="${way}script"/>`),
  text: base + reads,
});
const piece: fc.Arbitrary<Written> = fc.oneof(
  word.map(plain),
  word.map((text) => ({ html: `<b>${escaped(text)}</b>`, word: run(escaped(text), '<w:b/>'), text })),
  word.map((text) => ({
    html: `<u>${escaped(text)}</u>`,
    word: run(escaped(text), '<w:u w:val="single"/>'),
    text: `<u>${text}</u>`,
  })),
  fc.constantFrom('a.b', '$x.$y', 'i<n').map((code) => ({
    html: `<code>${escaped(code)}</code>`,
    word: run(escaped(code), '<w:rFonts w:ascii="Consolas"/>'),
    text: `\`${code}\``,
  })),
  fc.constantFrom(['m', 'μ'], ['W', 'Ω'], ['£', '≤']).map(([code, text]) => ({
    html: `<font face="Symbol">${code}</font>`,
    word: run(code, '<w:rFonts w:ascii="Symbol"/>'),
    text,
  })),
  fc
    .tuple(number, fc.boolean())
    .map(([power, byCss]) => script('10', `${power}`, 'super', byCss, digits(power, '⁰¹²³⁴⁵⁶⁷⁸⁹'))),
  fc
    .tuple(number, fc.boolean())
    .map(([index, byCss]) => script('H', `${index}`, 'sub', byCss, digits(index, '₀₁₂₃₄₅₆₇₈₉'))),
  fc.tuple(letter, fc.boolean()).map(([rate, byCss]) => script('e', `${rate}t`, 'super', byCss, `^(${rate}t)`)),
  formula.map(({ html, word, text }) => ({ html: `<math>${html}</math>`, word: `<m:oMath>${word}</m:oMath>`, text })),
);
const sentence = fc
  .array(piece, { minLength: 1, maxLength: 5 })
  .map((pieces) => inOrder([plain('Take'), ...pieces, plain('now.')], plain(' ')));

const LISTS = [
  { type: '1', format: 'decimal', labels: ['1', '2', '3'] },
  { type: 'a', format: 'lowerLetter', labels: ['a', 'b', 'c'] },
  { type: 'I', format: 'upperRoman', labels: ['I', 'II', 'III'] },
];

it('marked-up text reads the same from HTML, DOCX and Moodle XML', async () => {
  const property = fc.asyncProperty(
    sentence,
    fc.array(sentence, { maxLength: 3 }),
    fc.constantFrom(...LISTS),
    async (opening, entries, list) => {
      const html = `<p>${opening.html}</p><ol type="${list.type}">${entries.map((entry) => `<li>${entry.html}</li>`).join('')}</ol>`;
      const numbered = '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>';
      const wordFile = docx(
        paragraph(opening.word) + entries.map((entry) => paragraph(numbered, entry.word)).join(''),
        {
          'word/numbering.xml': `<w:numbering ${NAMESPACES}><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:abstractNum w:abstractNumId="0">
        <w:lvl w:ilvl="0"><w:numFmt w:val="${list.format}"/><w:lvlText w:val="%1."/></w:lvl></w:abstractNum></w:numbering>`,
        },
      );
      const moodle = `<quiz><question type="multichoice"><questiontext format="html"><text>${escaped(html)}</text></questiontext>
      <answer fraction="100"><text>Yes</text></answer><answer fraction="0"><text>No</text></answer></question></quiz>`;
      const question = (await readBankFile({ name: 'a.xml', bytes: Buffer.from(moodle) })).items[0]!.content;

      const expected = [opening.text, ...entries.map(({ text }, index) => `${list.labels[index]}. ${text}`)];
      expect(await texts('a.html', html)).toEqual(expected);
      expect(await texts('a.docx', wordFile)).toEqual(expected);
      expect([
        ...question.stem.split(/\n+/),
        ...question.warnings.filter(({ rule }) => rule === 'not_imported'),
      ]).toEqual(expected);
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 150 });
});
