import { withUnit } from '../../answers/format.js';
import { displayTerm } from '../../expression/display-term.js';
import { argument, argumentsOf, isCall, nameOf, type Term } from '../../expression/terms.js';
import { closing } from '../../formulas/telling.js';
import { capitalized, listed } from '../../text/prose.js';
import type { Solved } from '../../topic.js';
import { MEASURES, type PolygonModel } from './solve.js';

const nounOf = (term: Term): string | undefined => (term.kind === 'call' ? MEASURES[term.name]?.[1].noun : undefined);

export const inDegrees = (angle: Term): string => withUnit(displayTerm(angle), '°');

function inWords(term: Term): string {
  const [first, second] = argumentsOf(term);
  const noun = second && nounOf(second);
  if (first?.kind === 'number' && noun && isCall(term, '*', '+'))
    return `${first.text}${isCall(term, '*') ? ' times' : '° more than'} ${noun}`;
  return displayTerm(term, nounOf);
}

export function stemOf(solved: Solved<PolygonModel>, withFigure: boolean): string {
  const { parsed, model } = solved;
  const equations = parsed.facts.filter((fact) => isCall(fact, '='));
  const count = equations.find((fact) => isCall(argument(fact, 0), 'sideCount') && argument(fact, 1).kind === 'number');
  const polygon = `a ${model.isRegular ? 'regular ' : ''}polygon${count ? ` with ${nameOf(argument(count, 1))} sides` : ''}`;
  const sentences = equations.flatMap((fact) => {
    const [left, right] = [argument(fact, 0), argument(fact, 1)];
    const isAngle = MEASURES[nameOf(left)]?.[1].unit && !/[a-z]{2}/.test(displayTerm(right));
    return fact === count ? [] : `${capitalized(inWords(left))} is ${isAngle ? inDegrees(right) : inWords(right)}.`;
  });
  const { list } = model;
  return [
    withFigure ? `The figure shows ${list ? '' : 'part of '}${polygon}.` : `Consider ${polygon}.`,
    ...(list
      ? [`Its ${list.isExterior ? 'exterior' : 'interior'} angles are ${listed(list.angles.map(inDegrees))}.`]
      : []),
    ...sentences,
    `Find ${nameOf(parsed.ask) === 'x' ? 'the value of x' : inWords(parsed.ask).replace(/^each/, 'the size of each')}.`,
    ...closing(solved),
  ].join(' ');
}
