// Decisions are stored first and then signalled by id, so that no words enter a history and none is lost on the way.

import { randomUUID } from 'node:crypto';
import type { Decision } from '../adapters/store/decisions.js';
import type { Store } from '../adapters/store/store.js';
import { groupBy } from '../domain/group-by.js';
import { isForCode, isSettled, whyNotRevisable } from '../domain/items/decision.js';
import type { Item } from '../domain/items/item.js';
import { decisionFault } from '../domain/items/judge.js';
import { NO_MODEL } from '../domain/runs/run.js';
import type { ItemDecision } from '../schemas/items.js';
import type { NewDecision, Review } from '../schemas/reviews.js';
import { startBulkReview } from './bulk-review.js';
import type { ApiContext } from './host.js';
import { blaming, Refusal } from './refusal.js';
import { signalDecision } from './signal-decision.js';

const SIGNALS_AT_ONCE = 8;
/** A decision that is still open after this is signalled again, and then at doubling intervals. */
export const RESEND_AFTER_MS = 20_000;

export function shownDecision(decision: Decision): ItemDecision {
  const { id, item_id, action, version, decided_by, feedback, changes, result, detail, new_version, created_at } =
    decision;
  return {
    id,
    item: item_id,
    action,
    version,
    status: decision.seen_status ?? undefined,
    by: decided_by ?? undefined,
    at: created_at,
    feedback: feedback ?? undefined,
    changes: changes ? JSON.parse(changes) : undefined,
    result,
    reason: detail ?? undefined,
    newVersion: new_version ?? undefined,
  };
}

export async function findReview(store: Store, id: string): Promise<Review> {
  const rows = await store.decisions.ofReview(id);
  if (rows.length === 0) throw new Refusal(404, `There is no review "${id}".`, 'id');
  const decisions = rows.map((row) => ({
    ...shownDecision(row),
    current: { version: row.currentVersion, status: row.status },
  }));
  return { id, done: rows.every(({ result }) => isSettled(result)), decisions };
}

async function checkDecision(
  { machine, mode }: ApiContext,
  decision: NewDecision,
  item: Item | undefined,
  field: string,
): Promise<void> {
  if (!item) throw new Refusal(404, `There is no item "${decision.item}".`, `${field}.item`);
  const fault = decisionFault(decision);
  if (fault) throw new Refusal(422, fault.message, `${field}.${fault.field}`);
  // A stale edit is kept and reported, whether or not it fits the item as that is now.
  if (decision.changes && decision.version === item.version && !decision.changes.base) {
    const { applyChanges } = await import('../domain/items/edit.js');
    const edited = applyChanges(item, decision.changes);
    if ('field' in edited) throw new Refusal(422, edited.message, `${field}.changes.${edited.field}`);
    if (decision.changes.figure === 'redraw' && item.kind !== 'math')
      throw new Refusal(422, 'Only the figure of a maths item can be drawn again.', `${field}.changes.figure`);
  }
  if (decision.action !== 'revise') return;
  const { model } = (await (await machine.store()).runs.get(item.provenance.run)).settings;
  const request = decision.feedback ?? '';
  const refusal = whyNotRevisable(item, model !== NO_MODEL, request);
  if (refusal) throw new Refusal(422, refusal, `${field}.action`);
  // An API that runs apart from its workers holds no model's key.
  if (mode !== 'apart' && !isForCode(item, request))
    await blaming(`${field}.action`, () => machine.model(model).check());
}

/** Gets decisions to their workflows. */
export class Reviews {
  private sending = 0;

  constructor(private readonly context: ApiContext) {}

  /** Stores all of them or none, and gives the review's id as soon as Temporal has taken the first. */
  async start(decisions: NewDecision[], by: string | undefined): Promise<string> {
    const { machine } = this.context;
    const store = await machine.store();
    const passages = decisions.some(({ changes }) => changes?.evidence);
    const found = await store.catalogue.read([...new Set(decisions.map(({ item }) => item))], { passages });
    const items = new Map(found.map((item) => [item.id, item]));
    for (const [index, decision] of decisions.entries())
      await checkDecision(this.context, decision, items.get(decision.item), `decisions[${index}]`);
    await machine.client();

    const id = `review-${randomUUID()}`;
    await store.decisions.addPending(
      decisions.map(({ item, action, version, status, feedback, changes }, position) => ({
        id: `${id}/${position + 1}`,
        review_id: id,
        position,
        item_id: item,
        action,
        version,
        seen_status: status,
        decided_by: by,
        feedback: feedback || null,
        changes: changes && JSON.stringify(changes),
      })),
    );
    const stored = await store.decisions.ofReview(id);
    const [first, ...rest] = stored;
    try {
      if (await startBulkReview(machine, id, stored)) return id;
      if (first) await signalDecision(machine, first);
    } catch (error) {
      await store.decisions.withdraw(id);
      throw error;
    }
    void this.send(rest);
    return id;
  }

  /** For decisions whose sender stopped before it signalled, or whose workflow was ended with them unread. */
  async resendOverdue(): Promise<void> {
    if (this.sending > 0) return;
    const { decisions } = await this.context.machine.store();
    const overdue = (await decisions.unsettled()).filter(({ created_at, sent_at }) => {
      const [created, sent] = [Date.parse(created_at), Date.parse(sent_at ?? created_at)];
      return Date.now() - sent > Math.max(RESEND_AFTER_MS, sent - created);
    });
    await decisions.markSent(overdue.map(({ id }) => id));
    void this.send(overdue);
  }

  /** An item's decisions go in order. Those that do not get through stay in the store, to be sent again. */
  private async send(decisions: Decision[]): Promise<void> {
    const { machine, stopping } = this.context;
    const queues = [...groupBy(decisions, ({ item_id }) => item_id).values()];
    const sendSome = async (): Promise<void> => {
      for (let queue = queues.shift(); queue && !stopping.aborted; queue = queues.shift())
        for (const decision of queue) await signalDecision(machine, decision);
    };
    this.sending++;
    const outcomes = await Promise.allSettled(Array.from({ length: SIGNALS_AT_ONCE }, sendSome));
    this.sending--;
    const failed = outcomes.find((outcome) => outcome.status === 'rejected');
    if (failed)
      machine.logger().warn({ err: failed.reason }, 'decisions could not be signalled, and will be sent again');
  }
}
