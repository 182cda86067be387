import {
  argumentsOf,
  call,
  callsIn,
  cyclic,
  isCall,
  nameTerm,
  numeral,
  pointsIn,
  type Term,
} from '../../../../expression/terms.js';
import type { Layout } from '../chain/layout.js';
import type { Quantities } from '../chain/quantities.js';
import { equalClaim, lettered, type Rule, rule } from '../chain/rule.js';
import { isClose, pairs, triples } from '../terms.js';
import { shapesOf } from './polygons.js';

export function* coordinates(layout: Layout, quantities: Quantities): Iterable<Rule> {
  if (
    !layout.facts.some(
      ({ fact }) => isCall(fact, 'at') || callsIn(fact).some(({ name }) => /^(xOf|yOf|slope)$/.test(name)),
    )
  )
    return;
  const { coordinate, length, slope } = quantities;
  const isUpright = (a: string, b: string) => isClose(layout.at(a)[0], layout.at(b)[0]);
  for (const [p, q] of layout.lines.flatMap(pairs)) {
    const ends = { a: coordinate(p, 'x'), b: coordinate(p, 'y'), c: coordinate(q, 'x'), d: coordinate(q, 'y') };
    const added = 'Adds the coordinates instead of subtracting them.';
    yield rule(
      'by the distance formula',
      'l = sqrt((c - a)^2 + (d - b)^2)',
      { ...ends, l: length(p, q) },
      {
        cost: 1.2,
        mistakes: {
          'l = abs(c - a) + abs(d - b)': 'Adds the horizontal and vertical distances.',
          'l = (c - a)^2 + (d - b)^2': 'Leaves out the square root.',
          'l = sqrt((c + a)^2 + (d + b)^2)': added,
          'l = sqrt(abs((c - a)^2 - (d - b)^2))': 'Subtracts the squares instead of adding them.',
        },
      },
    );
    if (isUpright(p, q)) continue;
    yield rule(
      'slope is rise over run',
      'm = (d - b)/(c - a)',
      { ...ends, m: slope(p, q) },
      {
        mistakes: {
          'm = (c - a)/(d - b)': 'Divides the run by the rise.',
          'm = (d - b)/(a - c)': 'Subtracts the coordinates in opposite orders.',
          'm = (d + b)/(c + a)': added,
        },
      },
    );
  }
  for (const axis of ['x', 'y'] as const) {
    const of = (...points: string[]) => lettered(points.map((point) => coordinate(point, axis)));
    for (const [a, m, b] of layout.lines.flatMap(triples)) {
      if (!isClose(length(a, m).value, length(m, b).value)) continue;
      yield rule('by the midpoint formula', 'c = (a + b)/2', of(a, b, m), {
        needs: [equalClaim(length(a, m), length(m, b))],
        mistakes: {
          'c = (b - a)/2': 'Subtracts the coordinates in the midpoint formula instead of adding them.',
          'c = a + b': 'Leaves out the half in the midpoint formula.',
        },
      });
    }
    for (const { kind, points } of shapesOf(layout)) {
      if (!['parallelogram', 'rectangle', 'rhombus', 'square'].includes(kind)) continue;
      const misordered = 'Takes the vertices in the wrong order.';
      yield rule(`the diagonals of a ${kind} have the same midpoint`, 'a + c = b + d', of(...points), {
        mistakes: { 'a + b = c + d': misordered, 'a + d = b + c': misordered },
      });
    }
    for (const fact of layout.solved.figure.facts.filter((stated) => isCall(stated, 'centroid'))) {
      yield rule('a centroid is the mean of the vertices', 'a = (b + c + d)/3', of(...pointsIn(fact)), {
        mistakes: { 'a = (b + c + d)/2': 'Divides by 2 instead of 3.' },
      });
    }
  }
  for (const { fact } of layout.facts) {
    const [[a = '', b = ''] = [], [c = '', d = ''] = []] = argumentsOf(fact).map(pointsIn);
    if (!isCall(fact, 'parallel', 'perpendicular') || isUpright(a, b) || isUpright(c, d)) continue;
    const bound = { m: slope(a, b), n: slope(c, d) };
    yield fact.name === 'parallel'
      ? rule('parallel lines have equal slopes', 'm = n', bound, {
          mistakes: { 'm*n = -1': 'Uses the rule for perpendicular lines.' },
        })
      : rule('the slopes of perpendicular lines multiply to −1', 'm*n = -1', bound, {
          mistakes: {
            'm = n': 'Uses the rule for parallel lines.',
            'm*n = 1': 'Takes the reciprocal but keeps the sign.',
            'm = -n': 'Changes the sign but takes no reciprocal.',
          },
        });
  }
  for (const term of quantities.mentioned.filter((part) => isCall(part, 'area') && isCall(part.args[0], 'polygon'))) {
    yield shoelace(quantities, pointsIn(term));
  }
}

function shoelace({ area, coordinate }: Quantities, points: string[]): Rule {
  const at = (point: string, axis: 'x' | 'y') => nameTerm(coordinate(point, axis).id);
  const sum = points
    .map(
      (point, index): Term =>
        call('*', at(point, 'x'), call('-', at(cyclic(points, index + 1), 'y'), at(cyclic(points, index - 1), 'y'))),
    )
    .reduce((total, part) => call('+', total, part));
  const whole = nameTerm(area(points).id);
  return {
    reason: 'by the shoelace formula',
    needs: [],
    cost: 3,
    equation: call('=', whole, call('/', call('abs', sum), numeral(2))),
    mistakes: () => [
      { equation: call('=', whole, call('abs', sum)), rationale: 'Leaves out the half in the area formula.' },
    ],
  };
}
