import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_LOCAL_NAME } from '../../adapters/models/local/model-source.js';
import { localFiles } from '../../services/embedded/local-model/index.js';
import { runtimeFor } from '../../services/embedded/local-model/runtime.js';
import { installOnce } from '../../services/embedded/tools/install-once.js';
import { temporaryDirectory } from './fixtures.js';
import { serveOnLoopback } from './loopback.js';

const FALLBACK = 'HuggingFaceTB/SmolLM3-3B';
const WEIGHTS = Buffer.from(Array.from({ length: 50_000 }, (_, index) => (index * index) % 251));
const FILES = ['m-F16.gguf', 'mmproj-Q4_K_M.gguf', 'm-Q8_0.gguf', 'm-Q4_K_M.gguf'];

/** A hub that serves one repository, and a cache that already holds the runtime. */
async function setUp(repository: string) {
  const behaviour = { stopAtByte: Infinity, ignoresRange: false, damaged: false };
  const downloads: { path: string; headers: IncomingHttpHeaders }[] = [];
  const hub = await serveOnLoopback(({ url: path = '', headers }, response) => {
    if (path === `/api/models/${repository}/tree/main`) {
      const lfs = { oid: createHash('sha256').update(WEIGHTS).digest('hex') };
      return response.end(JSON.stringify(FILES.map((path) => ({ type: 'file', path, size: 50_000, oid: '0', lfs }))));
    }
    if (!path.startsWith(`/${repository}/resolve/main/`)) return response.writeHead(403).end();
    downloads.push({ path, headers });
    const first = behaviour.ignoresRange ? 0 : Number(/\d+/.exec(headers.range ?? '0'));
    const body = behaviour.damaged ? Buffer.from(WEIGHTS).reverse() : WEIGHTS;
    return response.writeHead(first > 0 ? 206 : 200).end(body.subarray(first, behaviour.stopAtByte));
  });
  const notices: string[] = [];
  const tools = { cacheDirectory: temporaryDirectory(), notify: (line: string) => void notices.push(line) };
  const env = { HF_ENDPOINT: hub.url, HF_TOKEN: 'dummy-token' };
  await installOnce((await runtimeFor(tools, env)).directory, async () => {});
  return { hub, behaviour, downloads, notices, tools, env, fetchFiles: (name: string) => localFiles(tools, env)(name) };
}

test('calls at the same time share one announced download of the four-bit file, which then works offline', async () => {
  const { hub, downloads, notices, tools, env, fetchFiles } = await setUp(DEFAULT_LOCAL_NAME);
  const shared = localFiles(tools, env);
  const [files] = await Promise.all([shared, shared, fetchFiles].map((fetchBy) => fetchBy(DEFAULT_LOCAL_NAME)));
  expect(readFileSync(files!.weightsFile).equals(WEIGHTS)).toBe(true);
  expect(notices).toEqual([`Downloading ${DEFAULT_LOCAL_NAME} (1 MB), once.`]);
  expect(downloads).toMatchObject([
    { path: `/${DEFAULT_LOCAL_NAME}/resolve/main/m-Q4_K_M.gguf`, headers: { authorization: 'Bearer dummy-token' } },
  ]);
  await hub.close();
  expect(await fetchFiles(DEFAULT_LOCAL_NAME)).toEqual(files);
});

test.each([false, true])('a broken download is finished by the next run (Range ignored: %s)', async (ignoresRange) => {
  const { behaviour, downloads, fetchFiles } = await setUp('owner/model');
  behaviour.stopAtByte = 20_000;
  await expect(fetchFiles('owner/model')).rejects.toThrow('resume');
  Object.assign(behaviour, { stopAtByte: Infinity, ignoresRange });
  const { weightsFile } = await fetchFiles('owner/model');
  expect(downloads.at(-1)!.headers.range).toBe('bytes=20000-');
  expect(readFileSync(weightsFile).equals(WEIGHTS)).toBe(true);
});

test('a damaged download is thrown away, and the next call starts afresh', async () => {
  const { behaviour, tools, env } = await setUp('owner/model');
  const fetchFiles = localFiles(tools, env);
  behaviour.damaged = true;
  await expect(fetchFiles('owner/model')).rejects.toThrow('wrong checksum');
  behaviour.damaged = false;
  expect(readFileSync((await fetchFiles('owner/model')).weightsFile).equals(WEIGHTS)).toBe(true);
});

test('where the hub refuses the default, the user is told and the fallback is used, offline too', async () => {
  const { hub, notices, fetchFiles } = await setUp(FALLBACK);
  expect(await fetchFiles(DEFAULT_LOCAL_NAME)).toMatchObject({ name: FALLBACK });
  expect(notices[0]).toMatch(/does not serve Qwen.*SmolLM3-3B is used/);
  await hub.close();
  expect(await fetchFiles(DEFAULT_LOCAL_NAME)).toMatchObject({ name: FALLBACK });
});

test('any other name has no fallback, and an unreachable hub is named', async () => {
  const { hub, downloads, fetchFiles } = await setUp(FALLBACK);
  await expect(fetchFiles('owner/mistyped')).rejects.toMatchObject({ kind: 'unknown-model' });
  await expect(fetchFiles(`${FALLBACK}/missing.gguf`)).rejects.toThrow('has no missing.gguf');
  await hub.close();
  await expect(fetchFiles(DEFAULT_LOCAL_NAME)).rejects.toThrow(`Cannot reach the model hub at ${hub.url}`);
  expect(downloads).toEqual([]);
});

test('a name can pick one file of a repository, or be a path', async () => {
  const { downloads, tools, fetchFiles } = await setUp('owner/model');
  await fetchFiles('owner/model/m-Q8_0.gguf');
  const folder = join(tools.cacheDirectory, 'mine');
  mkdirSync(folder);
  writeFileSync(join(folder, 'mine.gguf'), 'GGUF');
  expect(await fetchFiles(join(folder, 'mine.gguf'))).toMatchObject({ weightsFile: join(folder, 'mine.gguf') });
  await expect(fetchFiles(folder)).rejects.toThrow('does not hold safetensors');
  expect(downloads).toMatchObject([{ path: '/owner/model/resolve/main/m-Q8_0.gguf' }]);
});
