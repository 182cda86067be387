// What a stem says about curves and conics.

import type { Term } from '../../../../expression/terms.js';
import { argument, isCall, nameOf, nameTerm, RELATIONS, subterms } from '../../../../expression/terms.js';
import type { Figure } from '../../types.js';
import { compute } from '../chain/algebra.js';
import { argsOf } from '../terms.js';
import { conicNoun } from './conic-noun.js';

/** How the parts of a phrase are said. */
export interface Voice {
  figure: Figure;
  expression(term: Term): string;
  object(term: Term): string;
}

const declarationOf = (name: string, figure: Figure): Term | undefined =>
  figure.objects.find((object) => isCall(object, 'curve', 'conic') && nameOf(argument(object, 0)) === name);

export const hasCurves = (figure: Figure): boolean => figure.objects.some((object) => isCall(object, 'curve', 'conic'));

export const isCurveName = (term: Term | undefined, figure: Figure): boolean =>
  term?.kind === 'name' && declarationOf(term.name, figure) !== undefined;

export function sayCurve(name: string, figure: Figure): string {
  const declaration = declarationOf(name, figure);
  if (!isCall(declaration, 'conic')) return `the graph of ${name}`;
  const noun = conicNoun(argument(declaration, 1));
  return figure.objects.filter((object) => isCall(object, 'conic')).length > 1 ? `${noun} ${name}` : `the ${noun}`;
}

/** `$f` stands for the function's name, `$g` for its graph, and `$1`, `$2` for the later arguments. */
const MEASURES: Record<string, string> = {
  root: 'the zero of $f',
  roots: 'all real zeros of $f',
  maximum: 'the maximum value of $f',
  minimum: 'the minimum value of $f',
  slope: 'the slope of $g',
  averageRate: 'the average rate of change of $f from $1 to $2',
  period: 'the period of $f',
  amplitude: 'the amplitude of $f',
  radius: 'the radius of $g',
  diameter: 'the diameter of $g',
  circumference: 'the circumference of $g',
  area: 'the area of $g',
  eccentricity: 'the eccentricity of $g',
  xIntercept: 'the x-intercept of $g',
  yIntercept: 'the y-intercept of $g',
  vertex: 'the vertex of $g',
  localMax: 'the local maximum point of $f',
  localMin: 'the local minimum point of $f',
  hole: 'the hole in $g',
  center: 'the center of $g',
  focus: 'the focus of $g',
  domain: 'the domain of $f',
  range: 'the range of $f',
  increasing: 'the open intervals on which $f is increasing',
  decreasing: 'the open intervals on which $f is decreasing',
  equation: 'the equation of $g',
  tangentLine: 'the equation of the tangent to $g at x = $1',
  axis: 'the axis of symmetry of $g',
  midline: 'the midline of $g',
  verticalAsymptote: 'the vertical asymptote of $g',
  horizontalAsymptote: 'the horizontal asymptote of $g',
  slantAsymptote: 'the slant asymptote of $g',
  risingAsymptote: 'the asymptote of $g that has a positive slope',
  directrix: 'the directrix of $g',
};

const QUESTIONS: Record<string, string> = {
  isEven: 'is $f an even function',
  isOdd: 'is $f an odd function',
  isOneToOne: 'is $f one-to-one',
  isFunction: 'is $g the graph of a function of x',
};

const FACTS: Record<string, string> = {
  through: '$g passes through ($1, $2)',
  root: '$1 is a zero of $f',
  vertex: '$g has a vertex at ($1, $2)',
  extremum: '$g turns at ($1, $2)',
  localMax: '$f has a local maximum at ($1, $2)',
  localMin: '$f has a local minimum at ($1, $2)',
  asymptote: '$1 is an asymptote of $g',
  axis: '$g is symmetric about $1',
  increasing: '$f is increasing from $1 to $2',
  decreasing: '$f is decreasing from $1 to $2',
  midline: 'the midline of $g is $1',
  center: '$g has center ($1, $2)',
  focus: '$g has a focus at ($1, $2)',
  directrix: '$g has directrix $1',
};

function fill(templates: Record<string, string>, term: Term, voice: Voice): string | undefined {
  const [curve] = argsOf(term);
  if (!curve || !isCurveName(curve, voice.figure) || !Object.hasOwn(templates, nameOf(term))) return undefined;
  return templates[nameOf(term)]?.replace(/\$(\w)/g, (_, slot: string) => {
    if (slot === 'f' && isCall(declarationOf(nameOf(curve), voice.figure), 'curve')) return nameOf(curve);
    return /\d/.test(slot) ? voice.expression(argument(term, Number(slot))) : sayCurve(nameOf(curve), voice.figure);
  });
}

/** Two lines whose slopes the fact compares, and what that makes them. */
export function comparedSlopes(fact: Term, figure: Figure): { lines: string[]; relation: string } | undefined {
  const [left, right] = isCall(fact, '=', 'equal') ? fact.args : [];
  const isProduct = isCall(left, '*') && right !== undefined && compute(right) === -1;
  const slopes = isProduct ? argsOf(left) : [left, right];
  const isOfLine = (slope: Term | undefined) =>
    isCall(slope, 'slope') && slope.args.length === 1 && isCurveName(slope.args[0], figure);
  if (!slopes.every(isOfLine)) return undefined;
  return { lines: slopes.flatMap(argsOf).map(nameOf), relation: isProduct ? 'perpendicular' : 'parallel' };
}

export function sayCurveFact(fact: Term, voice: Voice): string | undefined {
  const compared = comparedSlopes(fact, voice.figure);
  return compared
    ? `the graphs of ${compared.lines.join(' and ')} are ${compared.relation} lines`
    : fill(FACTS, fact, voice);
}

export const sayCurveQuestion = (ask: Term, voice: Voice): string | undefined => fill(QUESTIONS, ask, voice);

export function sayCurveMeasure(term: Term, voice: Voice): string | undefined {
  const [first, second] = argsOf(term);
  if (!first) return undefined;
  const last = argsOf(term).slice(1).at(-1);
  const where = isCall(last, ...RELATIONS)
    ? ` ${isCall(term, 'maximum', 'minimum') ? 'for' : 'with'} ${voice.expression(last)}`
    : '';
  const variable = variableOf(first, voice.figure);
  if (isCall(term, 'solution')) return `the solution of ${voice.expression(first)}${where}`;
  if (isCall(term, 'where'))
    return `all ${variable} for which ${voice.expression(first)}${where.replace('with', 'and')}`;
  if (isCall(term, 'count')) {
    const members = sayCurveMeasure(first, voice) ?? '';
    return `the number of ${members.startsWith('all real zeros') ? members.replace('all', 'distinct') : members.replace(/^all/, 'values of')}`;
  }
  if (isCall(term, 'intersection') && second)
    return `the point where ${voice.object(first)} meets ${voice.object(second)}${where}`;
  if (isCall(term, 'equation') && first.kind === 'call') return `the equation of ${voice.object(first)}`;
  const phrase = fill(MEASURES, term, voice);
  const at = isCall(term, 'slope') && second ? ` at ${variable} = ${voice.expression(second)}` : '';
  return phrase && `${phrase}${at}${where}`;
}

function variableOf(term: Term, figure: Figure): string {
  const curve = subterms(term)
    .map((part) => declarationOf(nameOf(part), figure))
    .find(Boolean);
  return nameOf(argsOf(argsOf(curve)[0])[0] ?? nameTerm('x'));
}
