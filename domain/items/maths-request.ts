// The requests about a maths item that code can meet. Every clause must be one of these, or a model is needed.

export interface Wishes {
  otherNumbers?: true;
  /** Each number of the stem that is to change, as written, with its new value. */
  numbers?: [old: string, fresh: string][];
  /** What to ask for, as in "the area". */
  ask?: string;
  rounding?: { decimals: number } | { significant: number };
  /** 0 is free-form. */
  optionCount?: number;
  withOptions?: true;
  otherDistractors?: true;
  withFigure?: boolean;
  spelling?: 'us' | 'uk';
}

const COUNTS = 'zero one two three four five six'.split(' ');
const COUNT = `(\\d|${COUNTS.join('|')})`;
const countOf = (word = ''): number => (/\d/.test(word) ? Number(word) : COUNTS.indexOf(word.toLowerCase()));
const PLACES = ['whole number', 'tenth', 'hundredth', 'thousandth'];

const USE = '(?:(?:use|try|pick|choose|write|generate|make|give(?: it| me)?|with|i want|it needs) )?(?:some )?';
const OTHER = '(?:different|other|new|fresh)';
const MAKE = '(?:(?:make|turn|change|convert|switch)(?: it| this| the (?:question|item))?(?: into| to)? )?(?:an? )?';
const DROP = '(?:no|without|remove|drop|delete|hide|leave out|take out|get rid of)(?: the| an?)?';
const FIGURE = '(?:figure|diagram|picture|drawing|image|graph)';
const OPTIONS = '(?:answer )?(?:options|choices)';
const WRONG = `(?:distractors|wrong (?:answers|options)|${OPTIONS})`;
const ROUND = '(?:(?:round|give|ask for)(?: it| (?:the|your) (?:answer|key))?(?: rounded| correct)? )?(?:to )?';
const NUMBER = '[$£€]?(\\d+(?:[.,]\\d+)*)';
/** A unit that changes with the number is more than a number's change, so both must be the same. */
const UNIT = '( ?[a-z°%]{0,12})';

const CLAUSES: [pattern: string, wish: (parts: string[]) => Wishes | undefined][] = [
  [
    `${USE}${OTHER} (?:numbers|values|givens)|(?:change|vary) the (?:numbers|values|givens)|${USE}(?:a|another) variant`,
    () => ({ otherNumbers: true }),
  ],
  [
    `(?:change|replace) (?:the )?${NUMBER}${UNIT} (?:to|with|by) ${NUMBER}${UNIT}`,
    ([old = '', unit, fresh = '', other]) => (!other || other === unit ? { numbers: [[old, fresh]] } : undefined),
  ],
  [
    `use ${NUMBER}${UNIT} (?:instead|in place) of ${NUMBER}${UNIT}`,
    ([fresh = '', other, old = '', unit]) => (!other || other === unit ? { numbers: [[old, fresh]] } : undefined),
  ],
  [
    `${MAKE}(?:free[- ]?(?:form|response)|open[- ](?:ended|response)|short[- ]answer)(?: question)?|${DROP} ${OPTIONS}`,
    () => ({ optionCount: 0 }),
  ],
  [`${MAKE}multiple[- ]choice(?: question)?|add ${OPTIONS}`, () => ({ withOptions: true })],
  [`${USE}(?:only )?([345]|three|four|five) ${OPTIONS}`, ([count]) => ({ optionCount: countOf(count) })],
  [`${USE}${OTHER} ${WRONG}|(?:change|replace|redo) the ${WRONG}`, () => ({ otherDistractors: true })],
  [`${DROP} ${FIGURE}`, () => ({ withFigure: false })],
  [`(?:add|include|draw|show|with|give it) an? ${FIGURE}`, () => ({ withFigure: true })],
  [
    `${ROUND}${COUNT} ?(?:decimal places?|decimals?|d\\.? ?p)`,
    ([count]) => ({ rounding: { decimals: countOf(count) } }),
  ],
  [
    `${ROUND}${COUNT} ?(?:significant (?:figures?|digits?)|sig\\.? figs?|s\\.? ?f)`,
    ([count]) => (countOf(count) > 0 ? { rounding: { significant: countOf(count) } } : undefined),
  ],
  [
    `${ROUND}the nearest (integer|${PLACES.join('|')})`,
    ([place = '']) => ({ rounding: { decimals: Math.max(0, PLACES.indexOf(place.toLowerCase())) } }),
  ],
  [`${USE}(?:british|uk) (?:spelling|english)`, () => ({ spelling: 'uk' })],
  [`${USE}(?:american|us) (?:spelling|english)`, () => ({ spelling: 'us' })],
  ['ask(?: them| students)? (?:for|to find) (.{1,60}?)(?: (?:instead|rather than)(?: .+)?)?', ([ask]) => ({ ask })],
  ['find (.{1,60}?) instead(?: of .+)?', ([ask]) => ({ ask })],
];

/** A request to have an edited stem, which code cannot read, stated and cross-checked as a new problem is. */
export const asksToSolveAgain = (request: string): boolean =>
  /^\W*(?:please )?(?:(?:solve|check|cross-check)(?: it| this)?(?: again)?|re-?(?:solve|check)(?: it)?)(?:,? please)?\W*$/i.test(
    request,
  );

function wishIn(clause: string): Wishes | undefined {
  for (const [pattern, wish] of CLAUSES) {
    const [whole, ...parts] = new RegExp(`^(?:${pattern})(?: instead)?$`, 'i').exec(clause) ?? [];
    if (whole) return wish(parts);
  }
  return undefined;
}

/** Undefined when any part of the request needs a model. */
export function wishesIn(request: string): Wishes | undefined {
  const clauses = request
    .replace(/\b(?:please|thanks?(?: you)?|(?:can|could) you|also|just)\b/gi, '')
    .replace(/\s+/g, ' ')
    .split(/(?<!\b(?:d|s|sig))[.!?;,](?: |$)| (?:and|then) /i)
    .map((clause) => clause.trim().replace(/^(?:and|then) |\.$/gi, ''))
    .filter(Boolean);
  const wishes = clauses.map(wishIn);
  if (wishes.length === 0 || wishes.includes(undefined)) return undefined;
  const numbers = wishes.flatMap((wish) => wish?.numbers ?? []);
  return Object.assign({}, ...wishes, numbers.length > 0 && { numbers });
}
