import type { ProblemDocument } from '../schemas/common.js';
import { ApiError, ConnectionError } from './error.js';

export interface ClientOptions {
  /** Such as `http://127.0.0.1:8700`. */
  url: string;
  token?: string;
  fetch?: typeof fetch;
}

export interface Abortable {
  signal?: AbortSignal;
}

interface Call extends Abortable {
  /** Undefined values are left out, and a list repeats its name. */
  query?: object;
  /** Sent as JSON, unless it is a form. */
  body?: unknown;
  headers?: Record<string, string>;
}

const POLL_MS = { first: 100, longest: 2000 };

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** A template tag that keeps each value inside its own segment of the path. */
export function path(parts: TemplateStringsArray, ...values: string[]): string {
  return String.raw({ raw: parts }, ...values.map(encodeURIComponent));
}

/** A proxy's error page is no problem document. */
async function problemOf(response: Response): Promise<ProblemDocument> {
  const { status, statusText: title } = response;
  const body = (await response.json().catch(() => undefined)) as ProblemDocument | undefined;
  if (typeof body?.detail === 'string') return { ...body, status };
  return { type: 'about:blank', title, status, detail: `The server answered ${`${status} ${title}`.trim()}.` };
}

/** Requests to paths under /v1. */
export class Http {
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    this.#options = options;
  }

  /** Throws an `ApiError` unless the status is 2xx. */
  async send(method: Method, route: string, { query = {}, body, headers, signal }: Call = {}): Promise<Response> {
    const { url, token, fetch: send = fetch } = this.#options;
    const search = new URLSearchParams();
    for (const [name, values] of Object.entries(query))
      for (const value of [values].flat()) if (value !== undefined && value !== null) search.append(name, `${value}`);
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await send(`${url.replace(/\/+$/, '')}/v1${route}${`${search}` && `?${search}`}`, {
      method,
      signal,
      body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(isJson && { 'content-type': 'application/json' }),
        ...headers,
      },
    }).catch((cause) => {
      signal?.throwIfAborted();
      const code = cause?.cause?.code;
      throw new ConnectionError(`Cannot reach the server at ${url}${code ? ` (${code})` : ''}.`, { cause });
    });
    if (!response.ok) throw new ApiError(await problemOf(response));
    return response;
  }

  async json<T>(method: Method, route: string, call?: Call): Promise<T> {
    const response = await this.send(method, route, call);
    if (response.status === 204) return undefined as T;
    if (!response.headers.get('content-type')?.includes('json'))
      throw new ConnectionError(`The server at ${this.#options.url} does not answer as Itemwright does.`);
    return response.json().catch((cause) => {
      call?.signal?.throwIfAborted();
      throw new ConnectionError(`The answer from ${this.#options.url} was cut off.`, { cause });
    }) as Promise<T>;
  }

  /** Asks again, ever less often, until the answer is final. */
  async poll<T>(route: string, isFinal: (answer: T) => boolean, signal?: AbortSignal): Promise<T> {
    for (let pauseMs = POLL_MS.first; ; pauseMs = Math.min(pauseMs * 1.2, POLL_MS.longest)) {
      const answer = await this.json<T>('GET', route, { signal });
      if (isFinal(answer)) return answer;
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  }

  /** Every entry of a list, a page at a time. `name` is the list's field in a page. */
  async *all<T>(route: string, name: string, query: object = {}): AsyncGenerator<T> {
    let cursor: string | null | undefined;
    do {
      const page = await this.json<Record<string, unknown>>('GET', route, { query: { limit: 200, ...query, cursor } });
      yield* page[name] as T[];
      cursor = page.nextCursor as string | null;
    } while (cursor);
  }
}
