// What the maths agents share: their wrapper, and the rule for when a model is used at all.
import type { ModelImage } from '../../adapters/models/model.js';
import { InputError } from '../../domain/input-error.js';
import { type MathWork, readWork, storedWork, whyKeyChanged } from '../../domain/maths/index.js';
import { NO_MODEL } from '../../domain/runs/run.js';
import { itemAgent, storedImage, type Task } from '../agent.js';

const onStoredWork = itemAgent<MathWork>({
  read(stored, { seed }) {
    const work = readWork(stored, seed);
    const change = whyKeyChanged(work);
    if (change) throw new InputError(change);
    return work;
  },
  write: storedWork,
});

/** An item under revision keeps its own form, which may no longer be the run's. */
export const mathAgent: typeof onStoredWork = (agent) =>
  onStoredWork((task, ...rest) => {
    const own = Object.entries(task.work.choices ?? {}).filter(([, choice]) => choice !== undefined);
    return agent({ ...task, settings: { ...task.settings, ...Object.fromEntries(own) } }, ...rest);
  });

export type MathTask = Task<MathWork>;

/** All that decides whether an agent asks its model, so that an estimate can ask the agent. */
export type Situation = Pick<MathTask, 'settings' | 'work'>;

/** Whether a model draws and explains this item. Code does when it has the spec and nothing better is on offer. */
export function usesModel({ settings, work }: Situation): boolean {
  if (settings.model === NO_MODEL) return false;
  if (work.request) return true;
  const by = work.statement?.by ?? 'model';
  if (by === 'variant' || (by === 'author' && settings.visualizer === 'built-in')) return false;
  return !settings.small || by === 'model';
}

export async function originalPicture({ store, work }: MathTask): Promise<ModelImage[]> {
  const { image } = work.problem;
  return image ? [await storedImage(store, image.file, image.mediaType)] : [];
}

/** Sends work back with the findings, and keeps the first as the reason should the budget run out. */
export function sentBack(feedback: string[], why: string): Pick<MathWork, 'feedback' | 'setback'> {
  return { feedback, setback: { kind: 'rejected', reason: `${why}: ${feedback[0]}` } };
}
