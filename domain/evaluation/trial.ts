// A trial is one chapter or problem, given to the pipeline and to the single-prompt baseline.
import type { ChoiceItem } from '../checks/rule.js';
import type { Finding, ItemContent } from '../items/item.js';
import type { Failure } from '../runs/run.js';

export const ARMS = ['pipeline', 'baseline'] as const;
export type Arm = (typeof ARMS)[number];

export function byArm<T>(measure: (arm: Arm) => T): Record<Arm, T> {
  return { pipeline: measure('pipeline'), baseline: measure('baseline') };
}

/** One item that an arm was asked for. It has either `item` or `failure`. */
export interface Entry {
  arm: Arm;
  type: string;
  item?: ChoiceItem;
  failure?: Failure;
  /** The PNG's id in the store. */
  figure?: string;
  /** Why drawing code gave no picture. With `refused`, the sandbox would not run it. */
  drawingError?: { kind: string; message: string };
  /** The rest is the pipeline's alone. */
  verification?: ItemContent['verification'];
  madeBy?: Record<string, string>;
  warnings?: Finding[];
  /** Whether the first drawing, and the one delivered, passed the audit. */
  audit?: { first: boolean; delivered: boolean };
  /** Each time that work went back to its author: the agent that sent it, and the finding. */
  sentBack?: string[];
}

export interface Effort {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** The agents' working time, added up. */
  seconds: number;
}

export interface Trial {
  source: number;
  name: string;
  entries: Entry[];
  effort: Record<Arm, Effort>;
  /** The run's work so far that belongs to no one item, such as the Planner's. */
  sharedEffort: Effort;
}

/** What a judge said of one entry, or why it could not be read. */
export type Judged<T> = { value: T; fault?: undefined } | { value?: undefined; fault: string };

export interface JudgedTrial<T> extends Trial {
  entries: (Entry & { judged?: Judged<T> })[];
}

/** What every report opens with. */
export interface Heading {
  run: string;
  /** The models that answered, or the ones named where none has. A null judge means that code measured alone. */
  generator: string;
  judge: string | null;
  seed: number;
  /** Chapters, problems or questions. Every figure is over the finished ones. */
  planned: number;
  finished: number;
}

/** The names that an evaluation's records have among its run's notes. */
export const NOTES = {
  baseline: (source: number): string => `evaluation/baseline/${source}`,
  trials: 'evaluation/trial/',
  judgements: 'evaluation/judgement/',
};

export interface Judgement<T> {
  source: number;
  entry: number;
  judged: Judged<T>;
}

export function withJudgements<T>(trials: Trial[], judgements: Judgement<T>[]): JudgedTrial<T>[] {
  const found = new Map(judgements.map(({ source, entry, judged }) => [`${source}/${entry}`, judged]));
  return trials
    .toSorted((a, b) => a.source - b.source)
    .map((trial) => ({
      ...trial,
      entries: trial.entries.map((entry, index) => ({ ...entry, judged: found.get(`${trial.source}/${index}`) })),
    }));
}
