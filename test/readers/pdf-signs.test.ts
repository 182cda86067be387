import { expect, it } from 'vitest';
import { makePdf, rule, text } from './make-pdf.js';
import { read, texts } from './reading.js';

const Y = 100;

/** One line, whose stretches are in the fonts that they name. */
function line(...stretches: (string | [font: string, codes: string])[]): string[] {
  let x = 72;
  return stretches.map((stretch) => {
    const [font, words] = typeof stretch === 'string' ? ['', stretch] : stretch;
    x += words.length * 6;
    return text(words, x - words.length * 6, Y, { font });
  });
}

const small = (words: string, x: number, y: number): string => text(words, x, y, { size: 7, font: 'CMMI7' });

it.each<[string, string[]]>([
  ['So 1 ≤ t and u ≥ 2.', line('So 1 ', ['MSAM10', '6'], ' t and u ', ['MSAM10', '>'], ' 2.')],
  ['So x ≠ 3 in △ABC.', line('So x ', ['CMSY10', '6'], '= 3 in ', ['CMSY10', '4'], 'ABC.')],
  ['So ℤ has ℓ parts.', line('So ', ['MSBM10', 'Z'], ' has ', ['CMMI10', '`'], ' parts.')],
  ['It is 3 μs at 9 Ω.', line('It is 3 ', ['OpenSymbol', 'm'], 's at 9 ', ['EuclidSymbol', 'W'], '.')],
  ['Bees dance.', line(['MonotypeSorts', 'u'], ' Bees dance.')],
  ['Bees dance.', line(['Wingdings2', 'E'], ' Bees dance.')],
  [
    'It grows as e^(2kt) at first.',
    [...line('It grows as e'), text('2', 150, 96, { size: 7 }), small('kt', 154.2, 96), text('at first.', 169, Y)],
  ],
  [
    'We eat 2 1/4 cups.',
    [...line('We eat 2'), small('1', 121, 96), rule(121, 97.5, 4.2), small('4', 121, 103.5), text('cups.', 131, Y)],
  ],
  ['It is 0.6̅ or so.', [...line('It is 0', ['CMMI10', '.'], '6 or so.'), rule(120, 92, 6)]],
  [
    'It is √(a+b) or so.',
    [...line('It is'), text('p', 108, 92, { font: 'CMSY10' }), rule(114, 92, 18), text('a+b or so.', 114, Y)],
  ],
  // A browser draws last what CSS has shifted.
  ['All the H₂O is here.', [...line('All the H'), text('O is here.', 130.2, Y), text('2', 126, 102, { size: 7 })]],
])('reads %s', async (sentence, page) => {
  expect(await texts('a.pdf', makePdf([page]))).toEqual([sentence]);
});

it('warns of a formula in rows that it cannot put on one line', async () => {
  const page = [
    ...line('The vector is '),
    text('x', 160, 94, { font: 'CMMI10' }),
    text('y', 160, 106, { font: 'CMMI10' }),
  ];
  expect((await read('a.pdf', makePdf([page]))).warnings).toEqual([
    expect.stringMatching(/^Page 1 .*formulas in several rows/),
  ]);
});
