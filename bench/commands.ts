// How quickly the command line starts, and how much memory its processes take. Linux only. The model is scripted.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../adapters/package-root.js';
import { scriptedReplies } from '../test/scripted-model/script.js';
import { startScriptedModel } from '../test/scripted-model/server.js';

type Measure = 'Pss' | 'Rss';

const ROUNDS = 3;
const folder = mkdtempSync(join(tmpdir(), 'itemwright-bench-'));
const usual = scriptedReplies();
let firstCallAt: number | undefined;
const model = await startScriptedModel({
  respond(request) {
    firstCallAt ??= performance.now();
    return usual(request);
  },
});
const env = { ...process.env, ...model.env, ITEMWRIGHT_HOME: folder, ITEMWRIGHT_MODEL: 'openai:scripted' };

function procFile(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** The memory of a process and all below it, but for the Temporal server. `Pss` counts a shared page once, and `Rss` each time. */
function residentMegabytes(pid: string, measure: Measure): number {
  const statuses = readdirSync('/proc')
    .filter((entry) => /^\d+$/.test(entry))
    .map((id) => ({ id, status: procFile(id, 'status') }));
  const below = (parent: string): number =>
    statuses
      .filter(({ id, status }) => id === parent && !/^Name:\s+temporal$/m.test(status))
      .map(({ id }) => Number(procFile(id, 'smaps_rollup').match(`\n${measure}:\\s+(\\d+)`)?.[1] ?? 0) / 1024)
      .concat(statuses.filter(({ status }) => status.includes(`\nPPid:\t${parent}\n`)).map(({ id }) => below(id)))
      .reduce((sum, megabytes) => sum + megabytes, 0);
  return below(pid);
}

async function run(
  args: string[],
  measure?: Measure,
): Promise<Record<'totalMs' | 'firstCallMs' | 'peakMegabytes', number>> {
  firstCallAt = undefined;
  const started = performance.now();
  const child = spawn(process.execPath, [packagePath('bin', 'itemwright.js'), ...args], {
    env,
    cwd: folder,
    stdio: 'ignore',
  });
  let peakMegabytes = 0;
  const watch = setInterval(() => {
    if (measure) peakMegabytes = Math.max(peakMegabytes, residentMegabytes(`${child.pid}`, measure));
  }, 100);
  const [status] = await once(child, 'exit');
  clearInterval(watch);
  if (status !== 0) throw new Error(`itemwright ${args.join(' ')} exited with ${status}.`);
  return { totalMs: performance.now() - started, firstCallMs: (firstCallAt ?? Number.NaN) - started, peakMegabytes };
}

async function medianSeconds(args: string[], field: 'totalMs' | 'firstCallMs'): Promise<string> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) times.push((await run(args))[field]);
  return `${((times.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)] ?? 0) / 1000).toFixed(2)} s`;
}

// The first run installs the tools.
await run(['demo']);
const passage = packagePath('examples', 'sea-otters.txt');
const reading = ['generate', 'reading', passage, '--text-based', '1', '--inferential', '1', '--main-idea', '1'];
const math = ['generate', 'math', packagePath('examples', 'problems.txt')];
console.log(`--help: ${await medianSeconds(['--help'], 'totalMs')}`);
console.log(`Reading, to the first model call: ${await medianSeconds(reading, 'firstCallMs')}`);
console.log(`Maths, to the first model call: ${await medianSeconds(math, 'firstCallMs')}`);
for (const measure of ['Pss', 'Rss'] as const) {
  console.log(`Peak memory of the demo, ${measure}: ${Math.round((await run(['demo'], measure)).peakMegabytes)} MB`);
}
await model.close();
rmSync(folder, { recursive: true });
