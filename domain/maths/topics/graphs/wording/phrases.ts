// What a stem says about curves and conics.

import { compute } from '../../../expression/arithmetic.js';
import {
  argument,
  argumentsOf,
  isCall,
  nameOf,
  nameTerm,
  RELATIONS,
  subterms,
  type Term,
} from '../../../expression/terms.js';
import { listed } from '../../../text/prose.js';
import type { Figure, Naming, Role } from '../../plane/types.js';
import { sayExpression, sayObject } from '../../plane/wording/statements/phrases.js';
import { FACTS } from '../facts.js';
import { QUESTIONS } from '../questions.js';
import type { Signature } from '../usage.js';
import { conicNoun } from './conic-noun.js';

const declarationOf = (name: string, figure: Figure): Term | undefined =>
  figure.objects.find((object) => isCall(object, 'curve', 'conic') && nameOf(argument(object, 0)) === name);

export const isCurveName = (term: Term | undefined, figure: Figure): boolean =>
  term?.kind === 'name' && declarationOf(term.name, figure) !== undefined;

export function sayCurve(name: string, figure: Figure): string {
  const declaration = declarationOf(name, figure);
  if (!isCall(declaration, 'conic')) return `the graph of ${name}`;
  const noun = conicNoun(argument(declaration, 1));
  return figure.objects.filter((object) => isCall(object, 'conic')).length > 1 ? `${noun} ${name}` : `the ${noun}`;
}

function fill(words: Signature[], term: Term, naming: Naming): string | undefined {
  const [curve] = argumentsOf(term);
  if (!curve || !isCurveName(curve, naming.figure)) return undefined;
  return words
    .find(({ name }) => isCall(term, name))
    ?.wording?.replace(/\$(\w)/g, (_, slot: string) => {
      if (slot === 'f' && isCall(declarationOf(nameOf(curve), naming.figure), 'curve')) return nameOf(curve);
      return /\d/.test(slot)
        ? sayExpression(argument(term, Number(slot)), naming)
        : sayCurve(nameOf(curve), naming.figure);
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

export function say(term: Term, role: Role, naming: Naming): string | undefined {
  if (role === 'object') return sayCurve(nameOf(term), naming.figure);
  if (role === 'measure') return sayCurveMeasure(term, naming);
  if (role === 'ask')
    return fill(
      QUESTIONS.filter(({ type }) => type === 'boolean'),
      term,
      naming,
    );
  const compared = comparedSlopes(term, naming.figure);
  return compared
    ? `the graphs of ${compared.lines.join(' and ')} are ${compared.relation} lines`
    : fill(FACTS, term, naming);
}

function sayCurveMeasure(term: Term, naming: Naming): string | undefined {
  const [first, second] = argumentsOf(term);
  if (!first) return undefined;
  const last = argumentsOf(term).slice(1).at(-1);
  const where = isCall(last, ...RELATIONS)
    ? ` ${isCall(term, 'maximum', 'minimum') ? 'for' : 'with'} ${sayExpression(last, naming)}`
    : '';
  const variable = variableOf(first, naming.figure);
  if (isCall(term, 'solution')) return `the solution of ${sayExpression(first, naming)}${where}`;
  if (isCall(term, 'where'))
    return `all ${variable} for which ${sayExpression(first, naming)}${where.replace('with', 'and')}`;
  if (isCall(term, 'count')) {
    const members = sayCurveMeasure(first, naming) ?? '';
    return `the number of ${members.startsWith('all real zeros') ? members.replace('all', 'distinct') : members.replace(/^all/, 'values of')}`;
  }
  const point = isCall(term, 'xOf', 'yOf') && sayCurveMeasure(first, naming);
  if (point) return `the ${nameOf(term).charAt(0)}-coordinate of ${point}`;
  if (isCall(term, 'intersection') && second)
    return `the point where ${sayObject(first, naming)} meets ${sayObject(second, naming)}${where}`;
  if (isCall(term, 'equation') && first.kind === 'call') return `the equation of ${sayObject(first, naming)}`;
  const phrase = fill(QUESTIONS, term, naming);
  const at = isCall(term, 'slope') && second ? ` at ${variable} = ${sayExpression(second, naming)}` : '';
  return phrase && `${phrase}${at}${where}`;
}

function variableOf(term: Term, figure: Figure): string {
  const curve = subterms(term)
    .map((part) => declarationOf(nameOf(part), figure))
    .find(Boolean);
  return nameOf(argumentsOf(argumentsOf(curve)[0])[0] ?? nameTerm('x'));
}

/** `the graph of f passes through (1, 5) and (3, 11)` */
export function withSharedSubjects(clauses: string[]): string[] {
  const subjectOf = (clause: string) =>
    /^(the graph of \w+|the (?:conic|line|circle|ellipse|parabola|hyperbola)) (?=passes|has|turns|is )/.exec(
      clause,
    )?.[0] ?? clause;
  return [...new Set(clauses.map(subjectOf))].map((subject) => {
    const predicates = clauses
      .filter((clause) => subjectOf(clause) === subject)
      .map((clause) => clause.slice(subject.length));
    const points = predicates.flatMap((predicate) => /^passes through (.*)/.exec(predicate)?.[1] ?? []);
    const rest = predicates.filter((predicate) => !predicate.startsWith('passes through'));
    return subject + listed(points.length > 0 ? [...rest, `passes through ${listed(points)}`] : rest);
  });
}
