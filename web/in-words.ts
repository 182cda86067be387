// The solver's reasons name facts in its own notation, which models and authors of specs need. A teacher gets words.

/** Written as a school book has them. */
const FUNCTIONS = /^(?:a?(?:sin|cos|tan)|sec|csc|cot|log\d*|ln|exp|abs|[a-z])$/;
/** A word and its arguments, none of which has brackets of its own. */
const INNERMOST = /(\b[a-z][a-zA-Z\d]*)?\(([^()]*)\)/g;
/** Stand in for the brackets and commas that have been dealt with. */
const DONE = '\ue000\ue001\ue002';

/** `$1` is the first argument, and `$*` is all of them run together. */
const WORDINGS: Record<string, string> = {
  length: '$*',
  segment: '$*',
  polygon: '$*',
  point: '$1',
  is: 'whether $1',
  angle: '∠$*',
  line: 'line $*',
  ray: 'ray $*',
  circle: 'circle $1',
  arc: 'arc $2$3$4',
  majorArc: 'major arc $2$3',
  sqrt: '√($1)',
  xOf: 'the x-coordinate of $1',
  yOf: 'the y-coordinate of $1',
  slope: 'the slope of $*',
  distance: 'the distance from $1 to $2',
  equal: '$1 = $2',
  approx: '$1 ≈ $2',
  at: '$1 is at ($2, $3)',
  on: '$1 is on $2',
  inside: '$1 is inside $2',
  outside: '$1 is outside $2',
  between: '$1 is between $2 and $3',
  sameSide: '$1 and $2 are on the same side of $3',
  oppositeSides: '$1 and $2 are on opposite sides of $3',
  parallel: '$1 is parallel to $2',
  perpendicular: '$1 is perpendicular to $2',
  tangent: '$1 is tangent to $2',
  similar: '$1 is similar to $2',
  congruent: '$1 is congruent to $2',
  inscribed: '$1 is inscribed in $2',
  bisects: '$1 bisects $2',
  shape: '$2 is a $1',
  isDiameter: '$1 is a diameter of $2',
  intersection: '$2 and $3 meet at $1',
  ...Object.fromEntries(
    ['median', 'altitude', 'midpoint', 'centroid', 'incenter', 'circumcenter', 'orthocenter'].map((part) => [
      part,
      `$1 is the ${part} of $2`,
    ]),
  ),
};

/** A declined problem's reason begins with the solver's verdict. */
const VERDICTS: Record<string, string> = {
  contradictory: 'Its givens cannot all be true',
  underdetermined: 'It gives too little to find the answer',
  ambiguous: 'It has more than one answer',
  unsupported: 'It cannot be solved here',
};
const VERDICT = new RegExp(`^(${Object.keys(VERDICTS).join('|')})(?=: )`);

function said(whole: string, word: string | undefined, inside: string): string {
  if (!word || FUNCTIONS.test(word) || inside === 's') return whole;
  const parts = inside.split(',').map((part) => part.trim());
  const noun = `the ${word.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)}`;
  const wording =
    Object.hasOwn(WORDINGS, word) && (word !== 'median' || parts.length === 2) ? WORDINGS[word] : undefined;
  if (!wording) return inside ? `${noun} of ${parts.join(' and ')}` : noun;
  return wording.replace(/\$([\d*])/g, (_, place) => (place === '*' ? parts.join('') : (parts[place - 1] ?? '')));
}

const swapped = (text: string, from: string, to: string): string =>
  text.replace(new RegExp(`[${from}]`, 'g'), (mark) => to.charAt(from.indexOf(mark)));

/** "length(O, A) = 5" is "OA = 5". It is for messages, and never for a question's own text. */
export function inWords(message: string): string {
  let text = message
    .replace(VERDICT, (verdict) => VERDICTS[verdict] ?? verdict)
    .replace('as approx(EXPR, NUMBER)', 'as approximate');
  for (let before = ''; before !== text; ) {
    before = text;
    text = text.replace(INNERMOST, (whole, word, inside) => swapped(said(whole, word, inside), '(),', DONE));
  }
  return swapped(text, DONE, '(),');
}
