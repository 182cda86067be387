import { expect, it } from 'vitest';
import { OWNER_COLUMNS, ownTables } from '../../adapters/store/keeping/owners.js';
import type { Store } from '../../adapters/store/store.js';
import type { Slot } from '../../domain/runs/run.js';
import { type Databases, onPostgres, onSqlite } from './databases.js';
import { everyRow } from './every-row.js';
import { PROVENANCE, question } from './samples.js';

/** A new table needs one of `OWNER_COLUMNS`, or its own lines in adapters/store/keeping and a place here. */
const SEEN_TO_BY_HAND = ['banks', 'file_parts', 'files', 'kept_readings', 'notes', 'problems', 'runs', 'uploads'];
const OF_NO_BANK = ['deliveries', 'gates', 'webhooks'];

const sentenceOf = (name: string): string => `The ${name} of the estuary return with every spring tide.`;
const usage = { input: 5, cachedInput: 0, output: 5 };

/** An ended run with one item from each source, and what its agents left. The last may be left unmade. */
async function addRun(store: Store, id: string, bank: string, names: string[], { unmade = false } = {}) {
  const slots: Slot[] = [];
  for (const [source, name] of names.entries()) {
    const { file } = await store.uploads.add({ name: `${name}.md`, bytes: Buffer.from(`# ${sentenceOf(name)}`) });
    const place = { runId: id, position: source, source, sourceName: `book/${name}.md`, sourceFile: file };
    slots.push({ id: `${id}/${source}`, type: 'text-based', ...place });
  }
  const settings = { bank, pipeline: 'reading' } as never;
  await store.runs.create({ id, settings, status: 'running', createdAt: new Date().toISOString() }, id, slots, {});
  const ids: string[] = [];
  for (const [source, slot] of slots.entries()) {
    const text = sentenceOf(names[source]!);
    await store.work.note(id, `source-${source}/section-0`, text);
    await store.files.put(`A passage that no item has. ${text}`);
    for (const step of [0, 1]) await store.work.putStep(slot.id, step, { text });
    const asked = `Asked already: Why? ${sentenceOf(names[0]!)}`;
    for (const scope of [id, slot.id]) {
      const [actor, request] = [
        { runId: id, scope, agent: 'a' },
        { system: 's', shared: `<${text}>`, prompt: asked },
      ];
      await store.trail.addCall(`${scope} ${source}`, actor, 'h', request as never, {
        text,
        model: 'm',
        stop: 'complete',
        usage,
      });
    }
    if (unmade && slot === slots.at(-1)) continue;
    const content = { ...question(`Why? ${text}`), passage: text };
    const made = await store.items.deliver({ slot, step: 1, bank, identity: text, content, provenance: PROVENANCE });
    ids.push((made as { id: string }).id);
  }
  await store.runs.close(id, 'finished', 'it broke');
  return ids;
}

function suite(databases: Databases): void {
  async function open() {
    const location = await databases.create();
    const [store, database] = [await databases.store(location), await databases.database(location)];
    return { store, keeping: store.banks.keeping, database, rows: () => everyRow(database) };
  }

  it('knows whose the rows of every table are', async () => {
    const tables = await ownTables((await open()).database);
    const unowned = tables.filter(({ columns }) => !columns.some(({ name }) => OWNER_COLUMNS.includes(name as never)));
    expect(
      unowned
        .map(({ name }) => name)
        .filter((name) => !OF_NO_BANK.includes(name))
        .sort(),
    ).toEqual(SEEN_TO_BY_HAND);
  });

  it('deletes a source, then its bank, and leaves the other bank row for row as it was', async () => {
    const { store, keeping, rows } = await open();
    await addRun(store, 'r1', 'other', ['seals', 'terns']);
    await keeping.remove('none');
    const before = await rows();
    const [, terns] = await addRun(store, 'r2', 'own', ['otters', 'terns']);
    expect(await keeping.remove('own', 'book/otters.md')).toMatchObject({ items: 1, alsoIn: [] });
    expect((await rows()).filter((row) => row.includes('otters'))).toEqual([]);
    expect((await store.items.list({ bank: 'own' })).map(({ id }) => id)).toEqual([terns]);
    expect(await store.work.noted('r2', 'source-1/section-0')).toBe(sentenceOf('terns'));
    expect(await keeping.remove('own')).toMatchObject({ items: 1, runs: 1, alsoIn: ['other'] });
    expect(await rows()).toEqual(before);
  });

  it("finds a renamed bank's items again, and keeps a new bank of the old name off them", async () => {
    const { store, keeping } = await open();
    const ids = await addRun(store, 'r1', 'old', ['otters']);
    await keeping.move('old', 'new', false);
    const gist = { stem: `Why? ${sentenceOf('otters')}`, key: 'Kelp forests', passage: '' };
    expect(await store.items.nearDuplicate('new', { id: 's', runId: 'r', source: 0 } as Slot, gist)).toBeDefined();
    expect(await addRun(store, 'r2', 'new', ['otters'])).toEqual(ids);
    expect(await addRun(store, 'r3', 'old', ['otters'])).not.toEqual(ids);
    expect(await keeping.move('old', 'new', true)).toBe(1);
    expect([await store.banks.names(), (await store.runs.get('r3')).settings.bank]).toEqual([['new'], 'new']);
  });

  it('prunes only what is due, and keeps what a revision or a retry needs', async () => {
    const { store, keeping } = await open();
    await addRun(store, 'r1', 'b', ['otters', 'terns'], { unmade: true });
    expect(await keeping.prune({ days: 30, retiredDays: 0 }, { bank: 'b' })).toMatchObject({ runs: 0 });
    await store.work.note('keeping', 'exempt-until', new Date().toISOString());
    expect(await keeping.prune({ days: 0 })).toMatchObject({ runs: 0 });
    expect(await keeping.prune({ days: 0 }, { includeEarlier: true })).toEqual({ runs: 1, calls: 1, drafts: 1 });
    expect(await store.trail.callsOf('r1', 'r1/1')).toHaveLength(1);
    expect([await store.work.step('r1/0', 1), await store.work.step('r1/1', 0)]).toHaveLength(2);
    expect(await store.work.names('r1', 'source-')).toHaveLength(2);
  });
}

onSqlite(suite);
onPostgres(suite);
