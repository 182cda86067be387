import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { counts, passage, Workshop } from '../support/workshop.js';
import { type Gate, startGate } from './temporal-gate.js';

const shop = new Workshop({ temporal: true });
let gate: Gate;

beforeAll(async () => {
  gate = await startGate((await shop.machine.temporal()).connection.address!, shop.folder);
  return gate.close;
});
beforeEach(() => gate.calls.clear());

describe('a Temporal server behind TLS', () => {
  it.each([
    ['key', 'withKey'],
    ['certificate', 'withCertificate'],
  ] as const)('is sent the %s by the client and by the worker', async (pass, env) => {
    const run = await shop.generate(['reading', shop.file('a.txt', passage(8, pass)), ...counts(1)], gate.env[env]);

    expect(run).toMatchObject({ status: 0, delivered: 1 });
    const methods = ['StartWorkflowExecution', 'PollWorkflowTaskQueue', 'RespondActivityTaskCompleted'];
    expect([...gate.calls]).toEqual(expect.arrayContaining(methods.map((method) => `${pass} ${method}`)));
    expect([...gate.calls].filter((call) => !call.startsWith(pass))).toEqual([]);
  });

  it('is blamed for a wrong key, and is not sent the right one unless its certificate is trusted', async () => {
    const generate = ['generate', 'reading', shop.file('a.txt', passage(8)), ...counts(1)];
    const [wrongKey, untrusted] = await Promise.all([
      shop.run(generate, { ...gate.env.trusting, TEMPORAL_API_KEY: 'a-wrong-key' }),
      shop.run(generate, { ...gate.env.withKey, TEMPORAL_TLS_SERVER_CA_CERT_PATH: undefined }),
    ]);

    expect(wrongKey).toMatchObject({ status: 1, stderr: expect.stringContaining('TEMPORAL_API_KEY') });
    expect(wrongKey.stderr).not.toContain('a-wrong-key');
    expect(untrusted).toMatchObject({ status: 1, stderr: expect.stringContaining('trusts the certificate') });
    expect([...gate.calls]).toEqual(['refused GetSystemInfo']);
  });
});
