// A point on a curve is only a pair of numbers, or a name for what is asked.
import {
  argument,
  argumentsOf,
  call,
  isCall,
  nameOf,
  nameTerm,
  pointsIn,
  rewrite,
  type Term,
} from '../../../expression/terms.js';
import type { SolvedFigure } from '../../plane/types.js';
import { curveDefinitions } from '../definitions.js';

/** The same problem in terms of its curves alone, or as it is where some point is more than that. */
export function withoutPoints(solved: SolvedFigure): SolvedFigure {
  const { figure } = solved;
  const names = curveDefinitions(figure).map(({ name }) => name);
  const about = (point: string) => figure.facts.filter((fact) => pointsIn(fact).includes(point));
  const curvesAt = (point: string) =>
    about(point).flatMap((fact) =>
      isCall(fact, 'on') && names.includes(nameOf(argument(fact, 1))) ? argument(fact, 1) : [],
    );
  const coordinate = (point: string, axis: 'xOf' | 'yOf'): Term | undefined =>
    about(point)
      .map((fact) =>
        isCall(fact, 'at')
          ? argument(fact, axis === 'xOf' ? 1 : 2)
          : isCall(fact, '=') && isCall(fact.args[0], axis)
            ? fact.args[1]
            : undefined,
      )
      .find((value) => value && pointsIn(value).length === 0);
  const facts = figure.facts.flatMap((fact) => {
    const [point] = pointsIn(fact);
    if (!point) return [fact];
    const [x, y] = [coordinate(point, 'xOf'), coordinate(point, 'yOf')];
    return isCall(fact, 'on') && x && y ? [call('through', argument(fact, 1), x, y)] : [];
  });
  const ask = rewrite(figure.ask, (part) => {
    const [point = ''] = isCall(part, 'point', 'xOf', 'yOf') ? argumentsOf(part).map(nameOf) : [];
    const [[curve, other], x, y] = [curvesAt(point), coordinate(point, 'xOf'), coordinate(point, 'yOf')];
    if (!curve || (x && y)) return undefined;
    if (other)
      return isCall(part, 'point')
        ? call('intersection', curve, other)
        : call(nameOf(part), call('intersection', curve, other));
    if (x) return isCall(part, 'xOf') ? x : call(nameOf(curve), x);
    return y && call('solution', call('=', call(nameOf(curve), nameTerm('x')), y));
  });
  const isSimple = figure.facts.every((fact) => pointsIn(fact).length < 2) && pointsIn(ask).length === 0;
  return isSimple ? { ...solved, figure: { ...figure, facts, ask, points: [] } } : solved;
}
