import type { Random } from '../../../random.js';
import { printTerm } from '../../expression/print-term.js';
import { isCall } from '../../expression/terms.js';
import { parseSpec } from '../../parse-spec.js';
import { add, type Point } from '../../picture/vector.js';
import type { FigureSpec } from '../../spec.js';
import type { Solved } from '../../topic.js';
import { reachOf } from './picture.js';
import { type Grid, routeOf, solveGrid } from './solve.js';
import { imageOf, isAt } from './transformation.js';

const TRIES = 400;

/** The figure starts somewhere else. Where the key is a transformation, its image is worked out again. */
export function* varyGrid(
  { parsed: { spec, facts }, model: grid, text }: Solved<Grid>,
  random: Random,
): Iterable<FigureSpec> {
  const moves = facts.filter((fact) => !isCall(fact, 'at')).map(printTerm);
  const isWhole = (each: Grid): boolean =>
    [...each.originals.values(), ...each.images.values()].every((at) =>
      imageOf(at, routeOf(each)).every(Number.isInteger),
    );
  const offset = (): Point => [Math.round(10 * random() - 5), Math.round(10 * random() - 5)];
  const seen = new Set([text]);
  for (let tries = 0; tries < TRIES && !(grid.single && moves.length > 0); tries++) {
    const by = offset();
    // Moving a figure and its image together moves the mirror line or the center with them.
    const imagesBy = grid.single?.kind === 'translate' ? offset() : by;
    const placed = [
      ...[...grid.originals].map(([name, at]) => `at(${name}, ${add(at, by).join(', ')})`),
      ...[...grid.images].map(([name, at]) => `at(${name}', ${add(at, imagesBy).join(', ')})`),
    ];
    const trial = { ...spec, constraints: [...placed, ...moves].map((fact) => ({ fact })) };
    const result = solveGrid(parseSpec(trial));
    if (result.outcome !== 'determined' || seen.has(result.text)) continue;
    const { model } = result;
    const given = [...model.originals.values(), ...model.images.values()];
    // A point on an axis or a diagonal, or one that stays put, makes many wrong methods right.
    const isSpecial =
      given.length === 1 &&
      given.some(([x, y]) => x * y === 0 || Math.abs(x) === Math.abs(y) || isAt(imageOf([x, y], model.moves), [x, y]));
    if (isSpecial || (isWhole(grid) && !isWhole(model)) || (reachOf(grid) && !reachOf(model))) continue;
    seen.add(result.text);
    yield trial;
  }
}
