import { ownTables, untyped } from '../../adapters/store/keeping/owners.js';
import type { Database } from '../../adapters/store/tables.js';

/** The whole database as sorted lines of text, its blobs too. */
export async function everyRow(database: Database): Promise<string[]> {
  const text = (cell: unknown): string =>
    cell && typeof cell === 'object' ? Buffer.from(cell as Uint8Array).toString() : `${cell}`;
  const lines: string[] = [];
  for (const { name } of await ownTables(database))
    for (const row of await untyped(database).selectFrom(name).selectAll().execute())
      lines.push([name, ...Object.values(row).map(text)].join(' | '));
  return lines.sort();
}
