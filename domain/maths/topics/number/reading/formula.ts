// A calculation from its symbols or its words, in plain notation and lower case.
import { InputError } from '../../../../input-error.js';
import { parseTerm } from '../../../expression/parse-term.js';
import { argument, call, isCall, nameOf, subterms, type Term } from '../../../expression/terms.js';
import { valueIfAny } from '../exercise.js';
import { divided, minus, negative, over, plus, raised, termOf, times } from '../notation.js';
import { fromWords } from '../number-words.js';

const MOST_WORDS = 30;
/** Stands for ÷ on its way through the parser, which has one sign for that and a fraction's bar. */
const DIVIDED_BY = 'by';
/** Readers differ over 6 ÷ 2(1 + 2) and 3 / 4 / 1 / 2, and a last "(2)" may be the marks. */
const UNCLEAR = /\/ ?-?(?:[\d.]+|\([^()]*\))(?:\^\d+)? ?[([]|(?: \/ \d+){3}|\d \(\d\)$|[\d)] \[\d\]$|\d \.?\d|\.(?!\d)/;

/** Whoever types 27^2/3 may well mean 27^(2/3). */
const mayBeRoot = (text: string): boolean =>
  [...text.matchAll(/(\d*)\)?\^-?(\d+)\/(\d+)/g)].some(
    ([, base, top, bottom]) =>
      top === '1' || Math.round(Number(base) ** (1 / Number(bottom))) ** Number(bottom) === Number(base || 2),
  );

/** A bar closes when it follows a value and one is open. */
function withoutBars(text: string): string {
  let [open, before] = [0, ''];
  return text.replace(/\S/g, (character) => {
    const closes = character === '|' && open > 0 && /[\d)]/.test(before);
    if (character === '|') open += closes ? -1 : 1;
    before = closes ? ')' : character;
    return character === '|' && !closes ? ' abs(' : before;
  });
}

function withDivisions(term: Term): Term {
  if (term.kind !== 'call') return term;
  const [left, right] = term.args;
  const isDivision = term.name === '*' && isCall(left, '*') && nameOf(argument(left, 1)) === DIVIDED_BY;
  return isDivision && right
    ? divided(withDivisions(argument(left, 0)), withDivisions(right))
    : call(term.name, ...term.args.map(withDivisions));
}

