// Takes items through VISTA's agents in memory. They are the agents of an item's workflow, in the same order.
import type { Store } from '../../adapters/store/store.js';
import { type MathWork, readWork, storedWork } from '../../domain/maths/index.js';
import type { Picture } from '../../domain/maths/picture/picture.js';
import type { RunSettings, Slot } from '../../domain/runs/run.js';
import type { Result, World } from '../agent.js';
import { codeExecutor } from '../vista/code-executor.js';
import { geometryValidator } from '../vista/geometry-validator.js';
import type { MathTask } from '../vista/math-agent.js';
import { mathFormatter } from '../vista/math-formatter.js';
import { mathQuestionGenerator } from '../vista/math-question-generator.js';
import { mathSummarizer } from '../vista/math-summarizer.js';
import { numericCalculator } from '../vista/numeric-calculator.js';
import { visualizer } from '../vista/visualizer.js';
import type { Attempt } from './batch.js';

const AGENTS: ((task: MathTask) => Promise<[Result, Partial<MathWork>?]>)[] = [
  numericCalculator.act,
  // The two Validators differ only in what they tell a model.
  geometryValidator.act,
  (task) => visualizer.act(task, { fallBack: false }),
  codeExecutor.act,
  (task) => mathQuestionGenerator.act(task, { fallBack: false }),
  (task) => mathSummarizer.act(task, { maySendBack: false }),
];
const SETBACKS = ['revise', 'declined', 'failed'];

function outOfReach(): never {
  throw new Error('This item needs a model.');
}

/** Undefined if an agent wants a model, turns the work down or fails. The item's own workflow then shows which. */
async function finished(task: MathTask): Promise<{ work: MathWork; pictures: Picture[] } | undefined> {
  const pictures: Picture[] = [];
  const files: Store['files'] = Object.create(task.store.files);
  files.putPicture = async (picture) => {
    pictures.push(picture);
    return files.figureOf(picture);
  };
  const alone: MathTask = {
    ...task,
    store: { ...task.store, files },
    ask: outOfReach,
    sees: outOfReach,
    sandbox: { isolated: outOfReach, render: outOfReach },
  };
  let { work } = task;
  for (const agent of AGENTS) {
    const [result, changes] = await agent({ ...alone, work }).catch(() => []);
    if (!result || SETBACKS.includes(result.verdict)) return undefined;
    work = { ...work, ...changes };
  }
  return { work, pictures };
}

/** Each slot's work is its first step. */
export async function* byCode(world: World, settings: RunSettings, slots: Slot[]): AsyncGenerator<Attempt> {
  for (const slot of slots) {
    const step = { runId: slot.runId, slotId: slot.id, from: 0, to: 0, revisions: 0 };
    const task = {
      ...world,
      step,
      slot,
      settings,
      work: readWork(await world.store.work.step(slot.id, 0), settings.seed),
    };
    const done = await finished(task);
    const keep: Attempt['keep'] = async (store) => {
      if (!done) return 'handed over';
      const { work, pictures } = done;
      for (const picture of pictures) await store.files.putPicture(picture);
      const [{ verdict, detail: id = '' }] = await mathFormatter.act({ ...task, store, work });
      if (verdict !== 'delivered') return 'handed over';
      // The step keeps what a revision needs and the item does not say.
      const question = work.question && { ...work.question, options: [] };
      await store.work.putStep(slot.id, 0, storedWork({ ...work, question, solution: undefined }));
      return { id };
    };
    yield { slot, keep };
  }
}
