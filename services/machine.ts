// Everything that one command needs on one machine. Each part starts when it is first asked for.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Client } from '@temporalio/client';
import { type Logger, pino } from 'pino';
import { DIRECT_AGENTS } from '../activities/direct.js';
import { fillAhead } from '../adapters/filling/index.js';
import { createModel } from '../adapters/models/index.js';
import { readProviders } from '../adapters/models/limits.js';
import type { Model } from '../adapters/models/model.js';
import { Documents } from '../adapters/readers/documents.js';
import { createSandboxClient, type Sandbox, SandboxError } from '../adapters/sandbox/client.js';
import type { Settings } from '../adapters/settings.js';
import { openStore, type Store } from '../adapters/store/store.js';
import { isTraced, startTracing } from '../adapters/tracing.js';
import { InputError } from '../domain/input-error.js';
import type { Host } from '../operations/host.js';
import { type Attribute, asAttributes, type Labels } from '../workflows/queues.js';
import { localFiles } from './embedded/local-model/index.js';
import { startEmbeddedSandbox } from './embedded/sandbox.js';
import { connectionError } from './embedded/temporal/connection-error.js';
import { serverPlaces } from './embedded/temporal/places.js';
import { ensureSearchAttributes, HOW_TO_REGISTER } from './embedded/temporal/search-attributes.js';
import { isEmbedded, reachTemporal, type TemporalServer } from './embedded/temporal/server.js';
import type { ToolContext } from './embedded/tools/tool-context.js';
import type { Adapters } from './worker/activities.js';
import { nightlyAdapters } from './worker/nightly-adapters.js';

const CONNECT_TIMEOUT_MS = { embedded: 60_000, remote: 4000 };

export class Machine implements Host {
  readonly agents = DIRECT_AGENTS;
  readonly tools: ToolContext;
  /** Rejects if Temporal or a worker breaks down while the command runs. */
  readonly broken: Promise<never>;
  private breakDown: (error: unknown) => void = () => {};
  private searchable = false;
  private stopping = false;
  private readonly parts = new Map<string, unknown>();
  private readonly stops: (() => Promise<unknown>)[] = [];

  constructor(
    readonly settings: Settings,
    notify: (message: string) => void,
    private readonly isService = false,
  ) {
    this.tools = { cacheDirectory: settings.cache, notify };
    this.broken = new Promise((_, reject) => {
      this.breakDown = reject;
    });
    this.broken.catch(() => {});
  }

  private part<T>(name: string, start: () => T): T {
    if (this.parts.has(name)) return this.parts.get(name) as T;
    const part = start();
    this.parts.set(name, part);
    // What could not be reached may be back by the next request. A sandbox that cannot start would fail again, slowly.
    if (part instanceof Promise && name !== 'sandbox') part.catch(() => this.parts.delete(name));
    return part;
  }

  private inHome(name: string): string {
    try {
      mkdirSync(this.settings.home, { recursive: true, mode: 0o700 });
    } catch (error) {
      throw new InputError(
        `Cannot use ${this.settings.home} for data (${(error as NodeJS.ErrnoException).code}). Set ITEMWRIGHT_HOME to a folder that you can write to.`,
      );
    }
    return join(this.settings.home, name);
  }

  logger(): Logger {
    return this.part('logger', () => {
      const level = this.settings.env.ITEMWRIGHT_LOG_LEVEL;
      const dest = level || this.isService ? 2 : this.inHome('itemwright.log');
      // A full disk must not stop the work that is being logged.
      const destination = pino.destination({ dest, sync: true }).on('error', () => {});
      return pino({ level: level || 'info' }, destination);
    });
  }

  store(): Promise<Store> {
    return this.part('store', async () => {
      const store = await openStore(this.settings.env.ITEMWRIGHT_DATABASE_URL || this.inHome('itemwright.db'));
      this.stops.push(store.close);
      return store;
    });
  }

  model(name: string): Model {
    return this.part(`model ${name}`, () => {
      const model = createModel(name, {
        env: this.settings.env,
        localFiles: localFiles(this.tools, this.settings.env),
      });
      this.stops.push(() => model.close());
      return model;
    });
  }

  documents(): Documents {
    const around = { env: this.settings.env, store: () => this.store(), storeIsOpen: () => this.parts.has('store') };
    return this.part('documents', () => new Documents(around));
  }

  temporal(): Promise<TemporalServer> {
    return this.part('temporal', async () => {
      this.inHome('temporal');
      return this.reachTemporal();
    });
  }

  /** A service starts its embedded server again, at the address that its clients and workers keep trying. */
  private async reachTemporal(): Promise<TemporalServer> {
    const server = await reachTemporal(this.settings, this.tools);
    let released = false;
    const release = (): Promise<void> => {
      released = true;
      return server.release();
    };
    // It goes last, whenever it came up.
    this.stops.unshift(release);
    void server.lost
      .then(async () => {
        if (released) return;
        const again = this.isService && !this.stopping ? await this.reachTemporal() : undefined;
        if (again?.connection.address !== server.connection.address) {
          throw new Error('The Temporal server stopped. Run the command again to resume.');
        }
      })
      .catch(this.breakDown);
    return server;
  }

  async temporalUi(): Promise<string | undefined> {
    return (await this.temporal()).uiUrl;
  }

