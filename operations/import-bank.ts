import { basename } from 'node:path';
import { editId } from '../adapters/importers/changed-row.js';
import { inTurns } from '../adapters/importers/in-turns.js';
import { type BankFile, ChoiceNeeded, type ReadChoices, readBankFile } from '../adapters/importers/index.js';
import { type Outcome, type Plan, planImport } from '../adapters/importers/plan-import.js';
import type { UploadChoices } from '../adapters/importers/uploaded-bank.js';
import { readApart } from '../adapters/readers/apart/index.js';
import type { Input } from '../adapters/readers/reader.js';
import type { ImportedEdit, NewVersion } from '../adapters/store/imports.js';
import type { Store } from '../adapters/store/store.js';
import type { Finding, ItemContent } from '../domain/items/item.js';
import { staleLabel } from '../domain/items/stale.js';
import { parseTags } from '../domain/items/tags.js';
import { NO_MODEL, type Run } from '../domain/runs/run.js';
import type { ImportChoices, ImportReport } from '../schemas/imports.js';
import type { Host, Needs } from './host.js';
import { importTags } from './import-tags.js';
import { Refusal } from './refusal.js';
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
async function checkedEdit(
  store: Store,
  agents: Host['agents'],
  source: string,
  { item, changes }: Plan['edits'][number],
): Promise<ImportedEdit> {
  const editedVersion = await agents.editedVersion();
  const edited = await editedVersion(store, item, changes);
  if ('result' in edited) throw new Error(`The edit of ${item.id} no longer fits it: ${edited.reason}`);
  const about = { id: editId(item.id, item.version + 1), item_id: item.id, version: item.version };
  return {
    decision: { ...about, action: 'edit', decided_by: source, changes: JSON.stringify(changes), result: 'edited' },
    edited,
    over: item.status,
  };
}

type Reading = ReadChoices & Partial<UploadChoices>;

/** A refusal names the choice that would let the file in. An upload, which has `figures`, must not hold up the server. */
export async function readBank(input: Input, { keys, skipBadRows, beside, figures }: Reading): Promise<BankFile> {
  try {
    if (!figures) return await readBankFile(input, { keys, skipBadRows, beside });
    const read = await readApart('bank', input, { keys, skipBadRows, figures });
    if ('choice' in read) throw new ChoiceNeeded(read.message, read.choice);
    return read;
  } catch (error) {
    throw error instanceof ChoiceNeeded ? new Refusal(422, error.message, error.choice) : error;
  }
}

function findingsOf(content: ItemContent): Finding[] {
  const stale = (content.stale ?? []).map((part) => staleLabel(content, part)).join(', ');
  const message = `Written for the question as it was, and to be changed or confirmed before approval: ${stale}.`;
  return [...(stale ? [{ rule: 'stale', message }] : []), ...content.warnings];
}

/** Adds a file's questions as drafts, in one transaction. A dry run gives the same report, and stores nothing. */
export async function importBank(
  machine: Needs<'store' | 'agents'>,
  input: Input,
  bank: string,
  choices: ImportChoices & Reading = {},
): Promise<ImportReport> {
  const { dryRun = false } = choices;
  const store = await machine.store();
  const { format, items, skipped, notes } = await readBank(input, choices);
  const source = basename(input.name);
  const { versions, edits: planned, warnings, outcomes } = await planImport(store, bank, source, items, choices);
  const edits: ImportedEdit[] = [];
  for await (const edit of inTurns(planned)) edits.push(await checkedEdit(store, machine.agents, source, edit));
  const run = finishedRun(bank, versions);
  if (!dryRun) await store.imports.add(run, source, versions, edits, warnings);
  const retagged = dryRun ? 0 : await importTags(store, items, outcomes, choices.tag && parseTags(choices.tag));

  const contents = new Map(versions.map(({ id, content }) => [id, content]));
  for (const { decision, edited } of edits) contents.set(decision.item_id, edited.content);
  const count = (wanted: Outcome['result']): number => outcomes.filter(({ result }) => result === wanted).length;
  return {
    bank,
    format,
    dryRun,
    run: versions.length > 0 && !dryRun ? run.id : undefined,
    added: count('added'),
    updated: count('updated'),
    unchanged: count('unchanged'),
    kept: count('kept'),
    skipped,
    notes: retagged > 0 ? [...notes, `The tags of ${retagged} item(s) that the bank had were changed.`] : notes,
    flagged: warnings.map(({ id, warning }) => ({ id, ...warning })),
    items: outcomes.map((outcome) => {
      const content = outcome.result === 'unchanged' ? undefined : contents.get(outcome.id);
      return { ...outcome, warnings: content ? findingsOf(content) : [] };
    }),
  };
}
