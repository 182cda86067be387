import type { Item, ItemContent, ItemStatus, Origin, Provenance } from '../../domain/items/item.js';
import { type Gist, isNearDuplicate } from '../../domain/items/near-duplicate.js';
import { bareProblem, problemSignature, readingSignatures } from '../../domain/items/signatures.js';
import { evidentTags } from '../../domain/items/tags.js';
import type { Order } from '../../domain/nightly/plan.js';
import { DEFAULT_BANK, type RunSettings, type Slot } from '../../domain/runs/run.js';
import { contentHash, Files } from './files.js';
import { Holdings, linkRow } from './holdings.js';
import { addBank, addSignatures, bodyOf, currentColumns, namesOfBank, sortKey, versionRow } from './item-rows.js';
import { Problems } from './problems.js';
import type { Database } from './tables.js';
import { giveTags, ItemTags, tagsOf } from './tags.js';
import { Work } from './work.js';

/** How many of a bank's items the Planner's hint is chosen from, by source and again by age. */
const MOST_GISTS = 200;
/** A signature that more items share than this is a turn of phrase, and would have each check read the whole bank. */
const MOST_SHARING = 32;

interface Delivery {
  slot: Slot;
  step: number;
  bank: string;
  /** What makes two deliveries the same item. It fixes the id when the slot has none yet. */
  identity: string;
  content: ItemContent;
  provenance: Provenance;
  /** The ids of the checks that ran on this content. */
  checks?: string[];
  /** Refuses a near-duplicate of this. Asked inside the transaction, so two items made at once cannot miss each other. */
  unlike?: Gist;
}

export interface ItemFilter {
  ids?: string[];
  bank?: string;
  status?: ItemStatus;
  runId?: string;
}

export class Items {
  readonly problems: Problems;
  readonly tags: ItemTags;

  constructor(private readonly database: Database) {
    this.problems = new Problems(database);
    this.tags = new ItemTags(database);
  }

  /** The id that a new item of this identity gets. */
  idOf(kind: ItemContent['kind'], bank: string, identity: string): string {
    return `${kind}-${contentHash(`${bank}\n${identity}`).slice(0, 12)}`;
  }

  /** A renamed bank's items keep their ids. They are found again there, and never by a new bank of the old name. */
  private async idInBank(kind: ItemContent['kind'], bank: string, identity: string): Promise<string> {
    const ids = (await namesOfBank(this.database, bank)).map((name) => this.idOf(kind, name, identity));
    const taken = await this.database.selectFrom('items').select(['id', 'bank']).where('id', 'in', ids).execute();
    const own = ids.find((id) => taken.some((item) => item.id === id && item.bank === bank));
    const fresh = this.idOf(kind, bank, identity);
    return own ?? (taken.some(({ id }) => id === fresh) ? this.idInBank(kind, bank, `${identity}+`) : fresh);
  }

  /** Equal content changes nothing. New content is a new draft version, but only a reviewer displaces an approved or edited one. */
  async deliver(delivery: Delivery): Promise<{ id: string } | { duplicateOf: Gist }> {
    const { slot, bank, content, step } = delivery;
    const idOf = (identity: string): string => this.idOf(content.kind, bank, identity);
    return this.database.transaction().execute(async (transaction) => {
      await addBank(transaction, bank);
      const items = new Items(transaction);
      const duplicateOf = delivery.unlike && (await items.nearDuplicate(bank, slot, delivery.unlike));
      if (duplicateOf) return { duplicateOf };
      const order = slot.itemId ? undefined : await new Holdings(transaction).order(slot);
      let id = slot.itemId ?? (await items.idInBank(content.kind, bank, delivery.identity));
      // What a night makes must not touch an item that is there, such as a retired one with the same words.
      if (order && (await items.belongsElsewhere(id, slot))) id = idOf(slot.id);
      const twin = slot.itemId || order ? undefined : await items.twinOf(id, delivery);
      const isChanged = !twin && (await items.addVersion(id, delivery, order));
      id = twin ?? id;
      if (!slot.itemId) await items.tag(id, delivery);
      // A revision, or a second try of this step, does not change what the run added.
      const outcome = slot.itemId ? {} : { unchanged: Number(!isChanged && (await items.belongsElsewhere(id, slot))) };
      await transaction
        .updateTable('slots')
        .set({ item_id: id, delivered_step: step, ...outcome })
        .where('id', '=', slot.id)
        .execute();
      return { id };
    });
  }

