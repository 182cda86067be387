import type { ZodType } from 'zod';
import {
  isolationSchema,
  type RenderRequest,
  type RenderResult,
  renderResultSchema,
} from '../../domain/sandbox-protocol.js';

export interface Sandbox {
  /** Code that fails is a result. Only trouble with the service itself throws. */
  render(request: RenderRequest, signal?: AbortSignal): Promise<RenderResult>;
  /** False when the service runs no code. */
  isolated(): Promise<boolean>;
}

export class SandboxError extends Error {
  override readonly name = 'SandboxError';
  /** Whether trying again can help. */
  readonly temporary: boolean;
  readonly retryAfterMs?: number;

  constructor(message: string, details: { temporary: boolean; retryAfterMs?: number; cause?: unknown }) {
    super(message, { cause: details.cause });
    this.temporary = details.temporary;
    this.retryAfterMs = details.retryAfterMs;
  }
}

const TOO_LONG: RenderResult = {
  ok: false,
  error: { kind: 'output-limit', message: 'The code is longer than the sandbox accepts. Write a shorter program.' },
};

export function createSandboxClient({ url, token }: { url: string; token?: string | undefined }): Sandbox {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };

  async function send(path: string, init: RequestInit = {}): Promise<{ response: Response; body: string }> {
    try {
      const response = await fetch(url.replace(/\/+$/, '') + path, { ...init, headers });
      return { response, body: await response.text() };
    } catch (cause) {
      init.signal?.throwIfAborted();
      throw new SandboxError(`The sandbox at ${url} did not answer. Check that it is running.`, {
        temporary: true,
        cause,
      });
    }
  }

  function read<T>(schema: ZodType<T>, { response, body }: { response: Response; body: string }): T {
    const { status } = response;
    if (status === 401) {
      throw new SandboxError(`The sandbox at ${url} refused the token. Check ITEMWRIGHT_SANDBOX_TOKEN.`, {
        temporary: false,
      });
    }
    const json = parseJson(body);
    if (status === 429 || status >= 500) {
      const retryAfterMs = Number(response.headers.get('retry-after')) * 1000 || undefined;
      const reason = typeof json?.message === 'string' ? ` ${json.message}` : '';
      throw new SandboxError(`The sandbox at ${url} answered ${status}.${reason}`, { temporary: true, retryAfterMs });
    }
    const parsed = schema.safeParse(json);
    if (parsed.success) return parsed.data;
    throw new SandboxError(`${url} answered ${status}, and not as a sandbox does. Check the address.`, {
      temporary: false,
    });
  }

  return {
    async render(request, signal) {
      const answer = await send('/render', { method: 'POST', body: JSON.stringify(request), signal });
      return answer.response.status === 413 ? TOO_LONG : read(renderResultSchema, answer);
    },
    isolated: async () => read(isolationSchema, await send('/isolation')).isolated,
  };
}

function parseJson(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
