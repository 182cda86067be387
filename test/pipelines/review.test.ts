import { Worker } from '@temporalio/worker';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import type { ItemRecord } from '../../adapters/exporters/item-record.js';
import { packagePath } from '../../adapters/package-root.js';
import type { Changes, ItemDetail, NewDecision, NewRun } from '../../client/index.js';
import { keyText } from '../../domain/items/item.js';
import { importBank } from '../../operations/import-bank.js';
import { faults } from '../scripted-model/faults.js';
import { between } from '../scripted-model/script.js';
import { seedItems } from '../support/seed-items.js';
import { Service } from '../support/service.js';
import { passage, Workshop } from '../support/workshop.js';

const shop = new Workshop({ temporal: true, sandbox: true });
shop.env.ITEMWRIGHT_PRICES = JSON.stringify({ 'openai:scripted': { input: 2, output: 10 } });
const service = new Service(shop, { tokens: true });

const unused: Record<'reading' | 'math', string[]> = { reading: [], math: [] };
const triangle = (a: number, b: number): string => `In triangle ABC, ∠C = 90°, AC = ${a} and BC = ${b}. Find AB.`;

async function start(run: NewRun, text?: string): Promise<string> {
  const uploads = text ? await service.client.sources.upload([{ name: 'text.txt', content: text }]) : [];
  const counts = text ? { 'text-based': 1, inferential: 0, 'main-idea': 0, ...run.counts } : undefined;
  return (await service.client.runs.start({ ...run, counts, sources: text ? [uploads[0]!.id] : undefined })).id;
}

beforeAll(async () => {
  const problems = [triangle(6, 8), triangle(7, 24), triangle(5, 12), triangle(8, 15)];
  const runs = [
    await start({ pipeline: 'reading', closedBook: false, counts: { 'text-based': 11 }, bank: 'texts' }, passage(48)),
    await start({ pipeline: 'math', problems, visualizer: 'built-in', bank: 'sums' }),
  ];
  for (const run of runs) {
    await service.client.runs.wait(run);
    for await (const { id, kind } of service.client.items.all({ run })) unused[kind].push(id);
  }
});

const read = (id: string): Promise<ItemDetail> => service.client.items.get(id);
const fresh = (kind: 'reading' | 'math' = 'reading'): Promise<ItemDetail> => read(unused[kind].shift()!);
const rules = (findings: { rule: string }[]): string[] => findings.map(({ rule }) => rule);
const asked = (): string[] => shop.requests().map(({ schemaName }) => schemaName);

/** As the reviewer, about the version given. Gives the decision and the item afterwards. */
async function decide(
  { id, version }: { id: string; version: number },
  decision: Omit<NewDecision, 'item' | 'version'>,
) {
  const { reviews } = service.as('review');
  const { decisions } = await reviews.wait(
    (await reviews.send({ decisions: [{ item: id, version, ...decision }] })).id,
  );
  return { ...decisions[0]!, item: await read(id) };
}
const edit = (item: ItemDetail, changes: Changes) => decide(item, { action: 'edit', changes });
const revise = (item: ItemDetail, feedback: string) => decide(item, { action: 'revise', feedback });

async function handleOf({ provenance }: ItemDetail) {
  return (await shop.machine.client()).workflow.getHandle(provenance.workflowId);
}

/** Every payload of the item's workflow, as text. */
async function payloads({ provenance }: ItemDetail): Promise<string> {
  const found: string[] = [];
  const walk = (value: unknown): void => {
    if (value instanceof Uint8Array) found.push(Buffer.from(value).toString());
    else if (value && typeof value === 'object') Object.values(value).forEach(walk);
  };
  walk(await shop.history(provenance.workflowId));
  return found.join('\n');
}

