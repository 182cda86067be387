// The steps that the first release stored hold its solver's own tree, and no version.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { World } from '../../activities/agent.js';
import { mathQuestionGenerator } from '../../activities/vista/math-question-generator.js';
import { mathSummarizer } from '../../activities/vista/math-summarizer.js';
import { keyText } from '../../domain/items/item.js';
import { readWork, workedOf } from '../../domain/maths/index.js';
import { Workshop } from '../support/workshop.js';
import { readSaved } from './saved.js';

const shop = new Workshop({ temporal: 'own', sandbox: true });
mkdirSync(shop.home, { recursive: true });
writeFileSync(join(shop.home, 'itemwright.db'), readSaved('0.1.0', 'sqlite.db'));

const ID = 'math-ddfd58faf6cf';
const runId = 'math-20261229-053412-527dc2d9';
const slotId = `${runId}/problem-1`;
/** The Code Executor's. */
const DRAWN = 4;

/** Runs an agent as a run that was paused would, with a model that gives nothing usable. */
async function goOn(from: number): Promise<unknown> {
  const store = await shop.machine.store();
  const world = { store, ask: async () => ({ ok: false, fault: 'None.' }) } as unknown as World;
  await mathQuestionGenerator(world, { runId, slotId, from, to: -2, revisions: 0 }, { fallBack: true });
  await mathSummarizer(world, { runId, slotId, from: -2, to: -3, revisions: 0 }, { maySendBack: false });
  return store.work.step(slotId, -3);
}

async function altered(change: (body: string) => string): Promise<number> {
  const { work } = await shop.machine.store();
  await work.putStep(slotId, -1, JSON.parse(change(JSON.stringify(await work.step(slotId, DRAWN)))));
  return -1;
}

describe('the stored work of a released maths item', () => {
  it('opens at every step', async () => {
    const { work } = await shop.machine.store();
    const keys = [];
    for (let step = 0; step <= 7; step++) keys.push(workedOf(readWork(await work.step(slotId, step), 0))?.text);
    expect(keys).toEqual([undefined, ...Array(7).fill('10')]);
  });

  it('goes on from where it stopped, and is stored without the tree', async () => {
    const stored = await goOn(DRAWN);
    expect(stored).toMatchObject({
      version: 2,
      statement: { result: { outcome: 'determined', key: '10' } },
      solution: { text: expect.stringContaining('10') },
    });
    expect(JSON.stringify(stored)).not.toContain('"kind":"call"');
  });

  it.each([
    ['its key is no longer what code gets', '"value":10', '"value":11', /key was 11, but .* gets 10/],
    ['it is damaged', '"feedback":[]', '"feedback":7', /damaged \(feedback/],
    ['it is from a later release', '"feedback":[]', '"feedback":[],"version":3', /newer Itemwright/],
  ])('stops when %s', async (_, old, changed, message) => {
    await expect(goOn(await altered((body) => body.replace(old, changed)))).rejects.toThrow(message);
  });

  it('can be revised, and edited', async () => {
    const { items } = await shop.machine.store();
    const stem = 'In triangle ABC, ∠C = 90°, AC = 6 and BC = 8. Find AB.';
    shop.script({ math_question: (_, usual) => ({ ...usual(), stem }) });
    await shop.json(['review', 'revise', ID, '--feedback', 'Reword the question']);
    const revised = (await items.find(ID))!;
    expect([revised.stem, keyText(revised), revised.verification]).toEqual([stem, '10', 'computed']);

    await shop.json(['review', 'edit', ID, '--stem', stem.replace('6', '15')]);
    const edited = (await items.find(ID))!;
    expect([keyText(edited), edited.verification]).toEqual(['17', 'computed']);
  });
});
