import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import type { Blueprint } from '../../client/index.js';
import { optionLabel } from '../../domain/items/item.js';
import { isLive } from '../../domain/nightly/member.js';
import { nightWorkflowId } from '../../workflows/nightly/names.js';
import type { ScriptedReview } from '../scripted-model/script.js';
import { faults } from '../scripted-model/server.js';
import { seedAnswers } from '../support/seed-items.js';
import { passage } from '../support/workshop.js';
import { ALLOWED, Bank, decide, edited, quoteOf, service, shop, times, WAIT, workflowOf } from './bank.js';

/** Holds up the generators, so that a test can act in the middle of a night. */
function holdQuestions(): { reached(): Promise<void>; release(): void } {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  shop.script({ question: (_, usual) => released.then(usual) });
  return { release, reached: () => vi.waitFor(() => expect(shop.requests('question')).not.toEqual([]), WAIT) };
}

describe('a bank of reading items', () => {
  it('is left alone while its text is, follows an edit, and takes back what a reverted edit retired', async () => {
    const bank = new Bank('edits');
    const text = bank.write('a.txt', passage(16, 'a'));
    await bank.reading(3);
    expect(await bank.night()).toMatchObject({ status: 'finished', said: times(3, 'added new'), unfilled: 0 });
    const [first, second] = await bank.items();
    await decide(first!, 'edit', { changes: { explanation: 'In my own words.' } });
    await decide({ ...first!, version: 2 }, 'approve');
    await decide(second!, 'approve');
    const before = await bank.items();

    shop.script({});
    bank.write('a.txt', `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`);
    expect(await bank.night()).toMatchObject({ counts: { kept: 3 }, said: [], sources: { unchanged: 1 }, runs: [] });
    expect(shop.requests()).toEqual([]);
    expect(await bank.items()).toEqual(before);

    bank.write('a.txt', edited(text, first));
    const night = await bank.night();
    expect(night.said).toEqual([
      'added replacement',
      'changed passage-updated',
      'kept passage-offered',
      'retired evidence-changed',
    ]);
    expect(night.changes[0]).toMatchObject({ item: first!.id, detail: quoteOf(first), reviewed: true });
    expect(shop.requests('question')).toHaveLength(1);
    expect(night.usage.calls).toBe(shop.requests().length);
    const [retired, kept] = await bank.items();
    expect(retired).toEqual({ ...before[0], status: 'retired', explanation: 'In my own words.' });
    expect(kept).toEqual(before[1]);

    shop.script({});
    bank.write('a.txt', text);
    expect(await bank.night()).toMatchObject({
      said: ['added restored', 'changed passage-updated', 'retired evidence-changed'],
      newPassages: 0,
    });
    expect((await bank.items()).filter(isLive)).toEqual(before.with(2, { ...before[2]!, version: 3 }));
    expect(shop.requests()).toEqual([]);
  });

  it('asks again about an item whose distractor a new sentence speaks of, and retires it if that is now true', async () => {
    const bank = new Bank('distractors');
    const text = bank.write('a.txt', passage(16, 'd'));
    await bank.reading(3);
    await bank.night();
    const [spoilt, sound] = await bank.items();
    const [truth, mention] = [spoilt, sound].map((item) => item!.options.find(({ id }) => id !== item!.key)!.text);
    bank.write('a.txt', `${text}It is also true that ${truth}. Nobody believes in ${mention}.`);
    shop.script({
      review: ({ text: prompt }, usual) => {
        const review = usual() as ScriptedReview;
        const label =
          prompt.includes(`true that ${truth}`) && prompt.match(new RegExp(`^([A-D])\\W+${truth}$`, 'm'))?.[1];
        return {
          ...review,
          options: review.options.map((o) => (o.label === label ? { ...o, verdict: 'correct' } : o)),
        };
      },
    });
    const night = await bank.night();
    expect(night.said).toEqual([
      'added replacement',
      ...times(2, 'changed passage-updated'),
      'retired no-longer-holds',
    ]);
    expect(night.changes[0]).toMatchObject({ item: spoilt!.id, detail: expect.stringContaining(truth!) });
    // Two were in doubt, and the one that failed was asked again on its old passage.
    expect(await service.client.runs.get(`${night.id}-checks`)).toMatchObject({ status: 'finished', calls: 3 });
  });

  it('tops up a rejected item with another question, and stops paying for one that cannot be made', async () => {
    const bank = new Bank('rejections');
    bank.write('a.txt', passage(12, 'r'));
    await bank.reading(1, { revisions: 0 });
    await bank.night();
    const [rejected] = await bank.items();
    await decide(rejected!, 'reject');

    const distractors = rejected!.options
      .filter(({ id }) => id !== rejected!.key)
      .map(({ text }) => ({ text, why: 'No.' }));
    const key = { text: rejected!.options.find(({ id }) => id === rejected!.key)!.text, why: 'Yes.' };
    shop.script({ question: () => ({ stem: rejected!.stem, key, distractors, evidence: [1] }) });
    expect(await bank.night()).toMatchObject({
      status: 'failed',
      said: [],
      unfilled: 1,
      troubles: [{ kind: 'unfilled' }],
    });
    expect(shop.requests('plan')[0]!.text).toContain(rejected!.stem);
    await bank.night();
    shop.script({});
    expect(await bank.night()).toMatchObject({
      status: 'partial',
      unfilled: 1,
      troubles: [{ kind: 'given-up' }],
      usage: { calls: 0 },
    });

    expect(await bank.night(true)).toMatchObject({ said: ['added top-up'], unfilled: 0, troubles: [] });
    expect(quoteOf((await bank.items())[1])).not.toBe(quoteOf(rejected));
  });

  it('adopts what generate made, leaves imports alone, and keeps the items of a file that is away or renamed', async () => {
    const bank = new Bank('adoption');
    const text = bank.write('a.txt', passage(12, 'g'));
    const [upload] = await service.client.sources.upload([{ name: 'draft.txt', content: text }]);
    const counts = { 'text-based': 2 };
    const run = await service.client.runs.start({
      pipeline: 'reading',
      sources: [upload!.id],
      counts,
      bank: bank.name,
    });
    await vi.waitFor(async () => expect((await service.client.runs.get(run.id)).status).toBe('finished'), WAIT);
    const row = {
      id: 'own',
      passage: text,
      question: 'Who lived there?',
      options: ['Farmers', 'Sailors', 'Miners'],
      key: 0,
    };
    await service.request('POST', `/v1/banks/${bank.name}/imports?name=own.jsonl`, JSON.stringify(row));
    const before = await bank.items();
    expect(before).toHaveLength(3);

    shop.script({});
    await bank.reading(2);
    expect(await bank.night()).toMatchObject({ said: times(2, 'kept adopted'), counts: { kept: 3 } });
    bank.write('a.txt', '');
    expect(await bank.night()).toMatchObject({ said: [], troubles: [{ kind: 'unreadable' }], sources: { unread: 1 } });
    rmSync(bank.folder, { recursive: true });
    expect(await bank.night()).toMatchObject({ said: [], troubles: [{ kind: 'missing' }] });
    new Bank(bank.name).write('b.txt', text);
    expect(await bank.night()).toMatchObject({ said: [], troubles: [] });
    expect(await bank.items()).toEqual(before);

    await bank.reading(2, { retireMissingAfterDays: 0 });
    renameSync(join(bank.folder, 'b.txt'), join(shop.folder, 'outside.txt'));
    symlinkSync(join(shop.folder, 'outside.txt'), join(bank.folder, 'link.txt'));
    const last = await bank.night();
    expect(last.said).toEqual(times(2, 'retired source-missing'));
    expect(last.troubles).toMatchObject([{ message: expect.stringContaining('ITEMWRIGHT_SOURCE_FOLDERS') }]);
    expect(shop.requests()).toEqual([]);
  });

  it("replaces what learners' answers flagged, then rotates a share", async () => {
    const bank = new Bank('renewal');
    bank.write('a.txt', passage(24, 'f'));
    await bank.reading(3, { replaceFlagged: ['suspect_key', 'dead_distractor'] });
    await bank.night();
    const [suspect, weak, oldest] = await bank.items();
    const right = optionLabel(weak!.options.findIndex(({ id }) => id === weak!.key));
    await seedAnswers(await shop.machine.store(), bank.name, 'class.csv', [suspect!, weak!], `0${right}`);
    await seedAnswers(await shop.machine.store(), bank.name, 'other.csv', [weak!], right === 'A' ? 'B' : 'A');
    expect((await bank.night()).said).toEqual([
      ...times(2, 'added replacement'),
      'retired dead-distractor',
      'retired suspect-key',
    ]);

    await bank.reading(3, { rotate: { share: 0.3 } });
    expect((await bank.night()).changes).toMatchObject([
      { item: oldest!.id, change: 'retired', reason: 'rotated' },
      { change: 'added', replaces: oldest!.id },
    ]);
    expect(new Set((await bank.items()).map(quoteOf)).size).toBe(6);
  });
});

