import { parentPort } from 'node:worker_threads';
import { type AssemblyTask, assemble } from '../../domain/assembly/assemble.js';
import { highsSolver } from './highs.js';

const solve = await highsSolver();
// WebAssembly is compiled as it is first used, which can be while the bank is being read.
solve(
  {
    costs: [-2, -3],
    rows: [
      {
        terms: [
          [0, 2],
          [1, 3],
        ],
        lower: 0,
        upper: 4,
      },
    ],
  },
  { seconds: 1, gap: 0 },
);
parentPort?.once('message', (task: AssemblyTask) => parentPort?.postMessage(assemble(task, solve)));
