// The order of operations, one step a line.

import type Fraction from 'fraction.js';
import { argument, argumentsOf, call, isCall, subterms, type Term } from '../../expression/terms.js';
import type { Step } from '../../steps/step.js';
import { exactValue, valueIfAny } from './exercise.js';
import { isMeasure, measured } from './measures/index.js';
import {
  chain,
  isFraction,
  isScientific,
  isWhole,
  negative,
  over,
  raised,
  rankOf,
  type Style,
  show,
  termOf,
  times,
  unsigned,
} from './notation.js';

/** A value on the way with more characters than this is left to the calculator. */
const LONGEST_SHOWN = 14;

/** Whether there is nothing left to work out in it. */
export function isLiteral(term: Term): boolean {
  const size = unsigned(term);
  if (isFraction(size)) return (valueIfAny(size)?.d ?? 1n) !== 1n;
  return size.kind !== 'call' || isCall(size, 'mixed');
}

/** With `by` wherever this very term stands. */
export function swapped(whole: Term, part: Term, by: Term): Term {
  if (whole === part) return by;
  const args = argumentsOf(whole).map((arg) => swapped(arg, part, by));
  return whole.kind === 'call' && args.some((arg, index) => arg !== whole.args[index]) ? { ...whole, args } : whole;
}

/** The operations that can be done now, each with the number of brackets round it. */
function ready(term: Term, depth: number): { term: Term; depth: number }[] {
  if (isLiteral(term)) return [];
  const inner = argumentsOf(term).flatMap((part, index) =>
    ready(part, depth + Number(isCall(term, '/') || rankOf(part) < rankOf(term) + Math.min(1, index))),
  );
  return inner.length > 0 ? inner : [{ term, depth }];
}

const fractionOf = ({ s, n }: Fraction, scale: bigint, bottom: bigint): Term =>
  s < 0n ? negative(over(n * scale, bottom)) : over(n * scale, bottom);

/** The denominator as it is written, so that 3/6 + 2/6 is worked in sixths. */
export const denominatorOf = (term: Term): bigint =>
  isFraction(unsigned(term)) ? exactValue(argument(unsigned(term), 1)).n : exactValue(term).d;

export function commonDenominator(terms: Term[]): bigint {
  return terms.reduce((common, term) => exactValue(over(common, denominatorOf(term))).d * common, 1n);
}

export function overDenominator(term: Term, bottom: bigint): Term {
  const value = exactValue(term);
  return fractionOf(value, bottom / value.d, bottom);
}

function withFractions(name: string, a: Term, b: Term): [rule: string, ...working: Term[]] {
  const [x, y] = [exactValue(a), exactValue(b)];
  if (name === '+' || name === '-') {
    const bottom = commonDenominator([a, b]);
    const verb = name === '+' ? 'add' : 'subtract';
    return [
      denominatorOf(a) === denominatorOf(b)
        ? `Keep the denominator, and ${verb} the numerators`
        : `Use the common denominator ${bottom}, and ${verb} the numerators`,
      call(name, overDenominator(a, bottom), overDenominator(b, bottom)),
      overDenominator(call(name, a, b), bottom),
    ];
  }
  const factor = name === '*' ? y : y.inverse();
  const product = fractionOf(x.mul(factor.s), factor.n, x.d * factor.d);
  const result = x.d * factor.d === 1n ? [] : [product];
  return name === '*'
    ? ['Multiply the numerators, and multiply the denominators', ...result]
    : [`Multiply by the reciprocal of ${show(b)}`, times(a, termOf(factor, 'fraction')), ...result];
}

function explained(term: Term, style: Style, isAlone: boolean): [rule: string, ...working: Term[]] {
  const name = term.kind === 'call' ? term.name : '';
  const [a = term, b = term] = argumentsOf(term);
  const isNegative = (part: Term): boolean => isCall(part, 'neg');
  const hasFraction = [a, b].some((part) => isFraction(unsigned(part)));
  if (style !== 'decimal' && hasFraction && isCall(term, '+', '-', '*', '/', 'div')) return withFractions(name, a, b);
  const signs = isNegative(a) === isNegative(b) ? 'like signs give a positive' : 'unlike signs give a negative';
  const note = [a, b].some(isNegative) && exactValue(term).n !== 0n ? `, where ${signs}` : '';
  switch (name) {
    case '+':
      return isNegative(b) ? ['Adding a negative is subtracting', call('-', a, unsigned(b))] : ['Add'];
    case '-':
      return isNegative(b) ? ['Subtracting a negative is adding', call('+', a, unsigned(b))] : ['Subtract'];
    case '*':
      return [`Multiply${note}`];
    case '/':
    case 'div':
      return [`Divide${note}`];
    case '^':
      if (isNegative(b)) return ['A negative power is a reciprocal', over(1, raised(a, unsigned(b)))];
      if (show(b) === '0') return ['Any number but zero, to the power zero, is one'];
      return [
        'Work out the power',
        ...(isAlone && /^[2-5]$/.test(show(b))
          ? [
              Array<Term>(+show(b))
                .fill(a)
                .reduce((x, y) => times(x, y)),
            ]
          : []),
      ];
    case 'abs':
      return ['Take the distance from zero'];
    case 'neg':
      return ['Take the opposite'];
    case 'percent':
      return ['A percentage is a number of hundredths', over(a, 100)];
    default:
      return ['Work it out'];
  }
}

