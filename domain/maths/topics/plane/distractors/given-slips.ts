// Arithmetic on the givens with no theorem behind it, as from a student who does not see the method.

import type { Answer } from '../../../answers/answer.js';
import { formatNumber } from '../../../answers/format.js';
import { compute } from '../../../expression/arithmetic.js';
import { isCall } from '../../../expression/terms.js';
import { type Candidate, WEAKNESS } from '../../../options/candidate.js';
import type { SolvedFigure } from '../types.js';
import { dimensionOf } from '../wording/statements/phrases.js';
import { pairs } from '../wording/terms.js';

const MAX_GIVENS = 4;

type Outcome = [rationale: string, value: number];

export function givenSlips({ figure }: SolvedFigure, key: Answer): Candidate[] {
  const asked = dimensionOf(figure.ask);
  if (key.type !== 'number' || !asked) return [];
  const values = figure.facts.flatMap((fact) => {
    const [measured, value] = isCall(fact, '=', 'equal') ? fact.args : [];
    return measured && value && dimensionOf(measured) === (asked === 'angle' ? 'angle' : 'length')
      ? [compute(value)]
      : [];
  });
  const givens = values.filter((value) => value > 0 && !(asked === 'angle' && value === 90)).slice(0, MAX_GIVENS);
  const outcomes = asked === 'angle' ? onAngles(givens) : onLengths(givens, asked === 'area');
  return outcomes.map(([rationale, value]) => ({ answer: { ...key, value }, rationale, weakness: WEAKNESS.noMethod }));
}

function onAngles(givens: number[]): Outcome[] {
  const show = (value: number) => `${formatNumber(value)}°`;
  return [
    ...givens.flatMap((value): Outcome[] => [
      [`Doubles the given ${show(value)}.`, 2 * value],
      [`Halves the given ${show(value)}.`, value / 2],
      [`Gives the supplement of the given ${show(value)}.`, 180 - value],
      [`Gives the complement of the given ${show(value)}.`, 90 - value],
      [`Adds a right angle to the given ${show(value)}.`, 90 + value],
    ]),
    ...sumsAndDifferences(givens, show),
  ];
}

function onLengths(givens: number[], isArea: boolean): Outcome[] {
  const products = pairs(givens).map(
    ([a, b]): Outcome => [`Only multiplies the given ${formatNumber(a)} and ${formatNumber(b)}.`, a * b],
  );
  const alone = givens.flatMap((value): Outcome[] =>
    isArea
      ? [
          [`Squares the given ${formatNumber(value)}.`, value ** 2],
          [`Squares twice the given ${formatNumber(value)}.`, (2 * value) ** 2],
        ]
      : [
          [`Doubles the given ${formatNumber(value)}.`, 2 * value],
          [`Halves the given ${formatNumber(value)}.`, value / 2],
        ],
  );
  if (isArea) return [...products, ...alone];
  const total: Outcome = ['Adds up the given lengths.', givens.reduce((sum, value) => sum + value, 0)];
  return [...sumsAndDifferences(givens, formatNumber), ...products, ...alone, ...(givens.length > 2 ? [total] : [])];
}

function sumsAndDifferences(givens: number[], show: (value: number) => string): Outcome[] {
  return pairs(givens).flatMap(([a, b]): Outcome[] => [
    [`Only adds the given ${show(a)} and ${show(b)}.`, a + b],
    [`Only takes the difference of the given ${show(a)} and ${show(b)}.`, Math.abs(a - b)],
  ]);
}
