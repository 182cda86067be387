// Where a source's words stand in rows that are not its own.
import { sourceOf } from '../../../domain/items/tags.js';
import type { NightSummary, ReportLine } from '../../../domain/nightly/report.js';
import { batches } from '../batches.js';
import { Blueprints } from '../blueprints.js';
import { Holds } from '../night-holds.js';
import { deleteFile, filesWith } from '../response-files.js';
import type { Database } from '../tables.js';
import { untyped } from './owners.js';

const DELETED = '[deleted]';
/** A shorter text, such as a key of one word, is no quotation. */
const LEAST_QUOTED = 20;

/** The stems and keys of these items, which the Planner shows to other sources as asked already. */
export async function wordsOf(database: Database, ids: string[]): Promise<string[]> {
  const words = new Set<string>();
  for (const batch of batches(ids)) {
    const query = database.selectFrom('item_versions').select(['stem', 'key_text']).where('item_id', 'in', batch);
    for (const { stem, key_text } of await query.where('passage_file', 'is not', null).execute())
      words.add(stem).add(key_text);
  }
  return [...words].filter(({ length }) => length >= LEAST_QUOTED);
}

function withoutWords(text: string, byStart: Map<string, string[]>): string {
  let [kept, from] = ['', 0];
  for (let at = 0; at < text.length; at++) {
    const found = byStart.get(text.slice(at, at + LEAST_QUOTED))?.find((words) => text.startsWith(words, at));
    if (!found) continue;
    kept += text.slice(from, at) + DELETED;
    from = at + found.length;
    at = from - 1;
  }
  return kept + text.slice(from);
}

export async function forgetInPrompts(transaction: Database, runIds: string[], words: string[]): Promise<void> {
  if (words.length === 0) return;
  const byStart = new Map<string, string[]>();
  for (const text of words.toSorted((a, b) => b.length - a.length))
    byStart.set(text.slice(0, LEAST_QUOTED), [...(byStart.get(text.slice(0, LEAST_QUOTED)) ?? []), text]);
  const places = [
    ['model_calls', 'prompt'],
    ['slots', 'failure_reason'],
  ] as const;
  for (const runId of runIds) {
    for (const [table, column] of places) {
      const query = untyped(transaction).selectFrom(table).where('run_id', '=', runId).where(column, 'is not', null);
      for (const batch of batches(await query.select('id').execute())) {
        const ids = batch.map(({ id }) => id);
        for (const row of await query.select(['id', column]).where('id', 'in', ids).execute()) {
          const kept = withoutWords(`${row[column]}`, byStart);
          if (kept !== row[column])
            await untyped(transaction).updateTable(table).set(column, kept).where('id', '=', row.id).execute();
        }
      }
    }
    const slots = transaction.selectFrom('slots').select('id').where('run_id', '=', runId);
    // A draft that was sent back as a repeat quotes the item that it repeated.
    const drafts = transaction
      .selectFrom('steps')
      .selectAll()
      .where('slot_id', 'in', slots)
      .where('step', '>', 0)
      .where('body', 'like', '%duplicate%');
    for (const { body, ...step } of await drafts.execute()) {
      const kept = JSON.stringify(JSON.parse(body), (name, value) =>
        (name === 'message' || name === 'reason') && typeof value === 'string' ? withoutWords(value, byStart) : value,
      );
      if (kept !== body)
        await transaction
          .updateTable('steps')
          .set({ body: kept })
          .where((row) => row.and(step))
          .execute();
    }
    // The agents note these again if they need them.
    await transaction
      .deleteFrom('notes')
      .where('scope', 'in', slots)
      .where((note) => note('name', '=', 'tested').or('name', 'like', 'twin/%'))
      .execute();
  }
}

/** A file that has answers to other items too stays, and these items keep their places in it. */
export async function forgetInResponses(transaction: Database, ids: string[]): Promise<void> {
  const going = new Set(ids);
  for (const { id, body } of await filesWith(transaction, ids)) {
    const items: { id: string }[] = 'items' in body ? body.items : body.figures;
    if (items.every((item) => going.has(item.id))) await deleteFile(transaction, id);
    const blank = (name: string, value: unknown): unknown =>
      ['text', 'message', 'stem'].includes(name) && typeof value === 'string' ? DELETED : value;
    for (const item of items) if (going.has(item.id)) Object.assign(item, JSON.parse(JSON.stringify(item, blank)));
    await transaction
      .updateTable('response_files')
      .set({ body: JSON.stringify(body) })
      .where('id', '=', id)
      .execute();
  }
}

/** Call it once the items are gone. */
export async function forgetInNights(
  transaction: Database,
  bank: string,
  names: Set<string>,
  items: Set<string>,
): Promise<void> {
  const isGone = ({ source = '', item = '' }: { source?: string; item?: string }): boolean =>
    names.has(sourceOf(source)) || items.has(item);
  for (const { id, summary } of await transaction
    .selectFrom('nights')
    .select(['id', 'summary'])
    .where('bank', '=', bank)
    .execute()) {
    const lines = await transaction.selectFrom('night_changes').selectAll().where('night_id', '=', id).execute();
    const positions = lines
      .filter(({ body }) => isGone(JSON.parse(body) as ReportLine))
      .map(({ position }) => position);
    for (const batch of batches(positions))
      await transaction.deleteFrom('night_changes').where('night_id', '=', id).where('position', 'in', batch).execute();
    const { troubles = [], ...rest }: Partial<NightSummary> = JSON.parse(summary);
    if (!troubles.some(isGone)) continue;
    const kept = JSON.stringify({ ...rest, troubles: troubles.filter((trouble) => !isGone(trouble)) });
    await transaction.updateTable('nights').set({ summary: kept }).where('id', '=', id).execute();
  }

  const holds = new Holds(transaction);
  const held = (await holds.of(bank)).map((hold) => ({ ...hold, items: hold.items.filter((item) => !isGone(item)) }));
  await holds.replace(
    bank,
    held.filter((hold) => hold.items.length > 0),
  );
  const readings = [...names].flatMap((name) => [`reading ${name}`, `math ${name}`]);
  const stored = await transaction.selectFrom('source_readings').select('name').where('bank', '=', bank).execute();
  for (const { name } of stored.filter((reading) => readings.includes(sourceOf(reading.name))))
    await transaction
      .deleteFrom('source_readings')
      .where((row) => row.and({ bank, name }))
      .execute();
  const subjects = transaction.selectFrom('item_links').select('subject');
  await transaction.deleteFrom('shortfalls').where('bank', '=', bank).where('subject', 'not in', subjects).execute();
  await dropUploads(transaction, bank, names);
}

/** A blueprint's request lists its sources in the same order. */
async function dropUploads(transaction: Database, bank: string, names: Set<string>): Promise<void> {
  const blueprints = new Blueprints(transaction);
  const stored = await blueprints.find(bank);
  if (!stored) return;
  const request = stored.request as Record<string, { sources: unknown[] }>;
  for (const [pipeline, part] of Object.entries(stored.blueprint.parts)) {
    const stays = part.sources.map((source) => !('file' in source && names.has(sourceOf(source.name))));
    for (const list of [part, request[pipeline]]) if (list) list.sources = list.sources.filter((_, at) => stays[at]);
  }
  await blueprints.put(bank, request, stored.blueprint);
}
