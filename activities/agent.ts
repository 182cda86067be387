import type { FillJob, FirstDraw } from '../adapters/filling/index.js';
import type { ModelImage } from '../adapters/models/model.js';
import type { Sandbox } from '../adapters/sandbox/client.js';
import type { Store } from '../adapters/store/store.js';
import type { RunSettings, Slot } from '../domain/runs/run.js';
import type { Document } from '../domain/text/document.js';
import type { NightlyWorld } from './nightly/world.js';
import type { Prompt } from './prompt.js';

/** An unusable reply is a result, so that the revision loop can deal with it. */
export type Reply<T> = { ok: true; value: T } | { ok: false; fault: string };

/** The outside world, as the running activity sees it. */
export interface World extends NightlyWorld {
  store: Store;
  /** Asks the agent's model, or returns the stored reply if this activity has asked before. */
  ask<T>(prompt: Prompt<T>): Promise<Reply<T>>;
  /** Whether the agent's model can be shown pictures. */
  sees(): boolean;
  sandbox: Sandbox;
  /** Where there is another thread to fill item models on. */
  fillAhead?(job: FillJob): Promise<FirstDraw | undefined>;
  /** From its bytes, or from their id in the store. */
  readDocument(
    source: { name: string; bytes: Buffer } | { name: string; file: string },
    options: { pages?: string; password?: string },
  ): Promise<Document>;
}

/** It goes into the workflow's history, so `detail` holds counts and rule ids, never text or keys. */
export interface Result {
  verdict: string;
  detail?: string;
}

export interface SourceInput {
  runId: string;
  source: number;
}

/** An item's agent reads the work stored at `from`, and stores its own at `to`. */
export interface Step {
  runId: string;
  slotId: string;
  from: number;
  to: number;
  revisions: number;
}

export interface Task<Work> extends World {
  step: Step;
  slot: Slot;
  settings: RunSettings;
  work: Work;
}

type Output<Work> = [result: Result, changes?: Partial<Work>];

type ItemAgent<Work> = <const Returned extends Output<Work>, Rest extends unknown[]>(
  agent: (task: Task<Work>, ...rest: Rest) => Promise<Returned>,
) => {
  (world: World, step: Step, ...rest: Rest): Promise<Returned[0]>;
  /** The agent itself, for work that is kept in memory. */
  act: typeof agent;
};

/** How work is checked as it leaves the store, and marked as it enters. */
interface StoredForm<Work> {
  read(stored: unknown, settings: RunSettings): Work;
  write(work: Work): object;
}

/** Wraps an agent that takes an item's work and returns its result and what it changed. */
export function itemAgent<Work extends object>(form?: StoredForm<Work>): ItemAgent<Work> {
  return <Returned extends Output<Work>, Rest extends unknown[]>(
    act: (task: Task<Work>, ...rest: Rest) => Promise<Returned>,
  ) => {
    const onSteps = async (world: World, step: Step, ...rest: Rest): Promise<Returned[0]> => {
      const { runs, work: steps } = world.store;
      const stored = await steps.step<Work>(step.slotId, step.from);
      const { settings } = await runs.get(step.runId);
      const work = form?.read(stored, settings) ?? stored;
      const slot = await runs.slot(step.slotId);
      const [result, changes] = await act({ ...world, step, slot, settings, work }, ...rest);
      const next = { ...work, ...changes };
      await steps.putStep(step.slotId, step.to, form?.write(next) ?? next);
      return result;
    };
    return Object.assign(onSteps, { act });
  };
}

export async function storedImage(store: Store, file: string, mediaType: ModelImage['mediaType']): Promise<ModelImage> {
  return { mediaType, base64: (await store.files.get(file)).toString('base64') };
}
