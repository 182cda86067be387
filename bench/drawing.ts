// npm run bench -- drawing [GEOMETRY3K.jsonl] [--sheet FILE.png] [--seed N]
// How often the built-in drawing passes the audit, and how often the audit catches a planted fault.
// Everything is rendered in the sandbox. The contact sheet needs ImageMagick's `montage`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createSandboxClient, type Sandbox } from '../adapters/sandbox/client.js';
import { auditDrawing } from '../domain/maths/topics/plane/audit/audit.js';
import { builtInDrawing } from '../domain/maths/topics/plane/drawing/built-in.js';
import { seededRandom } from '../domain/random.js';
import { startEmbeddedSandbox } from '../services/embedded/sandbox.js';
import { FAULTS } from './drawing/faults.js';
import { geometry3kProblems, ownProblems, type SolvedProblem } from './drawing/solved-problems.js';
import { tools } from './sandbox/setup.js';

const SHEET_FIGURES = 60;
const TARGET = 0.95;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { sheet: { type: 'string' }, seed: { type: 'string', default: '0' } },
});
const sets = { own: ownProblems(), Geometry3K: positionals.flatMap(geometry3kProblems) };
const tallies = new Map<string, { good: number; all: number }>();
const pictures = new Map<SolvedProblem, string>();

function tally(row: string, isGood: boolean): void {
  const { good, all } = tallies.get(row) ?? { good: 0, all: 0 };
  tallies.set(row, { good: good + Number(isGood), all: all + 1 });
}

async function examine(sandbox: Sandbox, set: string, problem: SolvedProblem): Promise<void> {
  const { name, solved, answer } = problem;
  const audited = async (code: string) => {
    const result = await sandbox.render({ code });
    if (!result.ok) throw new Error(`${name} did not render: ${result.error.message}`);
    return { png: result.png, findings: auditDrawing(solved, answer, result.scene) };
  };
  const { code } = builtInDrawing(solved);
  const { png, findings } = await audited(code);
  pictures.set(problem, png);
  tally(`Built-in drawing passes: ${set}`, findings.length === 0);
  for (const { message } of findings) console.error(`${name} fails: ${message}`);
  if (findings.length > 0) return;
  for (const [fault, { rules, plant }] of Object.entries(FAULTS)) {
    const faulty = plant({ solved, answer, code }, seededRandom(options.seed, name, fault));
    if (!faulty) continue;
    const isCaught = (await audited(faulty)).findings.some(({ rule }) => rules.includes(rule));
    tally(`Caught: ${fault}`, isCaught);
    tally('Caught: all faults', isCaught);
    if (!isCaught) console.error(`${name}: missed the ${fault}`);
  }
}

function spread<T>(values: T[], count: number): T[] {
  return values.filter((_, index) => (index * count) % values.length < count);
}

function writeSheet(path: string): void {
  const borrowed = spread(sets.Geometry3K, SHEET_FIGURES / 3);
  const folder = mkdtempSync(join(tmpdir(), 'itemwright-sheet-'));
  try {
    const files = [...spread(sets.own, SHEET_FIGURES - borrowed.length), ...borrowed].map((problem, index) => {
      const file = join(folder, `${index}.png`);
      writeFileSync(file, pictures.get(problem) ?? '', 'base64');
      return file;
    });
    execFileSync('montage', [...files, '-tile', '6x', '-geometry', '490x385+3+3', '-background', 'gray', path]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const service = await startEmbeddedSandbox(tools, { workers: 2 });
try {
  const sandbox = createSandboxClient(service);
  for (const [set, problems] of Object.entries(sets)) {
    const queue = problems.values();
    const work = async (): Promise<void> => {
      for (const problem of queue) await examine(sandbox, set, problem);
    };
    await Promise.all([work(), work()]);
  }
} finally {
  await service.stop();
}
if (options.sheet) writeSheet(options.sheet);
for (const [row, { good, all }] of [...tallies].sort(([a], [b]) => a.localeCompare(b))) {
  console.log(`${row.padEnd(38)} ${good} of ${all} (${((100 * good) / all).toFixed(1)}%)`);
  if (good < TARGET * all) process.exitCode = 1;
}
