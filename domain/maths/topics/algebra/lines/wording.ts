// How questions on lines are worded, in both directions.
import { argument, call, isCall, nameTerm, numberTerm, type Term } from '../../../expression/terms.js';
import { shown } from '../board.js';
import type { Directive, Formulas, Reading } from '../reading/directives.js';
import { equation, lettersIn } from '../shapes.js';

/** The wordings of algebra books. Others, such as "the equation of the line through", go to `graphs` and get its figure. */
export const LINE_WORDING =
  /slope formula|given points|slope of the line(?: between|:? x ?=)|\ban equation of an? |the intercepts|determine (?:if|whether) the lines|are the lines|maximum or minimum/i;

const FIND = '(?:find|determine|write) ';
const POINT = '(?:and |which )?(?:(?:passes|passing) )?(?:through|containing|contains) (?:point )?P ';
const POINTS = '(?:(?:passes|passing) )?(?:through|containing|contains|between) (?:points )?P and P ';
const LINE = '(?:line )?R ';

const asking =
  (name: string, ...extra: Term[]) =>
  ({ terms, relations }: Formulas): Reading => ({ ask: call(name, ...terms, ...relations, ...extra) });

function withSlope({ terms, relations: [named] }: Formulas): Reading | undefined {
  if (named && !(isCall(named, '=') && lettersIn(named).join() === 'm' && argument(named, 0).kind === 'name'))
    return undefined;
  const points = terms.filter((term) => isCall(term, 'pair'));
  return {
    ask: call(
      'lineThrough',
      ...points,
      ...(named ? [argument(named, 1)] : terms.filter((term) => !isCall(term, 'pair'))),
    ),
  };
}

const toLine = (relation: string): string =>
  `${FIND}of line (?:(?:is )?${relation} to ${LINE}${POINT}|${POINT}(?:and )?(?:is )?${relation} to ${LINE})`;
const compared = (relation: string): string =>
  `(?:(?:use slopes (?:and yintercepts )?to )?determine (?:if|whether) lines R and R are|are lines R and R) ${relation} `;

export const LINE_DIRECTIVES: Directive[] = [
  [`(?:use slope to )?${FIND}slope of line (?:${POINTS}|R )`, asking('slopeOf')],
  [`${FIND}of line ${POINTS}`, asking('lineThrough')],
  [`${FIND}of line (?:with slope [ER] (?:${POINT}|and yintercept P )|${POINT}with slope [ER] )`, withSlope],
  [`${FIND}of horizontal line ${POINT}`, asking('lineThrough', numberTerm(0))],
  [`${FIND}of vertical line ${POINT}`, asking('lineThrough', equation(nameTerm('x'), numberTerm(0)))],
  [toLine('parallel'), asking('lineThrough')],
  [toLine('perpendicular'), asking('perpendicularThrough')],
  [compared('parallel'), asking('areParallel')],
  [compared('perpendicular'), asking('arePerpendicular')],
  [`${FIND}intercepts (?:of )?(?:line |parabola )?R `, asking('interceptsOf')],
  [`${FIND}maximum or minimum value of R `, asking('extremeOf')],
];

export function lineQuestion(ask: Term): string {
  const parts = ask.kind === 'call' ? ask.args : [];
  const [first, second] = parts.map((part) =>
    isCall(part, 'pair') ? `(${part.args.map(shown).join(', ')})` : shown(part),
  );
  const line = (condition: string): string => `Find an equation of a line ${condition}.`;
  if (isCall(ask, 'slopeOf'))
    return second
      ? `Find the slope of the line between ${first} and ${second}.`
      : `Find the slope of the line ${first}.`;
  if (isCall(ask, 'perpendicularThrough')) return line(`perpendicular to ${second} that contains the point ${first}`);
  if (isCall(ask, 'areParallel', 'arePerpendicular'))
    return `Are the lines ${first} and ${second} ${ask.name.slice(3).toLowerCase()}?`;
  if (isCall(ask, 'interceptsOf')) return `Find the intercepts of ${first}.`;
  if (isCall(ask, 'extremeOf')) return `Find the maximum or minimum value of ${first}.`;
  if (isCall(parts[1], 'pair')) return line(`that contains the points ${first} and ${second}`);
  return line(`${isCall(parts[1], '=') ? 'parallel to' : 'with slope'} ${second} that contains the point ${first}`);
}