  async historyUrl(workflowId: string): Promise<string | undefined> {
    const { home, env } = this.settings;
    const { uiUrl, namespace } =
      isEmbedded(env) && !this.parts.has('temporal')
        ? { uiUrl: `http://127.0.0.1:${serverPlaces(home).port + 1}`, namespace: 'default' }
        : await this.temporal();
    return uiUrl && `${uiUrl.replace(/\/$/, '')}/namespaces/${namespace}/workflows/${encodeURIComponent(workflowId)}`;
  }

  /** Temporal's interceptors, once spans are being sent. */
  tracing(): Promise<typeof import('@temporalio/interceptors-opentelemetry') | undefined> {
    return this.part('tracing', async () => {
      if (!isTraced(this.settings.env)) return undefined;
      this.stops.unshift(await startTracing(this.settings.env));
      return import('@temporalio/interceptors-opentelemetry');
    });
  }

  client(): Promise<Client> {
    return this.part('client', async () => {
      const [server, { Client, Connection }] = await Promise.all([this.temporal(), import('@temporalio/client')]);
      const connectTimeout = CONNECT_TIMEOUT_MS[server.embedded ? 'embedded' : 'remote'];
      const connection = await Connection.connect({ ...server.connection, connectTimeout }).catch((cause) => {
        throw connectionError(server.connection, cause);
      });
      this.stops.push(() => connection.close());
      const tracing = await this.tracing();
      const workflow = tracing ? [new tracing.OpenTelemetryWorkflowClientInterceptor()] : [];
      return new Client({ connection, namespace: server.namespace, interceptors: { workflow } });
    });
  }

  async searchAttributes(labels: Labels): Promise<Attribute[]> {
    if (!this.searchable) {
      this.searchable = await ensureSearchAttributes(await this.client());
      if (!this.searchable) this.part('note on attributes', () => this.tools.notify(HOW_TO_REGISTER));
    }
    return this.searchable ? asAttributes(labels) : [];
  }

  sandbox(): Promise<Sandbox> {
    return this.part('sandbox', async () => {
      const { ITEMWRIGHT_SANDBOX_URL: url, ITEMWRIGHT_SANDBOX_TOKEN: token } = this.settings.env;
      if (url) return createSandboxClient({ url, token });
      const service = await this.startSandbox();
      const client = createSandboxClient(service);
      // Its self-check takes seconds, in which the Visualizer can be writing. The service refuses the code if it fails.
      let isolated = service.runner !== 'none';
      client.isolated().then(
        (checked) => {
          isolated = checked;
        },
        () => {},
      );
      return { render: client.render, isolated: async () => isolated };
    });
  }

  async startSandbox(options?: { port: number; host?: string }): ReturnType<typeof startEmbeddedSandbox> {
    const service = await startEmbeddedSandbox(this.tools, options).catch((error: Error) => {
      throw error instanceof InputError ? error : new SandboxError(error.message, { temporary: false, cause: error });
    });
    this.stops.push(() => service.stop());
    return service;
  }

  /** Loading takes a second, which a caller can spend while Temporal starts. */
  loadWorker(): Promise<typeof import('./worker/start.js')> {
    return import('./worker/start.js');
  }

  /** Runs workflows, and the agents of `agentQueue`. Gives the function that stops it before the machine does. */
  async work(agentQueue: string, providers = readProviders(this.settings.env)): Promise<() => Promise<void>> {
    // Loading blocks the process, and on a busy machine for long enough that a connection being made would time out.
    if (this.isService) await this.loadWorker();
    const [{ startWorker }, adapters, client] = await Promise.all([this.loadWorker(), this.adapters(), this.client()]);
    const { taskQueue: workflowQueue, env } = this.settings;
    const { connection } = await this.temporal();
    const [{ keepQueueing, sendWaiting, webhookActivities }, tracing] = [
      await import('./worker/webhooks.js'),
      await this.tracing(),
    ];
    const worker = await startWorker({
      connection,
      client,
      env,
      workflowQueue,
      agentQueue,
      providers: [...new Set(providers)],
      adapters,
      activities: webhookActivities(this),
      interceptors: {
        activity: tracing
          ? [(context) => ({ inbound: new tracing.OpenTelemetryActivityInboundInterceptor(context) })]
          : [],
      },
    });
    const stopNotices = agentQueue === workflowQueue ? keepQueueing(this) : () => sendWaiting(this);
    this.stops.push(async () => stopNotices(), worker.stop);
    worker.ended.catch(this.breakDown);
    return worker.stop;
  }

  private async adapters(): Promise<Adapters> {
    return {
      ...nightlyAdapters(this.settings.env),
      store: await this.store(),
      fillAhead,
      logger: this.logger(),
      model: (name) => this.model(name),
      sandbox: {
        render: async (request, signal) => (await this.sandbox()).render(request, signal),
        isolated: async () => (await this.sandbox()).isolated(),
      },
      readDocument: (source, options) => this.documents().read(source, options),
    };
  }

  /** Stops the parts in the reverse of the order in which they came up. */
  async stop(): Promise<void> {
    this.stopping = true;
    // A reading costs nothing to repeat, so the worker's drain does not wait for it.
    this.documents().stop();
    for (let stop = this.stops.pop(); stop; stop = this.stops.pop()) await stop().catch(() => {});
  }
}
