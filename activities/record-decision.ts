import type { Decision } from '../adapters/store/decisions.js';
import { type DecisionAction, type DecisionDetails, parseDecisionDetails } from '../domain/items/decision.js';
import type { Item } from '../domain/items/item.js';
import { addresseeOf } from '../domain/maths/request.js';
import type { Result, World } from './agent.js';

export interface IncomingDecision {
  id: string;
  action: DecisionAction;
  payload: unknown;
}

interface Recorded extends Result {
  /** Whether the item is now approved or rejected. */
  decided: boolean;
  revision?: { step: number; revisions: number; sentBackTo: string };
}

const STATUS_AFTER = { approve: 'approved', reject: 'rejected' } as const;

function judge(action: DecisionAction, details: DecisionDetails | undefined, item: Item): Decision['result'] {
  if (!details || action === 'edit' || (action === 'revise' && !details.feedback?.trim())) return 'invalid';
  if ((details.version ?? item.version) !== item.version) return 'stale';
  if (action === 'revise') return 'revising';
  return item.status === STATUS_AFTER[action] ? 'repeated' : 'applied';
}

/** Applies `approve` or `reject`. For `revise`, puts the reviewer's words where a check's findings would go. */
export async function recordDecision(
  { store }: World,
  { slotId, id, action, payload }: IncomingDecision & { runId: string; slotId: string },
): Promise<Recorded> {
  const { itemId = '' } = await store.runs.slot(slotId);
  const item = await store.items.find(itemId);
  if (!item) return { verdict: 'invalid', decided: true };
  const parsed = parseDecisionDetails(payload);
  const details = typeof parsed === 'string' ? undefined : parsed;
  const earlier = await store.decisions.find(id);
  const result = earlier?.result ?? judge(action, details, item);
  const status =
    !earlier && result === 'applied' && action !== 'revise' && action !== 'edit' ? STATUS_AFTER[action] : undefined;
  if (!earlier) {
    const who = { decided_by: details?.by ?? null, feedback: details?.feedback ?? null };
    const version = details?.version ?? item.version;
    await store.decisions.add({ id, item_id: item.id, version, action, ...who, result, detail: null }, status);
  }
  if (result !== 'revising') return { verdict: result, detail: action, decided: (status ?? item.status) !== 'draft' };

  const text = details?.feedback ?? '';
  const sentBackTo = item.kind === 'math' ? addresseeOf(text) : 'generator';
  const { delivered, last } = await store.work.position(slotId);
  const work = await store.work.step<object>(slotId, delivered);
  await store.work.putStep(slotId, last + 1, { ...work, request: { to: sentBackTo, text } });
  return {
    verdict: result,
    decided: false,
    revision: { step: last + 1, revisions: item.provenance.revisions + 1, sentBackTo },
  };
}
