// Makes each runner usable on this machine, or throws the reason why it is not, as a phrase.
import type Docker from 'dockerode';
import { imagePath } from '../sandbox/image-path.js';
import { tryBubblewrap } from '../sandbox/runners/bubblewrap.js';
import { answered, connectToDocker } from '../sandbox/runners/docker-engine.js';
import { ensureImage } from '../sandbox/runners/docker-image.js';
import type { RunnerName, Settings } from '../sandbox/settings.js';
import { findOrInstallProgram } from './tools/conda.js';
import { ensurePythonEnvironment } from './tools/python-environment.js';
import type { ToolContext } from './tools/tool-context.js';

const PING_TIMEOUT_MS = 5000;

/** The machine simply does not have it, which is not worth a notice while another runner may do. */
export class RunnerAbsent extends Error {}

type Preparation = (settings: Settings, tools: ToolContext) => Promise<Partial<Settings>>;

export const prepareRunner: Record<RunnerName, Preparation> = {
  async docker(settings, tools) {
    await ensureImage(await answeringDocker(), settings, tools.notify);
    return {};
  },

  async bubblewrap(settings, tools) {
    if (process.platform !== 'linux') throw new RunnerAbsent('it needs Linux');
    const bubblewrap = settings.bubblewrap ?? (await findOrInstallProgram(BUBBLEWRAP, tools));
    if (!bubblewrap) throw new RunnerAbsent('it is not installed');
    const programs = { bubblewrap, python: await drawingPython(settings, tools) };
    await tryBubblewrap(programs);
    return programs;
  },

  none: async () => ({}),
};

export const BUBBLEWRAP = { program: 'bwrap', condaPackage: 'bubblewrap', description: 'bubblewrap (about 2 MB)' };

export const DRAWING = {
  name: 'drawing',
  requirementsFile: imagePath('requirements.txt'),
  description: 'matplotlib, numpy and sympy for drawing figures (about 50 MB)',
};

async function drawingPython(settings: Settings, tools: ToolContext): Promise<string> {
  return settings.python ?? ensurePythonEnvironment(DRAWING, tools);
}

export async function answeringDocker(): Promise<Docker> {
  const docker = await connectToDocker();
  if (!docker) throw new RunnerAbsent('no engine was found');
  await answered(docker.ping(), PING_TIMEOUT_MS).catch((error: Error) => {
    throw new RunnerAbsent(`its engine does not answer (${error.message})`);
  });
  return docker;
}