describe('a night that does not run its course', () => {
  it('leaves the bank as it was when the model fails, and the next uses what was paid for', async () => {
    const bank = new Bank('failure');
    const text = bank.write('a.txt', passage(12, 'x'));
    await bank.reading(2);
    await bank.night();
    const before = await bank.items();
    bank.write('a.txt', edited(edited(text, before[0]), before[1]));
    shop.env.ANTHROPIC_API_KEY = 'sk-revoked';
    await bank.reading(2, { model: 'anthropic:scripted' });
    expect(await bank.night()).toMatchObject({
      status: 'failed',
      said: [],
      reason: expect.stringMatching(/a\.txt.*key/i),
    });
    expect(await bank.items()).toEqual(before);

    let questions = 0;
    await bank.reading(2, { concurrency: 1 });
    shop.script({ question: (_, usual) => (++questions > 1 ? faults.quota() : usual()) });
    const spent = await bank.night();
    expect(spent).toMatchObject({
      status: 'failed',
      counts: { kept: 2 },
      reason: expect.stringMatching(/quota|credit/i),
    });
    expect(await bank.items()).toEqual(before);
    expect((await service.client.items.list({ bank: bank.name })).items).toHaveLength(2);

    shop.script({});
    expect(await bank.night()).toMatchObject({ status: 'finished', counts: { added: 2, retired: 2 } });
    expect(shop.requests('question')).toHaveLength(1);
  });

  it('commits what its cap allowed, and the next night goes on', async () => {
    const bank = new Bank('caps');
    for (const name of ['c', 'd', 'e', 'f']) bank.write(`${name}.txt`, passage(8, name));
    await bank.reading(2, { maxTokens: 15_000 });
    const night = await bank.night();
    expect(night).toMatchObject({
      status: 'partial',
      reason: expect.stringContaining('cap of 15000 tokens'),
      troubles: [],
    });
    expect(night.usage.tokens).toBeLessThanOrEqual(15_000);
    expect(night.counts.added).toBeGreaterThan(0);
    await bank.reading(2);
    expect(await bank.night()).toMatchObject({ status: 'finished', counts: { added: night.unfilled }, unfilled: 0 });
  });

  it('never overlaps another, can be cancelled or terminated, and yields to a reviewer', async () => {
    const bank = new Bank('meanwhile');
    const text = bank.write('a.txt', passage(12, 'm'));
    await bank.reading(1);
    await bank.night();
    const [item] = await bank.items();
    bank.write('a.txt', edited(text, item));

    let hold = holdQuestions();
    const cancelled = await bank.start();
    await hold.reached();
    expect(await service.client.schedules.trigger(bank.name)).toMatchObject({
      started: false,
      night: { id: cancelled },
    });
    expect(await service.client.nights.cancel(bank.name, cancelled)).toMatchObject({ status: 'cancelled' });

    hold = holdQuestions();
    const terminated = await bank.start();
    await hold.reached();
    const { workflow } = await shop.machine.client();
    await workflow.getHandle(nightWorkflowId(shop.machine.settings.taskQueue, bank.name)).terminate();
    expect(await bank.report(terminated)).toMatchObject({ status: 'failed' });
    expect(await bank.items()).toEqual([item]);

    hold = holdQuestions();
    const overruled = await bank.start();
    await hold.reached();
    await decide(item!, 'approve');
    hold.release();
    expect((await bank.report(overruled)).said).toEqual(['kept reviewed-meanwhile']);
    expect(await bank.items()).toEqual([{ ...item, status: 'approved' }]);
    expect(await bank.night()).toMatchObject({
      said: ['added replacement', 'retired evidence-changed'],
      usage: { calls: 0 },
    });
  });
});

