import { expect, test } from 'vitest';
import { asHtml, QuestionText } from '../../adapters/importers/html-text.js';

function stemOf(html: string): string[] {
  const texts = new QuestionText();
  return [texts.stem(html).stem, ...texts.losses];
}

test.each([
  ['Is 2<span style="vertical-align:super">5</span> the speed<sup>4</sup>?', 'Is 2⁵ the speed⁴?'],
  ['<math><mfrac><mrow><mn>9</mn><mo>-</mo><mn>1</mn></mrow><mn>2</mn></mfrac></math>', '(9-1)/2'],
  ['Which?<ol style="list-style-type: upper-roman"><li><p>Ash</p></li><li>Elm</li></ol>', 'Which?\n\nI. Ash\nII. Elm'],
  ['A <span style="text-decoration: underline;">slow</span> <s>ox</s>', 'A <u>slow</u> o̶x̶'],
  ['Is &lt;u&gt;a&lt;/u&gt; a tag?', 'Is `<u>`a`</u>` a tag?'],
  [
    'Read <a href="https://example.org/a">this</a> or <a href="https://example.org/">example.org</a>.',
    'Read this (https://example.org/a) or example.org.',
  ],
  ['Run <pre><code>if a:<br>&nbsp; b()\n\nc()</code></pre>', 'Run\n\n```\nif a:\n  b()\n\nc()\n```'],
  ['<table><tr><th>x<td>1<td>2<tr><th>y<td><td>4</table>', 'x | 1 | 2\ny | | 4'],
  ['Which is <b>not</b> a tree?', 'Which is not a tree?'],
  [asHtml('Is `a*b*c` **odd**?', 'markdown'), 'Is `a*b*c` odd?'],
])('an imported question keeps %s', (html, text) => {
  expect(stemOf(html)).toEqual([text]);
});

test.each([
  ['See <a href="@@PLUGINFILE@@/map.pdf">the map</a>.', 'See the map.', /map\.pdf/],
  ['Name the word in bold: a <b>red</b> hen.', 'Name the word in bold: a red hen.', /bold type/],
  ['Hear <audio src="a.mp3"></audio>', 'Hear [audio]', /audio/],
  ['{mlang de}Wer?{mlang}{mlang en}Who?{mlang}', 'Wer?', /"de" was kept, and "en" left out/],
])('an imported question names what it loses of %s', (html, text, loss) => {
  expect(stemOf(html)).toEqual([text, expect.stringMatching(loss)]);
});

test('a question keeps one language in all of its texts', () => {
  const version = (language: string, text: string): string =>
    `<span lang="${language}" class="multilang">${text}</span>`;
  const texts = new QuestionText();
  expect(texts.stem(`${version('en', 'Who?')} ${version('fr', 'Qui ?')}`).stem).toBe('Who?');
  expect(texts.option(version('fr', 'Un roi') + version('en', 'A king'))).toBe('A king');
  expect(texts.losses).toHaveLength(1);
});
