import { randomBytes } from 'node:crypto';
import { basename } from 'node:path';
import type { ImportFile } from '../../../adapters/importers/importer.js';
import { readBankFile } from '../../../adapters/importers/index.js';
import { type Outcome, planImport } from '../../../adapters/importers/plan-import.js';
import type { Input } from '../../../adapters/readers/reader.js';
import type { NewVersion } from '../../../adapters/store/imports.js';
import type { Store } from '../../../adapters/store/store.js';
import { NO_MODEL, type Run } from '../../../domain/runs/run.js';
import type { ImportReport } from '../schemas/transfers.js';

function finishedRun(bank: string, versions: NewVersion[]): Run {
  const createdAt = new Date().toISOString();
  const stamp = createdAt.slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  const pipeline = versions.every(({ content }) => content.kind === 'math') ? 'math' : 'reading';
  return {
    id: `import-${stamp}-${randomBytes(2).toString('hex')}`,
    settings: { pipeline, bank, seed: 0, model: NO_MODEL, agentModels: {}, small: false, optionCount: 4, revisions: 0 },
    status: 'finished',
    createdAt,
  };
}

/** Adds a file's questions as unverified drafts: all of them or, when a row is bad, none. `beside` finds its figures. */
export async function importBank(
  store: Store,
  input: Input,
  bank: string,
  beside?: ImportFile['beside'],
): Promise<ImportReport> {
  const { format, items, skipped } = readBankFile(input, beside);
  const source = basename(input.name);
  const { versions, outcomes } = await planImport(store, bank, source, items);
  const run = versions.length > 0 ? finishedRun(bank, versions) : undefined;
  if (run) await store.imports.add(run, source, versions);

  const warnings = new Map(versions.map(({ id, content }) => [id, content.warnings]));
  const count = (wanted: Outcome['result']): number => outcomes.filter(({ result }) => result === wanted).length;
  return {
    bank,
    format,
    run: run?.id,
    added: count('added'),
    updated: count('updated'),
    unchanged: count('unchanged'),
    kept: count('kept'),
    skipped,
    items: outcomes.map((outcome) => ({ ...outcome, warnings: warnings.get(outcome.id) ?? [] })),
  };
}
