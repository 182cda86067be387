// Holds curves, their facts and their questions to the language. Each message says what to write instead.

import { OPERATIONS } from '../../expression/arithmetic.js';
import { printTerm } from '../../expression/print-term.js';
import {
  argument,
  argumentsOf,
  isCall,
  isPointName,
  mentions,
  nameOf,
  RELATIONS,
  type Term,
} from '../../expression/terms.js';
import type { Checker, Role } from '../plane/types.js';
import { isCurveName, questionIn, questionsIn, variablesOf } from './ask.js';
import {
  type CurveDefinition,
  chainOf,
  checkDefinition,
  checkWhere,
  curveDefinitions,
  degreeOf,
  expect,
} from './definitions.js';
import { FACTS } from './facts.js';
import { type CurveQuestion, QUESTIONS } from './questions.js';
import type { Signature } from './usage.js';

interface Context {
  checker: Checker;
  definitions: CurveDefinition[];
}

export function check(term: Term, role: Role, checker: Checker): boolean {
  if (term.kind !== 'call') {
    const isCurve = role === 'measure' && isCurveName(term, curveDefinitions(checker));
    expect(!isCurve, `${nameOf(term)} is a curve, not a number; write a value such as ${nameOf(term)}(2).`);
    return false;
  }
  if (role === 'object') {
    if (isCall(term, 'curve', 'conic')) checkDefinition(term, checker.objects);
    return isCall(term, 'curve', 'conic');
  }
  const context = { checker, definitions: curveDefinitions(checker) };
  if (role === 'fact') return checkFact(term, context);
  if (role === 'ask') return checkAsk(term, context);
  const question = questionIn(term, context.definitions);
  if (question) {
    expect(
      !!question.isMeasure,
      `${term.name}(…) can only be asked; state it with through, vertex, localMax or localMin.`,
    );
    checkQuestion(term, question, context);
  } else if (isValueOfCurve(term, context)) checker.number(argument(term, 0));
  else return false;
  return true;
}

function isValueOfCurve(term: Term, { definitions }: Context): boolean {
  const isUse = definitions.some(({ name }) => isCall(term, name));
  expect(!isUse || argumentsOf(term).length === 1, `${nameOf(term)} takes one number, as in ${nameOf(term)}(2).`);
  return isUse;
}

function checkFact(fact: Term, context: Context): boolean {
  const [first, second] = argumentsOf(fact);
  if (first && isCall(fact, 'on') && fact.args.length === 2 && isCurveName(second, context.definitions)) {
    context.checker.point(first);
    return true;
  }
  const signature = FACTS.find(({ name }) => isCall(fact, name));
  if (signature) checkArguments(fact, signature, 0, context);
  return signature !== undefined;
}

function checkAsk(ask: Term, context: Context): boolean {
  const question = questionIn(ask, context.definitions);
  if (question) checkQuestion(ask, question, context);
  else if (isCall(ask, 'equation')) {
    const [object] = ask.args;
    const count = argumentsOf(object ?? ask).length;
    const isDrawn =
      (isCall(object, 'line', 'segment', 'ray') && count === 2) || (isCall(object, 'circle') && count <= 2);
    expect(
      isDrawn && ask.args.length === 1,
      'write equation(f) for a curve, equation(line(A, B)) or equation(circle(O)).',
    );
    for (const point of argumentsOf(argument(ask, 0))) context.checker.point(point);
  } else if (OPERATIONS.has(nameOf(ask)) || isValueOfCurve(ask, context)) {
    if (questionsIn(ask, context.definitions).length === 0) return false;
    checkNumber(ask, [], context);
  } else {
    refuseUnknownQuestion(ask, context);
    return false;
  }
  return true;
}

function refuseUnknownQuestion(ask: Term, { definitions }: Context): void {
  const [first] = argumentsOf(ask);
  const names = [...new Set(QUESTIONS.map(({ name }) => name))];
  if (first?.kind !== 'name' || isPointName(first.name)) return;
  expect(!names.includes(nameOf(ask)), `${first.name} is not a curve; add curve(${first.name}, …) to the objects.`);
  expect(
    !isCurveName(first, definitions),
    `${nameOf(ask)} cannot be asked of a curve; use one of ${names.join(', ')}.`,
  );
}

function checkQuestion(term: Term, question: CurveQuestion, context: Context): void {
  checkArguments(term, question, question.takesWhere ? 1 : 0, context);
  const where = argumentsOf(term)[question.kinds.length];
  const variables = [...variablesOf(context.definitions), ...(question.type === 'point' ? ['y'] : [])];
  if (where) for (const bound of checkWhere(where, variables)) context.checker.number(bound);
}

function checkArguments(term: Term, { usage, kinds }: Signature, optional: number, context: Context): void {
  const { definitions } = context;
  const extra = argumentsOf(term).length - kinds.length;
  expect(
    extra >= 0 && extra <= optional,
    `${printTerm(term)} has the wrong number of arguments; write as in ${usage}.`,
  );
  for (const [index, kind] of kinds.entries()) {
    const part = argument(term, index);
    const need = (fits: boolean, what: string): void =>
      expect(fits, `in place of ${printTerm(part)} write ${what}, as in ${usage}.`);
    if (kind === 'curve') need(isCurveName(part, definitions), 'the name of a curve(…) or conic(…) among the objects');
    else if (kind === 'number') context.checker.number(part);
    else if (kind === 'comparison') {
      const variables = variablesOf(definitions);
      need(
        isCall(part, ...RELATIONS) && chainOf(part).relations.length === 1 && mentions(part, variables),
        'one comparison about x',
      );
      for (const side of argumentsOf(part)) checkNumber(side, variables, context);
    } else if (kind === 'line') {
      const degrees = argumentsOf(part).map((side) => degreeOf(side, ['x', 'y']));
      need(isCall(part, '=') && Math.max(...degrees) === 1, 'the equation of a line in x and y');
      for (const side of argumentsOf(part)) context.checker.number(side, ['x', 'y']);
    } else {
      const inner = questionIn(part, definitions);
      need(
        inner?.type === (kind === 'set' ? 'intervals' : 'point'),
        kind === 'set' ? 'a set such as roots(f)' : 'a point such as vertex(f)',
      );
      if (inner) checkQuestion(part, inner, context);
    }
  }
}

/** A number inside an ask, where questions may appear that facts cannot use. */
function checkNumber(term: Term, bound: string[], context: Context): void {
  const question = questionIn(term, context.definitions);
  const operation = term.kind === 'call' ? OPERATIONS.get(term.name) : undefined;
  const count = argumentsOf(term).length;
  if (question) {
    expect(
      question.type === 'number',
      `${printTerm(term)} is not a number; take xOf(…) or yOf(…) of a point, or count(…) of a set.`,
    );
    checkQuestion(term, question, context);
  } else if (operation ? count >= operation.least && count <= operation.most : isValueOfCurve(term, context)) {
    for (const part of argumentsOf(term)) checkNumber(part, bound, context);
  } else context.checker.number(term, term.kind === 'name' ? bound : []);
}
