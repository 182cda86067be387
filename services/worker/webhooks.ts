// Gets the store's waiting notices on their way.
import { setTimeout as sleep } from 'node:timers/promises';
import { ApplicationFailure, Context } from '@temporalio/activity';
import { WorkflowExecutionAlreadyStartedError } from '@temporalio/client';
import type { Needs } from '../../operations/host.js';
import { attemptDelivery } from '../../operations/webhooks.js';
import type { DeliveryInput } from '../../workflows/webhook-delivery.js';

const LOOK_EVERY_MS = 1000;
const ATTEMPTS = 20;

type Dispatcher = Needs<'store' | 'settings' | 'client' | 'logger'>;

export function webhookActivities(machine: Dispatcher): { sendWebhook(input: DeliveryInput): Promise<void> } {
  return {
    async sendWebhook({ id, attempts }) {
      const { ended, delivered, answer } = await attemptDelivery(
        machine,
        id,
        Context.current().info.attempt >= attempts,
      );
      if (!delivered) throw ApplicationFailure.create({ type: 'NotDelivered', message: answer, nonRetryable: ended });
    },
  };
}

async function queueWaiting(machine: Dispatcher): Promise<void> {
  const [{ webhooks }, { workflow }, { taskQueue }] = [await machine.store(), await machine.client(), machine.settings];
  for (const id of await webhooks.waiting()) {
    const args = [{ id, attempts: ATTEMPTS } satisfies DeliveryInput];
    await workflow.start('webhookDelivery', { taskQueue, workflowId: `webhook/${id}`, args }).catch((error) => {
      if (!(error instanceof WorkflowExecutionAlreadyStartedError)) throw error;
    });
    await webhooks.note(id, { state: 'queued' });
  }
}

/** A service hands each notice to Temporal. Gives the function that stops it. */
export function keepQueueing(machine: Dispatcher): () => void {
  const stopped = new AbortController();
  void (async () => {
    while (await sleep(LOOK_EVERY_MS, true, { signal: stopped.signal }).catch(() => false))
      await queueWaiting(machine).catch((error: Error) =>
        machine.logger().debug({ error: error.message }, 'could not queue notices'),
      );
  })();
  return () => stopped.abort();
}

/** A command tries once as it ends. What fails waits for a service, or for the next command. */
export async function sendWaiting(machine: Dispatcher): Promise<void> {
  await Promise.all((await (await machine.store()).webhooks.waiting()).map((id) => attemptDelivery(machine, id)));
}
