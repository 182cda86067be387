// Anything whose key is one number: a sum on the page, a number to rewrite, or the quantities of a story.

import type Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { isCurrency } from '../../answers/units.js';
import { evaluateArithmetic } from '../../expression/arithmetic.js';
import { placesAsked } from '../../expression/rounding.js';
import { argument, argumentsOf, call, isCall, subterms, type Term } from '../../expression/terms.js';
import { WEAKNESS } from '../../options/candidate.js';
import type { FigureSpec } from '../../spec.js';
import type { Step } from '../../steps/step.js';
import { conversionSlips, conversionSteps, divisionByZeroSlips } from './conversions.js';
import {
  Contradiction,
  confirm,
  type Exercise,
  exactValue,
  plain,
  textKey,
  valueIfAny,
  type Wrong,
} from './exercise.js';
import { cutOff, keyOf, type Manner, roundingOfMoney, roundingSentence, wrongValues } from './forms.js';
import { expanded, isMeasure, measured, sayerOf } from './measures/index.js';
import { isDecimal, isFraction, isScientific, show, termOf, unsigned } from './notation.js';
import { slipsIn } from './slips.js';
import { denominatorOf, isLiteral, working } from './working.js';

export const FORM_WORDS: Record<string, string> = {
  fraction: 'as a fraction in its simplest form',
  improper: 'as an improper fraction',
  mixed: 'as a mixed number',
  decimal: 'as a decimal',
  percent: 'as a percent',
  scientific: 'in scientific notation',
};

const isOneNumber = (term: Term): boolean =>
  isLiteral(term) ||
  isScientific(term) ||
  (isCall(unsigned(term), 'percent', 'recurring') && isLiteral(argument(unsigned(term), 0)));

/** In a story 3/4 is a fraction, where 45/60 and 15/100 are divisions. */
function isEverydayFraction(term: Term): boolean {
  const value = isFraction(term) ? valueIfAny(term) : undefined;
  return !!value && value.lt(1) && value.d <= 20n && value.d === denominatorOf(term);
}

/** Where none is asked for, the key is written as the givens are. */
function usualForm(term: Term, isStory: boolean, unit: string | undefined): Manner['form'] {
  const parts = subterms(term);
  if (isCurrency(unit?.[0]) || unit === '%') return 'decimal';
  if (!isScientific(term) && argumentsOf(term).length === 2 && argumentsOf(term).every(isScientific))
    return 'scientific';
  if (parts.some((part) => isDecimal(part) || isScientific(part) || isCall(part, 'percent'))) return 'decimal';
  if (parts.some((part) => isCall(part, 'mixed'))) return 'mixed';
  if (isStory) return parts.some(isEverydayFraction) ? 'mixed' : 'decimal';
  const hasBar = parts.some((part) => isCall(part, '/') || (isCall(part, '^') && isCall(argument(part, 1), 'neg')));
  return hasBar ? 'fraction' : 'decimal';
}

function dividedByZero(term: Term): Term | undefined {
  return subterms(term).findLast((part) => {
    if (!isCall(part, '/', 'div', '^')) return false;
    const [a, b] = part.args.map(valueIfAny);
    if (part.name === '^' && a?.n === 0n && b?.n === 0n)
      throw new InputError('Textbooks differ over 0 to the power 0.');
    return part.name === '^' ? a?.n === 0n && b?.lt(0) : b?.n === 0n;
  });
}

function hasNoValue(term: Term, division: Term): Exercise {
  return {
    ...textKey('Undefined'),
    stem: `Simplify ${show(term)}.`,
    steps: () => [
      ...working(term, { style: 'fraction' }).steps,
      { rule: 'Division by zero has no meaning, so there is no value' },
    ],
    mistakes: () => divisionByZeroSlips(valueIfAny(argument(division, 0)) ?? exactValue(argument(division, 1))),
  };
}

/** Floating point is the second way. It is as good as the largest number on the way allows. */
function confirmInFloatingPoint(formula: Term, value: Fraction): void {
  const sizes = subterms(formula).map((part) => Math.abs(evaluateArithmetic(part)));
  const gap = Math.abs(evaluateArithmetic(formula) - value.valueOf());
  confirm(!(gap > 1e-9 * Math.max(...sizes)));
}

/** With ÷ for each bar that is a division. `names` follows the terms that change. */
function withDivisions(
  term: Term,
  isFractional: boolean,
  names: Map<Term, string>,
  done = new Map<Term, Term>(),
): Term {
  if (term.kind !== 'call' || isCall(term, 'mixed') || (isFractional && isEverydayFraction(term))) return term;
  const next =
    done.get(term) ??
    call(
      term.name === '/' ? 'div' : term.name,
      ...term.args.map((part) => withDivisions(part, isFractional, names, done)),
    );
  const name = names.get(term);
  if (name) names.set(next, name);
  done.set(term, next);
  return next;
}

function questionOf(given: Term, spec: FigureSpec): string {
  const measure = measured(given, spec.unit);
  const [a = given, b = given] = argumentsOf(given);
  const isPlain = argumentsOf(given).every((part) => isLiteral(part) || isCall(part, 'convert', 'div'));
  if (measure && (isPlain || isCall(given, 'roundUp', 'roundDown'))) return measure.stem.replace(/[^?]$/, '$&.');
  if (isCall(given, '*') && spec.unit && isFraction(a) && b.kind === 'number')
    return `Find ${show(a)} of ${sayerOf([], spec.unit)(b)}.`;
  if (isCall(given, 'div') && show(a) === '1' && isLiteral(b)) return `Find the reciprocal of ${show(b)}.`;
  return `${isLiteral(given) && placesAsked(spec) === undefined ? 'Simplify' : 'Calculate'} ${show(expanded(given))}.`;
}

