// The real API and a worker in the test's own process, on a workshop's Temporal server and store.
import { afterAll, beforeAll } from 'vitest';
import { type Client, createClient, type Role } from '../../client/index.js';
import { type RunningApi, startApi } from '../../services/api/start.js';
import type { Workshop } from './workshop.js';

export const TOKENS: Record<Role, string> = {
  read: 'token-of-the-reader',
  review: 'token-of-the-reviewer',
  admin: 'token-of-the-operator',
};

/** Make it right after its workshop. With `tokens`, the callers are named reader, reviewer and operator. */
export class Service {
  url = '';
  /** An admin's. */
  client!: Client;

  constructor(
    private readonly workshop: Workshop,
    private readonly options: { tokens?: boolean; worker?: boolean } = {},
  ) {
    let api: RunningApi | undefined;
    beforeAll(async () => {
      const { machine, env } = workshop;
      if (options.tokens)
        env.ITEMWRIGHT_API_TOKENS = `reader:read:${TOKENS.read},reviewer:review:${TOKENS.review},operator:admin:${TOKENS.admin}`;
      await machine.store();
      if (options.worker !== false) await machine.work(machine.settings.taskQueue);
      api = await startApi(machine, { port: 0, mode: 'together' });
      this.url = api.url;
      this.client = this.as('admin');
    });
    afterAll(() => api?.stop());
  }

  as(role: Role): Client {
    return createClient({ url: this.url, token: this.options.tokens ? TOKENS[role] : undefined });
  }

  /** For `workshop.run(args, service.env())`, which then works against this server and has no data of its own. */
  env(role: Role = 'admin'): Record<string, string> {
    return { ITEMWRIGHT_SERVER: this.url, ITEMWRIGHT_TOKEN: TOKENS[role], ITEMWRIGHT_HOME: '/dev/null/none' };
  }

  /** `generate` against this server, which spares a test the seconds that a worker takes to start. */
  generate(args: string[]) {
    return this.workshop.generate(args, this.env());
  }

  /** A raw request as an admin. A plain object goes as JSON. */
  request(method: string, path: string, body?: unknown, headers: Record<string, string> = {}): Promise<Response> {
    const isJson = body?.constructor === Object;
    return fetch(this.url + path, {
      method,
      body: isJson ? JSON.stringify(body) : (body as string | undefined),
      headers: {
        authorization: `Bearer ${TOKENS.admin}`,
        ...(isJson && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
  }
}
