// Sends decisions, and follows them to their end whichever view is open by then.
import type { ListedItem, NewDecision, Review } from '../../../client/index.js';
import { CANCELLED } from '../../../domain/items/judge.js';
import { dismiss, messages, tell } from '../../state/messages.js';
import { link } from '../../state/route.js';
import { client, reviewerName } from '../../state/session.js';
import { shared } from '../../state/shared.js';
import { count, messageOf, sentence } from '../../words.js';
import { forgetDrafts } from './drafts.js';

/** What the API takes at once. */
const MOST_AT_ONCE = 1000;

export type Outcome = Review['decisions'][number];

const DONE: Record<NewDecision['action'], string> = {
  approve: 'approved',
  reject: 'rejected',
  reopen: 'reopened',
  revise: 'revised',
  edit: 'edited',
  cancel: 'stopped',
};
const FELL_THROUGH: Outcome['result'][] = ['stale', 'invalid', 'not-revised'];

/** Items whose decision from this page has not settled. */
export const underWay = shared<ReadonlySet<string>>(new Set());
/** The latest answer. Views update the items that it names. */
export const outcomes = shared<Outcome[]>([]);

export function fellThrough({ result }: Pick<Outcome, 'result'>): boolean {
  return FELL_THROUGH.includes(result);
}

/** What a decision says of the item as it was on show. */
export function seen({ id, version, status }: ListedItem): Pick<NewDecision, 'item' | 'version' | 'status'> {
  return { item: id, version, status };
}

const by = (): string | undefined => reviewerName.get().trim() || undefined;

function mark(decisions: { item: string }[], how: 'add' | 'delete'): void {
  const items = new Set(underWay.get());
  for (const { item } of decisions) items[how](item);
  underWay.set(items);
}

export function line(item: string, text: string): { text: string; href: string; linkText: string } {
  return { text, href: link('review', undefined, { item }), linkText: 'Open the item' };
}

const changedIt = ({ result }: Outcome): boolean => result === 'applied' || result === 'revised';

async function undo(reviews: Review[]): Promise<void> {
  const sent: Review[] = [];
  try {
    for (const { id, decisions } of reviews)
      if (decisions.some(changedIt)) sent.push(await client().reviews.undo(id, { by: by() }));
  } catch (error) {
    const again = { text: 'Try again', run: () => void undo(reviews) };
    tell({ tone: 'bad', title: `Could not undo it. ${messageOf(error)}`, action: again });
  }
  await follow(sent, { verb: 'put back' });
}

interface Telling {
  verb?: string;
  /** It was about a selection, and can be undone as a whole. */
  bulk?: boolean;
}

function report(reviews: Review[], { verb, bulk }: Telling): void {
  const decisions = reviews.flatMap((review) => review.decisions);
  const failed = decisions.filter((decision) => fellThrough(decision) && decision.reason !== CANCELLED);
  const done = decisions.filter((decision) => !fellThrough(decision));
  const [first] = decisions;
  const did = verb ?? (first?.changes?.restore ? 'restored' : DONE[first?.action ?? 'approve']);
  for (const decision of done) forgetDrafts(decision);
  const lines = failed.map(({ item, reason = 'It has changed since you saw it.' }) => line(item, sentence(reason)));
  if (failed.length > 0) tell({ tone: 'warn', title: `${count(failed.length, 'item')} not ${did}`, lines });
  const title = `${count(done.length, 'item')} ${did}`;
  if (first?.action === 'cancel') {
    if (done.some(changedIt)) tell({ tone: 'good', title: 'Cancelled' });
    else tell({ tone: 'warn', title: 'It had finished before it could be cancelled' });
  } else if (bulk && done.some(changedIt))
    tell({ tone: 'accent', title, action: { text: 'Undo', run: () => void undo(reviews) } });
  else if (done.length > 0) tell({ tone: 'good', title });
}

async function follow(sent: Review[], telling: Telling): Promise<void> {
  const decisions = sent.flatMap((review) => review.decisions);
  mark(decisions, 'add');
  try {
    const ended: Review[] = [];
    for (const review of sent) ended.push(review.done ? review : await client().reviews.wait(review.id));
    outcomes.set(ended.flatMap((review) => review.decisions));
    report(ended, telling);
  } catch (error) {
    const lines = decisions.slice(0, 1).map(({ item }) => line(item, messageOf(error)));
    tell({ tone: 'warn', title: 'The server has your decision, but its outcome could not be read', lines });
  } finally {
    mark(decisions, 'delete');
  }
}

/** Gives the first outcomes, which may not be final. Throws if the server did not take the decisions. */
export async function decide(decisions: NewDecision[], telling: Telling = {}): Promise<Outcome[]> {
  const sent: Review[] = [];
  mark(decisions, 'add');
  const addresses = new Set(decisions.map(({ item }) => line(item, '').href));
  // A new decision makes the news of the last one old.
  for (const message of messages.get()) if (message.lines?.every(({ href }) => addresses.has(href))) dismiss(message);
  try {
    for (let first = 0; first < decisions.length; first += MOST_AT_ONCE) {
      const review = await client().reviews.send({ decisions: decisions.slice(first, first + MOST_AT_ONCE), by: by() });
      sent.push(review);
      if (!review.done) outcomes.set(review.decisions);
      for (const stored of review.decisions) if (stored.result === 'checking') forgetDrafts(stored);
    }
    return sent.flatMap((review) => review.decisions);
  } finally {
    mark(decisions.slice(sent.length * MOST_AT_ONCE), 'delete');
    if (sent.length > 0) void follow(sent, telling);
  }
}

/** For what the reviewer does not wait for. A failure is told wherever they are by then. */
export async function decideInBackground(decisions: NewDecision[], telling?: Telling): Promise<void> {
  await decide(decisions, telling).catch((error) => {
    const title = `Could not ${decisions[0]?.action} ${count(decisions.length, 'item')}`;
    tell({ tone: 'bad', title, lines: decisions.slice(0, 1).map(({ item }) => line(item, messageOf(error))) });
  });
}
