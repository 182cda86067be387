// Time and peak memory to read a text, and ten copies of it, each in a new process.
// Usage: npm run bench -- extract BOOK.txt
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readDocument } from '../adapters/readers/index.js';

interface Measurement {
  sentences: number;
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

async function measure(name: string, copies: number): Promise<Measurement> {
  const [startedAt, cpuAtStart] = [performance.now(), process.cpuUsage()];
  const bytes = Buffer.concat(Array.from({ length: copies }, () => readFileSync(name)));
  const { segments } = await readDocument({ name, bytes });
  const { user, system } = process.cpuUsage(cpuAtStart);
  return {
    sentences: segments.reduce((count, { sentences }) => count + sentences.length, 0),
    seconds: Math.round(performance.now() - startedAt) / 1000,
    cpuSeconds: Math.round((user + system) / 1000) / 1000,
    peakMegabytes: Math.round(process.resourceUsage().maxRSS / 1024),
  };
}

const script = fileURLToPath(import.meta.url);
const [path, copies] = process.argv.slice(2);
if (path === undefined) throw new Error('Give the path of a long text.');

if (copies) {
  console.log(JSON.stringify(await measure(path, Number(copies))));
} else {
  const inNewProcess = (count: number): Measurement =>
    JSON.parse(execFileSync(process.execPath, [...process.execArgv, script, path, `${count}`], { encoding: 'utf8' }));
  const [once, tenTimes] = [inNewProcess(1), inNewProcess(10)];
  console.table({ once, 'ten times': tenTimes });
  console.log(`Ten times the text takes ${(tenTimes.seconds / once.seconds).toFixed(1)} times as long.`);
}
