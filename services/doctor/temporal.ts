import { join } from 'node:path';
import { activeWorkers } from '../../operations/workers.js';
import { isEmbedded } from '../embedded/temporal/server.js';
import { installedProgram } from '../embedded/tools/conda.js';
import { isInstalled } from '../embedded/tools/install-once.js';
import type { Machine } from '../machine.js';
import { examine, type Finding, failed, ok, type Verdict, warning } from './finding.js';

const PATIENCE_MS = 10_000;
const DAY_SECONDS = 86_400;
const FIRST_MINOR_WITH_PRIORITIES = 31;

function workersVerdict(workers: number, taskQueue: string): Verdict {
  if (workers > 0) return ok(`${workers} on the task queue ${taskQueue}`);
  return warning(
    `None on the task queue ${taskQueue}, so detached runs and schedules wait. Start \`itemwright serve worker\`.`,
  );
}

/** An older server takes a priority and ignores it. One that does not tell its version gets the benefit of the doubt. */
export function withPriorities(found: string, version: string): Verdict {
  const [, minor] = /^v?1\.(\d+)/.exec(version) ?? [];
  if (!(Number(minor) < FIRST_MINOR_WITH_PRIORITIES)) return ok(version ? `${found}, server ${version}` : found);
  return warning(
    `${found}. Server ${version} ignores priorities by default, so reviewers' revisions and small runs wait behind batches. Upgrade it to 1.${FIRST_MINOR_WITH_PRIORITIES} or later.`,
  );
}

async function checkNamespace(machine: Machine): Promise<Verdict> {
  const { connection, workflowService } = await machine.client();
  const {
    namespace,
    embedded,
    connection: { address },
  } = await machine.temporal();
  const { serverVersion } = await connection
    .withDeadline(Date.now() + PATIENCE_MS, () => workflowService.getSystemInfo({}))
    .catch(() => ({ serverVersion: '' }));
  if (embedded) return withPriorities(`embedded, at ${address}`, serverVersion);
  try {
    const { config } = await connection.withDeadline(Date.now() + PATIENCE_MS, () =>
      workflowService.describeNamespace({ namespace }),
    );
    const days = Math.round(Number(config?.workflowExecutionRetentionTtl?.seconds ?? 0) / DAY_SECONDS);
    const kept = `histories kept for ${days} ${days === 1 ? 'day' : 'days'}`;
    return withPriorities(`${address}, namespace ${namespace}, ${kept}`, serverVersion);
  } catch (error) {
    const { details } = error as { details?: string };
    return failed(`${address} answered "${details}". Check TEMPORAL_NAMESPACE and TEMPORAL_API_KEY.`);
  }
}

function needsDownload({ settings: { env }, tools }: Machine): boolean {
  if (!isEmbedded(env)) return false;
  const downloaded = isInstalled(join(tools.cacheDirectory, 'temporal-download'));
  return !downloaded && !installedProgram({ program: 'temporal', condaPackage: 'temporalio-cli' }, tools);
}

/** The server and, where it is not the embedded one, whose commands bring their own, its workers. */
export async function checkTemporal(machine: Machine): Promise<Finding[]> {
  if (needsDownload(machine))
    return [
      {
        part: 'temporal',
        ...warning('The first run downloads the server (about 50 MB), unless TEMPORAL_ADDRESS names one.'),
      },
    ];
  const server = await examine('temporal', () => checkNamespace(machine));
  if (server.state === 'failed' || (await machine.temporal()).embedded) return [server];
  return [
    server,
    await examine('workers', async () => workersVerdict(await activeWorkers(machine), machine.settings.taskQueue)),
  ];
}
