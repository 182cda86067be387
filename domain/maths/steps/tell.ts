// Steps in words.
import { evaluateArithmetic } from '../expression/arithmetic.js';
import { displayTerm } from '../expression/display-term.js';
import { lettersOf } from '../expression/read-expression.js';
import { roundedText } from '../expression/rounding.js';
import { argument, call, hasManyDecimals, isCall, subterms, type Term } from '../expression/terms.js';
import { listed } from '../text/prose.js';
import { falseEquations } from './false-equations.js';
import type { Step } from './step.js';

type Say = (term: Term) => string | undefined;
/** The decimal places of each value that needs more than the usual. A value has the same digits in every line. */
type Digits = Map<string, number>;

const MOST_PLACES = 9;

/** Twelve digits leave out the noise of floating point, as in 0.30000000000000004, but would cut into a key of 13. */
const digitsOf = (value: number): number => (Math.abs(value) >= 1e9 && Math.abs(value) < 1e13 ? 15 : 12);
const cleaned = (value: number): string => String(Number(Math.abs(value).toPrecision(digitsOf(value))));

const isLong = (term: Term): boolean => term.kind === 'number' && !term.isGiven && hasManyDecimals(term.text);

const roundedIn = (term: Term): string[] =>
  subterms(term).flatMap((part) =>
    part.kind === 'number' && isLong(part) && hasManyDecimals(cleaned(part.value)) ? [cleaned(part.value)] : [],
  );

const written = (text: string): Term => ({ kind: 'number', value: Number(text), text, isGiven: true });

function asPrinted(term: Term, digits: Digits): Term {
  if (term.kind === 'call') return call(term.name, ...term.args.map((part) => asPrinted(part, digits)));
  if (term.kind === 'name' || !isLong(term)) return term;
  const [size, sign] = [cleaned(term.value), term.value < 0 ? '-' : ''];
  return written(hasManyDecimals(size) ? roundedText(term.value, digits.get(size)) : sign + size);
}

const valueIfPlain = (term: Term): number => (lettersOf(term)?.length === 0 ? evaluateArithmetic(term) : Number.NaN);

const isSame = (a: Term, b: Term): boolean =>
  Math.abs(valueIfPlain(a) - valueIfPlain(b)) <= 10 ** -digitsOf(valueIfPlain(a)) * Math.abs(valueIfPlain(a));

function chain({ claim, working = [], places }: Step & { claim: Term }, say: Say, digits: Digits): string {
  if (isCall(claim, 'either', 'both')) {
    const parts = claim.args.map((part) => chain({ rule: '', claim: part, places }, say, digits));
    return claim.name === 'both' ? listed(parts) : parts.join(' or ');
  }
  const isEquation = isCall(claim, '=');
  const terms = isEquation ? [argument(claim, 0), ...working, argument(claim, 1)] : [...working, claim];
  const sides = terms.map((term) => ({ term: asPrinted(term, digits), isRounded: roundedIn(term).length > 0 }));
  const result = terms.at(-1) ?? claim;
  if (places !== undefined && Number.isFinite(valueIfPlain(result))) {
    const term = written(roundedText(valueIfPlain(result), places));
    // 54 sin 65° is 48.9406205 to twelve digits, but only by chance.
    const isUnending = sides.at(-1)?.isRounded || (isLong(result) && /\.\d{6}/.test(cleaned(valueIfPlain(result))));
    if (isUnending && (isCall(result, 'neg') ? argument(result, 0) : result).kind === 'number') sides.pop();
    if (!isSame(result, term) || result.kind !== 'number') sides.push({ term, isRounded: !isSame(result, term) });
  }
  const texts = sides.map(({ term }) => displayTerm(term, say));
  return sides.reduce((line, { term, isRounded }, index) => {
    const before = sides[index - 1];
    // An equation whose sides are alike, such as 4 = 4 in a check, keeps both.
    if (before && texts[index] === texts[index - 1] && sides.length > 2) return line;
    const isNear = before && (isRounded || before.isRounded) && !isSame(before.term, term);
    return `${line}${before ? (isNear ? ' ≈ ' : ' = ') : ''}${texts[index]}`;
  }, '');
}

function mathsOf(step: Step, say: Say, digits: Digits): string {
  const { from = [], claim, unit = '' } = step;
  if (!claim) return '';
  const end = chain({ ...step, claim }, say, digits);
  const relations = new Set(from.map((relation) => chain({ rule: '', claim: relation }, say, digits)));
  const [first, ...rest] = [...relations].filter((relation) => relation !== end);
  const last = /^[$£€]$/.test(unit)
    ? end.replace(/(?<=[=≈] −?)(?=[\d.]+$)/, () => unit)
    : `${end}${/^[^°%]/.test(unit) ? ' ' : ''}${unit}`;
  const line = first ? `${first}, so ${listed([...rest, last])}` : last;
  // Beside the letter x a cross is easily misread, and between digits a dot is.
  return openedProducts(line.replace(/(?<![a-z])x(?![a-z])/.test(line) ? /(?<=[\d°])·|·(?=\d)/g : /·/g, ' × '));
}

/** Before a cross, a plain fraction needs no brackets: 4/10 × 3/9. */
function openedProducts(line: string): string {
  const opened = line.replace(/(?<=^|[=≈+−×] |\()\(([\d/ ×]+)\)(?= × )/g, '$1');
  return opened === line ? line : openedProducts(opened);
}

/** Gives the inputs of a line that is false as printed another place, until every line is true. */
function digitsFor(steps: Step[], say: Say): Digits {
  const digits: Digits = new Map();
  for (const step of steps.toReversed()) {
    const [left] = isCall(step.claim, '=') ? step.claim.args : [];
    const inputs = new Set([...(left ? [left] : []), ...(step.working ?? [])].flatMap(roundedIn));
    for (let round = 0; round < MOST_PLACES && inputs.size > 0; round++) {
      if (falseEquations(mathsOf(step, say, digits), {}, { isStrict: true }).length === 0) break;
      for (const value of inputs) {
        const places = roundedText(Number(value), digits.get(value)).split('.')[1]?.length ?? 0;
        digits.set(value, places + 1);
      }
    }
  }
  return digits;
}

function linkOf({ rule, isReason }: Step, maths: string): string {
  if (!rule || !maths) return '';
  if (/^(?:So|Then|Let|We are given)$| gives$/.test(rule)) return ' ';
  if (/^(?:By|In|From) [^,]*$/.test(rule)) return ', ';
  return isReason && !maths.includes(', so ') ? ', so ' : ': ';
}

/** One line for each step. `say` may show any subterm its own way. */
export function tellSteps(steps: Step[], say: Say = () => undefined): string {
  const digits = digitsFor(steps, say);
  const lines = steps.map((step) => {
    const maths = mathsOf(step, say, digits);
    return `${step.rule}${linkOf(step, maths)}${maths}${step.note ? ` (${step.note})` : ''}.`;
  });
  return lines.filter((line, index) => line !== lines[index - 1]).join('\n');
}

/** The steps, and the key as it is shown. */
export function tellSolution(steps: Step[], key: string, say?: Say): string {
  const shown = /^(?:Yes|Not?|All|Infinitely)\b/.test(key) ? key.toLowerCase() : key;
  const end = /^(?:no|infinitely)\b.* solutions?$/.test(shown)
    ? `There ${shown.endsWith('s') ? 'are' : 'is'} ${shown}`
    : `The answer is ${shown}`;
  return tellSteps([...steps, { rule: end }], say);
}
