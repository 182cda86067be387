// The problem that an edited stem states, as far as code alone can tell.

import type { Finding } from '../items/item.js';
import { confirmedStem } from './question.js';
import type { FigureSpec } from './spec.js';
import { readProblem } from './topics/plane/grammar/read-problem.js';
import { withoutScenery } from './topics/plane/grounding/scenery.js';
import { solve } from './topics/plane/solver/solve.js';
import { nameHiddenPoints, plainStem } from './topics/plane/wording/stem.js';
import type { Measured } from './work.js';

/** A solved problem, and words that are known to state it. */
export interface Stated {
  figure: Measured;
  stem: string;
}

const NUMBER = /(?<![\w.])\d+(?:\.\d+)?/g;
/** Each is solved, and one number may stand in several givens. */
const MOST_TRIES = 16;

export function measure(spec: FigureSpec, seed = 0): Measured | undefined {
  const solution = solve(spec, { seed });
  return solution.outcome === 'determined' ? solution : undefined;
}

/** The stem, with how to round if it lacks only that. The grammar cannot read back everything that code writes. */
function wordingFor(stem: string, figure: Measured): string | undefined {
  const plain = plainStem(figure.solved);
  const facts = [stem, withoutScenery(stem, figure.solved.figure)].find(
    (words) => words === plain || plain.startsWith(`${words} Round `),
  );
  return facts ? stem + plain.slice(facts.length) : confirmedStem(stem, figure);
}

/** The known spec with the stem's new numbers, which keeps its sketch, its axes and whatever only a model could read. */
function withNewNumbers(stem: string, known: Stated): FigureSpec[] {
  const [old, fresh] = [known.stem.match(NUMBER) ?? [], stem.match(NUMBER) ?? []];
  if (old.length !== fresh.length || `${old}` === `${fresh}`) return [];
  const { spec } = known.figure.solved.figure;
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
export function solveStem(stem: string): Measured | Finding | undefined {
  const reading = [stem, withoutScenery(stem)].map(readProblem).find(({ whole }) => whole);
  if (!reading?.whole) return undefined;
  const solution = solve(nameHiddenPoints(reading.spec), { seed: 0 });
  if (solution.outcome === 'determined') return solution;
  if (solution.outcome === 'unsupported') return undefined;
  return { rule: 'determined', message: `As worded, the problem is ${solution.outcome}: ${solution.reason}` };
}

/** Its `figure` is the known one when the stem only rewords that. */
export function restate(stem: string, known?: Stated): Stated | Finding | undefined {
  if (known?.stem === stem) return known;
  const stated = (figure?: Measured): Stated | undefined => {
    const wording = figure && wordingFor(stem, figure);
    return wording ? { figure, stem: wording } : undefined;
  };
  const same = stated(known?.figure);
  if (same) return same;
  for (const spec of known ? withNewNumbers(stem, known) : []) {
    const changed = stated(measure(spec));
    if (changed) return changed;
  }
  const read = solveStem(stem);
  return read && 'rule' in read ? read : stated(read);
}
