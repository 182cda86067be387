// Plain problems about a polygon's angles and sides.
import { printTerm } from '../../expression/print-term.js';
import { readExpression } from '../../expression/read-expression.js';
import { ASKING, FILLERS, need, type Phrase, reader, specOf, type Wording } from '../../formulas/scan.js';
import type { FigureSpec } from '../../spec.js';

type Token =
  | { is: 'measure' | 'value' | 'relation'; text: string }
  | { is: 'list'; text: string; angles: string[] }
  | { is: 'ask' | 'regular' | 'polygon' | 'sides' | 'stop'; text?: undefined };

const NAMES = 'triangle quadrilateral pentagon hexagon heptagon octagon nonagon decagon hendecagon dodecagon'.split(
  ' ',
);
const TIMES = 'two three four five six seven eight nine ten eleven'.split(' ');
const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?)`;
const DEGREES = '(?:°| degrees)';
const SUM = String.raw`\d*x(?: ?[+-] ?\d+)?`;
const ANGLE = String.raw`(?:\(${SUM}\)|${SUM}|\d+(?:\.\d+)?)°?`;
const SIZE = '(?:(?:size|measure) of )?(?:each|an|one|the|every|its)? ?(?:of (?:the|its) )?';

const measure = (name: string): Token => ({ is: 'measure', text: `${name}(P)` });
const plain = (text: string): string => printTerm(need(readExpression(text.replace('°', ''))));
const counted = (count: string): Token[] => [{ is: 'sides' }, { is: 'value', text: count }];

const PHRASES: Phrase<Token>[] = [
  ['(?:convex )?polygon', () => ({ is: 'polygon' })],
  ['regular', () => ({ is: 'regular' })],
  [`(?:convex )?(${NAMES.join('|')})`, (name) => [{ is: 'polygon' }, ...counted(String(NAMES.indexOf(name) + 3))]],
  ['(?:convex )?(\\d+)-gon', (count) => [{ is: 'polygon' }, ...counted(count)]],
  ['(\\d+)(?:[- ]sided| sides)', counted],
  ['(\\d+) diagonals', (text) => [measure('diagonalCount'), { is: 'value', text }]],
  ['(?:n|number of) sides|value of n', () => measure('sideCount')],
  ['(?:has|with) n sides|n-sided'],
  ['number of diagonals', () => measure('diagonalCount')],
  [
    'how many (sides|diagonals)(?: does| are there in)?',
    (what) => [{ is: 'ask' }, measure(what === 'sides' ? 'sideCount' : 'diagonalCount')],
  ],
  [
    `${SIZE}(interior|exterior|internal|external) angles?(?: measure)?`,
    (which) => measure(`${which.slice(0, 5)}iorAngle`),
  ],
  [
    'sum of (?:the measures of )?(?:all )?(?:the |its )?(?:interior |internal )?angles?(?: measures)?|(?:interior )?angle sum',
    () => measure('angleSum'),
  ],
  [
    '(?:the )?(?:interior )?angles (?:of (?:a|the) (?:convex )?polygon )?(?:add up to|sum to|total)',
    () => [{ is: 'polygon' }, measure('angleSum')],
  ],
  [
    `(${ANGLE}(?:(?:,|,? and) ${ANGLE}){2,})`,
    (list) => ({ is: 'list', text: '', angles: list.split(/,? and |, /).map(plain) }),
  ],
  ['angles', () => measure('interiorAngle')],
  ['(?:value of )?x', () => ({ is: 'measure', text: 'x' })],
  [`(${NUMBER})${DEGREES}?`, (text) => ({ is: 'value', text: text.replaceAll(',', '') })],
  [
    `(twice)|(\\d+|${TIMES.join('|')}) times`,
    (twice, count) => ({ is: 'relation', text: `${twice ? 2 : Number(count) || TIMES.indexOf(count) + 2}*` }),
  ],
  [`(${NUMBER})${DEGREES} (?:more|greater|larger|bigger) than`, (amount) => ({ is: 'relation', text: `${amount} + ` })],
  [ASKING, () => ({ is: 'ask' })],
  ['[.?]', () => ({ is: 'stop' })],
  ['each|in|as large as'],
  FILLERS,
];

function specFrom(tokens: Token[], wording: Wording): FigureSpec {
  const isRegular = tokens.some(({ is }) => is === 'regular');
  need(tokens.some(({ is }) => is === 'polygon') && !wording.pi);
  const counts = tokens.flatMap(({ is }, index) => (is === 'sides' ? (tokens[index + 1]?.text ?? '') : []));
  const rest = tokens.filter(
    ({ is }, index) => !['regular', 'polygon', 'sides'].includes(is) && tokens[index - 1]?.is !== 'sides',
  );
  const facts: string[] = [];
  let ask: string | undefined;
  while (rest.length > 0) {
    const [first, second, third] = rest;
    const shape = rest
      .slice(0, 3)
      .map(({ is }) => is)
      .join(' ');
    if (first?.is === 'stop' || shape.startsWith('ask ask')) rest.shift();
    else if (shape.startsWith('ask measure')) ask = need(!ask && rest.splice(0, 2)[1]?.text);
    else if (shape.startsWith('measure value'))
      facts.push(
        rest
          .splice(0, 2)
          .map(({ text }) => text)
          .join(' = '),
      );
    else if (shape === 'measure relation measure')
      facts.push(`${rest.splice(0, 3)[0]?.text} = ${second?.text}${third?.text}`);
    else {
      const { angles } = need(second?.is === 'list' && /^(?:in|ex)terior/.test(first?.text ?? '') && second);
      need(!isRegular && counts.every((count) => Number(count) === angles.length));
      facts.push(`${rest.splice(0, 2)[0]?.text?.replace('(P)', 's')}(P, ${angles.join(', ')})`);
      counts.length = 0;
    }
  }
  need(isRegular || ![ask, ...facts].some((each) => each?.includes('Angle(')));
  const sides = [...new Set(counts)].map((count) => `sideCount(P) = ${count}`);
  return specOf(wording, [isRegular ? 'regularPolygon(P)' : 'anyPolygon(P)'], [...sides, ...facts], need(ask));
}

export const readPolygon = reader(PHRASES, specFrom);
