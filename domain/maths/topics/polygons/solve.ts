// The angles, sides and diagonals of a polygon with any number of sides.
import { InputError } from '../../../input-error.js';
import {
  argumentsOf,
  call,
  isCall,
  nameOf,
  nameTerm,
  numberTerm,
  subterms,
  type Term,
} from '../../expression/terms.js';
import type { Derivation } from '../../formulas/derive.js';
import { formula, type Quantity, type System, symbolsIn } from '../../formulas/formula.js';
import { solveSystem } from '../../formulas/key.js';
import { evaluated } from '../../formulas/rearrange.js';
import { state } from '../../formulas/statement.js';
import type { Outcome, Parsed } from '../../topic.js';

export interface PolygonModel extends Derivation {
  isRegular: boolean;
  /** Every angle of one kind, as the problem lists them. */
  list?: { isExterior: boolean; angles: Term[] };
}

const MOST_SIDES = 100_000;
const MOST_LISTED = 12;
const angle = (noun: string, below?: number): Quantity => ({ noun, power: 0, unit: '°', below });

export const MEASURES: Record<string, [symbol: string, quantity: Quantity]> = {
  sideCount: ['n', { noun: 'the number of sides', power: 0, isWhole: true, above: 2, below: MOST_SIDES + 1 }],
  interiorAngle: ['I', angle('each interior angle', 180)],
  exteriorAngle: ['E', angle('each exterior angle', 180)],
  angleSum: ['S', angle('the sum of the interior angles')],
  diagonalCount: ['D', { noun: 'the number of diagonals', power: 0, isWhole: true, isSigned: true }],
};

const ANY = [
  formula('S = (n - 2)*180', 'A polygon with n sides splits into n − 2 triangles', {
    'n*180': 'Counts one triangle for each side.',
    '(n - 1)*180': 'Counts one triangle too many.',
    '(n - 3)*180': 'Counts the diagonals from a vertex in place of the triangles.',
    '(n + 2)*180': 'Adds the 2 in the formula for the angle sum.',
    '(n - 2)*360': 'Gives each triangle a full turn.',
    '(n - 2)*90': 'Gives each triangle only a right angle.',
  }),
];
const DIAGONALS = formula('D = n*(n - 3)/2', 'Each vertex is joined to n − 3 others, and each diagonal has two ends', {
  'n*(n - 3)': 'Counts each diagonal from both of its ends.',
  'n*(n - 1)/2': 'Counts the sides as diagonals.',
  'n - 3': 'Counts the diagonals from one vertex only.',
  'n*(n - 2)/2': 'Leaves out only one of the neighbors of each vertex.',
  'n*(n - 4)/2': 'Leaves out one vertex too many.',
});
const REGULAR = [
  formula('E = 360/n', 'The exterior angles are equal and add up to 360°', {
    '180/n': 'Takes the exterior angles to add up to a half turn.',
    '360/(n - 2)': 'Brings in the 2 from the formula for the interior angles.',
    '360/(n + 2)': 'Brings in the 2 from the formula for the interior angles.',
    '720/n': 'Counts two exterior angles at each vertex.',
    '360/(n - 1)': 'Miscounts the exterior angles by one.',
    '360/(n + 1)': 'Miscounts the exterior angles by one.',
  }),
  formula('I = 180 - E', 'An interior angle and its exterior angle lie on a straight line', {
    '360 - E': 'Takes the two angles at a vertex to make a full turn.',
    '180 - 2*E': 'Takes off an exterior angle at each end of a side.',
    '90 - E/2': 'Finds a base angle of a triangle from the center.',
  }),
];

function addList(system: System, { isExterior, angles }: NonNullable<PolygonModel['list']>): void {
  if (angles.length > MOST_LISTED) throw new InputError(`List ${MOST_LISTED} angles at most.`);
  if (angles.flatMap(symbolsIn).some((name) => name !== 'x'))
    throw new InputError('A listed angle may hold no unknown but x.');
  system.quantities.set('x', { noun: 'x', power: 0 });
  system.givens.set('n', numberTerm(angles.length));
  const total = (terms: Term[]): Term => terms.reduce((sum, term) => call('+', sum, term));
  const last = angles.findLastIndex((each) => symbolsIn(each).length === 0);
  const left = isExterior ? numberTerm(360) : nameTerm('S');
  const slips = [
    ...(last < 0
      ? []
      : [{ right: total(angles.toSpliced(last, 1)), rationale: 'Leaves one of the angles out of the sum.' }]),
    ...[180, -180].map((turn) => ({
      right: call('+', total(angles), numberTerm(turn)),
      rationale: 'Uses the wrong total for the angles.',
    })),
    { right: total([...angles, nameTerm('x')]), rationale: 'Counts the unknown once too often.' },
  ];
  const rule = isExterior ? 'The exterior angles of any polygon add up to 360°' : 'The angles add up to that sum';
  system.formulas.push({ left, right: total(angles), rule, slips });
}

export function solvePolygon(parsed: Parsed): Outcome<PolygonModel> {
  const { objects, facts, ask } = parsed;
  const lists = facts.filter((fact) => isCall(fact, 'interiorAngles', 'exteriorAngles'));
  if (objects.length > 1 || lists.length > 1)
    throw new InputError('State one polygon, and one list of its angles at most.');
  const isRegular = isCall(objects[0], 'regularPolygon');
  const hasDiagonals = [...facts, ask].flatMap(subterms).some((term) => isCall(term, 'diagonalCount'));
  const measures = Object.entries(MEASURES).filter(([name]) =>
    name === 'diagonalCount' ? hasDiagonals : isRegular || !name.endsWith('Angle'),
  );
  const system: System = {
    quantities: new Map(measures.map(([, measure]) => measure)),
    givens: new Map(),
    formulas: [...(isRegular ? REGULAR : []), ...ANY, ...(hasDiagonals ? [DIAGONALS] : [])],
  };
  const list = lists[0] && { isExterior: isCall(lists[0], 'exteriorAngles'), angles: argumentsOf(lists[0]).slice(1) };
  if (list && isRegular) throw new InputError('List the angles only of anyPolygon(P).');
  if (list) addList(system, list);
  const goal = state(system, parsed, (term) => {
    const [symbol] = measures.find(([name]) => name === nameOf(term))?.[1] ?? [];
    if (!symbol && Object.hasOwn(MEASURES, nameOf(term)))
      throw new InputError(`Only a regular polygon has one ${nameOf(term)}.`);
    return symbol ? nameTerm(symbol) : undefined;
  });
  const outcome = solveSystem(system, goal, parsed.spec, { isRegular, list });
  const sizes =
    outcome.outcome === 'determined' ? (list?.angles.map((each) => evaluated(each, outcome.model.values)) ?? []) : [];
  const isImpossible = sizes.some((size) => size <= 0 || size === 180 || size >= (list?.isExterior ? 180 : 360));
  return isImpossible
    ? { outcome: 'contradictory', reason: 'One of the angles would not be that of a polygon.' }
    : outcome;
}
