import { Argument, type Command } from 'commander';
import type { Machine } from '../../services/embedded/machine.js';
import { type JsonFlag, subcommand, wholeNumber } from '../flags.js';
import { print, printJson, table } from '../terminal.js';

interface Flags extends JsonFlag {
  port?: number;
  host?: string;
}

const SANDBOX_PORT = 8710;

export function addServe(program: Command): void {
  subcommand(program, 'serve', 'run a worker with Temporal and its UI, or the sandbox alone, until interrupted')
    .addArgument(new Argument('[service]').choices(['worker', 'sandbox']))
    .option('--port <n>', `the sandbox's port (default: ${SANDBOX_PORT})`, wholeNumber(0, 65_535))
    .option('--host <address>', "the sandbox's address (default: 127.0.0.1)")
    .action(serve);
}

async function startWorker(machine: Machine): Promise<Record<string, string | undefined>> {
  const { taskQueue } = machine.settings;
  await machine.work(taskQueue);
  const { connection, uiUrl } = await machine.temporal();
  return { temporal: connection.address, ui: uiUrl, taskQueue };
}

async function serve(service: string | undefined, { json, port, host }: Flags): Promise<void> {
  const { InputError } = await import('../../domain/input-error.js');
  const { Interrupted, withMachine } = await import('../with-machine.js');
  if (service !== 'sandbox' && (port !== undefined || host))
    throw new InputError('--port and --host are for `itemwright serve sandbox`.');
  const work = async (machine: Machine): Promise<never> => {
    const started =
      service === 'sandbox' ? await machine.startSandbox({ port: port ?? SANDBOX_PORT, host }) : undefined;
    const addresses = started ? { sandbox: started.url, runner: started.runner } : await startWorker(machine);
    if (json) printJson(addresses);
    else print(table(Object.entries(addresses).map(([name, value]) => [name, value ?? '-'])));
    return machine.broken;
  };
  await withMachine(work, { service: true }).catch((error) => {
    if (!(error instanceof Interrupted)) throw error;
  });
}