/** One amount over another in a different unit, with no unit left. */
const isPartOfWhole = (given: Term, spec: FigureSpec): boolean =>
  isCall(given, '/') &&
  !spec.unit &&
  given.args.some((part) => isCall(part, 'convert')) &&
  given.args.every((part) => isLiteral(isCall(part, 'convert') ? argument(part, 0) : part));

function stemOf(given: Term, asked: string | undefined, spec: FigureSpec, isRewrite: boolean): string {
  const form = asked && FORM_WORDS[asked];
  if (!form) return questionOf(given, spec);
  if (isPartOfWhole(given, spec)) {
    const [part, whole] = argumentsOf(given).map(sayerOf(argumentsOf(given), undefined));
    return `Write ${part} out of ${whole} ${form}.`;
  }
  return isRewrite ? `Write ${show(given)} ${form}.` : `${questionOf(given, spec)} Give your answer ${form}.`;
}

export function calculation(
  given: Term,
  asked: string | undefined,
  spec: FigureSpec,
  names: Map<Term, string>,
): Exercise {
  const formula = expanded(given);
  const measure = measured(given, spec.unit);
  const isStory = names.size > 0 || spec.unit !== undefined || subterms(given).some(isMeasure);
  const division = dividedByZero(formula);
  if (division && isStory) throw new Contradiction(`${show(division)} divides by zero.`);
  if (division) return hasNoValue(given, division);

  const isPercentage = asked === 'percent' && measure?.unit !== '%';
  if (isPercentage && names.size > 0 && isCall(given, '*') && given.args.some((part) => show(part) === '100'))
    throw new InputError('The form "percent" multiplies by 100. Leave out either it or your own 100.');
  const exact = exactValue(formula);
  confirmInFloatingPoint(plain(formula), exact);
  const scaled = (number: Fraction): Fraction => (isPercentage ? number.mul(100) : number);
  const value = scaled(exact);
  const unit = asked === 'percent' ? '%' : (measure?.unit ?? spec.unit);
  const isRewrite = names.size === 0 && isOneNumber(given);
  const places = placesAsked(spec);
  const forms: Record<string, Manner['form']> = {
    fraction: 'fraction',
    improper: 'fraction',
    mixed: 'mixed',
    scientific: 'scientific',
  };
  const usual = places === undefined ? usualForm(given, isStory, unit) : 'decimal';
  const form = asked ? (forms[asked] ?? 'decimal') : usual;
  if (places !== undefined && (form === 'fraction' || form === 'mixed'))
    throw new InputError('A fraction is not rounded. Ask for one or the other.');
  const isAsked = asked ? asked !== 'percent' : isRewrite && form !== 'decimal';
  const manner: Manner = { form, isAsked, unit, places };
  const key = keyOf(value, manner);
  if (asked === 'improper' && key.answer.type === 'number') key.answer.form = 'improper';
  if (isRewrite && !isStory && key.text === show(given))
    throw new InputError(`${key.text} is already written so; there is nothing to work out.`);

  const stem = stemOf(given, asked, spec, isRewrite);
  const keepsBar = form === 'fraction' && isPartOfWhole(given, spec);
  const style = !keepsBar && /decimal|scientific/.test(usualForm(given, isStory, unit)) ? 'decimal' : 'fraction';
  const rounding = places ?? roundingOfMoney(value, manner);
  const term = isStory && !keepsBar ? withDivisions(given, usual !== 'decimal' || !!measure, names) : given;
  return {
    ...key,
    stem: stem + roundingSentence(rounding),
    rounding,
    steps: (): Step[] => {
      const { steps, rest } = isRewrite
        ? { steps: [], rest: term }
        : working(term, { style, isRounded: rounding !== undefined, names: isStory ? names : undefined });
      const last = conversionSteps(expanded(rest), value, manner, isPercentage);
      const rule = measured(rest)?.rule;
      return [...steps, ...(rule ? [{ rule }] : []), ...last];
    },
    mistakes: () => {
      const early = [...names].map(
        ([part, name]): Wrong<Fraction> => [
          `Stops at a quantity on the way (${name}).`,
          !isLiteral(part) && valueIfAny(expanded(part)),
          WEAKNESS.stoppedEarly,
        ],
      );
      const slips = isRewrite ? conversionSlips(given, manner, isPercentage) : [...early, ...slipsIn(term, isStory)];
      const rewriting =
        isRewrite || !asked
          ? []
          : conversionSlips(termOf(exact, form === 'decimal' ? form : 'fraction'), manner, isPercentage);
      const cut: Wrong<Fraction> = [
        'Cuts the digits off without rounding.',
        rounding !== undefined && cutOff(value, rounding).div(isPercentage ? 100 : 1),
        2,
      ];
      const wrongs = [
        ...slips,
        cut,
        ...rewriting.map(([why, wrong]): Wrong<Fraction> => [why, wrong, WEAKNESS.compound]),
      ]
        // Some books give a fall as a positive percentage.
        .filter(([, wrong]) => !(wrong && isCall(given, 'percentChange') && wrong.neg().equals(exact)))
        .map(([why, wrong, weakness]): Wrong<Fraction> => [why, wrong && scaled(wrong), weakness]);
      const hasSigns = !isStory && !isRewrite && subterms(formula).some((part) => valueIfAny(part)?.lte(0));
      return wrongValues(value, wrongs, manner, hasSigns);
    },
  };
}
