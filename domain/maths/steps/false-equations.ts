// Evaluates the equations of a printed solution. It reports only what it is sure of, so that good working passes.
import { seededRandom } from '../../random.js';
import { evaluate as evaluateIn, FLOATING } from '../expression/arithmetic.js';
import { argument, argumentsOf, call, isCall, type Numeral, nameOf, subterms, type Term } from '../expression/terms.js';
import { type Equation, findEquations, type Side } from './find-equations.js';
import { readSide } from './read-side.js';
import type { Known } from './step.js';

type Values = Record<string, number>;
type Read = Side & { terms: Term[]; units: string[]; letters: string[] };

/** Working that rounds as it goes drifts this far from the measures themselves. */
const DRIFT = 0.01;
/** For `π ≈ 22/7` and `49 × 21 ≈ 50 × 20`, where no decimal shows how close they are meant to be. */
const ESTIMATE = 0.25;
/** How far 3.14 and 22/7 are from π. */
const SCHOOL_PI = 5.1e-4;
const IDENTITY_POINTS = 4;

function evaluate(term: Term, values: Values, { measure, functions = {} }: Known): number {
  const given = (name: string): number | undefined => (Object.hasOwn(values, name) ? values[name] : undefined);
  // An e may be an unknown or an eccentricity, unless it is raised to a power.
  const isEuler = subterms(term).some((part) => isCall(part, '^', 'ln') && nameOf(argument(part, 0)) === 'e');
  const constant = (name: string, value: number) => given(name) ?? (name === 'e' && !isEuler ? Number.NaN : value);
  const numbers = { ...FLOATING, constant };
  const lookup = (part: Term): number => {
    const [name, [input, another]] = [nameOf(part), argumentsOf(part)];
    if (name.startsWith('"')) return measure?.(name.slice(1, -1)) ?? Number.NaN;
    if (!input) return given(name) ?? Number.NaN;
    const at = another || !Object.hasOwn(functions, name) ? Number.NaN : evaluateIn(input, numbers, lookup);
    return (Number.isFinite(at) ? functions[name]?.(at) : undefined) ?? Number.NaN;
  };
  return evaluateIn(term, numbers, lookup);
}

const decimalsIn = (term: Term): Numeral[] =>
  subterms(term).filter((part): part is Numeral => part.kind === 'number' && /\.\d+$/.test(part.text));

/** A number by itself, with its sign, its percent sign or its power of ten. */
function isBare(term: Term): boolean {
  const isScaled = isCall(term, '*', '/') && /^(?:100|10\^.*)$/.test(scaleOf(argument(term, 1)));
  return term.kind === 'number' || ((isCall(term, 'neg') || isScaled) && isBare(argument(term, 0)));
}

const scaleOf = (term: Term): string =>
  term.kind === 'number' ? term.text : isCall(term, '^') ? `${scaleOf(argument(term, 0))}^` : '';

function moved(term: Term, numeral: Numeral, by: number): Term {
  if (term === numeral) return { ...numeral, value: numeral.value + by };
  return term.kind === 'call' ? call(term.name, ...term.args.map((part) => moved(part, numeral, by))) : term;
}

/** How far the term may be from what it was rounded from. */
function slackOf(term: Term, sign: string, value: (term: Term) => number): number {
  const first = subterms(term).find((part) => part.kind === 'number');
  const numerals = sign === '≈' && first && isBare(term) ? [first] : decimalsIn(term);
  if (sign === '≈' && numerals.length === 0) return ESTIMATE * Math.abs(value(term));
  return numerals.reduce((sum, numeral) => {
    const [whole = '', places] = numeral.text.split('.');
    const unit = places ? 10 ** -places.length : 10 ** (/(?<=\d)0*$/.exec(whole)?.[0].length ?? 0);
    return sum + Math.abs(value(moved(term, numeral, unit / 2)) - value(term)) * 1.001;
  }, 0);
}

