// Sends decisions, and follows them to their end whichever view is open by then.
import type { NewDecision, Review } from '../../../../../client/index.js';
import { dismiss, messages, tell } from '../../state/messages.js';
import { link } from '../../state/route.js';
import { client, reviewerName } from '../../state/session.js';
import { shared } from '../../state/shared.js';
import { count, messageOf } from '../../words.js';
import { forgetDrafts } from './drafts.js';

/** What the API takes at once. */
const MOST_AT_ONCE = 1000;

export type Outcome = Review['decisions'][number];

const DONE: Record<NewDecision['action'], string> = {
  approve: 'approved',
  reject: 'rejected',
  revise: 'revised',
  edit: 'edited',
  reopen: 'made a draft again',
  cancel: 'left as it was',
};
const FELL_THROUGH: Outcome['result'][] = ['stale', 'invalid', 'not-revised'];

/** Items whose decision from this page has not settled. */
export const underWay = shared<ReadonlySet<string>>(new Set());
/** The latest answer. Views update the items that it names. */
export const outcomes = shared<Outcome[]>([]);

export function fellThrough({ result }: Pick<Outcome, 'result'>): boolean {
  return FELL_THROUGH.includes(result);
}

function mark(decisions: { item: string }[], how: 'add' | 'delete'): void {
  const items = new Set(underWay.get());
  for (const { item } of decisions) items[how](item);
  underWay.set(items);
}

function line(item: string, text: string): { text: string; href: string; linkText: string } {
  return { text, href: link('review', undefined, { item }), linkText: 'Open the item' };
}

function report(decisions: Outcome[]): void {
  const failed = decisions.filter(fellThrough);
  const done = decisions.filter((decision) => !fellThrough(decision));
  const verb = DONE[decisions[0]?.action ?? 'approve'];
  for (const decision of done) forgetDrafts(decision);
  if (done.length > 0) tell({ tone: 'good', title: `${count(done.length, 'item')} ${verb}` });
  if (failed.length === 0) return;
  const lines = failed.map(({ item, reason = 'It has changed since you saw it.' }) => line(item, reason));
  tell({ tone: 'warn', title: `${count(failed.length, 'item')} not ${verb}`, lines });
}

async function follow(review: Review): Promise<void> {
  try {
    const { decisions } = review.done ? review : await client().reviews.wait(review.id);
    if (!review.done) outcomes.set(decisions);
    report(decisions);
  } catch (error) {
    const lines = review.decisions.slice(0, 1).map(({ item }) => line(item, messageOf(error)));
    tell({ tone: 'warn', title: 'The server has your decision, but its outcome could not be read', lines });
  } finally {
    mark(review.decisions, 'delete');
  }
}

/** Gives the first outcomes, which may not be final. Throws if the server did not take the decisions. */
export async function decide(decisions: NewDecision[]): Promise<Outcome[]> {
  const first: Outcome[] = [];
  mark(decisions, 'add');
  const addresses = new Set(decisions.map(({ item }) => line(item, '').href));
  // A new decision makes the news of the last one old.
  for (const message of messages.get()) if (message.lines?.every(({ href }) => addresses.has(href))) dismiss(message);
  try {
    while (first.length < decisions.length) {
      const review = await client().reviews.send({
        decisions: decisions.slice(first.length, first.length + MOST_AT_ONCE),
        by: reviewerName.get().trim() || undefined,
      });
      first.push(...review.decisions);
      outcomes.set(review.decisions);
      for (const stored of review.decisions) if (stored.result === 'checking') forgetDrafts(stored);
      void follow(review);
    }
    return first;
  } finally {
    mark(decisions.slice(first.length), 'delete');
  }
}

/** For approving and rejecting, which the reviewer does not wait for. */
export async function decideInBackground(decisions: NewDecision[]): Promise<void> {
  await decide(decisions).catch((error) => {
    const title = `Could not ${decisions[0]?.action} ${count(decisions.length, 'item')}`;
    tell({ tone: 'bad', title, lines: decisions.slice(0, 1).map(({ item }) => line(item, messageOf(error))) });
  });
}