describe('decisions', () => {
  it('a revision goes through the generator and the Evaluator; stale, repeated and later decisions are recognised', async () => {
    const first = await fresh();
    expect(rules(first.checksPassed)).toEqual(expect.arrayContaining(['key', 'duplicate', 'avoid_negatives']));
    const revised = await revise(first, 'Use simpler words');
    expect(revised).toMatchObject({ result: 'revised', newVersion: 2, item: { version: 2, status: 'draft' } });
    expect(revised.item.stem).not.toBe(first.stem);
    expect(asked()).toEqual(['question', 'review']);
    expect(between(shop.requests('question')[0]!.text, 'request')).toBe('Use simpler words');

    expect(await revise(first, 'Use simpler words')).toMatchObject({ result: 'repeated', item: { version: 2 } });
    expect(await decide(first, { action: 'approve' })).toMatchObject({
      result: 'stale',
      reason: 'Version 1 was judged, and the item is at 2, after a revision requested by reviewer.',
      current: { version: 2, status: 'draft' },
    });
    expect(await decide(revised.item, { action: 'approve' })).toMatchObject({
      result: 'applied',
      item: { status: 'approved' },
    });
    await (await handleOf(first)).result();
    const history = await shop.history(first.provenance.workflowId);
    expect(await decide(revised.item, { action: 'approve' })).toMatchObject({ result: 'repeated' });
    const { item } = await decide(revised.item, { action: 'reject', feedback: 'Too easy' });

    expect(item.status).toBe('rejected');
    expect(item.versions).toMatchObject([
      { origin: 'generated', stem: first.stem },
      { origin: 'revised', by: 'reviewer' },
    ]);
    expect(item.decisions.map(({ by, result }) => `${by} ${result}`)).toEqual(
      ['revised', 'repeated', 'stale', 'applied', 'repeated', 'applied'].map((result) => `reviewer ${result}`),
    );
    expect(item.historyUrl).toContain(encodeURIComponent(item.provenance.workflowId));
    const { calls } = await service.client.items.trail(item.id);
    expect(calls.filter(({ prompt }) => prompt.includes('Use simpler words'))).toHaveLength(1);

    const workflowBundle = { codePath: packagePath('dist', 'workflow-bundle.js') };
    await Worker.runReplayHistory({ workflowBundle }, history, first.provenance.workflowId);
  });

  it('the item is kept when no revision passes, and a slow revision does not hold the request', async () => {
    const item = await fresh();
    let release = (): void => {};
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    shop.script({ review: (_, usual) => held.then(() => ({ ...usual(), answer: 'none' })) });
    const decisions = [{ item: item.id, version: 1, action: 'revise', feedback: 'Make it harder' }];
    const response = await service.request('POST', '/v1/reviews', { decisions });

    expect(response.status).toBe(202);
    expect((await read(item.id)).pending).toBe(true);
    release();
    const sent = await (await service.request('GET', response.headers.get('location')!)).json();
    const [decision] = (await service.client.reviews.wait((sent as { id: string }).id)).decisions;
    expect(decision).toMatchObject({ result: 'not-revised', reason: expect.stringContaining('found no right answer') });
    expect(await read(item.id)).toMatchObject({ version: 1, stem: item.stem, pending: false });
  });

  it('plain Temporal signals work, and malformed ones are recorded with their fault', async () => {
    const item = await fresh();
    const workflow = await handleOf(item);
    await workflow.signal('revise', { feedback: 42 });
    await workflow.signal('edit', { changes: { key: 'nothing' } });
    await workflow.signal('revise', 'Ask it another way');
    for (const _ of [1, 2])
      await workflow.signal('edit', { id: 'once', version: 2, by: 'Ana', changes: { explanation: 'Mine.' } });
    await workflow.signal('approve');
    await workflow.result();

    const { decisions, ...after } = await read(item.id);
    expect(after).toMatchObject({ version: 3, status: 'approved', explanation: 'Mine.' });
    expect(decisions).toMatchObject([
      { result: 'invalid', reason: expect.stringMatching(/^feedback: /) },
      { result: 'invalid', reason: expect.stringMatching(/^changes.key: /) },
      { result: 'revised' },
      { result: 'edited', by: 'Ana' },
      { result: 'applied', version: 3 },
    ]);
  });

  it('a decision is served after its workflow has been deleted, and one that was never signalled is sent again', async () => {
    const item = await fresh();
    const [client, store] = await Promise.all([shop.machine.client(), shop.machine.store()]);
    const workflow = await handleOf(item);
    await workflow.terminate();
    const { workflowId } = item.provenance;
    await client.workflowService.deleteWorkflowExecution({
      namespace: client.options.namespace,
      workflowExecution: { workflowId },
    });

    // A sender that stored it an hour ago, and was then killed.
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 3600_000 });
    const stored = store.decisions.addPending([
      { id: 'lost/1', review_id: 'lost', item_id: item.id, version: 1, action: 'revise', feedback: 'Once more' },
    ]);
    vi.useRealTimers();
    await stored;
    const { decisions } = await service.client.reviews.wait('lost');
    expect(decisions).toMatchObject([{ result: 'revised', current: { version: 2 } }]);
  });

  it('a bulk review decides each item by itself, and revives no retired one', async () => {
    await seedItems(await shop.machine.store(), 'bulk', 30);
    const { items } = await service.client.items.list({ bank: 'bulk' });
    const decisions = items.map(({ id }) => ({ item: id, version: 1, action: 'approve' as const }));
    const review = await service.client.reviews.wait((await service.client.reviews.send({ decisions })).id);

    const expected = { draft: 'applied', rejected: 'applied', approved: 'repeated', retired: 'stale' };
    expect(review.decisions.map(({ item, result }) => [item, result])).toEqual(
      items.map(({ id, status }) => [id, expected[status]]),
    );
    const retired = items.filter(({ status }) => status === 'retired');
    expect(await edit(await read(retired[0]!.id), { stem: 'Back?' })).toMatchObject({
      result: 'stale',
      changes: { stem: 'Back?' },
    });
    expect((await service.client.banks.get('bulk')).statuses).toEqual({
      draft: 0,
      rejected: 0,
      approved: 30 - retired.length,
      retired: retired.length,
    });
  });

  it("does not overturn another's decision unless it names the status, by the API, a signal or the command", async () => {
    const item = await fresh();
    const workflow = await handleOf(item);
    shop.script({ question: () => new Promise(() => {}) });
    await workflow.signal('revise', 'It holds the rest back');
    await workflow.signal('reject', { version: 1, by: 'Ana' });
    await workflow.signal('approve', { version: 1 });
    await workflow.signal('approve', { version: 1, status: 'draft', by: 'Ana' });
    await workflow.signal('cancel');
    await workflow.result();
    const results = (await read(item.id)).decisions.map(({ result }) => result);
    expect(results).toEqual(['not-revised', 'applied', 'stale', 'stale', 'applied']);

    expect(await decide(item, { action: 'approve' })).toMatchObject({
      result: 'stale',
      reason: expect.stringContaining('rejected by Ana'),
    });
    const edited = await decide(item, { action: 'edit', status: 'draft', changes: { explanation: 'Late.' } });
    expect(edited).toMatchObject({ result: 'stale', item: { status: 'rejected', version: 1 } });

    const all = ['review', 'approve', '--bank', 'texts', '--status', 'rejected', '--search', item.id];
    const { review } = await shop.json<{ review: string }>(all, service.env('review'));
    expect((await read(item.id)).status).toBe('approved');
    const { reviews } = service.client;
    await reviews.wait((await reviews.undo(review)).id);
    expect((await read(item.id)).status).toBe('rejected');
  });

  it('a run that waits for review ends with its last decision, and its bank is charged for the revision', async () => {
    const run = await start({ pipeline: 'reading', bank: 'waits', waitForReview: true }, passage(8, 'waits'));
    const status = async (): Promise<string> => (await service.client.runs.get(run)).status;
    await expect.poll(status, { timeout: 100_000 }).toBe('in-review');
    const [listed] = (await service.client.items.list({ run })).items;
    const { item } = await revise(await read(listed!.id), 'Shorter');
    expect(await status()).toBe('in-review');
    await decide(item, { action: 'approve' });

    const report = await service.client.runs.wait(run);
    const { spending } = await service.client.banks.get('waits');
    const cost = expect.closeTo((2 * spending.tokens.input + 10 * spending.tokens.output) / 1e6, 7);
    expect(report).toMatchObject({ status: 'finished', tokens: spending.tokens });
    expect(spending).toMatchObject({
      calls: shop.requests().length,
      cost,
      costPerAcceptedItem: cost,
      byRun: [{ run, cost }],
    });
    expect(spending.cost).toBeGreaterThan(0);
    expect(spending.byAgent).toContainEqual(expect.objectContaining({ agent: 'evaluator', calls: 2 }));
  });

  it('one bad decision refuses the request, names its field, and changes nothing', async () => {
    const item = await fresh();
    const good = { item: item.id, version: 1, action: 'approve' };
    const others = item.options.filter(({ id }) => id !== item.key).map(({ id }) => ({ id }));
    const cases: [object, number, string][] = [
      [{ item: 'nothing' }, 404, 'item'],
      [{ version: undefined }, 400, 'version'],
      [{ action: 'revise', feedback: ' ' }, 422, 'feedback'],
      [{ changes: { stem: 'Why?' } }, 422, 'changes'],
      [{ action: 'edit', changes: {} }, 422, 'changes'],
      [{ action: 'edit', changes: { stem: 'a\0b' } }, 400, 'changes.stem'],
      [{ action: 'edit', changes: { options: others } }, 422, 'changes.key'],
      [{ action: 'edit', changes: { options: [{ id: item.key }] } }, 422, 'changes.options'],
      [{ action: 'edit', changes: { alt: 'A map' } }, 422, 'changes.alt'],
    ];
    for (const [bad, status, field] of cases) {
      const response = await service.request('POST', '/v1/reviews', { decisions: [good, { ...good, ...bad }] });
      expect(await response.json()).toMatchObject({ status, errors: [{ field: `decisions[1].${field}` }] });
    }
    await expect(service.as('read').reviews.send({ decisions: [good as NewDecision] })).rejects.toMatchObject({
      status: 403,
    });
    expect(await read(item.id)).toMatchObject({ status: 'draft', decisions: [] });
  });
});

