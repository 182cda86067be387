// A reviewer's `cancel` does not wait its turn: it stops the agents, whatever they are waiting for.
import { CancellationScope, condition, isCancellation } from '@temporalio/workflow';
import type { IncomingDecision } from '../../activities/record-decision.js';
import type { Failure } from '../../domain/runs/run.js';
import type { ItemAgents } from '../agents.js';

interface Outcome {
  delivered: boolean;
  failure?: Failure;
  cancelled?: boolean;
}

const STORING = ['formatter', 'mathFormatter'];

/** Once a new version is being stored it is too late to cancel, or the decision would deny a version that exists. */
export function storingToTheEnd(agents: ItemAgents): ItemAgents {
  return new Proxy(agents, {
    get: (_, agent: 'formatter') =>
      STORING.includes(agent) ? () => CancellationScope.nonCancellable(agents[agent]) : agents[agent],
  });
}

export async function unlessCancelled(inbox: IncomingDecision[], work: () => Promise<Outcome>): Promise<Outcome> {
  const asked = (): IncomingDecision | undefined => inbox.find(({ action }) => action === 'cancel');
  const scope = new CancellationScope();
  let ended = false;
  // It fails only when the whole workflow is cancelled, which `work` then throws as well.
  condition(() => ended || asked() !== undefined).then(
    () => ended || scope.cancel(),
    () => {},
  );
  try {
    return await scope.run(work);
  } catch (error) {
    const cancel = asked();
    if (!cancel || !isCancellation(error) || CancellationScope.current().consideredCancelled) throw error;
    cancel.stopped = true;
    return { delivered: false, cancelled: true };
  } finally {
    ended = true;
  }
}
