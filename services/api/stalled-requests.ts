import type { IncomingMessage, ServerResponse } from 'node:http';
import { problem } from './problems.js';

const MOST_SILENT_SECONDS = 30;
const LOOK_SECONDS = 5;

/** Closes a request whose body has stopped coming. A timeout on the socket would also end slow answers and streams. */
export function closeIfStalled(request: IncomingMessage, response: ServerResponse): void {
  const { socket, headers } = request;
  if (!headers['transfer-encoding'] && !Number(headers['content-length'])) return;
  let [bytesRead, silentSeconds] = [socket.bytesRead, 0];
  const timer = setInterval(() => {
    silentSeconds = socket.bytesRead === bytesRead ? silentSeconds + LOOK_SECONDS : 0;
    bytesRead = socket.bytesRead;
    if (request.complete || socket.destroyed) return clearInterval(timer);
    if (silentSeconds < MOST_SILENT_SECONDS) return;
    // The route is still waiting for its body, so the answer goes past it.
    if (!response.headersSent) socket.write(timeoutAnswer());
    socket.destroy();
  }, LOOK_SECONDS * 1000).unref();
  request.once('end', () => clearInterval(timer));
}

function timeoutAnswer(): string {
  const body = JSON.stringify(problem(408, `Nothing of the body came for ${MOST_SILENT_SECONDS} s. Send it again.`));
  const head = ['connection: close', 'content-type: application/problem+json', `content-length: ${body.length}`];
  return ['HTTP/1.1 408 Request Timeout', ...head, '', body].join('\r\n');
}
