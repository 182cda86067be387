import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, describe, expect, it } from 'vitest';
import { openSqlite } from '../../adapters/store/sqlite.js';
import { openStore, type Store } from '../../adapters/store/store.js';
import type { ItemContent, Provenance } from '../../domain/items/item.js';
import type { RunSettings } from '../../domain/runs/run.js';

const folder = mkdtempSync(join(tmpdir(), 'itemwright-store-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function deliver(store: Store, runId: string, stem: string) {
  const slot = {
    id: `${runId}/1`,
    runId,
    position: 0,
    source: 0,
    sourceName: 'a',
    sourceFile: await store.files.put('a'),
    type: 'problem',
  };
  const settings = { password: 'secret' } as RunSettings;
  await store.runs.create({ id: runId, settings, status: 'running', createdAt: runId }, runId, [slot]);
  const content = { kind: 'math', stem, options: [], key: '' } as unknown as ItemContent;
  await store.items.deliver({ slot, step: 1, bank: 'b', identity: 'same', content, provenance: {} as Provenance });
  return (await store.items.list({ runId }))[0]!;
}

describe('the store', () => {
  it('regenerating keeps an id, adds a version only for new content, and never displaces an approved item', async () => {
    const store = await openStore(join(folder, 'versions.db'));
    const { id } = await deliver(store, '1', 'First');
    expect(await deliver(store, '2', 'First')).toMatchObject({ id, version: 1 });
    expect(await deliver(store, '3', 'Second')).toMatchObject({ id, version: 2 });
    const approval = { id: 'd', item_id: id, version: 2, action: 'approve', result: 'applied' } as const;
    await store.decisions.add({ ...approval, decided_by: null, feedback: null, detail: null }, 'approved');
    expect(await deliver(store, '4', 'Third')).toMatchObject({ id, version: 2, stem: 'Second', status: 'approved' });

    await store.runs.close('4', 'finished', '');
    expect((await store.runs.get('4')).settings).toEqual({});
    await store.close();
  });

  it('can be opened by several callers at once, and keeps bytes whole', async () => {
    const [first, ...others] = await Promise.all([1, 2, 3].map(() => openStore(join(folder, 'shared.db'))));
    const bytes = Buffer.from([0, 255, 128, 10]);
    expect(await others[0]!.files.get(await first!.files.put(bytes))).toEqual(bytes);
    await Promise.all([first!, ...others].map((store) => store.close()));
  });

  it('refuses a database from a newer version, and a file that is none', async () => {
    const path = join(folder, 'newer.db');
    const database = await openSqlite(path);
    await sql`insert into kysely_migration values ('999-future', '2999-01-01')`.execute(database);
    await database.destroy();
    await expect(openStore(path)).rejects.toThrow(/newer Itemwright/);

    writeFileSync(join(folder, 'text.db'), 'not a database'.repeat(100));
    await expect(openStore(join(folder, 'text.db'))).rejects.toThrow(/Cannot open the database .*text.db/);
  });
});
