import { basename } from 'node:path';
import { editId, type RowEdit } from '../../../adapters/importers/changed-row.js';
import type { ImportFile } from '../../../adapters/importers/importer.js';
import { readBankFile } from '../../../adapters/importers/index.js';
import { type Outcome, planImport } from '../../../adapters/importers/plan-import.js';
import type { Input } from '../../../adapters/readers/reader.js';
import type { ImportedEdit, NewVersion } from '../../../adapters/store/imports.js';
import type { Store } from '../../../adapters/store/store.js';
import { NO_MODEL, type Run } from '../../../domain/runs/run.js';
import type { ImportReport } from '../schemas/imports.js';
import { newRunId } from './run-id.js';

function finishedRun(bank: string, versions: NewVersion[]): Run {
  const pipeline = versions.every(({ content }) => content.kind === 'math') ? 'math' : 'reading';
  return {
    id: newRunId('import'),
    settings: { pipeline, bank, seed: 0, model: NO_MODEL, agentModels: {}, small: false, optionCount: 4, revisions: 0 },
    status: 'finished',
    createdAt: new Date().toISOString(),
  };
}

/** Code checks it as it does any edit. An import calls no model, so there is no blind solve. */
async function checkedEdit(store: Store, source: string, { item, changes }: RowEdit): Promise<ImportedEdit> {
  const { editedVersion } = await import('../../../activities/review/edit.js');
  const edited = await editedVersion(store, item, changes);
  if ('result' in edited) throw new Error(`The edit of ${item.id} no longer fits it: ${edited.reason}`);
  const about = { id: editId(item.id, item.version + 1), item_id: item.id, version: item.version };
  return {
    decision: { ...about, action: 'edit', decided_by: source, changes: JSON.stringify(changes), result: 'edited' },
    edited,
  };
}

/** Adds a file's questions as drafts: all of them or, when a row is bad, none. `beside` finds its figures. */
export async function importBank(
  store: Store,
  input: Input,
  bank: string,
  beside?: ImportFile['beside'],
): Promise<ImportReport> {
  const { format, items, skipped } = readBankFile(input, beside);
  const source = basename(input.name);
  const { versions, edits: planned, outcomes } = await planImport(store, bank, source, items);
  const edits: ImportedEdit[] = [];
  for (const edit of planned) edits.push(await checkedEdit(store, source, edit));
  const run = finishedRun(bank, versions);
  await store.imports.add(run, source, versions, edits);

  const warnings = new Map(versions.map(({ id, content }) => [id, content.warnings]));
  for (const { decision, edited } of edits) warnings.set(decision.item_id, edited.content.warnings);
  const count = (wanted: Outcome['result']): number => outcomes.filter(({ result }) => result === wanted).length;
  return {
    bank,
    format,
    run: versions.length > 0 ? run.id : undefined,
    added: count('added'),
    updated: count('updated'),
    unchanged: count('unchanged'),
    kept: count('kept'),
    skipped,
    items: outcomes.map((outcome) => ({ ...outcome, warnings: warnings.get(outcome.id) ?? [] })),
  };
}
