import { once } from 'node:events';
import { connect } from 'node:net';
import {
  type BatchApi,
  type Environment,
  type Model,
  ModelError,
  type ModelReply,
  type ModelRequest,
} from '../model.js';
import { openNetwork, type ProxyServer, portOf, proxyFor } from '../network.js';
import { readWholeNumber } from '../settings.js';
import { guardedBatches } from './batch.js';
import type { Endpoint } from './endpoint.js';
import { withUsualErrorBody } from './error-body.js';
import { rootCause, toModelError } from './errors.js';

const TIMEOUT_SETTING = 'ITEMWRIGHT_MODEL_TIMEOUT_SECONDS';
const DEFAULT_TIMEOUT_SECONDS = 600;
const MOST_TIMEOUT_SECONDS = 86_400;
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
  /** The server may answer one call at a time, so a call's time starts again when one ahead of it is answered. */
  mayQueue?: boolean;
  /** What `check` asks of a server that can be reached. It spends nothing. */
  inspect?(call: Call): Promise<unknown>;
  send(request: ModelRequest, call: Call): Promise<Omit<ModelReply, 'model'>>;
  batches?(call: Call): Promise<BatchApi>;
}

/** What every provider behind HTTP shares: the connection, the deadline and the errors. */
export function hostedModel(provider: HostedProvider, env: Environment): Model {
  const { endpoint, small, vision, reasoningTokens, mayQueue, inspect, send, batches } = provider;
  const timeoutSeconds = readWholeNumber(env, TIMEOUT_SETTING, 1, MOST_TIMEOUT_SECONDS) ?? DEFAULT_TIMEOUT_SECONDS;
  const proxy = proxyFor(endpoint.url, env);
  const network = openNetwork(env);
  const fetchOnce: typeof fetch = async (url, init) => withUsualErrorBody(await network.fetch(url, init));
  const clientOptions: Call['clientOptions'] = {
    baseURL: endpoint.url.origin + endpoint.url.pathname,
    // With `Response`, OpenAI's SDK does not try out uploads on another implementation's.
    fetch: Object.assign(fetchOnce, { Response }),
    maxRetries: 0,
    timeout: 1000 * (mayQueue ? MOST_TIMEOUT_SECONDS : timeoutSeconds),
    logLevel: 'off',
  };
  /** Of the calls in flight, in the order sent. */
  const timers: NodeJS.Timeout[] = [];

  return {
    id: endpoint.modelId,
    small,
    vision,
    reasoningTokens,
    async check() {
      await checkReachable(endpoint, proxy);
      await inspect?.({ signal: AbortSignal.timeout(CONNECT_LIMIT_MS), clientOptions });
    },
    async complete(request, signal) {
      // The SDKs time only the wait for headers; this covers the body too.
      // `AbortSignal.timeout` would keep each finished call's listeners until it fired.
      const deadline = new AbortController();
      const timer = setTimeout(() => deadline.abort(), timeoutSeconds * 1000);
      timers.push(timer);
      try {
        const call = { signal: AbortSignal.any([signal, deadline.signal]), clientOptions };
        const reply = await send(vision ? request : { ...request, images: [] }, call);
        if (mayQueue) for (const behind of timers.slice(timers.indexOf(timer) + 1)) behind.refresh();
        return { ...reply, model: endpoint.modelId };
      } catch (error) {
        signal.throwIfAborted();
        if (!deadline.signal.aborted) throw toModelError(error, endpoint, proxy);
        throw new ModelError(
          'temporary',
          `${endpoint.modelId} did not answer within ${timeoutSeconds} s. Raise ${TIMEOUT_SETTING} if it is just slow.`,
        );
      } finally {
        clearTimeout(timer);
        timers.splice(timers.indexOf(timer), 1);
      }
    },
    batches:
      batches &&
      guardedBatches(
        endpoint,
        () => batches({ signal: AbortSignal.timeout(timeoutSeconds * 1000), clientOptions }),
        (error) => toModelError(error, endpoint, proxy),
      ),
    close: network.close,
  };
}

/** Behind a proxy, only the proxy can be reached from here. */
async function checkReachable(endpoint: Endpoint, proxy: ProxyServer | undefined): Promise<void> {
  const { url } = proxy ?? endpoint;
  const limit = AbortSignal.timeout(CONNECT_LIMIT_MS);
  const socket = connect({ host: url.hostname.replace(/^\[|\]$/g, ''), port: portOf(url) });
  try {
    await once(socket, 'connect', { signal: limit });
  } catch (error) {
    const cause = limit.aborted ? 'no answer' : rootCause(error);
    throw new ModelError(
      'unreachable',
      proxy
        ? `Cannot reach the proxy at ${url.origin} (${cause}). Check ${proxy.setting}, or list ${endpoint.url.hostname} in NO_PROXY.`
        : `Cannot reach the model server at ${url.origin} (${cause}). Check the network, that the server is running, and ${endpoint.urlSetting}.`,
    );
  } finally {
    socket.destroy();
  }
}
