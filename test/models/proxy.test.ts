import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import type { Environment, Model } from '../../adapters/models/model.js';
import { proxyFor } from '../../adapters/models/network.js';
import { createHub } from '../../services/embedded/local-model/hub.js';
import { type ScriptedModel, startScriptedModel } from '../scripted-model/server.js';
import { freePort } from '../support/free-port.js';
import { modelWithoutDownloads, NEVER, requestFor } from './fixtures.js';

let server: ScriptedModel;
beforeAll(async () => {
  server = await startScriptedModel({ respond: () => ({}) });
});
afterAll(() => server.close());

/** Whatever host is asked for, its tunnels lead to the scripted server. It wants a password. */
async function startProxy(): Promise<{ host: string; asked: string[] }> {
  const asked: string[] = [];
  const sockets: Duplex[] = [];
  const proxy = createServer().on('connect', ({ url = '', headers }, socket) => {
    asked.push(url);
    sockets.push(socket.on('error', () => {}));
    if (headers['proxy-authorization'] !== `Basic ${btoa('ana:s@cret')}`) return socket.end('HTTP/1.1 407 No\r\n\r\n');
    const onward = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
    sockets.push(onward);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(onward).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  });
  return { host: `127.0.0.1:${(proxy.address() as AddressInfo).port}`, asked };
}

function open(name: string, url: string, env: Environment): Model {
  const model = modelWithoutDownloads(name, {
    ...server.env,
    OPENAI_BASE_URL: `${url}/v1`,
    ANTHROPIC_BASE_URL: url,
    ...env,
  });
  onTestFinished(() => model.close());
  return model;
}

const ask = (model: Model) => model.complete(requestFor(z.object({})), NEVER);

test.each(['openai:any', 'anthropic:any'])('%s is checked and called through the proxy', async (name) => {
  const { host, asked } = await startProxy();
  const model = open(name, 'http://models.test', { HTTP_PROXY: `http://ana:s%40cret@${host}` });
  await model.check();
  expect((await ask(model)).text).toBe('{}');
  expect(asked).toEqual(['models.test:80']);
});

test('HTTPS_PROXY takes https, and its refusal is named without the password', async () => {
  const { host, asked } = await startProxy();
  const env = { HTTPS_PROXY: `http://ana:wrong-secret@${host}`, HF_ENDPOINT: 'https://hub.test' };
  const error = await ask(open('openai:any', 'https://models.test', env)).catch((thrown) => thrown);
  expect(error).toMatchObject({ kind: 'unreachable', message: expect.stringMatching(/407.*HTTPS_PROXY/) });
  expect(error.message).not.toContain('wrong-secret');
  await expect(createHub(env).list('some/model')).rejects.toThrow('407');
  expect(asked).toEqual(['models.test:443', 'hub.test:443']);
});

test('a proxy that is down is named before the run, and is not in the way of a server on this machine', async () => {
  const down = `127.0.0.1:${await freePort()}`;
  const env = { https_proxy: down, http_proxy: down };
  await expect(open('openai:any', 'https://models.test', env).check()).rejects.toThrow(/the proxy at .*https_proxy/);
  expect((await ask(open('openai:any', server.url, env))).text).toBe('{}');
});

test.each([
  ['*', false],
  ['other.test, MODELS.test', false],
  ['.models.test', false],
  ['*.models.test', false],
  ['api.models.test:443', false],
  ['api.models.test:8443', true],
  ['els.test', true],
  ['', true],
])('with NO_PROXY=%s, api.models.test goes through the proxy: %s', (NO_PROXY, proxied) => {
  expect(Boolean(proxyFor(new URL('https://api.models.test'), { HTTPS_PROXY: 'proxy.test:1', NO_PROXY }))).toBe(
    proxied,
  );
});
