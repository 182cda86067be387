import { NativeConnection, type NativeConnectionOptions, Runtime, Worker } from '@temporalio/worker';
import type { Logger } from 'pino';
import { packagePath } from '../../adapters/package-root.js';
import { type Adapters, createActivities, HEARTBEAT_INTERVAL_MS } from './activities.js';

export interface WorkerSetup {
  connection: NativeConnectionOptions;
  namespace: string;
  /** Every workflow runs here, whoever started it. */
  workflowQueue: string;
  agentQueue: string;
  adapters: Adapters;
}

export interface RunningWorker {
  /** Rejects if the worker breaks down. */
  ended: Promise<unknown>;
  stop(): Promise<void>;
}

let runtimeInstalled = false;

function installRuntime(logger: Logger): void {
  if (runtimeInstalled) return;
  runtimeInstalled = true;
  const at = (level: 'trace' | 'debug' | 'warn' | 'error') => (message: string, meta?: object) =>
    logger[level]({ ...meta }, message);
  const levels = { trace: at('trace'), debug: at('debug'), info: at('debug'), warn: at('warn'), error: at('error') };
  Runtime.install({
    logger: {
      ...levels,
      log: (level, message, meta) => levels[level.toLowerCase() as keyof typeof levels](message, meta),
    },
    telemetryOptions: { logging: { filter: { core: 'ERROR', other: 'ERROR' }, forward: {} } },
    // The command that owns this process decides what an interrupt means.
    shutdownSignals: [],
  });
}

export async function startWorker({
  workflowQueue,
  agentQueue,
  namespace,
  adapters,
  ...setup
}: WorkerSetup): Promise<RunningWorker> {
  installRuntime(adapters.logger);
  const connection = await NativeConnection.connect(setup.connection);
  const workflows = {
    workflowBundle: { codePath: packagePath('dist', 'workflow-bundle.js') },
    maxCachedWorkflows: 100,
  };
  const agents = { activities: createActivities(adapters), maxHeartbeatThrottleInterval: HEARTBEAT_INTERVAL_MS };
  const queues =
    workflowQueue === agentQueue
      ? [{ taskQueue: workflowQueue, ...workflows, ...agents }]
      : [
          { taskQueue: workflowQueue, ...workflows },
          { taskQueue: agentQueue, ...agents },
        ];
  const workers = await Promise.all(
    queues.map((queue) => Worker.create({ connection, namespace, shutdownForceTime: '10 seconds', ...queue })),
  );
  const runs = workers.map((worker) => worker.run());
  return {
    ended: Promise.all(runs),
    async stop() {
      for (const worker of workers) if (worker.getState() === 'RUNNING') worker.shutdown();
      await Promise.allSettled(runs);
      await connection.close().catch(() => {});
    },
  };
}
