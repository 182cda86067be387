// The heights that a problem speaks of without naming their feet.
import { argument, argumentsOf, isCall, nameOf, pointsIn, sidesOf, type Term } from '../../../../expression/terms.js';
import { expandFact } from '../../language/expand.js';
import { LINES } from '../../language/vocabulary.js';
import type { Figure } from '../../types.js';
import { hiddenPoints } from '../../wording/statements/naming.js';

export interface Height {
  top: string;
  foot: string;
  base: [string, string];
  /** The vertices of the polygon that it is a height of. */
  vertices: string[];
}

export const polygonsOf = ({ objects }: Figure): string[][] =>
  objects.filter((object) => isCall(object, 'polygon')).map(pointsIn);

export function heightsOf(figure: Figure): Height[] {
  const [hidden, polygons] = [hiddenPoints(figure), polygonsOf(figure)];
  const pairs = figure.facts.flatMap(expandFact).filter((fact) => isCall(fact, 'perpendicular'));
  return pairs.flatMap((pair) =>
    [0, 1].flatMap((side): Height[] => {
      const [ends, base] = [endNames(argument(pair, side)), endNames(argument(pair, 1 - side))];
      const foot = ends.find((name) => hidden.includes(name) && !polygons.flat().includes(name));
      const top = ends.find((name) => name !== foot) ?? '';
      const vertices = polygons.find(
        (polygon) =>
          (polygon.includes(top) || hidden.includes(top)) &&
          sidesOf(polygon).some((edge) => edge.every((name) => base.includes(name))),
      );
      return foot && vertices ? [{ top, foot, base: [base[0] ?? '', base[1] ?? ''], vertices }] : [];
    }),
  );
}

const endNames = (line: Term): string[] => (isCall(line, ...LINES) ? argumentsOf(line).map(nameOf) : []);

export const isBetween = (term: Term, { top, foot }: Height): boolean =>
  isCall(term, 'length', ...LINES) && pointsIn(term).sort().join() === [top, foot].sort().join();
