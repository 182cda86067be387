// What a decision comes to, given the item as it stands and the decisions before it.
import type { Changes, DecisionAction, DecisionResult } from './decision.js';
import type { Item } from './item.js';

export interface Judged {
  action: DecisionAction;
  version: number;
  by?: string | null;
  feedback?: string | null;
  changes?: Changes;
}

export interface Ruling {
  result: DecisionResult;
  reason?: string;
}

export const STATUS_AFTER = { approve: 'approved', reject: 'rejected' } as const;

/** What a decision lacks, or has too much of. */
export function decisionFault({
  action,
  feedback,
  changes,
}: Omit<Judged, 'version'>): { field: string; message: string } | undefined {
  if (action === 'revise' && !feedback) return { field: 'feedback', message: 'Say what to change.' };
  if (action === 'edit' && Object.keys(changes ?? {}).length === 0)
    return { field: 'changes', message: 'Give a new stem, options, key, explanation or alt text.' };
  return action !== 'edit' && changes ? { field: 'changes', message: 'Only an edit takes changes.' } : undefined;
}

const by = (decision: Judged | undefined): string => (decision?.by ? ` by ${decision.by}` : '');

/** Undefined when the decision is to be acted on. */
export function dismiss(
  decision: Judged,
  item: Item,
  earlier: (Judged & Ruling & { newVersion?: number | null })[],
): Ruling | undefined {
  const { action, version } = decision;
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
  if (action === 'revise' || action === 'edit' || item.status !== STATUS_AFTER[action]) return undefined;
  const first = earlier.findLast((other) => other.action === action && other.result === 'applied');
  return { result: 'repeated', reason: `It was already ${item.status}${by(first)}.` };
}
