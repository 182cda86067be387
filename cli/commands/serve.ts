import { Argument, type Command } from 'commander';
import { InputError } from '../../domain/input-error.js';
import type { Machine } from '../../services/machine.js';
import { type JsonFlag, shortText, subcommand, wholeNumber } from '../flags.js';
import { Interrupted } from '../interrupt.js';
import { print, printJson, table } from '../terminal.js';

interface Place {
  port?: number;
  host?: string;
}

interface Started {
  addresses: Record<string, string | undefined>;
  /** For what must end before the machine's parts do. */
  stop?: () => Promise<void>;
}

const API_PORT = 8700;
const SANDBOX_PORT = 8710;

export function addServe(program: Command): void {
  subcommand(program, 'serve', 'run the API, the review page, a worker and Temporal, or one service, until interrupted')
    .addArgument(new Argument('[service]').choices(['api', 'worker', 'sandbox']))
    .option(
      '--port <n>',
      `the API's (default: ${API_PORT}), the sandbox's (${SANDBOX_PORT}), or a worker's for health and metrics (none)`,
      wholeNumber(0, 65_535),
    )
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1)', shortText(255))
    .action(serve);
}

async function api(machine: Machine, { port = API_PORT, host }: Place, mode: 'together' | 'apart'): Promise<Started> {
  const { startApi } = await import('../../services/api/start.js');
  const { url, stop } = await startApi(machine, { port, host, mode });
  return { addresses: { review: `${url}/`, api: url, docs: `${url}/docs` }, stop };
}

async function worker(machine: Machine, { port, host }: Place): Promise<Started> {
  if (host && port === undefined) throw new InputError('A worker listens only when given --port.');
  const { taskQueue } = machine.settings;
  await machine.work(taskQueue);
  const { connection, uiUrl } = await machine.temporal();
  const addresses = { temporal: connection.address, ui: uiUrl, taskQueue };
  if (port === undefined) return { addresses };
  const { url, stop } = await (await import('../../services/worker/monitor.js')).startMonitor(machine, { port, host });
  return { addresses: { ...addresses, monitor: url }, stop };
}

async function sandbox(machine: Machine, { port = SANDBOX_PORT, host }: Place): Promise<Started> {
  const { url, runner } = await machine.startSandbox({ port, host });
  return { addresses: { sandbox: url, runner } };
}

/** The API says 503 until what is down answers. A wrong setting will not mend itself. */
function unlessDown(error: unknown): void {
  if (error instanceof InputError) throw error;
}

async function serve(service: string | undefined, { json, ...place }: JsonFlag & Place): Promise<void> {
  const { withMachine } = await import('../with-machine.js');
  const started: Started[] = [];
  const work = async (machine: Machine): Promise<never> => {
    // The API goes first, so that a bad address or token is refused before anything else has started.
    if (!service || service === 'api') started.push(await api(machine, place, service ? 'apart' : 'together'));
    if (!service || service === 'worker') started.push(await worker(machine, service ? place : {}));
    if (service === 'sandbox') started.push(await sandbox(machine, place));
    if (service === 'api') await Promise.all([machine.store(), machine.client()].map((part) => part.catch(unlessDown)));
    const addresses = Object.assign({}, ...started.map((part) => part.addresses)) as Started['addresses'];
    if (json) printJson(addresses);
    else print(table(Object.entries(addresses).map(([name, value]) => [name, value ?? '-'])));
    return machine.broken;
  };
  const beforeStop = (): Promise<unknown> => Promise.all(started.map(({ stop }) => stop?.()));
  await withMachine(work, { service: true, beforeStop }).catch((error) => {
    if (!(error instanceof Interrupted)) throw error;
  });
}