/** Numbers in scientific notation multiply and divide in two parts. */
function inTwoParts(term: Term): { steps: Step[]; rest: Term } | undefined {
  if (!isCall(term, '*', '/', 'div') || !term.args.every(isScientific)) return undefined;
  const name = term.name === '*' ? '*' : 'div';
  const [numbers = term, powers = term] = [0, 1].map((place) =>
    call(name, ...term.args.map((part) => argument(part, place))),
  );
  const exponent = call(name === '*' ? '+' : '-', ...argumentsOf(powers).map((power) => argument(power, 1)));
  const rest = times(termOf(exactValue(numbers)), raised(10, termOf(exactValue(exponent))));
  const rule =
    name === '*' ? 'Multiply the numbers, and add the exponents' : 'Divide the numbers, and subtract the exponents';
  return { steps: [chain(rule, term, times(numbers, raised(10, exponent)), rest)], rest };
}

function improper(term: Term): Term {
  if (isCall(term, 'mixed')) return overDenominator(term, denominatorOf(argument(term, 1)));
  return term.kind === 'call' ? call(term.name, ...term.args.map(improper)) : term;
}

/**
 * The steps towards one number, and what is left where a value on the way is too long to write or has none. A story is
 * worked a quantity at a time, under the `names` of its terms; a bare calculation is rewritten whole in each line.
 */
export function working(
  start: Term,
  { style, isRounded, names }: { style: Style; isRounded?: boolean; names?: Map<Term, string> | undefined },
): { steps: Step[]; rest: Term } {
  const special = inTwoParts(start);
  if (special) return special;
  const steps: Step[] = [];
  let rest = start;
  if (!names && !isLiteral(rest) && subterms(rest).some((part) => isCall(part, 'mixed'))) {
    rest = improper(start);
    steps.push(chain('Write each mixed number as an improper fraction', start, rest));
  }
  const labels = new Map(names);
  for (;;) {
    const choices = ready(rest, 0);
    const [next] = names ? choices : choices.sort((a, b) => b.depth - a.depth || rankOf(b.term) - rankOf(a.term));
    const measure = next && measured(next.term);
    const value = next && valueIfAny(measure?.working[0] ?? next.term);
    const result = value && termOf(value, style === 'decimal' ? style : 'fraction');
    if (!next || !result || (show(result).length > LONGEST_SHOWN && !isWhole(unsigned(result)))) return { steps, rest };
    if (isRounded && next.term === rest && style === 'decimal' && isFraction(unsigned(result))) return { steps, rest };
    const [rule, ...lines] = measure
      ? [measure.rule, ...measure.working]
      : explained(next.term, style, next.term === start);
    const terms = [...(isMeasure(next.term) ? [] : [next.term]), ...lines, result];
    const label = labels.get(next.term);
    const lower = rule.charAt(0).toLowerCase() + rule.slice(1);
    if (names)
      steps.push(
        chain(label ? label.charAt(0).toUpperCase() + label.slice(1) + (measure ? ` (${lower})` : '') : rule, ...terms),
      );
    else
      steps.push(
        chain(
          next.depth > 0 && isBracketed(rest, next.term) ? `Inside the brackets, ${lower}` : rule,
          ...terms.map((term) => swapped(rest, next.term, term)),
        ),
      );
    rest = relabelled(rest, next.term, result, labels);
  }
}

const isBracketed = (whole: Term, part: Term): boolean =>
  subterms(whole).some(
    (outer) => outer !== whole && subterms(outer).includes(part) && show(whole).includes(`(${show(outer)})`),
  );

/** As `swapped`, where each term that changes keeps its label, and a quantity that is used twice stays one term. */
function relabelled(whole: Term, part: Term, by: Term, labels: Map<Term, string>): Term {
  const done = new Map([[part, by]]);
  const visit = (term: Term): Term => {
    const next = done.get(term) ?? (term.kind === 'call' ? call(term.name, ...term.args.map(visit)) : term);
    const label = labels.get(term);
    if (label) labels.set(next, label);
    done.set(term, next);
    return next;
  };
  return visit(whole);
}