/** Undefined where either side has no value. The left side is taken as it is printed, unless it is a lone number. */
function holds(left: Read, right: Read, value: (term: Term) => number, isStrict: boolean): boolean | undefined {
  const { sign } = right;
  const isNamed = (side: Read): boolean => side.letters.length > 0 || /[A-Z∠]|\b[a-z]\(/.test(side.text);
  const verdicts = left.terms.flatMap((a) =>
    right.terms.map((b) => {
      const [x, y] = [value(a), value(b)];
      if (!Number.isFinite(x - y)) return undefined;
      const size = Math.max(Math.abs(x), Math.abs(y));
      const noise = isNamed(left) || isNamed(right) ? 1e-6 * (size + 1) : 1e-11 * size + 1e-13;
      if (/[<>]/.test(sign)) return (sign.startsWith('<') ? y - x : x - y) > (sign.endsWith('=') ? -noise : 0);
      if (sign === '=' && isStrict && !right.text.includes('…')) return Math.abs(x - y) <= noise;
      const isRough = [a, b].some((term) => decimalsIn(term).some(({ text }) => /\.\d\d/.test(text)));
      const slack =
        slackOf(b, sign, value) * (right.text.includes('…') ? 2 : 1) +
        (isBare(a) && !isBare(b) ? slackOf(a, sign, value) : isNamed(left) ? slackOf(a, '=', value) : 0) +
        (isRough && sign === '=' && decimalsIn(b).length === 0 ? 5e-4 * size : 0);
      const ofPi = !isStrict && left.text.includes('pi') && decimalsIn(b).length > 0 ? SCHOOL_PI * size : 0;
      const mayDrift = (isNamed(left) || isNamed(right)) && decimalsIn(call('=', a, b)).length > 0;
      return Math.abs(x - y) <= noise + slack + ofPi + (mayDrift ? DRIFT * size : 0);
    }),
  );
  return verdicts.includes(true) || (verdicts.includes(undefined) ? undefined : false);
}

/** 30% = 0.03 is meant as a conversion, where 1% = 0.1 may be a part of 10. */
function isPointMoved(percentage: string, { text, nextWord, units }: Read): boolean {
  const figures = (numeral: string): string => numeral.replace(/\D/g, '').replace(/^0+|0+$/g, '');
  const isDecimal = /^0?\.\d+$/.test(text) && units.length === 0 && !/^(?!and|so|then|as|of)./.test(nextWord ?? '');
  return isDecimal && percentage !== '1%' && figures(text) === figures(percentage);
}

/** People also put `=` between things that only go together: 3 m = 300 cm, 85% = 68, 1/4 = 15 students. */
function isCorrespondence(left: Read, right: Read): boolean {
  if (new Set([...left.units, ...right.units]).size > 1) return true;
  if (left.units.length > 0 && right.units.length === 0 && right.nextWord) return true;
  const [, before, after] = /^([$£€]?)[\d.]+([%°]?)$/.exec(left.text) ?? [];
  const mark = before || after;
  if (mark) return !right.text.includes(mark) && !(mark === '%' && isPointMoved(left.text, right));
  const [, top, bottom] = /^(\d+)\/(\d+)$/.exec(left.text) ?? [];
  // 3.25 ≈ 4 buses.
  const isCounted = right.sign === '≈' && Math.abs(Number(left.text) - Number(right.text)) < 1;
  return /^[$£€]?\d+$/.test(right.text) && !!right.nextWord && (Number(top) < Number(bottom) || isCounted);
}

function isFalse(left: Read, right: Read, { isTrial }: Equation, known: Known, isStrict: boolean): boolean {
  if (isCorrespondence(left, right)) return false;
  const at = (values: Values) => holds(left, right, (term) => evaluate(term, values, known), isStrict);
  const letters = [...new Set([...left.letters, ...right.letters])];
  if (letters.length === 0) return at({}) === false;
  const { solutions = [], free = [] } = known;
  const isIdentity = letters.every((letter) => free.includes(letter));
  const isSolved = !isTrial && solutions.length > 0 && solutions.every((values) => at(values) === false);
  if (/[<>]/.test(right.sign) || !(isIdentity || isSolved)) return false;
  // Books take √(y²) to be y, so the points are positive.
  const random = seededRandom('identity');
  const anywhere = Array.from({ length: IDENTITY_POINTS }, () =>
    at(Object.fromEntries(letters.map((letter) => [letter, 0.5 + 4 * random()]))),
  );
  const isExpression = ({ letters: own, terms }: Read) => own.length > 0 && terms[0]?.kind === 'call';
  return isIdentity
    ? isExpression(left) && isExpression(right) && anywhere.includes(false) && !anywhere.includes(true)
    : anywhere.some((verdict) => !verdict);
}

function read(side: Side): Read | undefined {
  const reading = side.text ? readSide(side.text) : undefined;
  const names = reading?.terms.flatMap(subterms).flatMap((part) => (part.kind === 'name' ? [part.name] : [])) ?? [];
  return reading && { ...side, ...reading, letters: names.filter((name) => !/^(?:pi$|")/.test(name)) };
}

/**
 * The equations and inequalities of a text that are false as they are printed, in plain notation. People write
 * `√50 = 7.07`; with `isStrict`, only `≈` may round.
 */
export function falseEquations(text: string, known: Known = {}, { isStrict = false } = {}): string[] {
  const found = findEquations(text).flatMap((equation) => {
    const sides = equation.sides.map(read);
    return sides.flatMap((right, index) => {
      const before = equation.sides.slice(0, index + 1).map(({ sign }) => sign);
      // A name is held to the end of its chain too, past any side that cannot be read.
      const isEnd = index > 1 && index === sides.length - 1 && before.every((sign) => /^[=≈]?$/.test(sign));
      const first = isEnd && !sides[index - 1] && sides[0]?.terms[0]?.kind === 'name' ? sides[0] : undefined;
      const left = sides[index - 1] ?? first;
      if (!left || !right || right.sign === '!=') return [];
      const last = first && before.includes('≈') ? { ...right, sign: '≈' } : right;
      return isFalse(left, last, equation, known, isStrict) ? [`${left.text} ${last.sign} ${right.text}`] : [];
    });
  });
  return [...new Set(found)];
}
