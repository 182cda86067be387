// Acts on a reviewer's decision: sets a status, stores an edit, or hands a request to the item's agents.
import type { Decision, NewDecision } from '../adapters/store/decisions.js';
import type { Store } from '../adapters/store/store.js';
import { type DecisionAction, parseDecisionDetails, whyNotRevisable } from '../domain/items/decision.js';
import type { Item } from '../domain/items/item.js';
import { decisionFault, dismiss, type Judged, type Ruling, STATUS_AFTER } from '../domain/items/judge.js';
import { keepsDoubtedKey } from '../domain/items/other-key.js';
import { wasSolved } from '../domain/reading/edited.js';
import { NO_MODEL } from '../domain/runs/run.js';
import type { Result, World } from './agent.js';
import { editedVersion } from './review/edit.js';
import { reopenWork, whyEditIsAtRisk } from './review/reopen.js';

export interface IncomingDecision {
  id: string;
  action: DecisionAction;
  payload: unknown;
  /** A `cancel` that has stopped the agents. */
  stopped?: boolean;
}

type Sent = IncomingDecision & { runId: string; slotId: string };

interface Recorded extends Result {
  status?: Item['status'];
  /** Where the agents go on from. Without `sentBackTo`, an edit wants its blind solve. */
  resume?: { step: number; revisions: number; sentBackTo?: string };
}

function judged({ action, version, seen_status, decided_by, feedback, changes }: NewDecision): Judged {
  return {
    action,
    version,
    status: seen_status,
    by: decided_by,
    feedback,
    changes: changes ? JSON.parse(changes) : undefined,
  };
}

/** A decision that came as a bare signal, and so is not in the store yet. */
function fromPayload({ id, action, payload }: IncomingDecision, item: Item): NewDecision {
  const details = parseDecisionDetails(payload);
  const known = { id, item_id: item.id, action, version: item.version };
  if (typeof details === 'string') return { ...known, result: 'invalid', detail: details };
  const { version = item.version, status, by, feedback, changes } = details;
  return {
    ...known,
    version,
    seen_status: status,
    decided_by: by,
    feedback,
    changes: changes && JSON.stringify(changes),
    result: 'pending',
  };
}

/** Writes nothing if the item changed meanwhile, so that the decision stays pending and is judged again. */
async function decide(
  { store }: World,
  { slotId, stopped }: Sent,
  item: Item,
  decision: NewDecision,
): Promise<boolean> {
  const close = ({ result, reason }: Ruling): Promise<boolean> =>
    store.decisions.add({ ...decision, result, detail: reason });
  const details = judged(decision);
  if (decision.result === 'invalid') return store.decisions.add(decision);
  const fault = decisionFault(details);
  if (fault) return close({ result: 'invalid', reason: `${fault.field}: ${fault.message}` });
  if (decision.action === 'cancel')
    return close(
      stopped ? { result: 'applied' } : { result: 'repeated', reason: 'No revision or check was under way.' },
    );
  const earlier = (await store.decisions.ofItem(item.id)).map((row) => ({
    ...judged(row),
    result: row.result,
    newVersion: row.new_version,
  }));
  const dismissal = dismiss(details, item, earlier);
  if (dismissal) return close(dismissal);
  const { action, changes = {} } = details;
  const acted = { ...decision, previous_status: item.status };
  const status = STATUS_AFTER[action];
  if (status) {
    const detail = details.status || item.status === 'draft' ? null : `It had been ${item.status}.`;
    return store.decisions.add({ ...acted, result: 'applied', detail }, status);
  }

  if (keepsDoubtedKey(item, changes)) return store.decisions.addKeptKey(acted);

  const { workflowId, run } = item.provenance;
  if (workflowId !== slotId)
    return close({
      result: 'stale',
      reason: `Another run made its current version. Signal the workflow ${workflowId}.`,
    });
  const hasModel = (await store.runs.get(run)).settings.model !== NO_MODEL;
  if (action === 'revise') {
    const refusal = whyNotRevisable(item, hasModel, details.feedback ?? '');
    const risk = whyEditIsAtRisk(item, details.feedback ?? '');
    if (refusal || risk) return close({ result: refusal ? 'invalid' : 'not-revised', reason: refusal ?? risk });
    return store.decisions.add({ ...acted, result: 'revising' });
  }
  const edited = await editedVersion(store, item, changes, { remakes: true });
  if ('result' in edited) return close(edited);
  const unsolved = item.kind === 'reading' && hasModel && !wasSolved(edited);
  return store.decisions.addEdit({ ...acted, result: unsolved ? 'checking' : 'edited' }, edited);
}

async function resumeFor(store: Store, slotId: string, item: Item, decision: Decision): Promise<Recorded['resume']> {
  const { revisions } = item.provenance;
  if (decision.result === 'checking') return { step: (await store.work.position(slotId)).last, revisions };
  if (decision.result !== 'revising') return undefined;
  if (item.version === decision.version) {
    const hasModel = (await store.runs.get(item.provenance.run)).settings.model !== NO_MODEL;
    const reopened = await reopenWork(store, slotId, item, decision.feedback ?? '', hasModel);
    if ('step' in reopened) return { ...reopened, revisions: revisions + 1 };
    await store.decisions.settle(decision.id, 'not-revised', reopened.refusal);
    return undefined;
  }
  // The workflow that began this revision was stopped before it could say what came of it.
  const next = (await store.catalogue.versions(item)).find(({ version }) => version === decision.version + 1);
  if (next?.origin === 'revised') await store.decisions.settle(decision.id, 'revised', null, next.version);
  else await store.decisions.settle(decision.id, 'stale', 'The item changed while it was being revised.');
  return undefined;
}

/** It may run twice, or be sent a decision again: one that has been judged is not judged anew. */
export async function recordDecision(world: World, incoming: Sent): Promise<Recorded> {
  const { store } = world;
  const { slotId } = incoming;
  const { itemId = '' } = await store.runs.slot(slotId);
  for (;;) {
    const [item] = await store.catalogue.read([itemId]);
    if (!item) return { verdict: 'invalid', detail: 'the item is not in its bank' };
    const { status } = item;
    const stored = await store.decisions.find(incoming.id);
    // Its sender took it back, or its id is that of a decision about another item.
    if (stored ? stored.item_id !== item.id : Object(incoming.payload).stored === true)
      return { verdict: 'ignored', status };
    if (stored && stored.result !== 'pending')
      return {
        verdict: stored.result,
        detail: stored.action,
        status,
        resume: await resumeFor(store, slotId, item, stored),
      };
    await decide(world, incoming, item, stored ?? fromPayload(incoming, item));
  }
}
