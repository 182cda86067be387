// What the maths agents share: their wrapper, and the rule for when a model is used at all.
import { InputError } from '../../domain/input-error.js';
import { type MathWork, readWork, storedWork, whyKeyChanged } from '../../domain/maths/index.js';
import { NO_MODEL } from '../../domain/runs/run.js';
import { itemAgent, type Task } from '../agent.js';

export const mathAgent = itemAgent<MathWork>({
  read(stored, { seed }) {
    const work = readWork(stored, seed);
    const change = whyKeyChanged(work);
    if (change) throw new InputError(change);
    return work;
  },
  write: storedWork,
});

export type MathTask = Task<MathWork>;

/** All that decides whether an agent asks its model, so that an estimate can ask the agent. */
export type Situation = Pick<MathTask, 'settings' | 'work'>;

/** Whether a model words, draws and explains this item. Code does when it has the spec and nothing better is on offer. */
export function usesModel({ settings, work }: Situation): boolean {
  if (settings.model === NO_MODEL) return false;
  if (work.request) return true;
  const by = work.statement?.by ?? 'model';
  if (by === 'variant' || (by === 'author' && settings.visualizer === 'built-in')) return false;
  return !settings.small || by === 'model';
}

/** Sends work back with the findings, and keeps the first as the reason should the budget run out. */
export function sentBack(feedback: string[], why: string): Pick<MathWork, 'feedback' | 'setback'> {
  return { feedback, setback: { kind: 'rejected', reason: `${why}: ${feedback[0]}` } };
}