describe('an edit of a reading item', () => {
  it('is solved blind again, keeps its words, and is where a later revision starts', async () => {
    const first = await fresh();
    const stem = first.stem.replace('make about', 'NOT make about <b>otters</b> and');
    const options = [
      ...first.options.map(({ id }) => ({ id })),
      { text: 'one more wrong answer, by hand', feedback: 'No.' },
    ];
    const { result, item } = await edit(first, { stem, options });

    expect(result).toBe('edited');
    expect(item).toMatchObject({
      version: 2,
      stem,
      key: first.key,
      verification: 'solver-agreed',
      provenance: { edited: ['stem', 'options'] },
    });
    expect(rules(item.warnings)).toContain('avoid_negatives');
    expect(rules(item.checksPassed)).toContain('key');
    expect(rules(item.checksPassed)).not.toContain('avoid_negatives');
    expect(asked()).toEqual(['review']);
    expect(await payloads(item)).toContain('"stored":true');
    expect(await payloads(item)).not.toMatch(/otters|by hand|zyzzyx/);

    const revised = await revise(item, 'Word it positively');
    expect(JSON.parse(between(shop.requests('question')[0]!.text, 'draft')).stem).toContain('otters');
    expect(revised.item.options).toHaveLength(5);
  });

  it('loses its verification and its approval when the key is moved, and regains the first when it is moved back', async () => {
    const first = await fresh();
    await decide(first, { action: 'approve' });
    const key = first.options.find(({ id }) => id !== first.key)!.id;
    const { item } = await edit(first, { key });

    expect(item).toMatchObject({ key, status: 'draft', verification: 'unverified' });
    expect(rules(item.warnings)).toContain('key');
    expect((await service.client.items.list({ bank: 'texts', verification: 'unverified' })).items).toMatchObject([
      { id: item.id },
    ]);
    expect((await edit(item, { key: first.key as string })).item).toMatchObject({
      verification: 'solver-agreed',
      warnings: [],
    });
  });

  it('cannot be approved beside the words for the old key; it merges, takes new evidence, and is undone', async () => {
    const first = await fresh();
    const key = first.options.find(({ id }) => id !== first.key)!.id;
    const { item } = await edit(first, { key });
    expect(item.stale?.toSorted()).toEqual(
      ['evidence', 'explanation', `feedback:${first.key}`, `feedback:${key}`].sort(),
    );
    expect(await decide(item, { action: 'approve' })).toMatchObject({ result: 'stale', item: { status: 'draft' } });

    const sentence = first.passage!.split(/(?<=\.)\s+/).at(-1)!;
    const options = first.options.map(({ id }) => ({ id, feedback: `About ${id}.` }));
    const merged = await edit(item, { base: 1, options, evidence: [sentence.slice(-30)], explanation: 'New.' });
    expect(merged.item).toMatchObject({ key, evidence: [{ quote: sentence, sentence: 48 }] });
    // They too were written for the old key.
    expect(merged.item.stale).toEqual(item.stale);
    expect(asked()).toEqual(['review']);
    expect(await edit(merged.item, { base: 1, explanation: 'Newer.' })).toMatchObject({
      result: 'stale',
      reason: expect.stringContaining('yours is "Newer.", and theirs is "New."'),
    });
    await expect(edit(merged.item, { evidence: ['Not there'] })).rejects.toThrow('The passage does not say');

    const { reviews } = service.client;
    await reviews.wait((await reviews.undo(merged.id.split('/')[0]!)).id);
    expect(await read(item.id)).toMatchObject({ version: 4, evidence: first.evidence, stale: item.stale });
    const restored = (await edit(await read(item.id), { restore: 1 })).item;
    expect(restored).toMatchObject({ key: first.key, verification: 'solver-agreed', options: first.options });
    expect(await decide(restored, { action: 'approve' })).toMatchObject({ result: 'applied' });
  });

  it('costs no call when the solver would see the same, and is kept unverified when the model fails', async () => {
    const first = await fresh();
    const { item } = await edit(first, { explanation: 'Better.', options: first.options.toReversed() });
    expect(item).toMatchObject({ version: 2, verification: 'solver-agreed' });
    expect(await edit(item, { explanation: 'Better.' })).toMatchObject({ result: 'repeated' });
    expect(asked()).toEqual([]);

    shop.script({ review: () => faults.quota() });
    const failed = await edit(item, { stem: `${first.stem} Why?` });
    expect(failed).toMatchObject({ result: 'edited', item: { version: 3, verification: 'unverified' } });
    expect(rules(failed.item.warnings)).toContain('not_judged');
    expect(rules(failed.item.checksPassed)).not.toContain('key');
  });

  it('works from the command line, by letters, on a server', async () => {
    const first = await fresh();
    const wrong = 'ABCD'[first.options.findIndex(({ id }) => id !== first.key)]!;
    const args = [
      'review',
      'edit',
      first.id,
      '--option',
      `${wrong.toLowerCase()}=a = b`,
      '--option',
      'E=extra',
      '--version',
      '1',
    ];
    const run = () => shop.json<{ decisions: { result: string; item: ItemRecord }[] }>(args, service.env('review'));
    const { status, decisions } = await run();

    expect({ status, result: decisions[0]!.result }).toEqual({ status: 0, result: 'edited' });
    expect(decisions[0]!.item.options.map(({ text }) => text)).toEqual([
      ...first.options.map(({ text }, index) => ('ABCD'[index] === wrong ? 'a = b' : text)),
      'extra',
    ]);
    const stale = await shop.run(['review', 'approve', first.id, '--version', '1', '--by', 'Ana']);
    expect(stale).toMatchObject({ status: 1, stdout: expect.stringContaining('after an edit by reviewer') });
    expect((await shop.run(['items', first.id])).stdout).toMatch(/Ana +approve version 1: stale/);
  });
});

