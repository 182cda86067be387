import { once } from 'node:events';
import { connect } from 'node:net';
import type { Agent } from 'undici';
import { type Environment, type Model, ModelError, type ModelReply, type ModelRequest } from '../model.js';
import { readWholeNumber } from '../settings.js';
import type { Endpoint } from './endpoint.js';
import { rootCause, toModelError } from './errors.js';

const TIMEOUT_SETTING = 'ITEMWRIGHT_MODEL_TIMEOUT_SECONDS';
const DEFAULT_TIMEOUT_SECONDS = 600;
const CONNECT_LIMIT_MS = 4000;

export interface Call {
  signal: AbortSignal;
  /** Options that both vendors' clients take. */
  clientOptions: { baseURL: string; fetch: typeof fetch; maxRetries: 0; timeout: number; logLevel: 'off' };
}

interface HostedProvider {
  endpoint: Endpoint;
  small: boolean;
  vision: boolean;
  reasoningTokens: number;
  send(request: ModelRequest, call: Call): Promise<Omit<ModelReply, 'model'>>;
}

/** What every provider behind HTTP shares: the connection, the deadline and the errors. */
export function hostedModel(provider: HostedProvider, env: Environment): Model {
  const { endpoint, small, vision, reasoningTokens, send } = provider;
  const timeoutSeconds = readWholeNumber(env, TIMEOUT_SETTING, 1, 86_400) ?? DEFAULT_TIMEOUT_SECONDS;
  const timeout = timeoutSeconds * 1000;
  let agent: Agent | undefined;

  // Node's own fetch gives up after five minutes without headers, whatever the SDK's timeout.
  async function patientFetch(url: string, init: object): Promise<unknown> {
    const undici = await import('undici');
    agent ??= new undici.Agent({ headersTimeout: 0, bodyTimeout: 0 });
    return undici.fetch(url, { ...init, dispatcher: agent });
  }

  return {
    id: endpoint.modelId,
    small,
    vision,
    reasoningTokens,
    check: () => checkReachable(endpoint),
    async complete(request, signal) {
      // The SDKs time only the wait for headers; this covers the body too.
      // `AbortSignal.timeout` would keep each finished call's listeners until it fired.
      const deadline = new AbortController();
      const timer = setTimeout(() => deadline.abort(), timeout);
      try {
        const reply = await send(vision ? request : { ...request, images: [] }, {
          signal: AbortSignal.any([signal, deadline.signal]),
          clientOptions: {
            baseURL: endpoint.url.href,
            fetch: patientFetch as typeof fetch,
            maxRetries: 0,
            timeout,
            logLevel: 'off',
          },
        });
        return { ...reply, model: endpoint.modelId };
      } catch (error) {
        signal.throwIfAborted();
        if (!deadline.signal.aborted) throw toModelError(error, endpoint);
        throw new ModelError(
          'temporary',
          `${endpoint.modelId} did not answer within ${timeoutSeconds} s. Raise ${TIMEOUT_SETTING} if it is just slow.`,
        );
      } finally {
        clearTimeout(timer);
      }
    },
    async close() {
      const open = agent;
      agent = undefined;
      await open?.destroy();
    },
  };
}

async function checkReachable({ url, urlSetting }: Endpoint): Promise<void> {
  const port = Number(url.port) || (url.protocol === 'https:' ? 443 : 80);
  const limit = AbortSignal.timeout(CONNECT_LIMIT_MS);
  const socket = connect({ host: url.hostname.replace(/^\[|\]$/g, ''), port });
  try {
    await once(socket, 'connect', { signal: limit });
  } catch (error) {
    const cause = limit.aborted ? 'no answer' : rootCause(error);
    throw new ModelError(
      'unreachable',
      `Cannot reach the model server at ${url.origin} (${cause}). Check the network, that the server is running, and ${urlSetting}.`,
    );
  } finally {
    socket.destroy();
  }
}