  /** An item that the bank had already is tagged too, so that a run's tags find all of its items. */
  private async tag(id: string, { slot, content }: Delivery): Promise<void> {
    const run = this.database.selectFrom('runs').select('settings').where('id', '=', slot.runId);
    const settings: RunSettings = JSON.parse((await run.executeTakeFirstOrThrow()).settings);
    const input = { ...content.tags, ...(await new Work(this.database).sourceTags(slot)) };
    const evident = evidentTags(content, { source: slot.sourceName });
    await giveTags(this.database, [{ id, evident, input, run: settings.tags }]);
  }

  /** Another item that asks this maths question in the same words and form, such as a variant that an earlier run made. */
  private async twinOf(id: string, { bank, content }: Delivery): Promise<string | undefined> {
    const holders = await this.problems.holders(bank, content.spec);
    if (holders.length === 0 || holders.includes(id)) return undefined;
    const rows = await this.current()
      .select(['items.id', 'body'])
      .where('items.id', 'in', holders)
      .where('stem', '=', content.stem)
      .where('status', '!=', 'retired')
      .where('staged_in', 'is', null)
      .execute();
    return rows.find(({ body }) => JSON.parse(body).options.length === content.options.length)?.id;
  }

  private async belongsElsewhere(id: string, slot: Slot): Promise<boolean> {
    const query = this.database.selectFrom('items').select('id').where('id', '=', id);
    return (await query.where('slot_id', '!=', slot.id).executeTakeFirst()) !== undefined;
  }

