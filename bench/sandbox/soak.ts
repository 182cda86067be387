import type Docker from 'dockerode';
import { createSandboxClient } from '../../adapters/sandbox/client.js';
import { startEmbeddedSandbox } from '../../services/embedded/sandbox.js';
import type { RunnerName } from '../../services/sandbox/settings.js';
import { commandOf, containersOf, isRunning, memoryMegabytes, processesOf } from '../../test/sandbox/leftovers.js';
import { FIGURE, inParallel, tools } from './setup.js';

const MISBEHAVING_EVERY = 20;
const WORKERS = 2;
const REPORTS = 10;
const MISBEHAVING: [kind: string, code: string][] = [
  ['timeout', 'while True: pass'],
  ['memory', 'data = bytearray(4 << 30)'],
  ['exception', 'import os\nwhile True: os.fork()'],
  ['output-limit', "while True: print('x' * 1000)"],
  ['output-limit', 'import matplotlib.pyplot as plt\nplt.figure(figsize=(300, 300))\nplt.plot([0, 1])'],
  ['exception', 'import socket\nsocket.socket()'],
  ['output-limit', "for name in range(100): open(str(name), 'wb').write(bytes(1 << 20))"],
  ['exception', 'import ctypes\nctypes.string_at(0)'],
  ['no-figure', 'import matplotlib.pyplot as plt\nplt.subplots = None\nplt.rcParams["lines.linewidth"] = 40'],
  ['syntax', 'plt.plot([0, 1]'],
];

/** Whether every job got the right answer and nothing was left behind. */
export async function soak(runner: RunnerName, jobs: number, docker: Docker | undefined): Promise<boolean> {
  const service = await startEmbeddedSandbox(tools, { runner, workers: WORKERS, timeoutSeconds: 3 });
  const pid = Number(service.pid);
  const sandbox = createSandboxClient(service);
  const firstFigure = JSON.stringify(await sandbox.render({ code: FIGURE }));
  // With its command, because a long run outlasts process ids.
  const seen = new Map<number, string>();
  let wrong = 0;

  await inParallel(jobs, WORKERS, async (index) => {
    const misbehaves = index % MISBEHAVING_EVERY === 0;
    const [kind, code] = (misbehaves && MISBEHAVING[(index / MISBEHAVING_EVERY) % MISBEHAVING.length]) || [
      'ok',
      FIGURE,
    ];
    const result = await sandbox.render({ code });
    const right = result.ok ? JSON.stringify(result) === firstFigure && kind === 'ok' : result.error.kind === kind;
    if (!right) {
      wrong += 1;
      console.log(`job ${index}: expected ${kind}, got ${result.ok ? 'another figure' : result.error.message}`);
    }
    if (index % MISBEHAVING_EVERY !== MISBEHAVING_EVERY - 1) return;
    const processes = await processesOf(pid, docker);
    for (const each of processes) seen.set(each, commandOf(each));
    if ((index + 1) % (jobs / REPORTS) >= MISBEHAVING_EVERY) return;
    const all = processes.reduce((sum, each) => sum + memoryMegabytes(each), 0);
    console.log(`${runner}, job ${index + 1}: service ${memoryMegabytes(pid).toFixed(0)} MB, all ${all.toFixed(0)} MB`);
  });

  await service.stop();
  const processesLeft = [...seen].filter(([each, command]) => isRunning(each) && commandOf(each) === command).length;
  const containersLeft = docker ? (await containersOf(pid, docker)).length : 0;
  console.log(
    `${runner}: ${jobs} answered, ${wrong} wrongly; ${processesLeft} processes and ${containersLeft} containers left`,
  );
  return wrong + processesLeft + containersLeft === 0;
}
