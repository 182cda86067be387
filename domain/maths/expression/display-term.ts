import { parseFraction } from './precise.js';
import { ATOM, EQUALITY, type Notation, POWER, PRODUCT, print, type Shown, SUM, wrap } from './print-term.js';
import { fractionText, roundedText } from './rounding.js';
import { hasManyDecimals, type Numeral, type Term } from './terms.js';

const RELATIONS: Record<string, string> = { '=': '=', '!=': '≠', '<': '<', '<=': '≤', '>': '>', '>=': '≥' };
const NAMES = new Map(Object.entries({ pi: 'π', theta: 'θ', alpha: 'α', beta: 'β', gamma: 'γ' }));
const SUPERSCRIPTS = new Map([...'0123456789+−xnt'].map((plain, index) => [plain, '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ˣⁿᵗ'.charAt(index)]));
const SUBSCRIPTS = new Map([...'0123456789n'].map((plain, index) => [plain, '₀₁₂₃₄₅₆₇₈₉ₙ'.charAt(index)]));

/**
 * A term in textbook Unicode: `2x² − 3x + 1`, `5√13`, `(3/4)x`, `log₂(x)`.
 * `special` may show any subterm its own way, such as `length(A, B)` as `AB`.
 */
export function displayTerm(term: Term, special?: (term: Term) => string | undefined): string {
  return print(term, TEXTBOOK, special).text;
}

function showName(name: string): Shown {
  const text = name.replace(/^([a-zA-Z]+)(?:_(\d+|n))?$/, (_, letter: string, index = '') =>
    (NAMES.get(letter) ?? letter).concat(respell(index, SUBSCRIPTS) ?? ''),
  );
  const isWord = /[a-z]{2}|∠/i.test(text);
  return { text, binding: text.includes(' ') ? PRODUCT : ATOM, startsWithWord: isWord, endsWithWord: isWord };
}

const TEXTBOOK: Notation = {
  number: showNumber,
  name: showName,
  call: (name, a, b) => (b ? showBinary(name, a, b) : showUnary(name, a)),
};

function showNumber({ value, text, isGiven }: Numeral): Shown {
  const digits = text.includes('e') ? fractionText(parseFraction(text)) : text;
  return {
    text: (hasManyDecimals(text) && !isGiven ? roundedText(value) : digits).replace(/^-/, '−'),
    binding: value < 0 ? PRODUCT : ATOM,
  };
}

function showUnary(name: string, a: Shown): Shown | undefined {
  switch (name) {
    case 'neg':
      return { text: `−${operand(a, PRODUCT)}`, binding: PRODUCT };
    case 'deg':
      return { text: `${wrap(a, ATOM)}°`, binding: ATOM };
    case 'pm':
      return { text: `±${operand(a, PRODUCT)}`, binding: SUM };
    case 'asind':
    case 'acosd':
    case 'atand':
      return { text: `${name.slice(1, 4)}⁻¹(${a.text})`, binding: ATOM };
    case 'sqrt':
    case 'cbrt':
      return radical(name === 'sqrt' ? '2' : '3', a);
    case 'abs':
      return a.text.includes('|') ? undefined : { text: `|${a.text}|`, binding: ATOM };
    case 'exp':
      return showBinary('^', { text: 'e', binding: ATOM }, a);
    case 'sind':
    case 'cosd':
    case 'tand':
      if (!/[°∠]/.test(a.text)) return { text: `${name.slice(0, 3)}(${wrap(a, ATOM)}°)`, binding: ATOM };
      return a.binding === ATOM
        ? { text: `${name.slice(0, 3)} ${a.text}`, binding: POWER, startsWithWord: true, endsWithWord: true }
        : { text: `${name.slice(0, 3)}(${a.text})`, binding: ATOM };
    default:
      return undefined;
  }
}

