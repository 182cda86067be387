import type { Tags } from '../items/item.js';
import type { Price } from './money.js';

/** Items go here when no bank is named. Unlike a named bank, it may hold the same question from two runs. */
export const DEFAULT_BANK = 'default';
/** Routes name a bank in their path, where clients resolve "." and ".." away however they are spelt. */
export const fitsInPath = (bank: string): boolean => bank !== '.' && bank !== '..';
/** The model name that forbids model calls. */
export const NO_MODEL = 'none';

/** Hard limits on what a run's model calls may spend, failed calls and calls in flight included. */
export interface Caps {
  maxTokens?: number;
  /** In the currency of the prices. */
  maxCost?: number;
}

export type Priority = 'interactive' | 'batch';

export interface RunSettings extends Caps {
  pipeline: 'reading' | 'math';
  /** For people. By default it follows from the sources. */
  name?: string;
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
  /** An allowance of tokens that the model evaluates, cached input aside. Past it, items are not made. */
  tokenBudget?: number;
  /** By model, as they were when the run began, so that every worker counts alike. */
  prices?: Record<string, Price>;
  /** The models that it was given before, and was then told to do without. */
  formerModels?: string[];
  /** It pays for its own replies, even where an earlier run has those of the same requests. */
  fresh?: boolean;
  /** How many runs were asked for the same before this fresh one. */
  repeat?: number;
  /** By default it follows from the run's size. */
  priority?: Priority;
  /** Given to each of its items. */
  tags?: Tags;
  /** Model calls go through the vendor's batch API. */
  vendorBatch?: boolean;
  /** The run stays open until each of its items is approved or rejected. */
  waitForReview?: boolean;
  /** The night whose items these are. They enter the bank when it commits. */
  stagedIn?: string;
  /** The run measures a pipeline, and its workflow is that evaluation's. */
  evaluation?: { kind: 'requesta' | 'vista' | 'rater'; judge?: { model: string; small: boolean }; cases?: string };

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
  figure?: FigureChoice;
  /** The Math Question Generator writes a new stem in place of the author's. */
  reword?: boolean;
  /** By default it follows the author. */
  spelling?: 'us' | 'uk';
}

/** `auto`, the default, leaves out a figure that adds nothing or that would give the key away. */
export const FIGURE_CHOICES = ['auto', 'always', 'none'] as const;
export type FigureChoice = (typeof FIGURE_CHOICES)[number];

export function modelsOf({ model, agentModels }: Pick<RunSettings, 'model' | 'agentModels'>): string[] {
  return [...new Set([model, ...Object.values(agentModels)])].filter((name) => name !== NO_MODEL);
}

/** Those whose task queues the run's agents may be on. An item can still name a model that has been replaced. */
export function providersServing(settings: RunSettings): string[] {
  return [...modelsOf(settings), ...(settings.formerModels ?? [])].map(providerOf);
}

export function unpricedModels(settings: RunSettings): string[] {
  return modelsOf(settings).filter((model) => !settings.prices?.[model]);
}

/** What is wrong with a cap that is no amount, or that cannot be kept for want of a price. */
export function capFault(settings: RunSettings, { maxTokens, maxCost }: Caps): string | undefined {
  if (maxTokens !== undefined && !(Number.isSafeInteger(maxTokens) && maxTokens > 0)) {
    return 'The cap on tokens must be a whole number above 0.';
  }
  if (maxCost === undefined) return undefined;
  if (!(Number.isFinite(maxCost) && maxCost > 0)) return 'The cap on cost must be a number above 0.';
  const [unpriced] = unpricedModels(settings);
  return (
    unpriced &&
    `A cap on cost needs the price of ${unpriced} from the start of the run. Set ITEMWRIGHT_PRICES, as in {"${unpriced}": {"input": N, "output": N}} for a million tokens, or cap the tokens.`
  );
}

export function providerOf(model: string): string {
  return model.trim().split(':', 1)[0] ?? '';
}

export const OPEN_STATUSES = ['running', 'paused', 'in-review'] as const;
/** `failed`: its workflow broke, or errors left it without a single item. */
export const RUN_STATUSES = [...OPEN_STATUSES, 'finished', 'cancelled', 'failed'] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];
export type EndStatus = Exclude<RunStatus, (typeof OPEN_STATUSES)[number]>;

export function isOpen(status: RunStatus): boolean {
  return OPEN_STATUSES.some((open) => open === status);
}

export const PAUSE_CAUSES = ['cap', 'quota', 'credentials', 'unknown-model', 'outage', 'operator'] as const;

export interface Pause {
  cause: (typeof PAUSE_CAUSES)[number];
  reason: string;
  /** The model that could not be called. */
  model?: string;
}

export interface Run {
  id: string;
  settings: RunSettings;
  status: RunStatus;
  createdAt: string;
  /** When it last went on, after a pause or for a retry. */
  resumedAt?: string;
  endedAt?: string;
  pause?: Pause;
}

/** A night's runs and an evaluation are parts of something larger, which decides their models and what is made again. */
export function standsAlone({ stagedIn, evaluation }: RunSettings): boolean {
  return !stagedIn && !evaluation;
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
