// What every writer of items shares: the generators, imports, edits and nights.
import type { Insertable } from 'kysely';
import { type ItemContent, keyText, type Origin, type Provenance } from '../../domain/items/item.js';
import { problemSignature, readingSignatures } from '../../domain/items/signatures.js';
import { batches } from './batches.js';
import { contentHash } from './files.js';
import { addProblems } from './problems.js';
import type { Database, Tables } from './tables.js';

export interface Version {
  id: string;
  version: number;
  content: ItemContent;
  provenance: Provenance;
  origin: Origin;
  checks?: string[];
}

/** Call it in any transaction that may store a bank's first item. */
export async function addBank(transaction: Database, name: string): Promise<void> {
  await transaction
    .insertInto('banks')
    .values({ name })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A bank's name, and those that its items may have been made under. An item's id follows from one of them. */
export async function namesOfBank(database: Database, name: string): Promise<string[]> {
  const row = await database.selectFrom('banks').select('former_names').where('name', '=', name).executeTakeFirst();
  return [name, ...JSON.parse(row?.former_names ?? '[]')];
}

/** Oldest run first, then the run's own order. Only digits, which every collation sorts alike. */
export function sortKey(run: { id: string; createdAt: string }, position: number): string {
  const tieBreak = `${Number.parseInt(contentHash(run.id).slice(0, 6), 16)}`.padStart(8, '0');
  return `${run.createdAt.replace(/\D/g, '')}${tieBreak}${`${position}`.padStart(7, '0')}`;
}

/** Text as it is searched: without case or accents. */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replaceAll('’', "'")
    .replaceAll('\0', '');
}

/** The columns of `items` that change with its current version. */
export function currentColumns(
  id: string,
  content: ItemContent,
): Pick<Tables['items'], 'kind' | 'type' | 'verification' | 'flagged' | 'search_text'> {
  const { kind, type, verification, stem, options } = content;
  const answers = options.length > 0 ? options.map(({ text }) => text) : [keyText(content)];
  return { kind, type, verification, flagged: 0, search_text: folded([stem, ...answers, id].join('\n')) };
}

export function bodyOf({ passage: _, tags: __, ...body }: ItemContent): string {
  return JSON.stringify(body);
}

/** The passage must be among the files already. */
export function versionRow(added: Version, createdAt = new Date().toISOString()): Insertable<Tables['item_versions']> {
  const { id, version, content, provenance, origin, checks = [] } = added;
  return {
    item_id: id,
    version,
    stem: content.stem,
    key_text: keyText(content),
    passage_file: content.passage ? contentHash(content.passage) : null,
    body: bodyOf(content),
    provenance: JSON.stringify(provenance),
    origin,
    checks: JSON.stringify(checks),
    created_at: createdAt,
  };
}

function signaturesOf(bank: string, content: ItemContent): number[] {
  const { kind, stem, passage } = content;
  // An importer can only guess an item's kind, so any item may be a maths problem.
  const problem = problemSignature(bank, stem);
  if (kind === 'math') return [problem];
  return [
    problem,
    ...readingSignatures(bank, { stem, key: keyText(content), passage: passage ? contentHash(passage) : '' }),
  ];
}

/** Lets the duplicate checks find these items by this wording, or these givens. */
export async function addSignatures(
  transaction: Database,
  bank: string,
  versions: Pick<Version, 'id' | 'content'>[],
): Promise<void> {
  await addProblems(
    transaction,
    versions.map(({ id, content }) => ({ bank, id, spec: content.spec })),
  );
  const rows = versions.flatMap(({ id, content }) =>
    signaturesOf(bank, content).map((signature) => ({ signature, item_id: id })),
  );
  for (const batch of batches(rows)) {
    await transaction
      .insertInto('item_signatures')
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
