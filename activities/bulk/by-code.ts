// Takes one item through VISTA's agents in memory. They are the agents of an item's workflow, in the same order.
import type { Store } from '../../adapters/store/store.js';
import type { MathWork } from '../../domain/maths/index.js';
import type { Picture } from '../../domain/maths/picture/picture.js';
import type { RunSettings, Slot } from '../../domain/runs/run.js';
import type { Result, World } from '../agent.js';
import { codeExecutor } from '../vista/code-executor.js';
import { geometryValidator } from '../vista/geometry-validator.js';
import type { MathTask } from '../vista/math-agent.js';
import { mathQuestionGenerator } from '../vista/math-question-generator.js';
import { mathSummarizer } from '../vista/math-summarizer.js';
import { numericCalculator } from '../vista/numeric-calculator.js';
import { visualizer } from '../vista/visualizer.js';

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

export interface Draft {
  slot: Slot;
  work: MathWork;
}

/** Nothing of it is stored yet. */
export interface Finished extends Draft {
  pictures: Picture[];
}

export function taskOf(world: World, settings: RunSettings, { slot, work }: Draft): MathTask {
  const step = { runId: slot.runId, slotId: slot.id, from: 0, to: 0, revisions: 0 };
  return { ...world, step, slot, settings, work };
}

function outOfReach(): never {
  throw new Error('This item needs a model.');
}

/** Undefined if an agent wants a model, turns the work down or fails. The item's own workflow then shows which. */
export async function finishByCode(world: World, settings: RunSettings, draft: Draft): Promise<Finished | undefined> {
  const pictures: Picture[] = [];
  const files: Store['files'] = Object.create(world.store.files);
  files.putPicture = async (picture) => {
    pictures.push(picture);
    return files.figureOf(picture);
  };
  const alone: World = {
    ...world,
    store: { ...world.store, files },
    ask: outOfReach,
    sees: outOfReach,
    sandbox: { isolated: outOfReach, render: outOfReach },
  };
  let { work } = draft;
  for (const agent of AGENTS) {
    const [result, changes] = await agent(taskOf(alone, settings, { ...draft, work })).catch(() => []);
    if (!result || SETBACKS.includes(result.verdict)) return undefined;
    work = { ...work, ...changes };
  }
  return { ...draft, work, pictures };
}
