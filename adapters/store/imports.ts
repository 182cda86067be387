import { setImmediate } from 'node:timers/promises';
import { InputError } from '../../domain/input-error.js';
import type { Finding, ItemContent, ItemStatus, Provenance } from '../../domain/items/item.js';
import { evidentTags } from '../../domain/items/tags.js';
import type { Run } from '../../domain/runs/run.js';
import { batches } from './batches.js';
import { Decisions, type EditedVersion, type NewDecision } from './decisions.js';
import { contentHash, Files } from './files.js';
import { addBank, addSignatures, currentColumns, sortKey, versionRow } from './item-rows.js';
import { addWarning } from './key-doubts.js';
import type { Database } from './tables.js';
import { giveTags } from './tags.js';

const BULK_ROWS = 1000;

/** How an item version was known in the file that it came from. */
export interface ImportedRow {
  id: string;
  version: number;
  sourceId: string | null;
  fingerprint: string;
}

export interface RecordedRow extends ImportedRow {
  /** 0 where the version may have displaced another question. */
  certain: number;
}

export interface NewVersion extends ImportedRow {
  content: ItemContent;
  image?: Uint8Array;
  /** The ids of the checks that ran on it. */
  checks?: string[];
  /** A draft unless given. */
  status?: ItemStatus;
  /** The status of the version that it replaces, when that was judged. */
  over?: ItemStatus;
}

export interface ItemWarning {
  id: string;
  version: number;
  warning: Finding;
}

export interface ImportedEdit {
  decision: NewDecision;
  edited: EditedVersion;
  /** The item's status when the row was judged. */
  over: ItemStatus;
}

/** Items from other people's files. Each import is a finished run, so its items are reviewed like any others. */
export class Imports {
  constructor(
    private readonly database: Database,
    private readonly afterBulkLoad?: (database: Database) => Promise<void>,
  ) {}

  async rows(bank: string): Promise<RecordedRow[]> {
    return this.database
      .selectFrom('imported_rows as imported')
      .innerJoin('items', 'items.id', 'imported.item_id')
      .select(['items.id', 'imported.version', 'source_id as sourceId', 'fingerprint', 'certain'])
      .where('bank', '=', bank)
      .execute();
  }

  /** Those that an item in any bank has. */
  async takenIds(ids: string[]): Promise<Set<string>> {
    const taken = new Set<string>();
    for (const batch of batches(ids)) {
      const rows = await this.database.selectFrom('items').select('id').where('id', 'in', batch).execute();
      for (const { id } of rows) taken.add(id);
    }
    return taken;
  }

  /** Stores all of them as drafts, or none. Edits alone leave no run, since their items keep their own. */
  async add(
    run: Run,
    source: string,
    versions: NewVersion[],
    edits: ImportedEdit[] = [],
    warnings: ItemWarning[] = [],
  ): Promise<void> {
    const changedMeanwhile = (id: string): InputError =>
      new InputError(`${source}: ${id} changed meanwhile. Nothing was imported; try again.`);
    await this.database.transaction().execute(async (transaction) => {
      const edited = edits.map(({ decision, over }) => ({ id: decision.item_id, version: decision.version + 1, over }));
      const moved = await firstMoved(transaction, [...versions, ...edited]);
      if (moved) throw changedMeanwhile(moved);
      for (const { warning, ...item } of warnings) await addWarning(transaction, item, warning);
      for (const { decision, edited } of edits) {
        if (!(await new Decisions(transaction).addEdit(decision, edited))) throw changedMeanwhile(decision.item_id);
      }
      if (versions.length === 0) return;
      const { id, status, settings, createdAt } = run;
      await addBank(transaction, settings.bank);
      await transaction
        .insertInto('runs')
        .values({ id, fingerprint: id, status, settings: JSON.stringify(settings), created_at: createdAt })
        .execute();
      const contents = new Set(versions.flatMap(({ content, image }) => [content.passage ?? '', image ?? '']));
      for (const content of contents) await new Files(transaction).put(content);

      let position = 0;
      for (const added of batches(versions)) {
        const batch = added.map((version) => rowsOf(run, source, version, position++));
        await transaction
          .insertInto('slots')
          .values(batch.map(({ slot }) => slot))
          .execute();
        await transaction
          .insertInto('items')
          .values(batch.map(({ item }) => item))
          .onConflict((conflict) =>
            conflict.column('id').doUpdateSet(({ ref }) => ({
              kind: ref('excluded.kind'),
              type: ref('excluded.type'),
              verification: ref('excluded.verification'),
              flagged: ref('excluded.flagged'),
              search_text: ref('excluded.search_text'),
              version: ref('excluded.version'),
              status: ref('excluded.status'),
              slot_id: ref('excluded.slot_id'),
            })),
          )
          .execute();
        await transaction
          .insertInto('item_versions')
          .values(batch.map(({ itemVersion }) => itemVersion))
          .execute();
        await transaction
          .insertInto('imported_rows')
          .values(batch.map(({ imported }) => imported))
          .execute();
        await addSignatures(transaction, settings.bank, added);
        await giveTags(
          transaction,
          added.map(({ id, content }) => ({
            id,
            evident: evidentTags(content, { source, imported: true }),
            input: content.tags,
          })),
        );
        // SQLite's queries never yield, and a server must still answer its health checks.
        await setImmediate();
      }
    });
    if (versions.length >= BULK_ROWS) await this.afterBulkLoad?.(this.database);
  }
}

/** An item that someone has added, changed or decided on since the import was planned. */
async function firstMoved(
  transaction: Database,
  planned: Pick<NewVersion, 'id' | 'version' | 'over'>[],
): Promise<string | undefined> {
  for (const batch of batches(planned)) {
    const byId = new Map(batch.map((added) => [added.id, added]));
    const query = transaction.selectFrom('items').select(['id', 'version', 'status']);
    const moved = (await query.where('id', 'in', [...byId.keys()]).execute()).find(({ id, version, status }) => {
      const added = byId.get(id);
      return added?.version !== version + 1 || (added.over ?? status) !== status;
    });
    if (moved) return moved.id;
  }
  return undefined;
}

function rowsOf(run: Run, source: string, added: NewVersion, position: number) {
  const { id, version, sourceId, fingerprint, content, checks } = added;
  const slotId = `${run.id}/item-${position + 1}`;
  const passageFile = contentHash(content.passage ?? '');
  const provenance: Provenance = {
    source,
    run: run.id,
    workflowId: slotId,
    seed: 0,
    models: {},
    promptHashes: {},
    revisions: 0,
    tokens: { input: 0, cachedInput: 0, output: 0 },
    imported: true,
  };
  return {
    slot: {
      id: slotId,
      run_id: run.id,
      position,
      source: 0,
      source_name: source,
      source_file: passageFile,
      type: content.type,
      item_id: id,
    },
    item: {
      id,
      bank: run.settings.bank,
      version,
      status: added.status ?? 'draft',
      slot_id: slotId,
      sort_key: sortKey(run, position),
      ...currentColumns(id, content),
    },
    itemVersion: versionRow({ id, version, content, provenance, origin: 'imported', checks }, run.createdAt),
    imported: { item_id: id, version, source_id: sourceId, fingerprint, certain: 1 },
  };
}
