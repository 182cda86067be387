import { describe, expect, it } from 'vitest';
import { read, sentencesOf, texts } from './reading.js';

const SHEET = '<style>.up{vertical-align:super} ol.r{list-style:lower-roman}</style>';
const HALF = '<mfrac><mn>1</mn><mn>2</mn></mfrac>';

describe('a page', () => {
  it.each([
    ['2 <font face="Symbol">m</font>s <span style="font-family:\'Symbol\',serif">£ p</span>', '2 μs ≤ π'],
    ['10<span class="up">4</span> or 10<i style="position:relative;top:-.4em">5</i>', '10⁴ or 10⁵'],
    ['e<sup>k</sup><sup>t</sup> or 2<sup>n<sup>2</sup></sup> or a<sub>n</sub>b', 'e^(kt) or 2^(n²) or a_n b'],
    ['the 3<sup>rd</sup>, at 45<sup>o</sup>', 'the 3rd, at 45°'],
    ['π × width<sup>2</sup>', 'π × width²'],
    ['1<sup>3</sup>&frasl;<sub>4</sub> or 0.<span style="text-decoration:overline">27</span>', '1 3/4 or 0.2̅7̅'],
    ['√<span style="border-top:1px solid">x + 9</span> or √<i class="overline">25</i>', '√(x + 9) or √25'],
    [
      '√<i class="overline">a<sup>2</sup>+b<sup>2</sup></i> or <i class="overline">z<sup>2</sup></i>',
      '√(a²+b²) or bar(z²)',
    ],
    [`3<math>${HALF}</math> or <math><mn>8</mn><mo>÷</mo>${HALF}</math>`, '3 1/2 or 8÷(1/2)'],
    ['<math><mn>2</mn><mroot><mn>8</mn><mn>3</mn></mroot><mi>x</mi></math>', '2 ³√8 x'],
    ['<math><mfenced><mfrac linethickness="0"><mn>7</mn><mn>3</mn></mfrac></mfenced></math>', 'C(7, 3)'],
    ['<m:math><m:mover><m:mi>x</m:mi><m:mo>‾</m:mo></m:mover></m:math>', 'x̄'],
    [
      '<span class="frac">1<span class="num">2</span><span class="sr-only">/</span><span class="den">3</span></span>',
      '1 2/3',
    ],
    ['<img class="equation_image" alt="LaTeX: a^2">', '\\(a^2\\)'],
    ['<img src="https://example.org/svg.latex?b%5E2">', '\\(b^2\\)'],
    ['<img data-mathml="«math»«msqrt»«mn»5«/mn»«/msqrt»«/math»">', '√5'],
    [
      '<span class="MathJax_Preview">c</span><span class="MathJax">c2</span><script type="math/tex">c^2</script>',
      '\\(c^2\\)',
    ],
    ['<u>under </u>and <code>a  $b</code>', '<u>under</u> and `a $b`'],
  ])('keeps %s', async (html, text) => {
    const document = await read('a.html', `${SHEET}<p>It is ${html} here.</p>`);
    expect([...sentencesOf(document).map(({ text }) => text), ...document.warnings]).toEqual([`It is ${text} here.`]);
  });

  it.each([
    ['<mjx-container><svg></svg></mjx-container>', '[formula]', /formula is only drawn/],
    ['<span class="katex"><span class="katex-html">12</span></span>', '[formula]', /formula is only drawn/],
    ['<img src="a.gif" alt="a loop">', '[image: a loop]', /Pictures.*a loop/],
    ['<a href="https://example.org/a">this</a>', 'this', /example\.org\/a/],
    ['water<sup>4</sup>', 'water', /notes.*water⁴/],
  ])('names what it cannot keep of %s', async (html, text, warning) => {
    const document = await read('a.html', `<p>It is ${html} here.</p>`);
    expect(sentencesOf(document)[0]?.text).toBe(`It is ${text} here.`);
    expect(document.warnings).toEqual([expect.stringMatching(warning)]);
  });

  it('keeps the labels of lists', async () => {
    const page = `${SHEET}<ol type="A" start="2"><li>Ant<ol class="r"><li><p>Red<li value="4">Black</ol><li>Bee</ol><ul><li>Wasp</ul>`;
    expect(await texts('a.html', page)).toEqual(['B. Ant', 'i. Red', 'iv. Black', 'C. Bee', 'Wasp']);
  });

  it('keeps the indents of code, and reads preformatted prose as prose', async () => {
    expect(await texts('a.html', '<pre>\nif a:\n\n    b()\n</pre><pre>Bees dance\n  well. Ants do not.</pre>')).toEqual(
      ['```\nif a:\n\n    b()\n```', 'Bees dance well.', 'Ants do not.'],
    );
  });

  it('underlines each sentence of a stretch by itself', async () => {
    expect(await texts('a.html', '<p>Bees <u>dance. Ants</u> march.</p>')).toEqual([
      'Bees <u>dance.</u>',
      '<u>Ants</u> march.',
    ]);
  });
});

it.each([
  'The set \\(\\{a, b\\}\\) has \\[a_1 * b_1 * c\\] in it.',
  'There are $k! \\cdot N$ ways, or \\(p. Q\\), or 4! = 24, or n! K of them.',
  'Type `a. B` or `[^a-z]` there.',
])('Markdown keeps as one sentence: %s', async (sentence) => {
  expect(await texts('a.md', sentence)).toEqual([sentence]);
});

it('Markdown keeps a formula of several lines, and escaped brackets are not one', async () => {
  expect(await texts('a.md', '$$\na\n- b \\\\\n= c\n$$\n\nSee \\[12\\] \\(and more\\).')).toEqual([
    '$$ a - b \\\\ = c $$',
    'See [12] (and more).',
  ]);
});

it('cuts a very long sentence outside its formula', async () => {
  const formula = `$${'x + '.repeat(120)}y$`;
  const sentences = await texts('a.txt', `${'so '.repeat(160)}${formula} ${'so '.repeat(160)}`);
  expect(sentences.filter((sentence) => sentence.includes('$'))).toEqual([expect.stringContaining(formula)]);
});

it.each([
  ['a.md', `${'>'.repeat(5000)} a`, /^a\.md: .*limit of 50 deep/],
  ['a.md', `${'- '.repeat(5000)}a`, /^a\.md: .*limit of 50 deep/],
  ['a.html', `${'<div>'.repeat(5000)}a`, /^a\.html: .*limit of 1,000 deep/],
])('refuses %s when it is nested too deep', async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

it('keeps marks that close nothing', async () => {
  expect((await texts('a.md', '*a _b '.repeat(3000))).join(' ')).toBe('*a _b '.repeat(3000).trim());
});
