import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createClient } from '../../client/index.js';
import { nonsense } from '../scripted-model/script.js';
import { TOKENS } from '../support/service.js';
import { Bank, decide, service, shop, WAIT, workflowOf } from './bank.js';

const sentencesOf = (name: string): string[] =>
  Array.from({ length: 30 }, (_, line) => `The ${nonsense(12, name, line)}.`);

/** Every byte of the database and of its log, used or not. */
function onDisk(): string {
  const { home } = shop.machine.settings;
  const files = readdirSync(home).filter((name) => /^itemwright\.db(?:-wal)?$/.test(name));
  return files.map((name) => readFileSync(join(home, name), 'latin1')).join('\n');
}

test('a rotating bank is pruned, renamed and rid of a source, and its other items can still be revised', async () => {
  const { banks, items, schedules } = service.client;
  const bank = new Bank('coast');
  for (const name of ['otters', 'terns']) bank.write(`${name}.txt`, sentencesOf(name).join(' '));
  await bank.reading(1, { rotate: { share: 0.5 }, tags: { year: 7 } });
  const first = await bank.night();
  const { changes, usage } = await bank.night();
  const retired = changes.find(({ change }) => change === 'retired')?.item ?? '';
  await expect.poll(async () => (await items.trail(retired)).calls, WAIT).toEqual([]);
  expect((await items.list({ bank: 'coast', status: 'draft', tag: ['year=7'] })).total).toBe(2);

  const { spending } = await banks.get('coast');
  expect(spending.calls).toBe(first.usage.calls + usage.calls);

  await banks.rename('coast', 'shore');
  expect((await schedules.list()).schedules).toMatchObject([{ bank: 'shore', state: 'active' }]);
  const reviewer = createClient({ url: service.url, token: TOKENS.review });
  await expect(reviewer.banks.delete('shore', { confirm: 'shore' })).rejects.toMatchObject({ status: 403 });
  await expect(banks.delete('shore', { source: 'otters.txt' })).rejects.toThrow(/This deletes.*confirm/);

  const [otter] = (await items.list({ bank: 'shore', status: 'draft', tag: ['source=otters.txt'] })).items;
  const stored = (name: string, bytes = onDisk()): string[] =>
    sentencesOf(name).filter((text) => bytes.includes(text.slice(4, 40)));
  expect(stored('otters')).toHaveLength(30);
  await banks.delete('shore', { source: 'otters.txt', confirm: 'shore' });
  expect([stored('otters'), stored('terns').length]).toEqual([[], 30]);
  expect(await workflowOf(otter!.provenance.workflowId)).toMatch(/^TERMINATED/);

  const store = await shop.machine.store();
  await store.banks.keeping.prune({ days: 0 });
  const [tern] = await store.items.list({ bank: 'shore', status: 'draft' });
  expect((await items.trail(tern!.id)).calls).toEqual([]);
  await decide(tern!, 'revise', { feedback: 'Ask about another sentence.' });
  expect((await items.trail(tern!.id)).calls).not.toEqual([]);

  await banks.delete('shore', { confirm: 'shore' });
  expect([stored('terns'), (await schedules.list()).schedules]).toEqual([[], []]);
});
