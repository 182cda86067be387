// A database that an earlier release wrote is opened, migrated, and read back through the API.
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readSettings } from '../../adapters/settings.js';
import { localClient } from '../../cli/with-client.js';
import { Machine } from '../../services/machine.js';
import { noPostgres, startPostgres } from '../support/postgres.js';
import { Workshop } from '../support/workshop.js';
import { readSaved, savedReleases } from './saved.js';
import { survey } from './tour.js';

// Its Temporal server knows none of the saved workflows, as after a restore of the database alone.
const shop = new Workshop({ temporal: 'own' });

async function expectWhole(location: string, answers: Buffer): Promise<void> {
  const machine = new Machine(readSettings({ ...shop.env, ITEMWRIGHT_DATABASE_URL: location }), () => {});
  onTestFinished(() => machine.stop());
  const client = await localClient(machine);
  const saved: Record<string, unknown[]> = JSON.parse(`${answers}`);
  expect(Object.keys(saved).filter((name) => saved[name]!.length === 0)).toEqual([]);
  // Later versions may add fields.
  expect(await survey(client)).toMatchObject(saved);

  const content = JSON.stringify({ question: 'Can it still be written to?', options: ['Yes', 'No', 'Later'], key: 0 });
  expect(await client.imports.create('tour', { name: 'new.jsonl', content })).toMatchObject({ added: 1 });
}

describe.each(savedReleases())('a database of %s', (release) => {
  it('is whole on SQLite', async () => {
    const file = shop.file(`${release}.db`, readSaved(release, 'sqlite.db'));
    await expectWhole(join(shop.folder, file), readSaved(release, 'sqlite-answers.json'));
  });

  it.skipIf(noPostgres)('is whole on PostgreSQL', async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.close);
    const url = await postgres.createDatabase();
    const dump = join(shop.folder, shop.file(`${release}.sql`, readSaved(release, 'postgres.sql')));
    await postgres.tool('psql', ['--no-psqlrc', '--set=ON_ERROR_STOP=1', '--file', dump, url]);
    await expectWhole(url, readSaved(release, 'postgres-answers.json'));
  });
});
