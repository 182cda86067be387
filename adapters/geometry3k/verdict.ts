// One reading of a problem, solved.

import type { Budget } from '../../domain/maths/solver/least-squares.js';
import { parseFigure } from '../../domain/maths/topics/plane/language/parse-figure.js';
import { analyse } from '../../domain/maths/topics/plane/solver/analyse.js';
import type { Solution } from '../../domain/maths/topics/plane/types.js';
import { drawnBranch } from './branch.js';
import { toSpec } from './to-spec.js';
import type { Translation } from './translate.js';

export interface Verdict {
  outcome: Solution['outcome'];
  value: number | null;
  reason?: string;
}

/** Derivations from rounded givens differ by about this much. */
const AGREE_WITHIN = 0.01;
/** Compiling a fact costs about as much as this many evaluations. */
const WORK_PER_FACT = 2_000;

function declined(outcome: Verdict['outcome'], reason: string): Verdict {
  return { outcome, value: null, reason };
}

export function solveReading(translation: Translation, budget: Budget): Verdict {
  const exhausted = declined('unsupported', 'The solver ran out of its work budget.');
  if (budget.left <= 0) return exhausted;
  const figure = parseFigure(toSpec(translation));
  budget.left -= WORK_PER_FACT * figure.facts.length;
  const { finding, key, scope } = analyse(figure, 0, { budget });
  if (finding.kind === 'impossible') return declined('contradictory', 'No figure satisfies the logic forms.');
  if (finding.kind === 'exhausted') return exhausted;
  if (finding.kind === 'drifts') {
    const reasons = [`The logic forms do not fix ${translation.ask}`, ...translation.skipped];
    return declined('underdetermined', reasons.join('; '));
  }
  const { branches } = finding;
  const branch = branches.length === 1 ? branches[0] : drawnBranch(translation.picture, scope.layout, branches);
  const values = (branch ? [branch] : branches).flatMap(key.answers).map(({ value }) => Number(value));
  if (!branch) return declined('ambiguous', `The picture does not choose between ${values.join(', ')}.`);
  return { outcome: 'determined', value: values[0] ?? null };
}

export function noted(verdict: Verdict | undefined, reason: string): Verdict | undefined {
  return verdict?.outcome === 'determined' ? { ...verdict, reason } : undefined;
}

/** The key on which all the readings that give one agree, provided that none was left unfinished. */
export function agreed(verdicts: Verdict[]): Verdict | undefined {
  if (verdicts.some(({ outcome }) => outcome === 'unsupported')) return undefined;
  const determined = verdicts.filter(({ outcome }) => outcome === 'determined');
  const values = determined.map(({ value }) => value ?? Number.NaN);
  return Math.max(...values) - Math.min(...values) <= AGREE_WITHIN * Math.abs(values[0] ?? 0)
    ? determined[0]
    : undefined;
}
