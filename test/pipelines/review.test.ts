import { DefaultLogger, Runtime, Worker } from '@temporalio/worker';
import { describe, expect, it, vi } from 'vitest';
import type { ItemRecord } from '../../adapters/exporters/item-record.js';
import { packagePath } from '../../adapters/package-root.js';
import { between } from '../scripted-model/script.js';
import { counts, passage, Workshop } from '../support/workshop.js';

const shop = new Workshop({ temporal: true });
const PATIENTLY = { timeout: 100_000, interval: 100 };

async function draft(seed: string): Promise<ItemRecord> {
  return (await shop.generate(['reading', shop.file(`${seed}.txt`, passage(8, seed)), ...counts(1)])).items[0]!;
}

async function review(...args: string[]) {
  const { decisions, status } = await shop.json<{ decisions: { result: string; reason?: string; item: ItemRecord }[] }>(
    ['review', ...args],
  );
  return { status, ...decisions[0]! };
}

describe('review', () => {
  it('revises through the generator and the Evaluator, and recognises a stale, repeated or later decision', async () => {
    const { id, stem, provenance } = await draft('life');
    shop.script({});

    const revised = await review('revise', id, '--feedback', 'Use simpler words');
    expect(revised).toMatchObject({ status: 0, result: 'revised', item: { id, version: 2, status: 'draft' } });
    expect(revised.item.stem).not.toBe(stem);
    expect(shop.requests().map(({ schemaName }) => schemaName)).toEqual(['question', 'review']);
    expect(between(shop.requests('question')[0]!.text, 'request')).toBe('Use simpler words');

    expect(await review('approve', id, '--version', '1')).toMatchObject({
      status: 1,
      result: 'stale',
      item: { status: 'draft' },
    });
    expect(await review('approve', id)).toMatchObject({ result: 'applied', item: { status: 'approved' } });
    const history = await shop.history(provenance.workflowId);
    expect(await review('approve', id)).toMatchObject({ status: 0, result: 'repeated' });
    expect(await review('reject', id)).toMatchObject({ result: 'applied', item: { status: 'rejected' } });

    const workflowBundle = { codePath: packagePath('dist', 'workflow-bundle.js') };
    Runtime.install({ logger: new DefaultLogger('ERROR') });
    await Worker.runReplayHistory({ workflowBundle }, history, provenance.workflowId);
  });

  it('keeps the item when no revision passes the checks', async () => {
    const item = await draft('kept');
    shop.script({ review: (_, usual) => ({ ...usual(), answer: 'none' }) });
    const decision = await review('revise', item.id, '--feedback', 'Make it harder');

    expect(decision).toMatchObject({ status: 1, result: 'not-revised', item });
    expect(decision.reason).toContain('found no right answer');
  });

  it('serves a detached run and plain Temporal signals, malformed ones too', async () => {
    const { run } = await shop.json<{ run: string }>([
      'generate',
      'reading',
      shop.file('late.txt', passage(8, 'late')),
      ...counts(1),
      '--detach',
    ]);
    expect(shop.requests()).toEqual([]);
    const server = shop.start(['serve']);
    const [client, store] = await Promise.all([shop.machine.client(), shop.machine.store()]);
    await client.workflow.getHandle(run).result();
    const [item] = await store.items.list({ runId: run });

    const workflow = client.workflow.getHandle(item!.provenance.workflowId);
    await workflow.signal('revise', { feedback: 42 });
    await workflow.signal('revise', 'Ask it another way');
    await workflow.signal('approve');
    await workflow.result();
    expect(await store.items.find(item!.id)).toMatchObject({ version: 2, status: 'approved' });

    await vi.waitFor(() => expect(server.output.stdout).toContain('http://127.0.0.1:'), PATIENTLY);
    server.child.kill('SIGTERM');
    expect((await server.finished).status).toBe(0);
  });
});
