// VISTA's evaluation: how closely a made item keeps to its original problem and, beyond the paper, whether it is right.
import { type Rate, rateOf, type Spread, spread, tally } from '../metrics/summary.js';
import { type ArmMeasures, entriesOf, measureArm, unscored } from './arm-measures.js';
import { compareKey, type ReferenceProblem } from './mathverse.js';
import { type Arm, byArm, type Heading, type JudgedTrial } from './trial.js';

export const CRITERIA = ['coherence', 'consistency', 'relevance', 'similarity', 'imageSimilarity'] as const;
export type Criterion = (typeof CRITERIA)[number];

/** From 0 to 5. `sameAnswer` is asked only where code cannot compare the two answers. */
export type Grades = Record<Criterion, number | null> & { sameAnswer: boolean | null };

type VistaEntry = JudgedTrial<Grades>['entries'][number] & { answer?: ReturnType<typeof compareKey> };

export interface VistaTrial extends JudgedTrial<Grades> {
  problem: ReferenceProblem;
  entries: VistaEntry[];
}

interface VistaArm extends ArmMeasures {
  /** Each is of all the problems, so with the undelivered ones they add up. */
  answers: Record<'same' | 'different' | 'unknown', Rate>;
  /** Of the keys that code measured, cross-checked ones included, and that code could compare. */
  computedKeysWrong: Rate;
  /** Where the keys that differ came from. */
  wrongKeys: Record<string, number>;
  /** Of the items delivered, but for those whose code the sandbox would not run. */
  figures: Rate;
  drawingErrors: Record<string, number>;
  /** Of the figures that had a solved spec to be held to. */
  audit: Record<'first' | 'delivered', Rate>;
  /** The judge's grades of the items delivered. Null without a judge. */
  modelLabelled: {
    grades: Record<Criterion, Spread>;
    /** Of the answers that code could not compare. */
    sameAnswer: Rate;
    unscored: Record<string, number>;
  } | null;
}

export interface VistaReport extends Heading {
  evaluation: 'vista';
  arms: Record<Arm, VistaArm>;
  subtypes: Record<string, Record<Arm, Pick<VistaArm, 'delivered' | 'answers' | 'modelLabelled'>>>;
  trials: VistaTrial[];
}

function origin({ verification, madeBy }: VistaEntry): string {
  return verification === 'computed' ? `computed, from a spec by the ${madeBy?.spec}` : (verification ?? 'unchecked');
}

function measureGrades(delivered: VistaEntry[]): VistaArm['modelLabelled'] {
  const grades = delivered.flatMap(({ judged }) => judged?.value ?? []);
  const spreads = CRITERIA.map((criterion) => [criterion, spread(grades.map((graded) => graded[criterion]))]);
  return {
    grades: Object.fromEntries(spreads),
    sameAnswer: rateOf(
      grades.flatMap(({ sameAnswer }) => sameAnswer ?? []),
      Boolean,
    ),
    unscored: unscored(delivered.map(({ judged }) => judged)),
  };
}

function measureVistaArm(trials: VistaTrial[], arm: Arm, { judge }: Heading): VistaArm {
  const entries = entriesOf(trials, arm);
  const delivered = entries.filter(({ item }) => item);
  const answered = (found: VistaEntry['answer']): Rate => rateOf(entries, ({ answer }) => answer === found);
  const computed = delivered.filter(
    ({ verification, answer }) =>
      (verification === 'computed' || verification === 'cross-checked') && answer !== 'unknown',
  );
  const audits = delivered.flatMap(({ audit }) => audit ?? []);
  const drawable = delivered.filter(({ drawingError }) => drawingError?.kind !== 'refused');
  return {
    ...measureArm(trials, arm),
    answers: { same: answered('same'), different: answered('different'), unknown: answered('unknown') },
    computedKeysWrong: rateOf(computed, ({ answer }) => answer === 'different'),
    wrongKeys: tally(delivered.filter(({ answer }) => answer === 'different').map(origin)),
    figures: rateOf(drawable, ({ figure }) => figure),
    drawingErrors: tally(delivered.flatMap(({ drawingError }) => drawingError?.kind ?? [])),
    audit: { first: rateOf(audits, ({ first }) => first), delivered: rateOf(audits, (audit) => audit.delivered) },
    modelLabelled: judge ? measureGrades(delivered) : null,
  };
}

export function vistaReport(heading: Heading, sample: ReferenceProblem[], judged: JudgedTrial<Grades>[]): VistaReport {
  const trials = judged.flatMap((trial): VistaTrial[] => {
    const problem = sample[trial.source];
    const entries = trial.entries.map((entry) => ({
      ...entry,
      answer: entry.item && compareKey(entry.item, problem?.answer),
    }));
    return problem ? [{ ...trial, problem, entries }] : [];
  });
  const subtypes = [...new Set(trials.map(({ problem }) => problem.subtype))].sort().map((subtype) => {
    const some = trials.filter(({ problem }) => problem.subtype === subtype);
    const arms = byArm((arm) => {
      const { delivered, answers, modelLabelled } = measureVistaArm(some, arm, heading);
      return { delivered, answers, modelLabelled };
    });
    return [subtype, arms];
  });
  const arms = byArm((arm) => measureVistaArm(trials, arm, heading));
  return { evaluation: 'vista', ...heading, arms, subtypes: Object.fromEntries(subtypes), trials };
}
