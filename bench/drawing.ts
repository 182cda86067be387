// npm run bench -- drawing [GEOMETRY3K.jsonl] [--seed N]
// How often the script that a model starts from passes the audit, and how often the audit catches a planted fault.
// Everything is rendered in the sandbox.
import { parseArgs } from 'node:util';
import { createSandboxClient, type Sandbox } from '../adapters/sandbox/client.js';
import { pictureScript } from '../domain/maths/picture/matplotlib.js';
import { withCurves } from '../domain/maths/topics/graphs/drawing.js';
import { auditDrawing } from '../domain/maths/topics/plane/audit/audit.js';
import { figurePicture } from '../domain/maths/topics/plane/drawing/picture.js';
import { posed } from '../domain/maths/topics/plane/drawing/pose.js';
import { seededRandom } from '../domain/random.js';
import { startEmbeddedSandbox } from '../services/embedded/sandbox.js';
import { FAULTS } from './drawing/faults.js';
import { geometry3kProblems, ownProblems, type SolvedProblem } from './drawing/solved-problems.js';
import { tools } from './sandbox/setup.js';

const TARGET = 0.95;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '0' } },
});
const sets = { own: ownProblems(), Geometry3K: positionals.flatMap(geometry3kProblems) };
const tallies = new Map<string, { good: number; all: number }>();

function tally(row: string, isGood: boolean): void {
  const { good, all } = tallies.get(row) ?? { good: 0, all: 0 };
  tallies.set(row, { good: good + Number(isGood), all: all + 1 });
}

async function examine(sandbox: Sandbox, set: string, problem: SolvedProblem): Promise<void> {
  const { name, answer } = problem;
  const solved = withCurves(problem.solved).curves ? withCurves(problem.solved) : posed(problem.solved);
  const audited = async (code: string) => {
    const result = await sandbox.render({ code });
    if (!result.ok) throw new Error(`${name} did not render: ${result.error.message}`);
    return auditDrawing(solved, answer, result.scene);
  };
  const code = pictureScript(figurePicture(solved));
  const findings = await audited(code);
  tally(`Starting script passes: ${set}`, findings.length === 0);
  for (const { message } of findings) console.error(`${name} fails: ${message}`);
  if (findings.length > 0) return;
  for (const [fault, { rules, plant }] of Object.entries(FAULTS)) {
    const faulty = plant({ solved, answer, code }, seededRandom(options.seed, name, fault));
    if (!faulty) continue;
    const isCaught = (await audited(faulty)).some(({ rule }) => rules.includes(rule));
    tally(`Caught: ${fault}`, isCaught);
    tally('Caught: all faults', isCaught);
    if (!isCaught) console.error(`${name}: missed the ${fault}`);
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
for (const [row, { good, all }] of [...tallies].sort(([a], [b]) => a.localeCompare(b))) {
  console.log(`${row.padEnd(38)} ${good} of ${all} (${((100 * good) / all).toFixed(1)}%)`);
  if (good < TARGET * all) process.exitCode = 1;
}
