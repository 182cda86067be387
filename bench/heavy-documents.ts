// What one heavy file does to `serve`: its health checks, and its memory with all its children. Linux only.
// Usage: npm run bench -- heavy-documents [DOCUMENT...]
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, openAsBlob, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { strToU8, zipSync } from 'fflate';
import { createClient } from '../client/index.js';
import { passage, scriptedReplies } from '../test/scripted-model/script.js';
import { startScriptedModel } from '../test/scripted-model/server.js';
import { freePort } from '../test/support/free-port.js';
import { cleanEnvironment, end, serve } from './batch/service.js';

const folder = mkdtempSync(join(tmpdir(), 'itemwright-bench-'));

function write(name: string, content: Uint8Array | string): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function docxOf(paragraphs: number): Uint8Array {
  const body = '<w:p><w:r><w:t>A line.</w:t></w:r></w:p>'.repeat(paragraphs);
  const namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  return zipSync({ 'word/document.xml': strToU8(`<w:document ${namespace}><w:body>${body}</w:body></w:document>`) });
}

/** Resident, so a page that two processes share counts twice. */
function megabytesOf(pid: string): number {
  try {
    const own = Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmRSS:\s+(\d+)/)?.[1] ?? 0) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    return children.reduce((sum, child) => sum + megabytesOf(child), own);
  } catch {
    return 0;
  }
}

const given = process.argv.slice(2);
const manyLines = write('800000-lines.txt', 'A line here.\n\n'.repeat(800_000));
const documents = given.length
  ? given
  : [write('800000-paragraphs.docx', docxOf(800_000)), write('90000-paragraphs.docx', docxOf(90_000)), manyLines];
const large = write('100-MB.pdf', randomBytes(100 * 2 ** 20));

const model = await startScriptedModel({ respond: scriptedReplies() });
const env = { ...cleanEnvironment(), ...model.env, ITEMWRIGHT_HOME: folder, ITEMWRIGHT_MODEL: 'openai:scripted' };
const port = await freePort();
const url = `http://127.0.0.1:${port}`;
const service = await serve(['--port', `${port}`], env, join(folder, 'log'));
const client = createClient({ url });
const rows: Record<string, object> = {};

async function measure(name: string, work: () => Promise<string>): Promise<void> {
  const [started, beforeMB] = [performance.now(), Math.round(megabytesOf(`${service.pid}`))];
  let [working, slowestHealthMs, peakMB] = [true, 0, 0];
  const outcome = work()
    .catch((error: Error) => error.message)
    .finally(() => (working = false));
  while (working) {
    const asked = performance.now();
    await (await fetch(`${url}/healthz`)).text();
    slowestHealthMs = Math.max(slowestHealthMs, Math.round(performance.now() - asked));
    peakMB = Math.max(peakMB, Math.round(megabytesOf(`${service.pid}`)));
    await sleep(10);
  }
  const seconds = Math.round((performance.now() - started) / 100) / 10;
  rows[name] = { seconds, slowestHealthMs, beforeMB, peakMB, outcome: (await outcome).slice(0, 80) };
}

async function upload(path: string, name = basename(path)): Promise<string> {
  const response = await fetch(`${url}/v1/sources?name=${name}`, { method: 'POST', body: await openAsBlob(path) });
  return ((await response.json()) as { sources: [{ id: string }] }).sources[0].id;
}

const requestFor = (id: string) => ({ pipeline: 'reading' as const, sources: [id], counts: { 'text-based': 1 } });

async function run(id: string): Promise<string> {
  const { id: runId } = await client.runs.start(requestFor(id));
  let report = await client.runs.get(runId);
  while (report.status === 'running') report = await sleep(100).then(() => client.runs.get(runId));
  return report.shortfalls[0]?.reason ?? `${report.delivered} delivered`;
}

try {
  await measure('a chapter', async () => run(await upload(write('chapter.txt', passage(100)))));
  for (const path of documents) {
    const id = await upload(path);
    await measure(`${basename(path)}: estimate`, async () => {
      const { warnings, calls } = await client.runs.estimate(requestFor(id));
      return warnings[0] ?? `${calls} calls`;
    });
    await measure(`${basename(path)}: run`, () => run(id));
  }
  await measure('an upload of 100 MB', () => upload(large).then(() => 'stored'));
  await measure('a run on it', async () => run(await upload(large)));
  console.table(rows);

  await client.runs.start(requestFor(await upload(manyLines, 'again.txt')));
  await sleep(1500);
  const signalled = performance.now();
  service.kill('SIGTERM');
  await once(service, 'exit');
  console.log(`SIGTERM during a reading ended serve in ${Math.round(performance.now() - signalled)} ms.`);
} finally {
  await end(service);
  await model.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}
