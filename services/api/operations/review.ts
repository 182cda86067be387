import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Decision } from '../../../adapters/store/decisions.js';
import { InputError } from '../../../domain/input-error.js';
import type { DecisionAction, DecisionDetails } from '../../../domain/items/decision.js';
import { questionType } from '../../../domain/reading/question-types/index.js';
import { NO_MODEL } from '../../../domain/runs/run.js';
import type { ItemInput } from '../../../workflows/inputs.js';
import type { Machine } from '../../embedded/machine.js';
import { REVIEW_WINDOW_MS } from './start-run.js';

const POLL_MS = 100;
const POLLS_PER_SIGNAL = 100;

/** Checks a decision, and gives the function that sends it and waits for what comes of it. */
export async function prepareDecision(
  machine: Machine,
  itemId: string,
  action: DecisionAction,
  details: DecisionDetails,
): Promise<() => Promise<Decision>> {
  const store = await machine.store();
  const item = await store.items.find(itemId);
  if (!item) throw new InputError(`There is no item "${itemId}". List them with \`itemwright items\`.`);
  const { run: runId, workflowId } = item.provenance;
  const { settings } = await store.runs.get(runId);
  if (action === 'revise') {
    if (item.provenance.imported) {
      throw new InputError(
        `${itemId} was imported, so no agent can follow a request. Change it in its file and import that again.`,
      );
    }
    if (settings.model === NO_MODEL)
      throw new InputError(
        `${itemId} was made with no model, so no agent can follow a request. Change its problem and generate it again.`,
      );
    await machine.model(settings.model).check();
  }
  const { taskQueue } = machine.settings;
  const input: ItemInput = {
    runId,
    slotId: workflowId,
    agentQueue: taskQueue,
    generator: item.kind === 'reading' && !item.provenance.imported ? questionType(item.type).agent : undefined,
    revisions: settings.revisions,
    closedBook: settings.closedBook,
    reviewWindowMs: REVIEW_WINDOW_MS,
    reopened: true,
  };

  return async () => {
    const id = randomUUID();
    const client = await machine.client();
    for (let poll = 0; ; poll++) {
      const decision = await store.decisions.find(id);
      if (decision && decision.result !== 'revising') return decision;
      // The item's workflow may have ended, or may be ending with the signal unread. Its id makes a repeat harmless.
      if (!decision && poll % POLLS_PER_SIGNAL === 0) {
        const signalArgs = [{ version: item.version, ...details, id }];
        await client.workflow.signalWithStart(`${item.kind}Item`, {
          workflowId,
          taskQueue,
          args: [input],
          signal: action,
          signalArgs,
        });
      }
      await sleep(POLL_MS);
    }
  };
}
