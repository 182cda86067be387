// Reads what a `generate` command names: files, folders and a manifest.
import { readManifest } from '../adapters/readers/manifest.js';
import { InputError } from '../domain/input-error.js';
import { MOST_ITEMS_PER_SOURCE } from '../domain/runs/size.js';
import { type Given, readGiven, typesOf } from '../operations/sources.js';
import type { RunOptions } from '../schemas/new-run.js';
import { readOne } from './read-one.js';
import { tell } from './terminal.js';

/** An amount that a row leaves out is the command's. */
async function addManifest(given: Given, manifest: string, { pipeline, counts = {} }: RunOptions): Promise<void> {
  const input = await readOne(manifest, ['.jsonl', '.json', '.csv', '.tsv']);
  const { rows, unusedColumns } = readManifest(input, pipeline === 'math' ? ['variants'] : Object.keys(counts));
  if (unusedColumns.length > 0)
    tell(`${manifest}: these columns are not used: ${unusedColumns.slice(0, 20).join(', ')}.`);
  for (const row of rows) {
    const { place: name } = row;
    if ('error' in row) {
      given.unreadable.push({ name, reason: `${name}: ${row.error}` });
      continue;
    }
    const amounts = pipeline === 'math' ? row.amounts : { counts: { ...counts, ...row.amounts } };
    const items = typesOf(pipeline, amounts)?.length ?? 1;
    if (items === 0) continue;
    if (items > MOST_ITEMS_PER_SOURCE) {
      const reason = `${name}: it asks for ${items} questions, and the limit is ${MOST_ITEMS_PER_SOURCE}.`;
      given.unreadable.push({ name, reason });
      continue;
    }
    const { files, unreadable } = await readGiven(pipeline, [row.path]);
    for (const file of files) given.files.push({ ...file, ...amounts, tags: row.tags });
    for (const { reason } of unreadable) given.unreadable.push({ name, reason: `${name}: ${reason}`, ...amounts });
  }
}

export async function gather(options: RunOptions, paths: string[], manifest?: string): Promise<Given> {
  const given = await readGiven(options.pipeline, paths);
  if (manifest) await addManifest(given, manifest, options);
  if (manifest && given.files.length + given.unreadable.length === 0)
    throw new InputError(`${manifest}: every count is 0. Ask for at least one question.`);
  return given;
}