describe('an edit of a maths item', () => {
  it('stays computed only while the stem states the spec, the key is the measured value and the options differ', async () => {
    const first = await fresh('math');
    const [wrong] = first.options.filter(({ id }) => id !== first.key);
    const withWrong = (text: string) =>
      first.options.map((option) => (option === wrong ? { id: option.id, text } : option));
    const steps: [Changes, string, string[]][] = [
      [{ stem: triangle(6, 8).replace('Find AB.', 'What is the length of AB?') }, 'computed', []],
      [{ stem: `${triangle(6, 9)} Then double it.` }, 'unverified', ['stem_states_spec']],
      [{ stem: first.stem, key: wrong!.id }, 'unverified', ['measured_key']],
      [{ key: first.key as string, options: withWrong('20/2') }, 'unverified', ['distinct_options', 'measured_key']],
      [
        { options: withWrong('11'), alt: 'A triangle whose long side is 10.', explanation: 'AB = 14.' },
        'unverified',
        ['alt_text', 'worked_solution'],
      ],
    ];
    let item = first;
    for (const [changes, verification, warnings] of steps) {
      ({ item } = await edit(item, changes));
      expect([item.verification, [...new Set(rules(item.warnings))]], JSON.stringify(changes)).toEqual([
        verification,
        warnings,
      ]);
    }
    expect(item.version).toBe(6);
    expect(asked()).toEqual([]);
  });

  it('is solved, drawn and explained again for a new number, or else waits for each old part', async () => {
    const first = await fresh('math');
    const { item } = await edit(first, { stem: triangle(20, 21) });
    expect([keyText(item), item.verification, item.stale, item.warnings]).toEqual(['29', 'computed', undefined, []]);
    for (const words of [item.explanation, item.figure!.alt, JSON.stringify(item.spec)]) expect(words).toContain('21');
    expect(item.figure!.file).not.toBe(first.figure!.file);
    expect(rules(item.checksPassed)).toContain('figure_audit');

    const unread = (await edit(item, { stem: `${triangle(20, 22)} Then halve it.` })).item;
    expect(unread.stale).toEqual(expect.arrayContaining(['key', 'explanation', 'figure', 'alt']));
    expect([unread.spec, rules(unread.warnings)]).toEqual([undefined, ['stem_states_spec']]);
    const half = (await edit(unread, { figure: 'remove', explanation: 'Halve it.' })).item;
    expect(await decide(half, { action: 'approve' })).toMatchObject({ result: 'stale' });
    const confirmed = (await edit(half, { confirm: half.stale })).item;
    expect(await decide(confirmed, { action: 'approve' })).toMatchObject({ result: 'applied' });
    expect([confirmed.verification, asked()]).toEqual(['unverified', []]);
  });

  it('survives "move label B", which draws the problem as it was edited', async () => {
    const first = await fresh('math');
    const changes = { stem: triangle(5, 13), explanation: 'As in class.', alt: 'My own words.' };
    const { item } = await edit(first, changes);
    shop.script({ drawing: ({ text }) => ({ code: `${between(text, 'script')}\nfig.set_facecolor('0.97')` }) });
    const moved = await revise(item, 'Move label B left');

    expect(moved.item).toMatchObject({
      version: 3,
      stem: changes.stem,
      explanation: changes.explanation,
      figure: { alt: changes.alt },
      options: item.options,
      spec: item.spec,
      verification: 'computed',
    });
    expect(between(shop.requests('drawing')[0]!.text, 'script')).toContain('13');
    expect(moved.item.figure!.file).not.toBe(item.figure!.file);

    const stem = `${triangle(5, 14)} Then double it.`;
    expect(await revise((await edit(moved.item, { stem })).item, 'Use simpler words')).toMatchObject({
      result: 'not-revised',
      item: { stem },
    });
  });

  it('keeps the parts that a later request is not about', async () => {
    const first = await fresh('math');
    const options = first.options.map(({ id }, index) => (id === first.key ? { id } : { id, text: `${40 + index}` }));
    const { item } = await edit(first, { stem: triangle(8, 15).replace('Find AB.', 'What is AB?'), options });
    shop.script({ math_question: (_, usual) => ({ ...usual(), stem: triangle(8, 15) }) });
    const revised = await revise(item, 'Reword it');

    expect(between(shop.requests('math_question')[0]!.text, 'stem')).toBe(item.stem);
    expect(revised.item.stem).not.toBe(item.stem);
    expect(revised.item).toMatchObject({
      options: item.options,
      stale: item.stale,
      verification: 'computed',
      provenance: { edited: ['options'] },
    });
  });
});

