import fc from 'fast-check';
import { expect, it } from 'vitest';
import { markCode, splitMarks } from '../../domain/text/marks.js';

it.each([
  'In PHP, what is $a.$b when $a=1 and $b=2?',
  'Call max($x,$y), then $list[$i] or $user->$field.',
  'Run echo $HOME/$USER or $first$last.',
  'Copy =$A$1+$B$2 down.',
  'It costs $5 and $8, or $8 or 5$.',
  'The tag <u> underlines, and <b>this</b> is text.',
  "He said `yes' and `no' in turn.",
])('leaves as text: %s', (text) => {
  expect(splitMarks(text)).toEqual([text]);
});

it('finds formulas, code and underlining, and no formula in code', () => {
  expect(splitMarks('The $n$th <u>term \\(a_n\\)</u> of `$a$ <u>x</u>`:\n\n```\nif x:\n\n    $y$\n```')).toEqual([
    'The ',
    { latex: 'n', display: false },
    'th ',
    { underlined: ['term ', { latex: 'a_n', display: false }] },
    ' of ',
    { code: '$a$ <u>x</u>', block: false },
    ':\n\n',
    { code: 'if x:\n\n    $y$', block: true },
  ]);
});

it('reads back any code that it marked', () => {
  const code = fc.stringMatching(/^[a-z`$<][a-z `$<>\\(]{0,12}[a-z`$)]$/);
  fc.assert(
    fc.property(code, fc.boolean(), (code, block) => {
      expect(splitMarks(markCode({ code, block }))).toEqual([{ code, block }]);
    }),
    { seed: 1 },
  );
});
