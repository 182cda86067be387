import { RELATIONS, type Term } from '../../../../expression/terms.js';
import type { GeometryScope, Requirement } from '../model.js';
import { parallel, perpendicular, tangent } from './directions.js';
import { containment, on, side } from './positions.js';
import { coordinates, relation, roundedGiven } from './relations.js';
import { mean, orthocenter, shape, similar } from './shapes.js';

type FactRule = (fact: Term, scope: GeometryScope) => Requirement[];

export const BASIC_FACTS: ReadonlyMap<string, FactRule> = new Map([
  ...RELATIONS.map((name): [string, FactRule] => [name, relation]),
  ['approx', roundedGiven],
  ['at', coordinates],
  ['on', on],
  ['sameSide', side],
  ['oppositeSides', side],
  ['inside', containment],
  ['outside', containment],
  ['parallel', parallel],
  ['perpendicular', perpendicular],
  ['tangent', tangent],
  ['shape', shape],
  ['similar', similar],
  ['congruent', similar],
]);

/** Shorthands that converge better in a form of their own than expanded. */
export const DIRECT_SHORTHANDS: ReadonlyMap<string, FactRule> = new Map([
  ['midpoint', mean],
  ['centroid', mean],
  ['orthocenter', orthocenter],
]);
