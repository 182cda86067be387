import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { Ledger, type Reservation, type Settlement } from '../../adapters/store/ledger.js';
import { Trail } from '../../adapters/store/trail.js';
import { surroundingsProblem } from '../../services/api/problems.js';
import { HeldReplies } from '../../services/worker/held-replies.js';
import { onSqlite } from '../store/databases.js';
import { addRun } from '../store/samples.js';

const usage = { input: 10, cachedInput: 0, output: 5 };
const call: Reservation = {
  id: 'a',
  callId: 'a',
  runId: 'a',
  scope: 'a/0',
  agent: 'planner',
  model: 'openai:m',
  most: usage,
};
const reply = { text: 'A long reply.\n'.repeat(5000), stop: 'complete', usage, model: call.model } as const;
const request = { system: 'S', prompt: 'Q', schema: { name: 'n', json: {} }, maxReplyTokens: 1, seed: 0 };
const settlement: Settlement = {
  state: 'answered',
  charge: { usage, cost: 1 },
  answer: { promptHash: 'h', request, reply },
};

onSqlite((databases) => {
  it('names a full disk, and the next worker stores the reply that arrived on it', async () => {
    const location = await databases.create();
    const home = dirname(location);
    await addRun(await databases.store(location), 'a');
    const database = await databases.database(location);
    const ledger = new Ledger(database);
    await ledger.admit(call, { concurrency: 1 }, { worker: 'first', rank: 1, sinceMs: 0 });
    const first = new HeldReplies(home);
    await first.makeRoom(1);

    // SQLite then fails as it does on a full disk.
    await sql`pragma max_page_count = 1`.execute(database);
    const error = await ledger.settle(call, settlement).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: 'DatabaseUnavailable', message: `The disk that holds ${home} is full.` });
    expect(await surroundingsProblem(error, home)).toMatchObject({ status: 507 });
    expect(await first.keep(call, settlement)).toBe(true);
    await first.close();

    await sql`pragma max_page_count = 1000000`.execute(database);
    await new HeldReplies(home).recover(ledger);
    expect(await new Trail(database).findReply(call.callId)).toEqual({ text: reply.text, stop: 'complete' });
    expect(await ledger.totals('a')).toMatchObject([{ state: 'answered', calls: 1, cost: 1 }]);
    expect(readdirSync(join(home, 'held-replies'))).toEqual([]);
  });
});
