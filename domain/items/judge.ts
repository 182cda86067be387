// What a decision comes to, given the item as it stands and the decisions before it.
import type { Changes, DecisionAction, DecisionResult } from './decision.js';
import type { Item, ItemStatus } from './item.js';
import { whyNotApprovable } from './stale.js';

export interface Judged {
  action: DecisionAction;
  version: number;
  /** As the person saw it. */
  status?: ItemStatus | null;
  by?: string | null;
  feedback?: string | null;
  changes?: Changes;
}

export interface Ruling {
  result: DecisionResult;
  reason?: string;
}

/** The reason of a revision that a reviewer stopped. */
export const CANCELLED = 'It was cancelled.';

export const STATUS_AFTER: Partial<Record<DecisionAction, ItemStatus>> = {
  approve: 'approved',
  reject: 'rejected',
  reopen: 'draft',
};

/** What a decision lacks, or has too much of. */
export function decisionFault({
  action,
  version,
  feedback,
  changes,
}: Judged): { field: string; message: string } | undefined {
  if (action === 'revise' && !feedback) return { field: 'feedback', message: 'Say what to change.' };
  const parts = Object.keys(changes ?? {});
  if (action === 'edit' && parts.every((part) => part === 'base'))
    return { field: 'changes', message: 'Give a new stem, options, key, explanation, evidence or alt text.' };
  if (changes?.restore && parts.length > 1)
    return { field: 'changes.restore', message: 'Restore the version first, and then edit it.' };
  const unknown = (['restore', 'base'] as const).find((field) => (changes?.[field] ?? 0) > version);
  if (unknown) return { field: `changes.${unknown}`, message: `Give a version up to ${version}.` };
  return action !== 'edit' && changes ? { field: 'changes', message: 'Only an edit takes changes.' } : undefined;
}

const by = (decision: Judged | undefined): string => (decision?.by ? ` by ${decision.by}` : '');

type Earlier = Judged & Ruling & { newVersion?: number | null };

const inWords = (status: ItemStatus): string => (status === 'draft' ? 'a draft' : status);

/**
 * Whether a decision that names no status may take the place of `standing`. Without names nobody can tell a change of
 * mind from a second reviewer, so only a step that keeps the item from students goes through.
 */
function mayOverturn({ action, by }: Judged, standing: Judged): boolean {
  return by || standing.by ? by === standing.by : action !== 'approve';
}

function dismissByStatus(decision: Judged, item: Item, earlier: Earlier[]): Ruling | undefined {
  const standing = earlier.findLast(
    ({ action, version, result }) =>
      result === 'applied' && version === item.version && STATUS_AFTER[action] === item.status,
  );
  const wanted = STATUS_AFTER[decision.action];
  const now = `${item.status === 'draft' ? 'made a draft again' : item.status}${by(standing)}`;
  if (wanted === item.status)
    return { result: 'repeated', reason: `It was already ${standing ? now : inWords(item.status)}.` };
  const note = standing?.feedback ? ` Their note: "${standing.feedback}"` : '';
  if (decision.status && decision.status !== item.status)
    return { result: 'stale', reason: `It has been ${now} since you saw it as ${inWords(decision.status)}.${note}` };
  if (!decision.status && wanted && standing && item.status !== 'draft' && !mayOverturn(decision, standing))
    return {
      result: 'stale',
      reason: `It has been ${now}. To overturn that, give the status "${item.status}" with your decision.${note}`,
    };
  const reason = decision.action === 'approve' ? whyNotApprovable(item) : undefined;
  return reason ? { result: 'stale', reason } : undefined;
}

/** Undefined when the decision is to be acted on. */
export function dismiss(decision: Judged, item: Item, earlier: Earlier[]): Ruling | undefined {
  const { version } = decision;
  if (item.status === 'retired') return { result: 'stale', reason: 'The item has been retired.' };
  if (version > item.version)
    return { result: 'stale', reason: `There is no version ${version}: the item is at ${item.version}.` };
  if (version < item.version) {
    const asked = (other: Judged): string =>
      JSON.stringify([other.action, other.version, other.feedback ?? '', other.changes]);
    const twin = earlier.find((other) => other.newVersion && asked(other) === asked(decision));
    if (twin) return { result: 'repeated', reason: `The same request${by(twin)} made version ${twin.newVersion}.` };
    const maker = earlier.find(({ newVersion }) => newVersion === item.version);
    const how = maker ? `, after ${maker.action === 'edit' ? 'an edit' : 'a revision requested'}${by(maker)}` : '';
    return { result: 'stale', reason: `Version ${version} was judged, and the item is at ${item.version}${how}.` };
  }
  return dismissByStatus(decision, item, earlier);
}
