import { availableParallelism } from 'node:os';
import type Docker from 'dockerode';
import { createSandboxClient } from '../../adapters/sandbox/client.js';
import { startEmbeddedSandbox } from '../../services/embedded/sandbox.js';
import { prepareRunner } from '../../services/embedded/sandbox-runners.js';
import { ensureImage } from '../../services/sandbox/runners/docker-image.js';
import { type RunnerName, readSettings } from '../../services/sandbox/settings.js';
import { type Contender, containerPerJob, inProcess, reusedContainer, timed } from './baselines.js';
import { drawFigure, inParallel, tools } from './setup.js';

const ROUNDS = 10;
const FAST_SHARE = 30;
const THROUGHPUT_JOBS = 300;

export async function sideBySide(runners: RunnerName[], docker: Docker | undefined): Promise<void> {
  const settings = readSettings(process.env);
  const { python = 'python3' } = await prepareRunner.none(settings, tools);
  const contenders = [inProcess(python, FAST_SHARE)];
  if (docker) {
    const image = await ensureImage(docker, settings, tools.notify);
    contenders.push(containerPerJob(docker, image), await reusedContainer(docker, image));
  }
  for (const runner of runners) contenders.push(await warmSandbox(runner));

  const times = await race(contenders).finally(() => Promise.all(contenders.map((each) => each.stop())));
  const [limitMs, containerMs] = times.map((each) => percentile(each, 0.5));
  console.table(
    contenders.map(({ name }, index) => {
      const medianMs = percentile(times[index] ?? [], 0.5);
      return {
        name,
        figures: times[index]?.length,
        'median ms': round(medianMs, 1),
        'p99 ms': round(percentile(times[index] ?? [], 0.99), 1),
        '× in-process': round(medianMs / Number(limitMs), 2),
        ...(docker && { '× container per job': round(medianMs / Number(containerMs), 3) }),
      };
    }),
  );
  for (const runner of runners) console.log(await throughput(runner));
}

/** Taking turns spreads a machine's ups and downs over all the contenders. */
async function race(contenders: Contender[]): Promise<number[][]> {
  const times = contenders.map((): number[] => []);
  for (const contender of contenders) await contender.draw();
  for (let turn = 0; turn < ROUNDS; turn += 1) {
    for (const [index, contender] of contenders.entries()) {
      for (let figure = 0; figure < contender.share; figure += 1) times[index]?.push(await contender.draw());
    }
  }
  return times;
}

/** One worker and no pause between jobs, timed at the client: HTTP, the fork, the scene and all checks count. */
async function warmSandbox(runner: RunnerName): Promise<Contender> {
  const service = await startEmbeddedSandbox(tools, { runner, workers: 1 });
  const sandbox = createSandboxClient(service);
  const draw = () => timed(() => drawFigure(sandbox));
  return { name: `warm worker, ${runner}`, share: FAST_SHARE, draw, stop: service.stop };
}

async function throughput(runner: RunnerName): Promise<string> {
  const workers = availableParallelism();
  const service = await startEmbeddedSandbox(tools, { runner, workers });
  const sandbox = createSandboxClient(service);
  const draw = (jobs: number) => inParallel(jobs, 2 * workers, () => drawFigure(sandbox));
  await draw(20 * workers);
  const elapsedMs = await timed(() => draw(THROUGHPUT_JOBS));
  await service.stop();
  return `${runner}, ${workers} workers: ${round((THROUGHPUT_JOBS * 1000) / elapsedMs, 1)} figures a second`;
}

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

function round(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}
