import { compute } from '../../../expression/arithmetic.js';
import {
  argument,
  argumentsOf,
  call,
  callsIn,
  isCall,
  nameOf,
  nameTerm,
  RELATIONS,
  type Term,
} from '../../../expression/terms.js';
import type { Extension, Figure, Given, SolvedFigure } from '../../plane/types.js';
import { curveDefinitions } from '../definitions.js';
import { otherAnswers } from '../fitted.js';
import { isCurveName } from '../wording/phrases.js';
import { canRefit, refit } from './refit.js';

type Varied = [Term, Given['kind']];

export const variants: Extension['variants'] = {
  givens: (figure) => [
    ...figure.objects.flatMap(givensIn),
    ...callsIn(figure.ask)
      .filter(({ name }) => isCurveName(nameTerm(name), figure))
      .map((input): Varied => [input, 'signed']),
  ],
  refit: (figure) => (canRefit(figure) ? refit : undefined),
  work(figure) {
    // A curve that must turn at a point is by far the dearest.
    const turns = figure.facts.some((fact) => isCall(fact, 'vertex', 'extremum', 'localMax', 'localMin'));
    return curveDefinitions(figure).length > 0 ? 1 + figure.unknowns.length * (turns ? 15 : 2) : undefined;
  },
  likeness(original) {
    const aboveGround = original.figure.spec.axisTitles ? neverNegative(original) : [];
    return (variant) =>
      !givesAskedValue(variant.figure) && aboveGround.every((name) => neverNegative(variant).includes(name));
  },
};

function givensIn(object: Term): Varied[] {
  if (isCall(object, 'curve'))
    return object.args.flatMap((part): Varied[] => (isCall(part, ...RELATIONS) ? [] : [[part, 'signed']]));
  if (!isCall(object, 'conic')) return [];
  // The denominators of a conic are its sizes, and the 1 on its right is not.
  const quotients = callsIn(object).filter(({ name }) => name === '/');
  const sides = argumentsOf(argument(object, 1)).filter((side) => compute(side) !== 1);
  return [
    ...quotients.map((part): Varied => [argument(part, 1), 'area']),
    ...sides.map((side): Varied => [side, side.kind === 'number' ? 'area' : 'signed']),
  ];
}

/** The curves with no negative value. On titled axes they may be heights or costs. */
function neverNegative(solved: SolvedFigure): string[] {
  return curveDefinitions(solved.figure).flatMap(({ name }) => {
    const [range] = otherAnswers(solved, call('range', nameTerm(name)));
    return range?.type === 'intervals' && (range.value[0]?.from ?? -1) > -1e-9 ? name : [];
  });
}

/** f(3) is asked of a graph that is said to pass through (3, 10). */
const givesAskedValue = ({ facts, ask }: Figure): boolean =>
  facts.some(
    (fact) =>
      isCall(fact, 'through', 'root', 'vertex', 'extremum') &&
      isCall(ask, nameOf(argument(fact, 0))) &&
      compute(argument(fact, 1)) === compute(argument(ask, 0)),
  );
