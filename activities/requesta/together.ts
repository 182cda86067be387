// The wrapper for the reading agents, which work on several of a section's questions at once. One alone is a batch of one.
import { groupBy } from '../../domain/group-by.js';
import { inBatches, QUESTIONS_PER_CALL } from '../../domain/reading/batches.js';
import type { ReadingWork } from '../../domain/reading/draft.js';
import type { RunSettings, Slot } from '../../domain/runs/run.js';
import type { Reply, Result, Step, World } from '../agent.js';
import type { Prompt } from '../prompt.js';
import { loadSection, type StoredSection } from './section.js';
import type { Replies } from './tasks.prompt.js';

/** What the Evaluator is told about a question. */
export interface Round {
  lastRound?: boolean;
  /** Its judging may be put off until the others have been revised, so that the passage is sent once. */
  mayWait?: boolean;
  /** It solves the version that this decision made, and reports on it rather than sending it back. */
  edit?: string;
}

export interface Outcome extends Result {
  /** Whether the draft's key has passed. */
  sound?: boolean;
}

export interface Together {
  runId: string;
  /** The first step's, which varies the seed. */
  to: number;
  steps: (Step & Round)[];
}

/** An agent changes its `work`, and sets its `result`. */
export interface Question {
  step: Step & Round;
  slot: Slot;
  work: ReadingWork;
  result: Outcome;
}

export interface Batch extends World {
  settings: RunSettings;
  section: StoredSection;
  questions: Question[];
}

export type ReadingAgent = (
  world: World,
  input: Step | Together,
  round?: Round,
) => Promise<Outcome & { each?: Outcome[] }>;

export function readingAgent(agent: (batch: Batch) => Promise<void>): ReadingAgent {
  return async (world, input, round) => {
    const { runs, work: stored } = world.store;
    const questions: Question[] = [];
    for (const step of 'steps' in input ? input.steps : [{ ...input, ...round }]) {
      const [slot, work] = [await runs.slot(step.slotId), await stored.step<ReadingWork>(step.slotId, step.from)];
      questions.push({ step, slot, work, result: { verdict: 'unchanged' } });
    }
    const { settings } = await runs.get(input.runId);
    const section = await loadSection(world.store, input.runId, questions[0]?.work.section ?? '');
    await agent({ ...world, settings, section, questions });
    for (const { step, work } of questions) await stored.putStep(step.slotId, step.to, work);
    const each = questions.map(({ result }) => result);
    if (!('steps' in input) && each[0]) return each[0];
    const counts = [...groupBy(each, ({ verdict }) => verdict)].map(([verdict, { length }]) => `${length} ${verdict}`);
    return { verdict: 'done', detail: counts.join(', '), each };
  };
}

export type Answered<Task, T> = [task: Task, reply: Reply<T>, askedWith: Task[]];

/** A reply for each task, in as few calls as will do. */
export async function askEach<Task extends { slot?: Slot }, T>(
  ask: World['ask'],
  tasks: Task[],
  promptFor: (tasks: Task[]) => Prompt<Replies<T>>,
  { most = QUESTIONS_PER_CALL.checked, firstAlone = false } = {},
): Promise<Answered<Task, T>[]> {
  const batches = inBatches(tasks, most);
  const answered: Answered<Task, T>[] = [];
  for (const batch of batches.splice(0, Number(firstAlone)))
    answered.push(...(await askTogether(ask, batch, promptFor)));
  // When one call fails, the others are paid for and must end before the step is given up.
  for (const result of await Promise.allSettled(batches.map((batch) => askTogether(ask, batch, promptFor)))) {
    if (result.status === 'rejected') throw result.reason;
    answered.push(...result.value);
  }
  return answered;
}

/**
 * Tasks that the reply left out or garbled are asked again, and a refusal is narrowed down by halves, so that one bad
 * task costs the others nothing.
 */
async function askTogether<Task extends { slot?: Slot }, T>(
  ask: World['ask'],
  tasks: Task[],
  promptFor: (tasks: Task[]) => Prompt<Replies<T>>,
): Promise<Answered<Task, T>[]> {
  const slots = [...new Set(tasks.flatMap(({ slot }) => slot?.id ?? []))];
  const reply = await ask({ ...promptFor(tasks), slots: slots.length > 0 ? slots : undefined });
  const answered = tasks.flatMap((task, index): Answered<Task, T>[] => {
    const own = reply.ok ? reply.value.replies.filter((entry) => tasks.length === 1 || entry?.id === index + 1) : [];
    return own.length === 1 && own[0] ? [[task, { ok: true, value: own[0] }, tasks]] : [];
  });
  const missing = tasks.filter((task) => !answered.some(([other]) => other === task));
  if (answered.length > 0) return [...answered, ...(await askEach(ask, missing, promptFor))];
  const fault = reply.ok ? 'the reply had no entry for it' : reply.fault;
  if (tasks.length > 1 && (reply.ok || fault.includes('refused')))
    return askEach(ask, tasks, promptFor, { most: Math.ceil(tasks.length / 2) });
  return tasks.map((task) => [task, { ok: false, fault }, tasks]);
}

/** Notes the questions that a model named, by their numbers in its prompt, as revealing this one's key. */
export function noteGivers(question: Question, ids: number[], askedWith: Question[]): void {
  const givers = ids.flatMap((id) => askedWith[id - 1] ?? []).filter((other) => other !== question);
  const named = givers.map(({ slot, work }) => ({ slotId: slot.id, idea: work.idea.statement }));
  if (named.length > 0) question.work.givenAwayBy = [...(question.work.givenAwayBy ?? []), ...named];
}
