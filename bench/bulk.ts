// npm run bench -- bulk [ITEMS] [--problems] [--command FILE]. Linux only.
// `generate math` from a new home, until its folder is written. With --problems the items are plain problems, which
// an older version's command can make too.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { ItemRecord } from '../adapters/exporters/item-record.js';
import { packagePath } from '../adapters/package-root.js';
import { cleanEnvironment, cpuSeconds } from './batch/service.js';

const TARGET = { perSecond: 40, kilobytes: 25 };
const POLL_MS = 250;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { problems: { type: 'boolean' }, command: { type: 'string', default: packagePath('bin', 'itemwright.js') } },
});
const count = Number(positionals[0] ?? 2000);
const folder = mkdtempSync(join(tmpdir(), 'itemwright-bench-'));
const home = join(folder, 'home');

/** The server is no child of the command's, so it is watched while it lasts. */
async function serverSeconds(isOver: () => boolean): Promise<number> {
  const seconds = new Map<string, number>();
  for (let found = true; found || !isOver(); await sleep(POLL_MS)) {
    found = false;
    for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
      try {
        if (!readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(home)) continue;
        seconds.set(pid, cpuSeconds(pid, 'own'));
        found = true;
      } catch {
        // It has just ended.
      }
    }
  }
  return [...seconds.values()].reduce((sum, own) => sum + own, 0);
}

function bytesIn(path: string): number {
  const info = statSync(path);
  return info.isDirectory() ? readdirSync(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0) : info.size;
}

function problemsFile(): string[] {
  const rows = Array.from({ length: count }, (_, index) => {
    const [a, b] = [3 + (index % 40), 3 + (index % 40) + 1 + Math.floor(index / 40)];
    return JSON.stringify({ problem: `In triangle ABC, ∠C = 90°, AC = ${a} and BC = ${b}. Find AB.` });
  });
  writeFileSync(join(folder, 'problems.jsonl'), rows.join('\n'));
  return ['problems.jsonl', '--model', 'none'];
}

const asked = options.problems ? problemsFile() : ['--count', `${count}`];
const [started, cpuBefore] = [performance.now(), cpuSeconds('self', 'children')];
const command = spawn(process.execPath, [options.command, 'generate', 'math', ...asked], {
  cwd: folder,
  env: { ...cleanEnvironment(), ITEMWRIGHT_HOME: home },
  stdio: ['ignore', 'ignore', 'inherit'],
});
const server = serverSeconds(() => command.exitCode !== null || command.signalCode !== null);
await once(command, 'exit');
const seconds = (performance.now() - started) / 1000;
const cpu = { command: cpuSeconds('self', 'children') - cpuBefore, server: await server };

const lines = readFileSync(join(folder, 'out', 'items.jsonl'), 'utf8')
  .trim()
  .split('\n');
const items = lines.map((line): ItemRecord => JSON.parse(line));
const distinct = new Set(items.map(({ stem, figure }) => `${stem} ${figure?.alt}`)).size;
const kilobytes = bytesIn(home) / 1000 / items.length;
const temporal = bytesIn(join(home, 'temporal')) / 1000 / items.length;
rmSync(folder, { recursive: true, force: true });

const each = (total: number): string => `${((1000 * total) / items.length).toFixed(1)} ms`;
const perSecond = items.length / seconds;
console.log(
  `${items.length} of ${count} items, ${distinct} distinct, ${items.filter(({ figure }) => figure).length} with figures`,
);
console.log(`${seconds.toFixed(1)} s: ${perSecond.toFixed(1)} a second, against at least ${TARGET.perSecond}`);
console.log(`CPU an item: ${each(cpu.command)} in the command, ${each(cpu.server)} in Temporal`);
console.log(
  `${kilobytes.toFixed(1)} KB an item, ${temporal.toFixed(1)} of them Temporal's, against at most ${TARGET.kilobytes}`,
);
if (distinct < count || perSecond < TARGET.perSecond || kilobytes > TARGET.kilobytes) process.exitCode = 1;
