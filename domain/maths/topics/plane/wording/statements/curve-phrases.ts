// What a stem says about curves and conics.

import { compute } from '../../../../expression/arithmetic.js';
import {
  argument,
  argumentsOf,
  isCall,
  nameOf,
  nameTerm,
  RELATIONS,
  subterms,
  type Term,
} from '../../../../expression/terms.js';
import { FACTS } from '../../../graphs/facts.js';
import { QUESTIONS } from '../../../graphs/questions.js';
import type { Signature } from '../../../graphs/usage.js';
import type { Figure } from '../../types.js';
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

function fill(words: Signature[], term: Term, voice: Voice): string | undefined {
  const [curve] = argumentsOf(term);
  if (!curve || !isCurveName(curve, voice.figure)) return undefined;
  return words
    .find(({ name }) => isCall(term, name))
    ?.wording?.replace(/\$(\w)/g, (_, slot: string) => {
      if (slot === 'f' && isCall(declarationOf(nameOf(curve), voice.figure), 'curve')) return nameOf(curve);
      return /\d/.test(slot) ? voice.expression(argument(term, Number(slot))) : sayCurve(nameOf(curve), voice.figure);
    });
}

/** Two lines whose slopes the fact compares, and what that makes them. */
export function comparedSlopes(fact: Term, figure: Figure): { lines: string[]; relation: string } | undefined {
  const [left, right] = isCall(fact, '=', 'equal') ? fact.args : [];
  const isProduct = isCall(left, '*') && right !== undefined && compute(right) === -1;
  const slopes = isProduct ? argumentsOf(left) : [left, right];
  const isOfLine = (slope: Term | undefined) =>
    isCall(slope, 'slope') && slope.args.length === 1 && isCurveName(slope.args[0], figure);
  if (!slopes.every(isOfLine)) return undefined;
  return { lines: slopes.flatMap(argumentsOf).map(nameOf), relation: isProduct ? 'perpendicular' : 'parallel' };
}

export function sayCurveFact(fact: Term, voice: Voice): string | undefined {
  const compared = comparedSlopes(fact, voice.figure);
  return compared
    ? `the graphs of ${compared.lines.join(' and ')} are ${compared.relation} lines`
    : fill(FACTS, fact, voice);
}

export const sayCurveQuestion = (ask: Term, voice: Voice): string | undefined =>
  fill(
    QUESTIONS.filter(({ type }) => type === 'boolean'),
    ask,
    voice,
  );

export function sayCurveMeasure(term: Term, voice: Voice): string | undefined {
  const [first, second] = argumentsOf(term);
  if (!first) return undefined;
  const last = argumentsOf(term).slice(1).at(-1);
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
  const point = isCall(term, 'xOf', 'yOf') && sayCurveMeasure(first, voice);
  if (point) return `the ${nameOf(term).charAt(0)}-coordinate of ${point}`;
  if (isCall(term, 'intersection') && second)
    return `the point where ${voice.object(first)} meets ${voice.object(second)}${where}`;
  if (isCall(term, 'equation') && first.kind === 'call') return `the equation of ${voice.object(first)}`;
  const phrase = fill(QUESTIONS, term, voice);
  const at = isCall(term, 'slope') && second ? ` at ${variable} = ${voice.expression(second)}` : '';
  return phrase && `${phrase}${at}${where}`;
}

function variableOf(term: Term, figure: Figure): string {
  const curve = subterms(term)
    .map((part) => declarationOf(nameOf(part), figure))
    .find(Boolean);
  return nameOf(argumentsOf(argumentsOf(curve)[0])[0] ?? nameTerm('x'));
}
