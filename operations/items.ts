import type { CatalogueItem } from '../adapters/store/catalogue.js';
import type { Store } from '../adapters/store/store.js';
import { checksPassed, howVerified } from '../domain/items/checks.js';
import { whyNotRevisable } from '../domain/items/decision.js';
import { withExcerpt } from '../domain/items/excerpt.js';
import { parseTags } from '../domain/items/tags.js';
import { NO_MODEL } from '../domain/runs/run.js';
import type { ItemDetail, ItemPage, ItemQuery, ItemTrail } from '../schemas/items.js';
import { Refusal } from './refusal.js';
import { shownDecision } from './review.js';

/** A run's pages go by position, and others by sort key. */
const CURSORS = { ofRun: /^\d{1,9}$/, other: /^\d{15,40}$/ };

export async function checkBank(store: Store, bank: string): Promise<void> {
  if (!(await store.banks.names()).includes(bank)) throw new Refusal(404, `There is no bank "${bank}".`, 'bank');
}

export async function itemPage(
  store: Store,
  { cursor, passages, limit = 50, tag, ...filter }: ItemQuery,
): Promise<ItemPage> {
  const { bank, run } = filter;
  if (cursor !== undefined && !CURSORS[run ? 'ofRun' : 'other'].test(cursor))
    throw new Refusal(400, 'This is not the `nextCursor` of a page of this list.', 'cursor');
  const { ids, last, ...counted } = await store.catalogue.page({
    ...filter,
    tags: tag && parseTags(tag),
    after: cursor,
    limit,
  });
  if (ids.length === 0) {
    if (run && !(await store.runs.find(run))) throw new Refusal(404, `There is no run "${run}".`, 'run');
    if (bank && !run) await checkBank(store, bank);
  }
  return {
    items: (await store.catalogue.read(ids, { passages })).map(withExcerpt),
    nextCursor: last ?? null,
    ...counted,
  };
}

async function findItem(store: Store, id: string): Promise<CatalogueItem> {
  const [item] = await store.catalogue.read([id]);
  if (!item) throw new Refusal(404, `There is no item "${id}".`, 'id');
  return item;
}

export async function itemDetail(store: Store, id: string): Promise<ItemDetail> {
  const item = await findItem(store, id);
  const [versions, decisions, statistics, { settings }] = await Promise.all([
    store.catalogue.versions(item),
    store.decisions.ofItem(id),
    store.learners.statistics([id]),
    store.runs.get(item.provenance.run),
  ]);
  const { checks = [] } = versions.at(-1) ?? {};
  const { origin = 'generated' } = versions.findLast((version) => version.origin !== 'updated') ?? {};
  return {
    ...withExcerpt(item),
    checksPassed: checksPassed(checks, item.warnings),
    howVerified: howVerified(item, origin, item.provenance),
    revisable: item.status !== 'retired' && !whyNotRevisable(item, settings.model !== NO_MODEL),
    versions: versions.map((version) => ({
      ...version,
      passage: version.passage === item.passage ? undefined : version.passage,
      by: decisions.find(({ new_version }) => new_version === version.version)?.decided_by ?? undefined,
    })),
    decisions: decisions.map(shownDecision),
    statistics: statistics.get(id),
  };
}

/** Over every run that has made the item. */
export async function wholeTrail(store: Store, id: string): Promise<ItemTrail> {
  await findItem(store, id);
  const { itemTrail } = await import('./run-report.js');
  const slots = await store.catalogue.slots(id);
  const trails = await Promise.all(slots.map(({ id: slotId, runId }) => itemTrail(store, { runId, slotId })));
  const placed = <T extends { runId: string; scope: string; createdAt: string }>({
    runId,
    scope,
    createdAt,
    ...rest
  }: T) => ({
    run: runId,
    workflowId: scope,
    at: createdAt,
    ...rest,
  });
  return {
    steps: trails.flatMap(({ events }) => events.map(placed)),
    calls: trails.flatMap(({ calls }) => calls.map((call) => ({ ...placed(call), tokens: call.usage }))),
  };
}
