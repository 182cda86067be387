// npm run bench -- export [ITEMS] [FORMAT...]: the whole command's time and peak memory, for each format.

import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DIRECT_AGENTS } from '../activities/direct.js';
import { FORMATS } from '../adapters/exporters/formats/index.js';
import { packagePath } from '../adapters/package-root.js';
import { openStore } from '../adapters/store/store.js';
import { seededRandom } from '../domain/random.js';
import { importBank } from '../operations/import-bank.js';

const [size = '10000', ...named] = process.argv.slice(2);
const FIGURE_BYTES = 30_000;
/** The header of a 900 by 700 PNG. No exporter reads further, and noise compresses as little as real pixels. */
const PNG_START = Buffer.from('89504e470d0a1a0a0000000d4948445200000384000002bc', 'hex');
// On Linux a child starts with its parent's `maxRSS`, so its own peak is read from /proc.
const REPORT_USAGE = `import { existsSync, readFileSync } from 'node:fs';
process.on('exit', () => {
  const usage = process.resourceUsage();
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  console.log(JSON.stringify({ ...usage, maxRSS: Number(/VmHWM:\\s*(\\d+)/.exec(status)?.[1] ?? usage.maxRSS) }));
});`;

const random = seededRandom('export');
const vocabulary = Array.from({ length: 5000 }, () => Math.floor(random() * 36 ** 6).toString(36));
const words = (count: number): string =>
  Array.from({ length: count }, () => vocabulary[Math.floor(random() * vocabulary.length)]).join(' ');
const passages = Array.from({ length: Math.ceil(Number(size) / 10) }, () => `${words(200)}.\n\n${words(200)}.`);

/** Seven in ten are reading items on a 400-word passage. The others are maths, each with its own figure. */
function row(index: number): object {
  const common = { id: `item-${index}`, stem: `${words(20)}?`, explanation: words(40) };
  const options = Array.from({ length: 4 }, () => ({ text: words(8), feedback: words(15) }));
  if (index % 10 < 7)
    return { ...common, kind: 'reading', options, key: index % 4, passage: passages[Math.floor(index / 10)] };
  const key = { type: 'number', value: index / 4, text: `${index / 4}` };
  return { ...common, kind: 'math', options: [], key, figure: { path: 'figure.png', alt: words(30) } };
}

const home = mkdtempSync(join(tmpdir(), 'itemwright-bench-'));
try {
  const store = await openStore(join(home, 'itemwright.db'));
  const lines = Array.from({ length: Number(size) }, (_, index) => JSON.stringify(row(index)));
  const started = performance.now();
  await importBank(
    { store: async () => store, agents: DIRECT_AGENTS },
    { name: 'bench.jsonl', bytes: Buffer.from(lines.join('\n')) },
    'bench',
    {
      beside: () => Buffer.concat([PNG_START, randomBytes(FIGURE_BYTES)]),
    },
  );
  await store.close();
  console.log(`Imported ${size} items in ${((performance.now() - started) / 1000).toFixed(1)} s.`);

  const results: Record<string, object> = {};
  for (const format of named.length > 0 ? named : Object.keys(FORMATS)) {
    const out = join(home, 'out', 'bank');
    const command = [
      packagePath('bin', 'itemwright.js'),
      'export',
      '--bank',
      'bench',
      '--format',
      format,
      '--out',
      out,
      '--include-drafts',
    ];
    const start = performance.now();
    const printed = execFileSync(
      process.execPath,
      ['--import', `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`, ...command],
      {
        env: { ...process.env, ITEMWRIGHT_HOME: home },
        stdio: 'pipe',
        encoding: 'utf8',
      },
    );
    const usage: NodeJS.ResourceUsage = JSON.parse(printed.trim().split('\n').at(-1) ?? '');
    results[format] = {
      seconds: Math.round((performance.now() - start) / 100) / 10,
      'CPU seconds': Math.round((usage.userCPUTime + usage.systemCPUTime) / 1e5) / 10,
      'peak MB': Math.round(usage.maxRSS / 1024),
      'file MB': Math.round(statSync(out).size / 2 ** 20),
    };
    rmSync(join(home, 'out'), { recursive: true });
  }
  console.table(results);
} finally {
  rmSync(home, { recursive: true, force: true });
}
