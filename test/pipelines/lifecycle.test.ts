import { execFileSync } from 'node:child_process';
import { describe, expect, it, vi } from 'vitest';
import { faults } from '../scripted-model/server.js';
import { counts, passage, Workshop } from '../support/workshop.js';

const shop = new Workshop();
const PATIENTLY = { timeout: 100_000, interval: 100 };

function ourProcesses(): string[] {
  return execFileSync('ps', ['-eo', 'args'], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.includes(shop.home));
}

/** Starts a run of two questions, and returns once both are written and their review hangs. */
async function stuckRun(name: string) {
  const args = ['generate', 'reading', shop.file(`${name}.txt`, passage(12, name)), ...counts(2)];
  shop.script({ review: () => faults.hang() });
  const command = shop.start(args);
  await vi.waitFor(() => expect(shop.requests('review')).toHaveLength(1), PATIENTLY);
  const [, run, ui] = command.output.stderr.match(/Started (\S+): (http:\/\/127\.0\.0\.1:\d+)/)!;
  return { ...command, args, run: run!, ui: ui! };
}

describe('the embedded server', () => {
  it.each(['SIGINT', 'SIGKILL'] as const)(
    'leaves no process after %s, and the same command resumes without paying twice',
    async (signal) => {
      const { child, finished, args, run } = await stuckRun(signal);
      expect(ourProcesses()).not.toEqual([]);
      child.kill(signal);
      expect((await finished).status).toBe(signal === 'SIGINT' ? 130 : null);
      await vi.waitFor(() => expect(ourProcesses()).toEqual([]), PATIENTLY);

      shop.script({});
      expect(await shop.json(args)).toMatchObject({ status: 0, run, delivered: 2 });
      expect(shop.requests().map(({ schemaName }) => schemaName)).toEqual(['review']);
    },
  );

  it('is shared by commands that run at once, serves its UI, and lets one of them cancel another', async () => {
    const stuck = await stuckRun('shared');
    expect((await fetch(stuck.ui)).status).toBe(200);
    shop.script({});
    const other = await shop.generate(['reading', shop.file('other.txt', passage(8, 'other')), ...counts(1)]);
    expect(other.status).toBe(0);
    expect(other.stderr).toContain(stuck.ui);

    expect((await shop.run(['runs', 'cancel', stuck.run])).stdout).toContain('is cancelled');
    expect(await stuck.finished).toMatchObject({ status: 1, stderr: expect.stringMatching(/cancelled/i) });
    const { runs } = await shop.json<{ runs: object[] }>(['runs']);
    expect(runs.slice(0, 2)).toMatchObject([
      { status: 'finished', delivered: 1 },
      { status: 'cancelled', delivered: 0 },
    ]);
    await vi.waitFor(() => expect(ourProcesses()).toEqual([]), PATIENTLY);
  });
});
