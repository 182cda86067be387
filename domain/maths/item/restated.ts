// The problem that an edited stem states, as far as code alone can tell.

import type { Finding } from '../../items/item.js';
import { measure, readProblem, settled, solveSpec } from '../solving.js';
import type { FigureSpec } from '../spec.js';
import type { Worked } from '../worked.js';
import { renumberedSpec } from './renumbered.js';
import { asStem, confirmedStem } from './stems.js';

/** A solved problem, and words that are known to state it. */
export interface Stated {
  worked: Worked;
  stem: string;
  /** Code cannot read the words: two statements of them agreed. */
  crossChecked?: boolean;
}

const NUMBER = /(?<![\w.])\d+(?:\.\d+)?/g;
/** Each is solved, and one number may stand in several givens. */
const MOST_TRIES = 16;

/** The stem, with how to round if it lacks only that. The grammar cannot read back everything that code writes. */
function wordingFor(stem: string, worked: Worked): string | undefined {
  const plain = [worked.stem(true), worked.stem(false)].find((one) => one === stem || one.startsWith(`${stem} Round `));
  return plain ?? confirmedStem(stem, worked, true);
}

/** The known spec with the stem's new numbers, which keeps its sketch, its axes and whatever only a model could read. */
function withNewNumbers(stem: string, known: Stated): FigureSpec[] {
  const [old, fresh] = [known.stem.match(NUMBER) ?? [], stem.match(NUMBER) ?? []];
  if (old.length !== fresh.length || `${old}` === `${fresh}`) return [];
  const { spec } = known.worked;
  const terms = [...spec.objects, ...spec.constraints.map(({ fact }) => fact), spec.ask].join('\n');
  let tries: string[][] = [[]];
  for (const number of terms.match(NUMBER) ?? []) {
    const become = new Set([...fresh.filter((_, index) => old[index] === number), number]);
    tries = tries.flatMap((numbers) => [...become].map((next) => [...numbers, next])).slice(0, MOST_TRIES);
  }
  return tries.map((numbers) => {
    const lines = terms.replace(NUMBER, () => numbers.shift() ?? '').split('\n');
    const objects = lines.splice(0, spec.objects.length);
    const ask = lines.pop() ?? '';
    return { ...spec, objects, constraints: lines.map((fact) => ({ fact })), ask };
  });
}

/** Solves a stem that the grammar reads whole, or says what is wrong with it. Undefined when it cannot be read. */
export function solveStem(stem: string): Worked | Finding | undefined {
  const spec = readProblem(stem);
  if ('doubt' in spec) return undefined;
  const solution = solveSpec(settled(spec), 0);
  if (solution.outcome === 'determined') return solution.worked;
  if (solution.outcome === 'unsupported') return undefined;
  return { rule: 'determined', message: `As worded, the problem is ${solution.outcome}: ${solution.reason}` };
}

/** Its `worked` is the known one when the stem only rewords that. */
export function restate(stem: string, known?: Stated): Stated | Finding | undefined {
  if (known?.stem === stem) return known;
  const stated = (worked?: Worked): Stated | undefined => {
    const wording = worked && wordingFor(stem, worked);
    return wording ? { worked, stem: wording } : undefined;
  };
  const same = stated(known?.worked);
  if (same) return same;
  for (const spec of known ? withNewNumbers(stem, known) : []) {
    const changed = stated(measure(spec));
    if (changed) return changed;
  }
  const spec = known && renumberedSpec({ text: known.stem, spec: known.worked.spec }, stem);
  const worked = spec && measure(spec);
  if (worked) return { worked, stem: asStem(stem, worked, true) ?? stem, crossChecked: known?.crossChecked };
  const read = solveStem(stem);
  return read && 'rule' in read ? read : stated(read);
}
