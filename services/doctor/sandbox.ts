import { createSandboxClient, type Sandbox } from '../../adapters/sandbox/client.js';
import { startEmbeddedSandbox } from '../embedded/sandbox.js';
import { answeringDocker, BUBBLEWRAP, DRAWING } from '../embedded/sandbox-runners.js';
import { condaClient, installedProgram } from '../embedded/tools/conda.js';
import { isInstalled } from '../embedded/tools/install-once.js';
import { findProgram } from '../embedded/tools/programs.js';
import { environmentDirectory } from '../embedded/tools/python-environment.js';
import type { ToolContext } from '../embedded/tools/tool-context.js';
import type { Machine } from '../machine.js';
import { findImage } from '../sandbox/runners/docker-image.js';
import { HOW_TO_ALLOW, restrictsNamespaces } from '../sandbox/runners/namespaces.js';
import { type RunnerName, readSettings, type Settings } from '../sandbox/settings.js';
import { failed, ok, type Verdict, warning } from './finding.js';

const PATIENCE_MS = 60_000;
const DRAWING_CODE = 'import matplotlib.pyplot as plt\nfig, ax = plt.subplots()\nax.plot([0, 1], [0, 1])\n';
const BUILT_IN_ONLY = 'Figures use the built-in drawing only.';
const NOT_ISOLATED = `${BUILT_IN_ONLY} Model-written ones need Docker, or a bubblewrap that works: see docs/operations.md.`;

async function draw(sandbox: Sandbox, name: string): Promise<Verdict> {
  const patience = AbortSignal.timeout(PATIENCE_MS);
  const result = await sandbox.render({ code: DRAWING_CODE }, patience).catch((error) => {
    throw patience.aborted ? new Error(`${name} drew nothing in ${PATIENCE_MS / 1000} s. See its log.`) : error;
  });
  if (!result.ok && result.error.kind === 'refused') return warning(`${name}: ${NOT_ISOLATED}`);
  if (!result.ok) return failed(`${name} could not draw a line: ${result.error.message}. See docs/operations.md.`);
  return ok(`${name}: drew a figure, and its limits hold`);
}

/** The runner that a run would try first, or why it cannot be tried without a download. */
async function installedRunner(settings: Settings, tools: ToolContext): Promise<RunnerName | Verdict> {
  const { runner } = settings;
  const docker = (runner ?? 'docker') === 'docker' && (await answeringDocker().catch(() => undefined));
  if (docker && !(await findImage(docker, settings)).built)
    return warning(
      "docker: the first run in which a model draws builds the sandbox's image, which downloads about 110 MB.",
    );
  if (docker || runner === 'docker') return 'docker';

  if (runner === 'none' || (!runner && process.platform !== 'linux')) return 'none';
  if (!settings.python && !isInstalled(await environmentDirectory(DRAWING, tools))) {
    if (findProgram('python3', 'python'))
      return warning(`The first run in which a model draws downloads ${DRAWING.description}.`);
    return warning(`${BUILT_IN_ONLY} Model-written ones need Docker, Python 3.10 or later, or ITEMWRIGHT_SANDBOX_URL.`);
  }
  if (settings.bubblewrap || installedProgram(BUBBLEWRAP, tools)) return 'bubblewrap';
  if (restrictsNamespaces()) return warning(`${BUILT_IN_ONLY} ${HOW_TO_ALLOW}.`);
  return condaClient()
    ? warning(`The first run in which a model draws downloads ${BUBBLEWRAP.description}.`)
    : (runner ?? 'none');
}

export async function checkSandbox({ settings: { env }, tools }: Machine): Promise<Verdict> {
  const { ITEMWRIGHT_SANDBOX_URL: url, ITEMWRIGHT_SANDBOX_TOKEN: token } = env;
  if (url) return draw(createSandboxClient({ url, token }), url);

  const settings = readSettings(env);
  const runner = await installedRunner(settings, tools);
  if (typeof runner !== 'string') return runner;
  let service: Awaited<ReturnType<typeof startEmbeddedSandbox>>;
  try {
    // Named, so that a runner that fails does not lead to the download of the next.
    service = await startEmbeddedSandbox({ ...tools, notify: () => {} }, { runner });
  } catch (error) {
    if (settings.runner || runner === 'none') throw error;
    const cause = ((error as Error).cause as Error)?.message;
    const then = runner === 'docker' ? 'Runs try the next runner. See docs/operations.md.' : BUILT_IN_ONLY;
    return warning(`The sandbox cannot use ${runner}: ${cause}. ${then}`);
  }
  return draw(createSandboxClient(service), runner).finally(service.stop);
}
