// Nights on a large bank whose items a run made earlier: npm run bench -- nightly [DOCUMENTS]
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '../adapters/settings.js';
import { localClient } from '../cli/with-client.js';
import { withIds } from '../domain/items/options.js';
import { resolveSettings } from '../operations/run-settings.js';
import { Machine } from '../services/machine.js';
import { nonsense, scriptedReplies } from '../test/scripted-model/script.js';
import { startScriptedModel } from '../test/scripted-model/server.js';
import { nightWorkflowId } from '../workflows/nightly/names.js';

const DOCUMENTS = Number(process.argv[2] ?? 2000);
const [SENTENCES, ITEMS_EACH, BANK] = [100, 5, 'large'];

const folder = mkdtempSync(join(tmpdir(), 'itemwright-bench-'));
const books = join(folder, 'books');
const model = await startScriptedModel({ respond: scriptedReplies() });
const own = {
  ITEMWRIGHT_HOME: join(folder, 'home'),
  ITEMWRIGHT_MODEL: 'openai:scripted',
};
const machine = new Machine(readSettings({ ...process.env, ...model.env, ...own }), () => {});

const sentenceOf = (document: number, line: number): string => `The ${nonsense(12, document, line)}.`;
const textOf = (document: number): string =>
  Array.from({ length: SENTENCES }, (_, line) => sentenceOf(document, line)).join(' ');
const pathOf = (document: number): string => join(books, `${document}.txt`);

async function seed(): Promise<void> {
  mkdirSync(books);
  const sources = Array.from({ length: DOCUMENTS }, (_, document) => ({
    name: pathOf(document),
    content: textOf(document),
  }));
  for (const { name, content } of sources) writeFileSync(name, content);
  const store = await machine.store();
  const settings = await resolveSettings(machine, { pipeline: 'reading', bank: BANK });
  await store.openRun('seed', { settings, sources, types: Array(ITEMS_EACH).fill('text-based'), agentQueue: '' });
  for (const slot of await store.runs.slots('seed')) {
    const line = (slot.position % ITEMS_EACH) * (SENTENCES / ITEMS_EACH);
    const options = withIds([0, 1, 2, 3].map((option) => ({ text: nonsense(5, slot.id, option), feedback: '' })));
    const question = { stem: `Why ${nonsense(6, slot.id)}?`, options, key: options[0]?.id ?? '', explanation: '' };
    const evidence = [{ quote: sentenceOf(slot.source, line), sentence: line + 1 }];
    const passage = sources[slot.source]?.content;
    const made = { source: slot.sourceName, run: 'seed', workflowId: slot.id, seed: 0, revisions: 0 };
    await store.items.deliver({
      slot,
      step: 0,
      bank: BANK,
      identity: slot.id,
      content: {
        kind: 'reading',
        type: slot.type,
        ...question,
        passage,
        evidence,
        verification: 'solver-agreed',
        warnings: [],
      },
      provenance: { ...made, models: {}, promptHashes: {}, tokens: { input: 0, cachedInput: 0, output: 0 } },
    });
  }
  await store.runs.close('seed', 'finished', '');
}

try {
  await seed();
  const client = await localClient(machine);
  await machine.work(machine.settings.taskQueue);
  const reading = { sources: [{ path: books }], counts: { 'text-based': ITEMS_EACH } };
  await client.schedules.set(BANK, { cron: '0 2 29 2 *', reading });
  const night = async (name: string): Promise<object> => {
    const { id } = (await client.schedules.trigger(BANK)).night;
    const { status, counts, startedAt, endedAt = '' } = await client.nights.wait(BANK, id);
    const handle = (await machine.client()).workflow.getHandle(nightWorkflowId(machine.settings.taskQueue, BANK));
    await handle.result();
    const { historyLength: events } = await handle.describe();
    const seconds = (Date.parse(endedAt) - Date.parse(startedAt)) / 1000;
    return { night: name, status, seconds, calls: model.requests.splice(0).length, ...counts, events };
  };
  const rows = [await night('adoption'), await night('nothing changed')];
  writeFileSync(pathOf(0), textOf(0).replace(sentenceOf(0, 0), sentenceOf(0, -1)));
  rows.push(await night('one quoted sentence edited'));
  console.log(
    `${DOCUMENTS} documents, ${DOCUMENTS * ITEMS_EACH} items; peak ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
  );
  console.table(rows);
} finally {
  await Promise.all([machine.stop(), model.close()]);
  rmSync(folder, { recursive: true, force: true });
}
