// Records what came of a revision, or that an edit could not be given its blind solve.
import { CANCELLED } from '../../domain/items/judge.js';
import { withBlindSolve } from '../../domain/reading/edited.js';
import type { Failure } from '../../domain/runs/run.js';
import { itemAgent } from '../agent.js';
import { checkedVersion } from './edit.js';

export interface Ending {
  decisionId: string;
  delivered: boolean;
  /** Set when an agent failed. Otherwise the work itself says why it last came back. */
  failure?: Failure;
  cancelled?: boolean;
}

export const closeDecision = itemAgent<{ setback?: Failure }>()(
  async ({ store, work }, { decisionId, delivered, failure, cancelled }: Ending) => {
    const decision = await store.decisions.find(decisionId);
    const [item] = await store.catalogue.read([decision?.item_id ?? '']);
    if (!decision || !item) return [{ verdict: 'ignored', status: undefined }];
    const reason = cancelled ? CANCELLED : ((failure ?? work.setback)?.reason ?? 'no draft passed the checks');

    if (decision.result === 'checking') {
      const edited = await checkedVersion(store, { id: item.id, version: decision.new_version ?? 0 });
      const faults = [{ rule: 'not_judged', message: `The key could not be checked: ${reason}` }];
      await store.decisions.finishEdit(decision, withBlindSolve(edited, { faults, warnings: [] }, []));
      return [{ verdict: 'edited', detail: 'not judged', status: item.status }];
    }
    if (delivered && item.version !== decision.version) {
      await store.decisions.settle(decisionId, 'revised', null, item.version);
      return [{ verdict: 'revised', status: item.status }];
    }
    if (item.status === 'retired') await store.decisions.settle(decisionId, 'stale', 'The item has been retired.');
    else
      await store.decisions.settle(
        decisionId,
        'not-revised',
        delivered && !work.setback ? 'it is already as the request asks' : reason,
      );
    return [{ verdict: 'not revised', status: item.status }];
  },
);
