import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Validator } from '@seriousme/openapi-schema-validator';
import { beforeAll, describe, expect, it } from 'vitest';
import { readSettings } from '../../adapters/settings.js';
import { readTokens } from '../../services/api/access.js';
import type { OpenApiDocument } from '../../services/api/openapi.js';
import { startApi } from '../../services/api/start.js';
import { Machine } from '../../services/machine.js';
import { Service, TOKENS } from '../support/service.js';
import { Workshop } from '../support/workshop.js';
import { expectProblem } from './problem.js';

const shop = new Workshop({ temporal: true, sandbox: true });
const service = new Service(shop, { tokens: true, worker: false });
let document: OpenApiDocument;
const operations = () =>
  Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
  );

beforeAll(async () => {
  document = (await (await fetch(`${service.url}/openapi.json`)).json()) as OpenApiDocument;
});

describe('the OpenAPI document', () => {
  it('is valid, and every reference in it resolves', async () => {
    const validator = new Validator();
    expect(await validator.validate(structuredClone(document) as never)).toEqual({ valid: true });
    const names = [...JSON.stringify(document).matchAll(/"\$ref":"#\/components\/schemas\/([^"]+)"/g)];
    expect(names.length).toBeGreaterThan(20);
    expect(names.map(([, name]) => name!).filter((name) => !document.components.schemas[name])).toEqual([]);
  });

  it('names and describes each operation, with its answer and its problems', () => {
    expect(new Set(operations().map(({ operationId }) => operationId)).size).toBe(operations().length);
    for (const { operationId, summary, responses, path } of operations()) {
      expect(operationId && summary, path).toBeTruthy();
      expect(Object.keys(responses), path).toEqual(expect.arrayContaining([expect.stringMatching(/^2/), 'default']));
    }
    expect(document.paths['/v1/runs']?.post?.parameters).toMatchObject([{ name: 'idempotency-key', in: 'header' }]);
    expect(document.paths['/v1/sources']?.post?.requestBody?.content).toHaveProperty(['multipart/form-data']);
  });
});

describe('with tokens', () => {
  it('every route under /v1 refuses a missing or unknown token, and a lesser role', async () => {
    const lesser = { read: undefined, review: TOKENS.read, admin: TOKENS.review };
    const guarded = operations().filter(({ path }) => path.startsWith('/v1/'));
    expect(guarded.length).toBeGreaterThan(15);
    for (const { method, path, 'x-role': role } of guarded) {
      const call = (token?: string) =>
        fetch(service.url + path.replace(/\{\w+\}/g, 'x'), {
          method,
          headers: token ? { authorization: `Bearer ${token}` } : {},
        });
      await expectProblem(call(), 401, 'Authorization');
      await expectProblem(call(`${TOKENS.admin}x`), 401, 'Authorization');
      expect(role === 'read', `${method} ${path}`).toBe(
        method === 'GET' ? path !== '/v1/webhooks' : /\/(?:export|export-report|test-substitutes)$/.test(path),
      );
      if (lesser[role!]) await expectProblem(call(lesser[role!]), 403, 'Authorization');
    }
  });

  it('a token names its caller, and is neither logged nor counted', async () => {
    expect((await service.as('review').status()).caller).toEqual({ name: 'reviewer', role: 'review' });
    await expectProblem(service.request('POST', `/v1/runs?token=${TOKENS.admin}`, {}), 400, 'pipeline');
    await expectProblem(fetch(`${service.url}/metrics`), 401);
    const metrics = await (await service.request('GET', '/metrics')).text();
    expect(metrics).toContain('_count{method="POST",route="/v1/runs",status="400"} 1');
    expect(metrics).toContain('itemwright_dependency_up{dependency="database"} 1');
    const log = readFileSync(join(shop.home, 'itemwright.log'), 'utf8');
    expect(log).toContain('"status":400,"caller":"operator"');
    expect(log + metrics).not.toContain('token-of');
  });

  it.each([
    ['a-secret-with-no-name', /Entry 1 .* NAME:ROLE:TOKEN/],
    ['ada:owner:a-secret-of-some-length', /ROLE is one of/],
    ['ada:read:a-secret', /under 16/],
    ['ada:read:a-secret-of-some-length,bo:admin:a-secret-of-some-length', /Entry 2 .* repeats/],
  ])('the setting %s is refused without being repeated', (ITEMWRIGHT_API_TOKENS, cause) => {
    expect(() => readTokens({ ITEMWRIGHT_API_TOKENS })).toThrow(cause);
    expect(() => readTokens({ ITEMWRIGHT_API_TOKENS })).not.toThrow(/secret/);
  });
});

describe('without tokens', () => {
  const machine = new Machine(readSettings({ ITEMWRIGHT_HOME: shop.home }), () => {});

  it('it will not listen beyond loopback', () =>
    expect(startApi(machine, { port: 0, host: '0.0.0.0', mode: 'apart' })).rejects.toThrow(/ITEMWRIGHT_API_TOKENS/));

  it('it answers only to loopback names and its own pages', async () => {
    const api = await startApi(machine, { port: 0, mode: 'apart' });
    const { port, host } = new URL(api.url);
    const status = async (headers: Record<string, string>) => {
      const [response] = await once(request(`${api.url}/v1/runs`, { headers, agent: false }).end(), 'response');
      return response.resume().statusCode;
    };
    try {
      for (const name of [host, `localhost:${port}`, `[::1]:${port}`])
        expect(await status({ host: name, origin: `http://${name}` })).toBe(200);
      for (const name of [`other.test:${port}`, '127.0.0.1.other.test', 'localhost.other.test'])
        expect(await status({ host: name })).toBe(403);
      for (const origin of ['http://other.test', 'null', 'http://127.0.0.1:1'])
        expect(await status({ origin })).toBe(403);
    } finally {
      await api.stop();
      await machine.stop();
    }
  });
});
