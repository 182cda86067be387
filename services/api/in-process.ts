// The API with no socket, so that a command does the same locally as against a server.
import { Readable } from 'node:stream';
import type { ApiContext, Host } from '../../operations/host.js';
import { addVersionOne, createApp } from './app.js';

export async function inProcessFetch(machine: Host, stopping: AbortSignal): Promise<typeof fetch> {
  const context: ApiContext = { machine, mode: 'command', stopping };
  const app = createApp(context, []);
  await addVersionOne(app, context);
  return async (input, init) => {
    const request = new Request(input, init);
    const { pathname, search } = new URL(request.url);
    const response = await app.inject({
      method: request.method as 'GET',
      url: pathname + search,
      headers: Object.fromEntries(request.headers),
      payload: request.body ? Buffer.from(await request.arrayBuffer()) : undefined,
      payloadAsStream: true,
    });
    const body = response.statusCode === 204 ? null : (Readable.toWeb(response.stream()) as ReadableStream);
    const headers = Object.entries(response.headers).map(([name, value]): [string, string] => [name, `${value}`]);
    return new Response(body, { status: response.statusCode, headers });
  };
}
