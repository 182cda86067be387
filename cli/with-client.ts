import { type Client, createClient } from '../client/index.js';
import { InputError } from '../domain/input-error.js';
import type { Machine } from '../services/machine.js';
import type { ServerFlag } from './flags.js';

export function remoteClient(server: string): Client {
  const url = /^\w+:\/\//.test(server) ? server : `http://${server}`;
  const { protocol, username } = URL.canParse(url) ? new URL(url) : { protocol: '', username: '' };
  if (!/^https?:$/.test(protocol) || username)
    throw new InputError('--server or ITEMWRIGHT_SERVER must be an address such as http://127.0.0.1:8700.');
  const token = process.env.ITEMWRIGHT_TOKEN?.trim();
  if (token && !/^[!-~]+$/.test(token)) throw new InputError('ITEMWRIGHT_TOKEN holds characters that no token has.');
  return createClient({ url, token });
}

/** The same routes as a server's, in this process. */
export async function localClient(machine: Machine): Promise<Client> {
  const { inProcessFetch } = await import('../services/api/in-process.js');
  return createClient({ url: 'http://localhost', fetch: await inProcessFetch(machine, new AbortController().signal) });
}

/** Runs `work` against `--server`, or else this machine's data. Only then is there a `local`, to start a worker on. */
export async function withClient<T>(
  { server }: ServerFlag,
  work: (client: Client, local?: Machine) => Promise<T>,
): Promise<T> {
  if (server) return work(remoteClient(server));
  const { withMachine } = await import('./with-machine.js');
  return withMachine(async (machine) => work(await localClient(machine), machine));
}
