// A bank as assembly sees it.
import { setImmediate } from 'node:timers/promises';
import { type Candidate, families } from '../../domain/assembly/candidate.js';
import type { ItemParameters } from '../../domain/assembly/difficulty.js';
import type { ItemContent, Provenance } from '../../domain/items/item.js';
import { LEAST_LEARNERS } from '../../domain/learners/flags.js';
import type { ItemAnalysis } from '../../domain/learners/item-analysis.js';
import { Banks } from './banks.js';
import { batches } from './batches.js';
import type { Database } from './tables.js';
import { tagsOf } from './tags.js';

/** What learners' answers have shown of an item's version. Calibration adds `parameters` to its statistics. */
function measuresOf(statistics: string | null): Pick<Candidate, 'parameters' | 'proportionCorrect'> {
  if (!statistics) return {};
  const { learners, difficulty, parameters }: ItemAnalysis & { parameters?: ItemParameters } = JSON.parse(statistics);
  return { parameters, proportionCorrect: learners >= LEAST_LEARNERS ? difficulty : undefined };
}

/** The current versions of these items, or of the bank's drafts and approved items in their order. */
export async function readCandidates(database: Database, bank: string, ids?: string[]): Promise<Candidate[]> {
  const inUse = database
    .selectFrom('items')
    .select('id')
    .where('bank', '=', bank)
    .where('status', 'in', ['draft', 'approved'])
    .orderBy('sort_key');
  const doubted = await new Banks(database).doubtedKeys(bank);
  const read: (Omit<Candidate, 'family'> & { provenance: Provenance })[] = [];
  for (const batch of batches(ids ?? (await inUse.execute()).map(({ id }) => id))) {
    const rows = await database
      .selectFrom('items')
      .innerJoin('item_versions as versions', (join) =>
        join.onRef('versions.item_id', '=', 'items.id').onRef('versions.version', '=', 'items.version'),
      )
      .leftJoin('item_statistics as statistics', (join) =>
        join.onRef('statistics.item_id', '=', 'items.id').onRef('statistics.version', '=', 'items.version'),
      )
      .select(['id', 'bank', 'staged_in', 'items.version', 'status', 'passage_file', 'provenance'])
      .select(['versions.body', 'statistics.body as statistics'])
      .where('id', 'in', batch)
      .execute();
    const byId = new Map(rows.map((row) => [row.id, row]));
    for (const [id, tags] of await tagsOf(database, batch)) {
      const row = byId.get(id);
      if (row?.bank !== bank || row.staged_in) continue;
      const { kind, type, options, stale, givesAway = [] }: ItemContent = JSON.parse(row.body);
      const { version, status } = row;
      const isOut = status === 'rejected' || status === 'retired';
      read.push({
        ...{ id, version, kind, type, tags, givesAway },
        ...measuresOf(row.statistics),
        isFreeForm: options.length === 0,
        passage: row.passage_file ?? undefined,
        isDraft: status === 'draft',
        bar: isOut ? 'withdrawn' : doubted.has(`${id} ${version}`) ? 'suspect' : stale ? 'stale' : undefined,
        provenance: JSON.parse(row.provenance),
      });
    }
    // SQLite's queries never yield, and a service must go on answering.
    await setImmediate();
  }
  const familyOf = families(read);
  return read.map(({ provenance: _, ...item }) => ({ ...item, family: familyOf(item.id) }));
}
