/** Items go here when no bank is named. Unlike a named bank, it may hold the same question from two runs. */
export const DEFAULT_BANK = 'default';
/** The model name that forbids model calls. */
export const NO_MODEL = 'none';

export interface RunSettings {
  pipeline: 'reading' | 'math';
  bank: string;
  seed: number;
  model: string;
  /** Models for single agents, by activity name. */
  agentModels: Record<string, string>;
  /** Smaller windows and budgets, shorter prompts, and no model for what code can do. */
  small: boolean;
  optionCount: number;
  /** How often a piece of work may go back to its author. */
  revisions: number;
  /** A cap on the tokens that the model evaluates, cached input aside. */
  tokenBudget?: number;

  pages?: string;
  password?: string;
  audience?: string;
  objectives?: string[];
  language?: string;
  /** Also have a model answer without the passage. */
  closedBook?: boolean;

  freeForm?: boolean;
  variants?: number;
  visualizer?: 'model' | 'built-in';
}

export type RunStatus = 'running' | 'finished' | 'cancelled';

export interface Run {
  id: string;
  settings: RunSettings;
  status: RunStatus;
  createdAt: string;
}

/** `input`: the user's file or problem. `rejected`: no draft passed the checks. `error`: something broke. */
export type FailureKind = 'input' | 'rejected' | 'error';

export interface Failure {
  kind: FailureKind;
  reason: string;
}

/** One item that a run was asked for. Its id is also the id of the item's workflow. */
export interface Slot {
  id: string;
  runId: string;
  /** Its place in the run's output. */
  position: number;
  /** Which of the run's documents or problems it is made from. */
  source: number;
  sourceName: string;
  /** The stored document, or the stored problem. */
  sourceFile: string;
  /** A question type, or `problem` or `variant`. */
  type: string;
  itemId?: string;
  failure?: Failure;
}