describe('imported items', () => {
  const rows = [
    { id: 'kelp', question: 'What do urchins eat?', options: ['Kelp', 'Sand', 'Fish'], key: 0 },
    { id: 'sum', kind: 'math', stem: triangle(9, 12), key: '14' },
    { id: 'told', kind: 'math', stem: triangle(3, 4), key: '6', explanation: 'AB = 3 + 3 = 6.' },
  ];
  beforeAll(async () => {
    const bytes = Buffer.from(rows.map((row) => JSON.stringify(row)).join('\n'));
    await importBank(shop.machine, { name: 'old.jsonl', bytes }, 'old');
  });

  it('can be edited but not revised, and claim only what was checked', async () => {
    const { item } = await edit(await read('kelp'), { stem: 'What do urchins not eat?' });
    expect(item).toMatchObject({
      verification: 'unverified',
      revisable: false,
      versions: [{ origin: 'imported' }, { origin: 'edited' }],
    });
    expect(rules(item.warnings)).toEqual(['avoid_negatives']);
    expect(rules(item.checksPassed)).not.toContain('key');
    await expect(revise(item, 'Harder')).rejects.toThrow('kelp was imported');

    const wrong = (await edit(await read('sum'), { key: '16' })).item;
    expect(wrong.warnings).toEqual([{ rule: 'measured_key', message: 'The key is 16, but code measured 15.' }]);
    const right = (await edit(wrong, { key: '15' })).item;
    expect([keyText(right), right.verification]).toEqual(['15', 'computed']);
    expect(asked()).toEqual([]);
  });

  it('are not computed beside a solution that contradicts the key', async () => {
    const { item } = await edit(await read('told'), { key: '5' });
    expect(item).toMatchObject({ verification: 'unverified', stale: ['explanation'] });
    expect((await edit(item, { confirm: ['explanation'] })).item.verification).toBe('unverified');
    const again = (await edit(await read('told'), { stem: triangle(30, 40) })).item;
    expect([keyText(again), again.verification, again.figure, again.stale]).toEqual([
      '50',
      'computed',
      undefined,
      undefined,
    ]);
  });

  it('keep a maths problem from being generated again', async () => {
    const problems = [triangle(9, 12).replace(/ = /g, '=')];
    const run = await service.client.runs.wait(await start({ pipeline: 'math', problems, model: 'none', bank: 'old' }));
    expect(run).toMatchObject({
      delivered: 0,
      shortfalls: [{ reason: expect.stringMatching(/has this problem already, as .*sum/) }],
    });
  });
});
