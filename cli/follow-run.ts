import type { Run, Step } from '../client/index.js';
import type { Item } from '../domain/items/item.js';
import { isError } from '../domain/runs/verdicts.js';
import type { RunFeed } from './run-feed.js';
import { inWords, slotName } from './show.js';
import { tell } from './terminal.js';

/** Past this, a run's steps and items would only scroll by, so it gets a line of progress now and then. */
export const MOST_ITEMS_SHOWN = 200;
const PROGRESS_MS = 5000;
/** Listing a run's items must not crowd out its agents. Their figures are drawn once each, and better early than late. */
const LISTING = { small: { idleTime: 30, leastMs: 0 }, large: { idleTime: 80, leastMs: 3000 } };

function tellStep(runId: string, { slot, agent, verdict, detail }: Step): void {
  // The report gives the cause of a failure or a pause once, where a line for each attempt would repeat it.
  if (isError(verdict) || verdict === 'paused' || /^(?:record|finish|problemIntake)/.test(agent)) return;
  // A batch's items have a line each.
  if (verdict === 'made' && agent.startsWith('bulk')) return;
  tell(`  ${slotName(runId, slot)}: ${inWords(agent)}: ${verdict}${detail && ` (${detail})`}`);
}

function tellProgress({ asked, delivered, failed }: Run): void {
  tell(`  ${delivered} of ${asked} made${failed > 0 ? `, ${failed} not made` : ''}`);
}

/** Tells what happens until the run ends or pauses. `onItems` gets its items as there are more, and last of all. */
export async function followRun(feed: RunFeed, onItems?: (items: Item[]) => Promise<void>): Promise<void> {
  let { run } = feed;
  const isLarge = run.asked > MOST_ITEMS_SHOWN;
  const { idleTime, leastMs } = LISTING[isLarge ? 'large' : 'small'];
  let [listed, nextListing, nextProgress, toldOfReview] = [0, 0, 0, false];
  const troubles = new Set<string | undefined>();
  let listing = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const list = async (): Promise<void> => {
    const started = Date.now();
    listed = run.delivered;
    if (!onItems) return;
    const items = await feed.items();
    nextListing = Date.now() + Math.max(leastMs, idleTime * (Date.now() - started));
    await onItems(items);
  };
  // A listing that fails on the way, as when a server restarts, is made up for by the last one.
  const listSoon = (): void => {
    if (timer || run.delivered === listed) return;
    const due = (): void => {
      listing = list()
        .catch(() => {})
        .then(() => {
          timer = undefined;
          listSoon();
        });
    };
    timer = setTimeout(due, Math.max(0, nextListing - Date.now()));
  };

  try {
    for await (const { event, data } of feed.events(!isLarge)) {
      if (event === 'step') {
        tellStep(run.id, data);
        continue;
      }
      if (data.trouble && !troubles.has(data.trouble)) tell(`  Trying again after an error: ${data.trouble}`);
      troubles.add(data.trouble);
      run = data;
      if (event === 'end') continue;
      if (isLarge && Date.now() >= nextProgress) {
        tellProgress(run);
        nextProgress = Date.now() + PROGRESS_MS;
      }
      if (run.status === 'in-review' && !toldOfReview)
        tell('Waiting until each item is approved or rejected, on the review page or with `itemwright review`.');
      toldOfReview ||= run.status === 'in-review';
      listSoon();
    }
  } finally {
    await listing;
    clearTimeout(timer);
  }
  await list();
}
