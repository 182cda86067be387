// Cuts a problem, in plain notation, into words, numbers, point names and symbols, each with its place in the text.

export interface Token {
  /** `points` is a run of point names such as `ABC`; `letter` is one that may be an unknown. */
  kind: 'word' | 'letter' | 'function' | 'points' | 'number' | 'symbol';
  /** Words are in lower case, and symbols in one spelling. */
  text: string;
  start: number;
  end: number;
}

const POINT = "[A-Z](?:_?\\d{1,2}(?![\\d.]\\d))?'*";
const LEXEME = new RegExp(
  [
    "(?<possessive>(?<=[a-z])['’]s\\b)",
    '(?<raised>(?<=\\^)\\(\\d+\\))',
    '(?<glued>Rt(?=triangle|angle)|(?:sin|cos|tan)(?=[A-Z]))',
    // Text that came from LaTeX spaces its letters out: "A B C".
    `(?<points>(?:${POINT}(?: ${POINT})+|(?:${POINT})+)(?![A-Za-z]))`,
    '(?<word>[A-Za-z][a-z]*(?:-[A-Za-z][a-z]+)*|[α-ορ-ω])',
    '(?<number>(?<![([]-?)\\d{1,3}(?:,\\d{3})+(?![\\d)\\]])(?:\\.\\d+)?|\\d+(?:\\.\\d+)?|(?<=[\\s(=])\\.\\d+)',
    '(?<symbol><=|>=|!=|\\|\\||//|_+|\\S)',
  ].join('|'),
  'gu',
);

const SPELLINGS: Record<string, string> = {
  ...{ '||': '∥', '//': '∥', '‖': '∥', '⟂': '⊥', '∡': '∠' },
  ...{ Δ: '△', '∆': '△', '▵': '△', '~': '∼', '∽': '∼', '≌': '≅', '⨀': '⊙', '⏜': 'arc', '⌒': 'arc' },
  ...{ '。': '.', '’s': "'s" },
  ...{ centre: 'center', centred: 'centered', centres: 'centers', trapezium: 'trapezoid', gradient: 'slope' },
  ...{ incentre: 'incenter', circumcentre: 'circumcenter', orthocentre: 'orthocenter', 'mid-point': 'midpoint' },
  ...{ α: 'alpha', β: 'beta', θ: 'theta', 'co-ordinates': 'coordinates' },
};
const LETTER = /^(?:[a-z]|alpha|beta|theta)$/;
/** A coefficient run together with x, as in `ax^2 + bx + c`. */
const PRODUCT = /^[abckmnpq]x$|^xy$|^[abk]y$/;

export function tokenize(text: string): Token[] {
  const tokens = [...text.matchAll(LEXEME)].flatMap((match) => {
    const start = match.index;
    const parts = lexemeParts(match, text);
    return parts.map(([kind, part]): Token => ({ kind, text: part, start, end: start + match[0].length }));
  });
  return markFunctions(tokens);
}

/** Floating point would change the last digits of a longer number. */
export const isLongNumber = (text: string): boolean => text.replace(/^[0.]+|\.|[0.]+$/g, '').length > 13;

const digitsOf = (written: string): string => (isLongNumber(written) ? written : String(Number(written)));

function lexemeParts(match: RegExpExecArray, text: string): [Token['kind'], string][] {
  const lexeme = match[0];
  const { points, number, raised, symbol } = match.groups ?? {};
  if (points) return [['points', points.replace(/[ _]/g, '')]];
  if (raised) return [['number', raised.slice(1, -1)]];
  if (number) return [['number', digitsOf(number.replaceAll(',', ''))]];
  if (symbol) return [['symbol', symbol.startsWith('_') ? '_' : spelling(symbol)]];
  const word = spelling(lexeme.toLowerCase());
  // "by" is a word, unless it stands inside an equation.
  const isProduct = PRODUCT.test(word) && (word !== 'by' || /[+=-]\s*$/.test(text.slice(0, match.index)));
  if (isProduct) return [...word].map((letter) => ['letter', letter]);
  return [[LETTER.test(word) ? 'letter' : 'word', word]];
}

function spelling(text: string): string {
  return Object.hasOwn(SPELLINGS, text) ? (SPELLINGS[text] ?? text) : text;
}

/** `h(t) = …` makes h a function throughout, so that `h(2)` is not a product. f and g are whenever a bracket follows. */
function markFunctions(tokens: Token[]): Token[] {
  const names = new Set<string>();
  tokens.forEach((token, index) => {
    const [open, variable, close, equals] = tokens.slice(index + 1, index + 5);
    if (token.kind !== 'letter' || open?.text !== '(') return;
    const isDefined = variable?.kind === 'letter' && close?.text === ')' && equals?.text === '=';
    if (isDefined || token.text === 'f' || token.text === 'g') names.add(token.text);
  });
  return tokens.map((token) =>
    token.kind === 'letter' && names.has(token.text) ? { ...token, kind: 'function' } : token,
  );
}

/** The names in a `points` token. */
export function pointNames(text: string): string[] {
  return text.match(/[A-Z]\d*'*/g) ?? [];
}