  /**
   * Says whether the bank changed. With a night's `order`, a new item is staged: out of sight until that night, or a
   * later one, commits it.
   */
  private async addVersion(id: string, delivery: Delivery, order?: Order): Promise<boolean> {
    const { slot, bank, content, provenance, checks } = delivery;
    const current = await this.current()
      .select(['items.version', 'status', 'edited', 'body', 'staged_in'])
      .where('items.id', '=', id)
      .executeTakeFirst();
    const origin: Origin = slot.itemId ? 'revised' : 'generated';
    const kept =
      origin === 'revised' ? current?.status === 'retired' : current?.status === 'approved' || current?.edited;
    // A person's own run has made what a night had staged, and must see it.
    const isUnstaged = Boolean(current?.staged_in) && !slot.itemId && !order;
    if (isUnstaged) await this.database.updateTable('items').set({ staged_in: null }).where('id', '=', id).execute();
    if (kept || current?.body === bodyOf(content)) return isUnstaged;
    const run = await this.database
      .selectFrom('runs')
      .select(['id', 'created_at as createdAt'])
      .where('id', '=', slot.runId)
      .executeTakeFirstOrThrow();
    const version = (current?.version ?? 0) + 1;
    const state = { version, status: 'draft' as const, slot_id: slot.id, ...currentColumns(id, content) };
    await this.database
      .insertInto('items')
      .values({ id, bank, sort_key: sortKey(run, slot.position), staged_in: order?.night ?? null, ...state })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(state))
      .execute();
    if (content.passage) await new Files(this.database).put(content.passage);
    await this.database
      .insertInto('item_versions')
      .values(versionRow({ id, version, content, provenance, origin, checks }))
      .execute();
    await addSignatures(this.database, bank, [{ id, content }]);
    if (!order || current) return true;
    const { subject, source, basis } = order;
    const link = { subject, source, basis, version, adopted: false, turn: run.createdAt };
    await this.database.insertInto('item_links').values(linkRow(id, link)).execute();
    return true;
  }

  private current() {
    return this.database
      .selectFrom('items')
      .innerJoin('item_versions as versions', (join) =>
        join.onRef('versions.item_id', '=', 'items.id').onRef('versions.version', '=', 'items.version'),
      );
  }

  /**
   * The items that a slot's item must differ from: its run's, and those of a named bank. A night's may resemble those
   * that it is to replace for their evidence, but not those that earlier nights retired for other reasons.
   */
  private rivals(bank: string, slot: Slot, order?: Order) {
    let query = this.current()
      .select(({ fn, val }) => ['stem', 'key_text as key', fn.coalesce('passage_file', val('')).as('passage')])
      .where('items.id', 'not in', [slot.itemId ?? '', ...(order?.leaving ?? [])]);
    query = order
      ? query.where((row) => row('status', '!=', 'retired').or('items.id', 'in', ['', ...order.others]))
      : query.where('status', '!=', 'retired').where('staged_in', 'is', null);
    if (order || bank !== DEFAULT_BANK) return query;
    return query.where(({ exists, selectFrom }) =>
      exists(
        selectFrom('slots').select('item_id').whereRef('item_id', '=', 'items.id').where('run_id', '=', slot.runId),
      ),
    );
  }

  private signed(signatures: number[]) {
    const telling = this.database
      .selectFrom('item_signatures')
      .select('signature')
      .where('signature', 'in', signatures)
      .groupBy('signature')
      .having(({ fn }) => fn.countAll(), '<=', MOST_SHARING);
    return this.database.selectFrom('item_signatures').select('item_id').where('signature', 'in', telling);
  }

  /** A reading item that this one would repeat. Only items that share a signature with it are read. */
  async nearDuplicate(bank: string, slot: Slot, gist: Gist): Promise<Gist | undefined> {
    // The bank is compared here, since in SQL it would tempt SQLite to walk the bank's index instead.
    const order = await new Holdings(this.database).order(slot);
    const rivals = this.rivals(bank, slot, order).select('bank').where('kind', '=', 'reading');
    const candidates = await rivals.where('items.id', 'in', this.signed(readingSignatures(bank, gist))).execute();
    // Pruning takes a retired item's signatures.
    const retired = order
      ? await rivals.where('items.id', 'in', order.others).where('status', '=', 'retired').execute()
      : [];
    return [...candidates, ...retired].find((other) => other.bank === bank && isNearDuplicate(gist, other));
  }

  /** The id of an imported item whose stem is this maths problem. */
  async importedProblem(bank: string, slot: Slot, text: string): Promise<string | undefined> {
    const candidates = await this.rivals(bank, slot)
      .innerJoin('imported_rows', 'imported_rows.item_id', 'items.id')
      .select(['items.id', 'bank'])
      .where('items.id', 'in', this.signed([problemSignature(bank, text)]))
      .execute();
    return candidates.find((other) => other.bank === bank && bareProblem(other.stem) === bareProblem(text))?.id;
  }

  /** What the bank may have asked of a slot's source already: its newest reading items, then those from that source. */
  async gists(bank: string, slot: Slot): Promise<Gist[]> {
    const order = await new Holdings(this.database).order(slot);
    const rivals = this.rivals(bank, slot, order).select(['items.id', 'bank']).where('kind', '=', 'reading');
    const ofSource = this.database.selectFrom('slots').select('item_id').where('source_name', '=', slot.sourceName);
    const newest = await rivals.where('bank', '=', bank).orderBy('sort_key', 'desc').limit(MOST_GISTS).execute();
    const related = await rivals
      .where('items.id', 'in', ofSource)
      .orderBy('sort_key', 'desc')
      .limit(5 * MOST_GISTS)
      .execute();
    const rows = [...related.filter((row) => row.bank === bank).slice(0, MOST_GISTS), ...newest];
    return [...new Map(rows.map(({ id, stem, key, passage }) => [id, { stem, key, passage }])).values()].reverse();
  }

  /** Current versions: a run's in its own order, others oldest first. */
  async list({ ids, bank, status, runId }: ItemFilter): Promise<Item[]> {
    let query = this.current()
      .innerJoin('slots', (join) =>
        runId
          ? join.onRef('slots.item_id', '=', 'items.id').on('slots.run_id', '=', runId)
          : join.onRef('slots.id', '=', 'items.slot_id'),
      )
      .innerJoin('runs', 'runs.id', 'slots.run_id')
      .select(['items.id', 'items.version', 'bank', 'items.status', 'body', 'provenance', 'passage_file'])
      .orderBy('runs.created_at')
      .orderBy('position');
    if (!runId && !ids) query = query.where('staged_in', 'is', null);
    if (ids) query = query.where('items.id', 'in', ids);
    if (bank) query = query.where('bank', '=', bank);
    if (status) query = query.where('items.status', '=', status);
    const rows = await query.execute();
    const passages = new Map<string | null, string>();
    for (const file of new Set(rows.map((row) => row.passage_file))) {
      if (file) passages.set(file, (await new Files(this.database).get(file)).toString());
    }
    const tags = await tagsOf(
      this.database,
      rows.map(({ id }) => id),
    );
    return rows.map(({ id, version, body, provenance, passage_file, ...state }) => ({
      id,
      version,
      ...JSON.parse(body),
      ...state,
      tags: tags.get(id),
      passage: passages.get(passage_file),
      provenance: JSON.parse(provenance),
    }));
  }

  async find(id: string): Promise<Item | undefined> {
    return (await this.list({ ids: [id] }))[0];
  }
}
