// How much thirty nights of 10% rotation add to the store: npm run bench -- keeping [DOCUMENTS] [ANOTHER bin/itemwright.js]
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { packagePath } from '../adapters/package-root.js';
import { openDatabase } from '../adapters/store/store.js';
import { createClient } from '../client/index.js';
import { nonsense, scriptedReplies } from '../test/scripted-model/script.js';
import { startScriptedModel } from '../test/scripted-model/server.js';
import { serving } from '../test/support/serving.js';

const [documents = '8', program = packagePath('bin', 'itemwright.js')] = process.argv.slice(2);
const [SENTENCES, ITEMS_EACH, NIGHTS, BANK] = [100, 5, 30, 'rotating'];

const folder = mkdtempSync(join(tmpdir(), 'itemwright-bench-'));
const [books, home] = [join(folder, 'books'), join(folder, 'home')];
mkdirSync(books);
for (let document = 0; document < Number(documents); document++) {
  const sentences = Array.from({ length: SENTENCES }, (_, line) => `The ${nonsense(12, document, line)}.`);
  writeFileSync(join(books, `${document}.txt`), sentences.join(' '));
}
const model = await startScriptedModel({ respond: scriptedReplies() });
const own = { ITEMWRIGHT_HOME: home, ITEMWRIGHT_MODEL: 'openai:scripted', ITEMWRIGHT_EMBEDDINGS: 'terms' };
const env = { ...process.env, ...model.env, ...own, ITEMWRIGHT_SOURCE_FOLDERS: books };
const server = await serving(spawn(process.execPath, [program, 'serve', '--port', '0', '--json'], { env }));
const database = await openDatabase(join(home, 'itemwright.db'), { migrating: false });

/** The file's size with its log folded in, and its pages by table. */
async function measure(): Promise<Map<string, number>> {
  const { rows } = await sql<{ name: string; bytes: number }>`
    select tbl_name as name, sum(pgsize) as bytes from dbstat join sqlite_master using (name) group by tbl_name
    union all select 'the file', page_count * page_size from pragma_page_count, pragma_page_size`.execute(database);
  return new Map(rows.map(({ name, bytes }) => [name, bytes]));
}

try {
  const client = createClient({ url: server.addresses.api ?? server.addresses.url ?? '' });
  const reading = { sources: [{ path: books }], counts: { 'text-based': ITEMS_EACH } };
  await client.schedules.set(BANK, { cron: '0 2 29 2 *', reading, rotate: { share: 0.1 } });
  const night = async (): Promise<number> => {
    const { id } = (await client.schedules.trigger(BANK)).night;
    return (await client.nights.wait(BANK, id)).counts.added;
  };
  const items = await night();
  const before = await measure();
  let rotated = 0;
  for (let count = 0; count < NIGHTS; count++) rotated += await night();
  const grown = [...(await measure())].map(([name, bytes]) => ({ name, KB: (bytes - (before.get(name) ?? 0)) / 1024 }));
  console.log(`${items} items, ${rotated} rotated in ${NIGHTS} nights`);
  console.table(grown.filter(({ KB }) => KB !== 0).sort((a, b) => b.KB - a.KB));
} finally {
  await Promise.all([database.destroy(), server.stop(), model.close()]);
  rmSync(folder, { recursive: true, force: true });
}