describe('a bank of maths items', () => {
  const legs = (a: number, b: number): string => `In triangle ABC, ∠C = 90°, AC = ${a} and BC = ${b}. Find AB.`;
  const ANGLES = 'In triangle ABC, ∠A = 50° and ∠B = 60°. Find ∠C.';

  it('knows a problem wherever it stands, rotates variants under their ids, and follows a rejection with a variant', async () => {
    const bank = new Bank('maths');
    const write = (...rows: object[]): string =>
      bank.write('p.jsonl', rows.map((row) => JSON.stringify(row)).join('\n'));
    const math = { sources: [{ path: bank.folder }], variants: 1 };
    write({ problem: legs(6, 8) }, { problem: ANGLES });
    await bank.set({ math, model: 'none' });
    expect((await bank.night()).said).toEqual(times(4, 'added new'));
    const before = await bank.items();

    write({ problem: ANGLES }, { note: 'this row has lost its problem' });
    expect(await bank.night()).toMatchObject({ said: [], troubles: [{ kind: 'unreadable' }], runs: [] });
    write({ problem: ANGLES }, { problem: legs(5, 12) });
    expect((await bank.night()).said).toEqual([...times(2, 'added new'), ...times(2, 'retired problem-changed')]);
    const [, , angles, variant, original, approved] = await bank.items();
    expect([angles, variant]).toEqual(before.slice(2));

    await decide(original!, 'reject');
    await decide(approved!, 'approve');
    await bank.set({ math, model: 'none', rotate: { variants: true } });
    expect((await bank.night()).said).toEqual(['added top-up', 'changed rotated']);
    const after = await bank.items();
    expect(after.find(({ id }) => id === variant!.id)).toMatchObject({ version: 2, verification: 'computed' });
    await vi.waitFor(
      async () => expect(await workflowOf(variant!.provenance.workflowId)).toBe('COMPLETED replaced'),
      WAIT,
    );
    expect(after.find(({ id }) => id === approved!.id)).toEqual({ ...approved, status: 'approved' });
    const stems = [variant!, ...after.slice(2)].map(({ stem }) => stem);
    expect(new Set(stems).size).toBe(6);
    expect(shop.requests()).toEqual([]);
  });
});

