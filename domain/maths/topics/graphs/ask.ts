// Answers an ask that is, or contains, a question about curves.

import type { Answer } from '../../answers/answer.js';
import { contains } from '../../answers/intervals.js';
import type { Found } from '../../answers/safe-digits.js';
import { sameFinding } from '../../answers/same.js';
import { OPERATIONS } from '../../expression/arithmetic.js';
import { preciseTerm } from '../../expression/operations.js';
import { preciseOf } from '../../expression/precise.js';
import { printTerm } from '../../expression/print-term.js';
import { argument, argumentsOf, call, mentions, nameOf, SIGNS, type Term } from '../../expression/terms.js';
import { valueAt } from '../../solver/analysis/evaluate.js';
import { minus, NOISE } from '../../solver/analysis/formula.js';
import { decline } from '../../solver/decline.js';
import { curveNamed, formulaOfTerm, intervalsOf, type Plane } from './curves.js';
import type { CurveDefinition } from './definitions.js';
import { type CurveQuestion, QUESTIONS, type Query } from './questions.js';

const MAX_ANSWERS = 64;

export function isCurveName(term: Term | undefined, definitions: CurveDefinition[]): boolean {
  return term?.kind === 'name' && definitions.some(({ name }) => name === term.name);
}

/** The letters that may stand for a place along the horizontal axis. */
export function variablesOf(definitions: CurveDefinition[]): string[] {
  return [...new Set(['x', ...definitions.flatMap((one) => (one.kind === 'function' ? [one.variable] : []))])];
}

/** The question that a term asks. `slope(A, B)` and `xOf(A)` share their names with two, but are geometry's. */
export function questionIn(term: Term, definitions: CurveDefinition[]): CurveQuestion | undefined {
  if (term.kind !== 'call') return undefined;
  const [first] = term.args;
  const named = QUESTIONS.filter(({ name, kinds: [kind] }) => {
    if (name !== term.name || !first) return false;
    if (kind === 'curve') return isCurveName(first, definitions);
    return kind !== 'point' || questionIn(first, definitions) !== undefined;
  });
  return named.find(({ kinds }) => kinds.length === term.args.length) ?? named[0];
}

/** The questions in a term, without those inside them. */
export function questionsIn(term: Term, definitions: CurveDefinition[]): CurveQuestion[] {
  const question = questionIn(term, definitions);
  return question ? [question] : argumentsOf(term).flatMap((part) => questionsIn(part, definitions));
}

/** Every distinct answer; declines when there is none. */
export function answersTo(term: Term, plane: Plane): Found[] {
  const question = questionIn(term, plane.definitions);
  const found = question ? askOne(question, term, plane) : calculate(term, plane);
  const answers = found
    .filter((answer) => answer.type !== 'number' || Number.isFinite(answer.value))
    .filter((answer, index, all) => !all.slice(0, index).some((earlier) => sameFinding(earlier, answer)));
  if (answers.length === 0) decline(`${printTerm(term)} does not exist for this curve.`);
  return answers.slice(0, MAX_ANSWERS);
}

function askOne(question: CurveQuestion, term: Term, plane: Plane): Answer[] {
  const answers = question.answers(queryOf(question, term, plane));
  const where = argumentsOf(term)[question.kinds.length];
  if (!where) return answers;
  const axis = mentions(where, ['y']) ? 1 : 0;
  const allowed = intervalsOf(where, ['y', ...variablesOf(plane.definitions)], plane);
  return answers.filter(
    (answer) => answer.type !== 'point' || allowed.some((part) => contains(part, answer.value[axis])),
  );
}

export function queryOf(question: CurveQuestion, term: Term, plane: Plane): Query {
  const variables = variablesOf(plane.definitions);
  const where = argumentsOf(term)[question.kinds.length];
  const first = argument(term, 0);
  return {
    curve: (index = 0) => curveNamed(plane, nameOf(argument(term, index))),
    number: (index) => onlyNumber(argument(term, index), plane),
    comparison: () => {
      const side = (index: number) => formulaOfTerm(argument(first, index), variables, withQuestions(plane));
      return { gap: minus(side(0), side(1)), signs: SIGNS[nameOf(first)] ?? [] };
    },
    inner: () => answersTo(first, plane),
    search: where && !mentions(where, ['y']) ? intervalsOf(where, variables, plane) : undefined,
  };
}

/** Lets a comparison hold a question, as in `solution(f(x) = maximum(f)/2)`. */
function withQuestions(plane: Plane): Plane {
  const lookup = (term: Term): number | undefined =>
    questionIn(term, plane.definitions) ? onlyNumber(term, plane) : plane.lookup(term);
  return { ...plane, lookup };
}

export function onlyNumber(term: Term, plane: Plane): number {
  const [answer, other] = answersTo(term, plane);
  if (answer?.type === 'number' && !other) return answer.value;
  return decline(`${printTerm(term)} has several values; narrow it with a last argument such as x > 0.`);
}

/** Arithmetic on questions that have several answers has one for each choice among them. */
function calculate(term: Term, plane: Plane): Found[] {
  if (term.kind !== 'call' || !OPERATIONS.has(term.name) || questionsIn(term, plane.definitions).length === 0)
    return [numberFound(term, withQuestions(plane))];
  const choices = term.args.reduce<Term[][]>(
    (lists, part) => {
      const values = answersTo(part, plane).flatMap((found) =>
        found.type === 'number' ? [preciseTerm(found.precise ?? preciseOf(found.value, NOISE))] : [],
      );
      if (lists.length * values.length > MAX_ANSWERS) decline('The ask has too many values; narrow its questions.');
      return lists.flatMap((list) => values.map((value) => [...list, value]));
    },
    [[]],
  );
  return choices.map((values) => numberFound(call(term.name, ...values), plane));
}

function numberFound(term: Term, plane: Plane): Found {
  const formula = formulaOfTerm(term, [], plane);
  if (formula.name !== 'number' || !formula.precise) return { type: 'number', value: valueAt(formula, 0) };
  if (!Number.isFinite(formula.value)) decline(`${printTerm(term)} is too large to write out.`);
  return { type: 'number', value: formula.value, precise: formula.precise };
}