export function readSymbols(written: string): Term | undefined {
  const text = written.replace(/(?<=[\d)]) ?x ?(?=[\d.]|\(-?\d)/g, (sign) =>
    /^ x $/.test(sign) || !written.includes('(') ? '*' : sign,
  );
  if (!/^[-+*/^\d.()[\]{}|% \p{Mn}]+$/u.test(text) || UNCLEAR.test(text) || mayBeRoot(text)) return undefined;
  const spelt = withoutBars(text.replace(/[[{]/g, '(').replace(/[\]}]/g, ')'))
    .replace(
      /(\d*\.\d*?)(\d\u0307\d*\d\u0307|(?:\d\u0305)+|\d\u0307)(?![\d\p{Mn}])/gu,
      (_, start: string, marked: string) => {
        const digits = marked.replace(/\D/g, '');
        return `recurring(${start}${digits}, ${digits.length})`;
      },
    )
    .replace(/\((\d+) \+ (\d+)\/(\d+)\)/g, (all, whole, top, bottom) =>
      +top < +bottom ? ` mixed(${whole}, ${top}/${bottom})` : all,
    )
    .replace(/( mixed\([^()]*\)|\(\d+\/\d+\)|(?<![\d./^])[\d.]+(?:\/\d+)?) ?%/g, ' percent($1)')
    .replace(/(?<![\d./^]|\^-)\d+\/\d+(?![\d.^])/g, '($&)')
    .replaceAll(' / ', ` * ${DIVIDED_BY} * `);
  try {
    const term = withDivisions(parseTerm(spelt));
    const isUnclear = (part: Term): boolean =>
      part.kind === 'name' ||
      (isCall(part, '/') && isCall(argument(part, 0), 'div') && !/\)\//.test(text.replace(/ \/ \([^()]*\)\//, ''))) ||
      (isCall(part, '^') && (valueIfAny(argument(part, 1))?.d ?? 1n) !== 1n) ||
      // 80 + 10% is 88 on a calculator.
      (isCall(part, '+', '-') && part.args.filter((side) => isCall(side, 'percent')).length === 1);
    return subterms(term).some(isUnclear) ? undefined : term;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function readNumberInWords(text: string): Term | undefined {
  const { value, isDecimal } = fromWords(text) ?? {};
  return value && termOf(value, isDecimal ? 'decimal' : 'mixed');
}

type Join = (a: Term, b: Term) => Term;
const reversed =
  (join: Join): Join =>
  (a, b) =>
    join(b, a);

/** What opens the phrase, what stands between its two parts, and what it means. */
const PAIRS: [RegExp, string, Join][] = [
  [/^(?:(?:the )?(?:sum|total) of|add) /, ' and ', plus],
  [/^(?:the )?difference of /, ' and ', minus],
  [/^(?:the )?difference between /, ' and ', (a, b) => (valueIfAny(minus(a, b))?.lt(0) ? minus(b, a) : minus(a, b))],
  [/^(?:(?:the )?product of|multiply) /, ' and ', times],
  [/^(?:the )?quotient of /, ' and ', divided],
  [/^add /, ' to ', reversed(plus)],
  [/^(?:subtract|take) /, ' from ', reversed(minus)],
  [/^multiply /, ' by ', times],
  [/^divide /, ' by ', divided],
  [/^/, ' plus ', plus],
  [/^/, ' increased by ', plus],
  [/^/, ' more than ', reversed(plus)],
  [/^/, ' added to ', reversed(plus)],
  [/^/, ' minus ', minus],
  [/^/, ' decreased by ', minus],
  [/^/, ' less than ', reversed(minus)],
  [/^/, ' subtracted from ', reversed(minus)],
  [/^/, ' times ', times],
  [/^/, ' multiplied by ', times],
  [/^/, ' divided by ', divided],
  [/^/, ' to the power of ', raised],
];
const SINGLES: [RegExp, (a: Term) => Term][] = [
  [/^(?:twice|double) (.+)$/, (a) => times(2, a)],
  [/^half of (.+)$/, (a) => times(over(1, 2), a)],
  [/^(?:the )?(?:opposite|additive inverse)(?: of)? (.+)$/, negative],
  [/^(?:the )?(?:reciprocal|multiplicative inverse)(?: of)? (.+)$/, (a) => divided(1, a)],
  [/^(?:the )?absolute value(?: of)? (.+)$/, (a) => call('abs', a)],
  [/^(?:the square of (.+)|(.+) squared)$/, (a) => raised(a, 2)],
  [/^(?:the cube of (.+)|(.+) cubed)$/, (a) => raised(a, 3)],
];

/** "The sum of 9 and −16, increased by 4". Undefined unless every way of reading it has the same value. */
export function readCalculation(phrase: string): Term | undefined {
  const symbols = readSymbols(phrase);
  if (symbols || phrase.split(' ').length > MOST_WORDS) return symbols;
  const known = new Map<string, Term[]>();
  const readings = (text: string): Term[] => {
    const found = known.get(text) ?? distinct(readAnew(text));
    known.set(text, found);
    return found;
  };
  const readAnew = (text: string): Term[] => {
    const alone = readSymbols(text) ?? readNumberInWords(text);
    // Beside words, a sum in symbols has no clear end.
    if (alone) return isCall(alone, '+', '-', 'percent') ? [] : [alone];
    const pairs = PAIRS.flatMap(([opening, word, join]) => {
      const rest = opening.test(text) ? text.replace(opening, '') : '';
      // A comma marks the last operation.
      const mark = [`,${word}`, word].find((each) => rest.includes(each)) ?? word;
      return [...rest.matchAll(new RegExp(mark, 'g'))].flatMap(({ index }) => {
        const [left, right] = [rest.slice(0, index), rest.slice(index + mark.length)];
        return /, (?:in|de)creased/.test(right)
          ? []
          : readings(left).flatMap((a) => readings(right).map((b) => join(a, b)));
      });
    });
    const singles = SINGLES.flatMap(([pattern, make]) => {
      const inner = pattern.exec(text)?.slice(1).join('');
      return inner ? readings(inner).map((part) => make(part)) : [];
    });
    return [...pairs, ...singles];
  };
  const [only, another] = readings(phrase);
  return another ? undefined : only;
}

/** Two that differ in value are enough to make a phrase unclear. */
const distinct = (terms: Term[]): Term[] =>
  [...new Map(terms.toReversed().map((term) => [valueIfAny(term)?.toFraction(), term])).values()].slice(0, 2);