describe('a schedule', () => {
  it('fires by itself at batch priority, with ids alone in its history, until it is paused', async () => {
    const bank = new Bank('clock');
    bank.write('a.txt', passage(8, 's'));
    await bank.reading(1, { cron: '@every 1s' });
    const { nights, schedules } = service.client;
    const finished = async () => (await nights.list(bank.name)).nights.filter(({ status }) => status === 'finished');
    await vi.waitFor(async () => expect((await finished()).length).toBeGreaterThan(1), WAIT);
    expect(await schedules.pause(bank.name)).toMatchObject({ state: 'paused', nextTimes: [] });
    const [first, second] = (await finished()).reverse();
    expect(first).toMatchObject({ trigger: 'schedule', counts: { added: 1 } });
    expect(second).toMatchObject({ counts: { added: 0, kept: 1 }, usage: { calls: 0 } });
    expect(second!.startedAt >= first!.endedAt!).toBe(true);

    // A bank's nights share a workflow id, and the latest may only just have begun.
    const workflowId = nightWorkflowId(shop.machine.settings.taskQueue, bank.name);
    const { workflow } = await shop.machine.client();
    const { events } = await vi.waitFor(async () => {
      for await (const { runId, memo } of workflow.list({ query: `WorkflowId = '${workflowId}'` }))
        if (memo?.nightId === first!.id) return workflow.getHandle(workflowId, runId).fetchHistory();
      throw new Error('The first night is not listed yet.');
    }, WAIT);
    expect(events![0]!.workflowExecutionStartedEventAttributes?.priority?.priorityKey).toBe(4);
    const results = events!.flatMap((event) => event.activityTaskCompletedEventAttributes?.result?.payloads ?? []);
    expect(results.map(({ data }) => Buffer.from(data!).toString()).join()).toMatch(
      /^(?!.*(?:people|a\.txt)).*surveyed/s,
    );

    await bank.reading(1, { cron: '30 2 * * *', timeZone: 'Asia/Kolkata' });
    expect((await schedules.get(bank.name)).state).toBe('paused');
    expect((await schedules.resume(bank.name)).nextTimes[0]).toMatch(/T21:00:00/);
    await schedules.delete(bank.name);
    await expect(schedules.get(bank.name)).rejects.toMatchObject({ status: 404 });
    expect(await bank.items()).toHaveLength(1);
  });

  it('refuses a bad blueprint by its field, and changes nothing', async () => {
    const bank = new Bank('refusals');
    await bank.reading(1);
    const { schedules } = service.client;
    const before = await schedules.get(bank.name);
    const from = (path: string) => ({ reading: { sources: [{ path }] } });
    const cases: [string, Partial<Blueprint>][] = [
      ['cron', { cron: 'every night' }],
      ['cron', { cron: '61 2 * * *' }],
      ['cron', { cron: '0 2 * * someday' }],
      ['timeZone', { timeZone: 'Mars/Olympus' }],
      ['reading.sources[0].path', from(join(ALLOWED, '..', 'home'))],
      ['reading.sources[0].path', from(join(ALLOWED, 'absent'))],
      ['reading.sources[0].upload', { reading: { sources: [{ upload: 'unknown' }] } }],
      ['reading.counts.riddle', { reading: { ...from(bank.folder).reading, counts: { riddle: 1 } } }],
      ['rotate.share', { rotate: { share: 10 } }],
      ['maxCost', { maxCost: 5 }],
      ['maxTokens', { maxTokens: 10 }],
      ['holdShare', { holdShare: 30 }],
    ];
    for (const [field, changes] of cases) {
      for (const name of [bank.name, 'never-set']) {
        const refused = schedules.set(name, { ...before.blueprint, ...changes });
        await expect(refused).rejects.toMatchObject({ problem: { errors: [{ field }] } });
      }
    }
    await expect(service.as('review').schedules.trigger(bank.name)).rejects.toMatchObject({ status: 403 });
    expect(await schedules.get(bank.name)).toEqual(before);
    await expect(schedules.get('never-set')).rejects.toMatchObject({ status: 404 });
    await expect(service.client.nights.list('never-set')).rejects.toThrow('There is no bank "never-set".');
    expect((await service.client.nights.list(bank.name)).nights).toEqual([]);
  });

  it('is set, fed and run from the command line of another machine', async () => {
    const text = passage(8, 'u');
    const cli = (...args: string[]) => shop.run(['schedule', ...args], service.env());
    const counts = ['--text-based', '1', '--inferential', '0', '--main-idea', '0'];
    const set = await cli('set', 'remote', '--reading', shop.file('unit.txt', text), ...counts, '--cron', '0 2 29 2 *');
    expect(set).toMatchObject({ status: 0, stdout: expect.stringContaining('unit.txt (uploaded)') });
    const bank = new Bank('remote');
    await bank.night();
    const [item] = await bank.items();

    bank.write('unit.txt', edited(text, item));
    expect((await cli('upload', 'remote', join(bank.folder, 'unit.txt'))).status).toBe(0);
    const run = await cli('run', 'remote');
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining('1 added, 0 kept, 0 changed, 1 retired') });
    expect(run.stdout).toContain(quoteOf(item));
  });
});