function showBinary(name: string, a: Shown, b: Shown): Shown | undefined {
  const ends = { startsWithWord: a.startsWithWord, endsWithWord: b.endsWithWord };
  switch (name) {
    case '+':
      return {
        text: b.text.startsWith('−') ? `${a.text} − ${b.text.slice(1)}` : `${a.text} + ${b.text}`,
        binding: SUM,
      };
    case '-':
    case 'pm':
      return { text: `${a.text} ${name === 'pm' ? '±' : '−'} ${operand(b, PRODUCT)}`, binding: SUM };
    case '*':
      return { text: product(a, b), binding: PRODUCT, ...ends };
    case '/':
      return {
        text: `${isQuotient(a) ? bracketed(a) : wrap(a, PRODUCT)}/${operand(b, POWER)}`,
        binding: PRODUCT,
        ...ends,
      };
    case '^': {
      const raised = respell(b.text.replaceAll(' ', ''), SUPERSCRIPTS);
      return { text: `${wrap(a, ATOM)}${raised ?? `^${wrap(b, ATOM)}`}`, binding: POWER, ...ends };
    }
    case 'nthroot':
      return radical(b.text, a);
    case 'log': {
      const base = respell(b.text, SUBSCRIPTS) ?? `_(${b.text})`;
      return { text: `log${b.text === '10' ? '' : base}(${a.text})`, binding: ATOM };
    }
    default:
      return Object.hasOwn(RELATIONS, name)
        ? { text: `${a.text} ${RELATIONS[name]} ${b.text}`, binding: EQUALITY }
        : undefined;
  }
}

function radical(degree: string, { text }: Shown): Shown | undefined {
  const index = respell(degree, SUPERSCRIPTS);
  const sign = { 2: '√', 3: '∛', 4: '∜' }[degree] ?? (index && `${index}√`);
  return sign ? { text: sign + (/^([\d.]+|\p{L})$/u.test(text) ? text : `(${text})`), binding: POWER } : undefined;
}

const isQuotient = ({ text, binding }: Shown): boolean => binding === PRODUCT && withoutGroups(text).includes('/');

const withoutGroups = (text: string): string =>
  /\([^()]*\)/.test(text) ? withoutGroups(text.replace(/\([^()]*\)/g, '')) : text;

const bracketed = ({ text }: Shown): string => text.replace(/^(−?)(.*)$/, '$1($2)');

function product(a: Shown, b: Shown): string {
  // Nobody agrees on what 3/4x means.
  const isFraction = isQuotient(a);
  const left = isFraction ? bracketed(a) : wrap(a, PRODUCT);
  const right = isFraction && isQuotient(b) ? `(${b.text})` : operand(b, PRODUCT);
  const isLetter = /^\p{Ll}(?![a-z(])/u.test(right);
  const repeatsLetter = isLetter && /[\p{Ll}⁻⁰¹²³⁴-⁹]*$/u.exec(left)?.[0].includes(right.charAt(0));
  const needsDot =
    repeatsLetter ||
    (a.endsWithWord && !isFraction) ||
    b.startsWithWord ||
    /^[\d.|]/.test(right.replace(/^\|/, left.includes('|') ? '|' : 'x')) ||
    /^[⁰¹²³⁴-⁹ⁿ]/.test(right) ||
    /([√∛∜^][\p{L}\d.]+|[A-Z'])$/u.test(left) ||
    (/[a-z]$/.test(left) && !isLetter && !/^[(√∛∜|]/.test(right));
  if (needsDot) return `${left}·${right}`;
  return /^[a-z]{2,}/.test(right) && right.includes('(') ? `${left} ${right}` : `${left}${right}`;
}

/** A sign may not follow an operator. */
const operand = (shown: Shown, needed: number): string =>
  shown.text.startsWith('−') ? `(${shown.text})` : wrap(shown, needed);

function respell(text: string, alphabet: Map<string, string>): string | undefined {
  const letters = [...text].map((letter) => alphabet.get(letter));
  return letters.includes(undefined) ? undefined : letters.join('');
}
