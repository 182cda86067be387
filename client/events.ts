import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { RunEvent } from '../schemas/runs.js';
import { ApiError, ConnectionError } from './error.js';
import { type Http, path } from './http.js';

export interface FollowOptions {
  /** The id of the last step that you have. */
  after?: number;
  /** False leaves the steps out. */
  steps?: boolean;
  /** How long to go on trying once the stream has broken. Default: five minutes. */
  reconnectMs?: number;
  signal?: AbortSignal;
}

const RETRY_MS = 1000;
/** The server sends something every 15 s, so a longer silence is a dead connection. */
const LONGEST_SILENCE_MS = 60_000;
const EVENTS = ['step', 'progress', 'end'];

async function* parse({ body }: Response): AsyncGenerator<RunEvent> {
  let silence: ReturnType<typeof setTimeout> | undefined;
  const close = async (): Promise<void> => reader?.cancel().catch(() => {});
  const heard = (): void => {
    clearTimeout(silence);
    silence = setTimeout(close, LONGEST_SILENCE_MS);
  };
  const events = new EventSourceParserStream({ onComment: heard });
  const reader = body?.pipeThrough(new TextDecoderStream()).pipeThrough(events).getReader();
  try {
    for (;;) {
      heard();
      const { value } = (await reader?.read().catch(() => undefined)) ?? {};
      clearTimeout(silence);
      if (!value) return;
      if (EVENTS.includes(value.event ?? '')) yield { event: value.event, data: JSON.parse(value.data) } as RunEvent;
    }
  } finally {
    clearTimeout(silence);
    await close();
  }
}

/** A run's events to its end. A stream that breaks is taken up where it stopped, with no step lost or repeated. */
export async function* runEvents(http: Http, id: string, options: FollowOptions = {}): AsyncGenerator<RunEvent> {
  const { steps, signal, reconnectMs = 300_000 } = options;
  let { after } = options;
  // A server that has never answered is not waited for.
  for (let giveUpAt = 0; ; await new Promise((resolve) => setTimeout(resolve, RETRY_MS))) {
    const headers = after ? { 'last-event-id': `${after}` } : undefined;
    let response: Response;
    try {
      response = await http.send('GET', path`/runs/${id}/events`, { query: { steps }, headers, signal });
    } catch (error) {
      const passing = error instanceof ConnectionError || (error instanceof ApiError && error.status >= 500);
      if (passing && Date.now() < giveUpAt) continue;
      throw error;
    }
    for await (const event of parse(response)) {
      if (event.event === 'step') after = event.data.id;
      yield event;
      if (event.event === 'end') return;
    }
    signal?.throwIfAborted();
    giveUpAt = Date.now() + reconnectMs;
  }
}
