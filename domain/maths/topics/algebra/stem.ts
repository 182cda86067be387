// The question in a textbook's words, which `read` reads back.

import { placesAsked, roundingWords } from '../../expression/rounding.js';
import { argument, argumentsOf, isCall, type Term } from '../../expression/terms.js';
import { listed } from '../../text/prose.js';
import { shown, type Task } from './board.js';
import { evenIndices, needsBars } from './expressions/asks.js';
import { lineQuestion } from './lines/wording.js';
import { factorsIn, has, isRadical, isSum, lettersIn } from './shapes.js';
import { isAboutExpression, isAboutLines } from './task.js';

const UNIT_NAMES: Record<string, string> = {
  $: 'dollars',
  '£': 'pounds sterling',
  '€': 'euros',
  '%': 'percent',
  '°': 'degrees',
};
export const unitNamed = (name: string): string =>
  Object.entries(UNIT_NAMES).find(([, one]) => one === name)?.[0] ?? name;

const bracketed = (term: Term): string => (isSum(term) ? `(${shown(term)})` : shown(term));

function simplifying(term: Term): string {
  const [top = term, bottom = term] = argumentsOf(term);
  if (isCall(term, '/') && has(bottom, isRadical) && (isSum(bottom) || !has(top, isRadical)))
    return `Rationalize the denominator and simplify ${shown(term)}.`;
  // Closed up, 3 × a × b would be its own key.
  const factors = factorsIn(term);
  const isLetter = (factor: Term): boolean => (isCall(factor, '^') ? argument(factor, 0) : factor).kind === 'name';
  const needsSigns =
    isCall(term, '*') &&
    (!factors.some((factor) => isCall(factor, '^')) || factors.filter(isLetter).length > lettersIn(term).length) &&
    factors.every((factor, index) => isLetter(factor) || (index === 0 && factor.kind === 'number'));
  return `Simplify ${needsSigns ? factors.map(shown).join(' × ') : shown(term)}.`;
}

function question(task: Task, withFigure: boolean): string {
  const { ask, facts, method } = task;
  if (isAboutLines(ask)) return lineQuestion(ask);
  const [asked, given] = [listed(ask.args.map(shown)), listed(facts.map(shown))];
  const using = method ? ` ${method.startsWith('the') ? 'using' : 'by'} ${method}` : '';
  switch (ask.name) {
    case 'solve':
      if (ask.args.length > 1) return `Solve the system ${given}${using}.`;
      if (facts.length === 2 && isCall(facts[0], '=') && !isCall(facts[1], '=') && lettersIn(...facts).length === 1)
        return `Solve ${facts.map(shown).join(', where ')}${using}.`;
      return `Solve ${given}${lettersIn(...facts).length > 1 ? ` for ${asked}` : ''}${using}.`;
    case 'graphed':
      return withFigure ? `Which inequality in ${asked} does the number line show?` : `Solve ${given}.`;
    case 'value':
      return facts.length > 0 ? `Given that ${given}, find the value of ${asked}.` : `Evaluate ${asked}.`;
    case 'leastInteger':
    case 'greatestInteger':
      return `Find the ${ask.name.replace('Integer', '')} integer ${asked} such that ${given}.`;
    case 'integers':
      return `List the integers ${asked} such that ${given}.`;
    case 'satisfied':
      return `Is ${given} a solution of ${asked}?`;
    case 'factor':
      return `Factor ${asked} completely.`;
    case 'factorOut':
      return `Factor out the greatest common factor from ${asked}.`;
    case 'divide':
      return `Divide ${bracketed(argument(ask, 0))} by ${bracketed(argument(ask, 1))}.`;
    case 'gcf':
      return `Find the greatest common factor of ${asked}.`;
    case 'lcm':
      return `Find the least common multiple of ${asked}.`;
    case 'completeSquare':
      return `Complete the square for ${asked}.`;
    case 'trinomialSquare':
      return `Complete the square to make a perfect square trinomial from ${asked}. Write the result as a binomial square.`;
    case 'excluded':
      return `Find the excluded values of ${asked}.`;
    case 'degree':
    case 'discriminant':
      return `Find the ${ask.name} of ${asked}.`;
    case 'between':
      return `Estimate ${asked} between two consecutive integers.`;
    case 'countRoots':
      return `How many real solutions does ${asked} have?`;
    case 'expand':
      return `Expand and simplify ${asked}.`;
    default:
      return simplifying(argument(ask, 0));
  }
}

export function provisoOf(task: Task): string | undefined {
  const isAssumed = isAboutExpression(task) && evenIndices(task.ask).length > 0 && !needsBars(task);
  return isAssumed ? 'Assume that all variables are positive.' : undefined;
}

export function stemOf(task: Task, withFigure: boolean): string {
  const { unit } = task.spec;
  const places = placesAsked(task.spec);
  return [
    question(task, withFigure),
    provisoOf(task) ?? [],
    unit && /^value$|Integer$/.test(task.ask.name) ? `Give the answer in ${UNIT_NAMES[unit] ?? unit}.` : [],
    task.form ? `Give the answer as a ${task.form}.` : [],
    task.inIntervals ? 'Write the solution in interval notation.' : [],
    places === undefined ? [] : `Round ${roundingWords(places)}.`,
  ]
    .flat()
    .join(' ');
}
