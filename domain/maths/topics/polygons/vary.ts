import { type Random, shuffled } from '../../../random.js';
import { printTerm } from '../../expression/print-term.js';
import { argumentsOf, call, isCall, nameOf, numberTerm, type Term } from '../../expression/terms.js';
import { variantsOf } from '../../formulas/vary.js';
import { parseSpec } from '../../parse-spec.js';
import type { FigureSpec } from '../../spec.js';
import type { Solved } from '../../topic.js';
import { type PolygonModel, solvePolygon } from './solve.js';

/** Those that give a regular polygon whole angles. */
const SIDE_COUNTS = [5, 6, 8, 9, 10, 12, 15, 18, 20, 24, 30, 36, 40, 45, 60, 72];
const LIST_TRIES = 400;

function* variedLists({ parsed: { spec, facts }, model }: Solved<PolygonModel>, random: Random): Iterable<FigureSpec> {
  const moved = (angle: Term): Term => {
    if (angle.kind !== 'number') return angle;
    const step = angle.value % 5 === 0 ? 5 : 1;
    return numberTerm(angle.value + step * Math.round(((random() - 0.5) * 0.4 * angle.value) / step));
  };
  const varied = (fact: Term): Term =>
    isCall(fact, '=')
      ? fact
      : call(
          nameOf(fact),
          ...argumentsOf(fact).map((part) =>
            isCall(part, '+', '-') ? call(part.name, ...part.args.map(moved)) : moved(part),
          ),
        );
  for (let tries = 0; tries < LIST_TRIES; tries++) {
    const trial = { ...spec, constraints: facts.map((fact) => ({ fact: printTerm(varied(fact)) })) };
    const result = solvePolygon(parseSpec(trial));
    const x = result.outcome === 'determined' ? (result.model.values.get('x') ?? 0.5) : 0.5;
    if (Math.abs(x - Math.round(x)) < 1e-9 && Math.abs(x - (model.values.get('x') ?? 0)) > 1e-9) yield trial;
  }
}

/** The interior angle is so many times the exterior one, or so much more. */
function* variedRelations(
  { parsed: { spec, facts }, model }: Solved<PolygonModel>,
  random: Random,
): Iterable<FigureSpec> {
  const form = /^interiorAngle\((\w+)\) = [\d.]+(\*| \+ )exteriorAngle\(\1\)$/.exec(facts.map(printTerm).join());
  for (const sides of form ? shuffled(SIDE_COUNTS, random) : []) {
    const size = form?.[2] === '*' ? sides / 2 - 1 : 180 - 720 / sides;
    const fact = form?.[0].replace(/= [\d.]+/, `= ${size}`) ?? '';
    if (Number.isInteger(size) && sides !== model.values.get('n')) yield { ...spec, constraints: [{ fact }] };
  }
}

export function varyPolygon(solved: Solved<PolygonModel>, random: Random): Iterable<FigureSpec> {
  if (solved.model.list) return variedLists(solved, random);
  if (solved.model.system.givens.size === 0) return variedRelations(solved, random);
  return variantsOf(solved, solvePolygon, random, (_, measure) => {
    const sides = solved.model.isRegular
      ? (SIDE_COUNTS[Math.floor(random() * SIDE_COUNTS.length)] ?? 5)
      : 7 + Math.floor(24 * random());
    const values: Record<string, number> = {
      sideCount: sides,
      exteriorAngle: 360 / sides,
      interiorAngle: 180 - 360 / sides,
      angleSum: (sides - 2) * 180,
      diagonalCount: (sides * (sides - 3)) / 2,
    };
    return values[nameOf(measure)];
  });
}
