// npm run bench -- assembly [ITEMS]: five forms of 40 from a large bank, through the API, checked by independent code.
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { readSettings } from '../adapters/settings.js';
import { localClient } from '../cli/with-client.js';
import { Machine } from '../services/machine.js';
import { brokenRules, madeUpBank, storeBank, TOPICS, worstSpread } from '../test/assembly/made-up-bank.js';

const size = Number(process.argv[2] ?? 10_000);
const [FORMS, EACH] = [5, 10];
const sections = TOPICS.map((topic) => ({ count: EACH, tags: { topic } }));
const rows = [];

for (const isCalibrated of [false, true]) {
  const home = mkdtempSync(join(tmpdir(), 'itemwright-bench-'));
  const items = madeUpBank(size).map((item, index) => ({
    ...item,
    parameters: isCalibrated ? item.parameters : undefined,
    bar: index % 97 === 0 ? ('suspect' as const) : undefined,
  }));
  const byId = new Map(items.map((item) => [item.id, item]));
  await storeBank(join(home, 'itemwright.db'), 'bench', items);
  const machine = new Machine(readSettings({ ...process.env, ITEMWRIGHT_HOME: home }), console.error);
  const client = await localClient(machine);
  await client.tests.list();

  for (const [seed, aims] of [{ anchors: 0 }, { anchors: 4, difficulty: 0.55 }].entries()) {
    const [delay, started, cpu] = [monitorEventLoopDelay(), performance.now(), process.cpuUsage()];
    delay.enable();
    const blueprint = { forms: FORMS, sections, seed, ...aims };
    const test = await client.tests.assemble({ name: `test ${seed}`, bank: 'bench', blueprint });
    const [seconds, { user, system }] = [(performance.now() - started) / 1000, process.cpuUsage(cpu)];
    delay.disable();
    const forms = test.forms.map((form) => form.items.flatMap((id) => byId.get(id) ?? []));
    const broken = brokenRules(forms, EACH, aims.anchors);
    const spread = isCalibrated ? worstSpread(forms) : undefined;
    if (broken.length > 0 || (spread ?? 0) > 0.05) process.exitCode = 1;
    rows.push({
      ...{ isCalibrated, ...aims, seconds: seconds.toFixed(2), cpuSeconds: ((user + system) / 1e6).toFixed(2) },
      longestStallMs: Math.round(delay.max / 1e6),
      right: test.forms.map(({ expectedShare }) => expectedShare?.toFixed(2)).join(' '),
      information: spread && `${(100 * spread).toFixed(1)}%`,
      broken: broken.join(', '),
    });
  }
  await machine.stop();
  rmSync(home, { recursive: true });
}
console.table(rows);
console.log(`${size} items, load ${loadavg()[0]?.toFixed(1)}`);
