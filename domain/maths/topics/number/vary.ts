// Other numbers that lead through the same steps to as tidy a key.
import { InputError } from '../../../input-error.js';
import type { Random } from '../../../random.js';
import { greatestCommonDivisor } from '../../answers/exact-form.js';
import { printTerm } from '../../expression/print-term.js';
import { argument, argumentsOf, call, isCall, subterms, type Term } from '../../expression/terms.js';
import type { FigureSpec } from '../../spec.js';
import type { Solved } from '../../topic.js';
import { type Exercise, exactValue } from './exercise.js';
import { isFraction, isScientific, isWhole, minus, numeral, show, termOf } from './notation.js';
import { commonBase } from './powers.js';
import { exerciseOf } from './solve.js';

const TRIES_IN_A_ROW = 300;
/** The places of the arguments that say what kind of question it is. */
const FIXED: Record<string, number[]> = {
  roundTo: [1],
  listTerms: [1, 2],
  share: [1],
  compound: [3],
  compoundInterest: [3],
  recurring: [1],
  calculate: [1],
};
/** Words whose numbers are chosen for the factor that they share. */
const SHARING = [
  '/',
  'div',
  'hcf',
  'lcm',
  'simplestRatio',
  'whatPercent',
  'percentChange',
  'percentDrop',
  'isMultiple',
];

function near(whole: number, random: Random): number {
  if (whole <= 1) return whole;
  const [low, high] = [Math.max(2, Math.floor(whole * 0.6) - 1), Math.ceil(whole * 1.5) + 2];
  return low + Math.floor(random() * (high - low + 1));
}

/** As round as it was, and with as many decimal places. */
function nearNumeral(text: string, random: Random): Term {
  const places = text.split('.')[1]?.length ?? 0;
  const digits = Number(text.replace('.', ''));
  if (!Number.isSafeInteger(digits * 2)) return numeral(text);
  const zeros = 10 ** (/(?<=[1-9])0*$/.exec(String(digits))?.[0].length ?? 0);
  const step =
    digits / zeros === 1 && zeros > 1 ? zeros / 2 : digits % 5 === 0 && zeros === 1 && digits > 5 ? 5 : zeros;
  const drawn = near(digits / step, random) * step;
  const next = String(places > 0 && drawn % 10 === 0 && zeros === 1 ? drawn + step : drawn).padStart(places + 1, '0');
  return numeral(places === 0 ? next : `${next.slice(0, -places)}.${next.slice(-places)}`);
}

function otherPowers(term: Term, base: Term, random: Random): Term {
  if (term.kind !== 'call') return base;
  return call(
    term.name,
    ...term.args.map((part, index) =>
      term.name === '^' && index > 0 ? redrawn(part, random) : otherPowers(part, base, random),
    ),
  );
}

function redrawn(term: Term, random: Random): Term {
  if (term.kind !== 'call') return term.kind === 'number' ? nearNumeral(term.text, random) : term;
  const again = (part: Term): Term => redrawn(part, random);
  const [a = term, b = term, c = term] = term.args;
  if (isCall(term, 'calculate') && show(b) === 'power')
    return call('calculate', otherPowers(a, again(commonBase(a) ?? a), random), b);
  // Of mixed percentages, only 33⅓% and its like are ever met.
  if (isCall(term, 'percentOf') && isCall(a, 'mixed')) return call(term.name, a, again(b));
  if (isCall(term, '^')) return show(a) === '10' ? call('^', a, again(b)) : call('^', again(a), b);
  if (isCall(term, 'terms')) {
    const isArithmetic = exactValue(minus(c, b)).equals(exactValue(minus(b, a)));
    const style = show(term).includes('.') ? 'decimal' : 'fraction';
    const step = exactValue(again(termOf(exactValue(call(isArithmetic ? '-' : '/', b, a)), style)));
    const first = exactValue(again(a));
    return call(
      'terms',
      ...term.args.map((_, index) =>
        termOf(isArithmetic ? first.add(step.mul(index)) : first.mul(step.pow(index)), style),
      ),
    );
  }
  const numbers = term.args.every(isWhole) ? term.args.map((part) => exactValue(part).valueOf()) : [];
  const common =
    SHARING.includes(term.name) && numbers.length > 1 && numbers.every(Number.isSafeInteger)
      ? numbers.reduce(greatestCommonDivisor)
      : 1;
  if (common > 1) {
    const factor = exactValue(nearNumeral(String(common), random)).valueOf();
    return call(term.name, ...numbers.map((number) => numeral(factor * near(number / common, random))));
  }
  return call(term.name, ...term.args.map((part, index) => (FIXED[term.name]?.includes(index) ? part : again(part))));
}

/** What the givens, the steps and the key look like, whatever their digits. */
function shapeOf(ask: Term, exercise: Exercise): string {
  const fractions = subterms(ask).flatMap((part) => {
    if (isScientific(part))
      return exactValue(argument(part, 0)).abs().lt(10) && exactValue(argument(part, 0)).abs().gte(1);
    if (!isFraction(part) || show(argument(part, 1)) === '0') return [];
    return `${exactValue(part).lt(1)} ${exactValue(argument(part, 1)).equals(exactValue(part).d)}`;
  });
  const steps = exercise.steps().map(({ rule, claim }) => {
    const result = claim && argumentsOf(claim).at(-1);
    const shown = isCall(result, 'calculate') ? show(argument(result, 0)) : '';
    return `${rule.replace(/\bonce\b|[\d,.]+ times|[\d,.]+/g, '')} ${shown.match(/[./−]|(?<![\d.,/])[01](?![\d.,/])/g)}`.replace(
      /[⁰¹²³⁴-⁹]/g,
      '',
    );
  });
  const key =
    exercise.answer.type === 'text' ? '' : exercise.text.replace(/(?<!\.\d*)[\d,]+|[⁰¹²³⁴-⁹]/g, '').replace(/\d/g, '0');
  const isListed = exercise.answer.type === 'text' && !exercise.text.includes(' and ');
  const repeats = subterms(ask).map((part) => new Set(argumentsOf(part).map(printTerm)).size);
  const parts = isCall(ask, 'shares') ? ask.args.slice(1).map(exactValue) : [];
  const isSimplest = parts.length > 0 && parts.reduce((common, part) => common.gcd(part)).equals(1);
  return JSON.stringify([
    fractions,
    repeats,
    isSimplest,
    exercise.stem.includes('9\u0305'),
    isListed ? [] : steps,
    key,
    /^[−$£€]*[01]\b(?![./ ,])/.test(exercise.text),
  ]);
}

/** A story's numbers are varied with its words, so a spec whose stem cannot tell it has no variants here. */
export function* variedSpecs({ parsed, model }: Solved<Exercise>, random: Random): Iterable<FigureSpec> {
  const { unit = '%' } = parsed.spec;
  if (parsed.facts.length > 0 || (unit !== '%' && model.text.includes(unit) && !model.stem.includes(unit))) return;
  const shape = shapeOf(parsed.ask, model);
  const seen = new Set([printTerm(parsed.ask)]);
  for (let tries = 0; tries < TRIES_IN_A_ROW; tries++) {
    try {
      const ask = redrawn(parsed.ask, random);
      const spec = { ...parsed.spec, ask: printTerm(ask) };
      if (seen.has(spec.ask)) continue;
      seen.add(spec.ask);
      const exercise = exerciseOf({ ...parsed, spec, ask });
      if (exercise.text.length > model.text.length * 1.3 + 2 || shapeOf(ask, exercise) !== shape) continue;
      tries = 0;
      yield spec;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
}
