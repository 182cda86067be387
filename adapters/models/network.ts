// Requests to model servers and to the model hub, through the proxy that the environment names.
import type { Dispatcher } from 'undici';
import { InputError } from '../../domain/input-error.js';
import type { Environment } from './model.js';
import { readSetting } from './settings.js';

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

export interface ProxyServer {
  url: URL;
  /** The variable that names it. */
  setting: string;
}

export interface Network {
  fetch: typeof fetch;
  close(): Promise<void>;
}

export function portOf(url: URL): number {
  return Number(url.port) || (url.protocol === 'https:' ? 443 : 80);
}

/** An entry is `*`, or a host that covers its subdomains too, with or without a port. */
function isExempt(url: URL, env: Environment): boolean {
  const entries = (readSetting(env, 'no_proxy') ?? readSetting(env, 'NO_PROXY') ?? '').toLowerCase().split(/[\s,]+/);
  return entries.some((entry) => {
    const suffix = `.${entry.replace(/^\*?\./, '')}`;
    return (
      entry === '*' || [url.hostname, `${url.hostname}:${portOf(url)}`].some((name) => `.${name}`.endsWith(suffix))
    );
  });
}

/** undici's own agent for these variables prints a warning, and does not tell which way a request would go. */
export function proxyFor(url: URL, env: Environment): ProxyServer | undefined {
  const secure = url.protocol === 'https:';
  const setting = (secure ? ['https_proxy', 'HTTPS_PROXY'] : ['http_proxy', 'HTTP_PROXY']).find((name) =>
    readSetting(env, name),
  );
  // A proxy cannot reach a model server on this machine, and few people list that in NO_PROXY.
  if (!setting || isExempt(url, env) || (!secure && LOOPBACK.test(url.hostname))) return undefined;
  const value = readSetting(env, setting) ?? '';
  const address = value.includes('://') ? value : `http://${value}`;
  if (!URL.canParse(address) || !/^https?:/i.test(address))
    throw new InputError(`${setting} must be an http:// or https:// address, such as http://proxy.example:3128.`);
  return { url: new URL(address), setting };
}

/** Connections are opened by the first request. The way is chosen for each one, since a redirect may change the host. */
export function openNetwork(env: Environment): Network {
  const agents = new Map<string | undefined, Dispatcher>();

  async function send(url: string, init?: RequestInit): Promise<unknown> {
    const undici = await import('undici');
    // Node's own fetch gives up after five minutes without headers, whatever the caller's timeout.
    const patient = { headersTimeout: 0, bodyTimeout: 0 };
    const dispatch: Dispatcher['dispatch'] = (options, handler) => {
      const uri = proxyFor(new URL(options.origin ?? url), env)?.url.href;
      const agent = agents.get(uri) ?? (uri ? new undici.ProxyAgent({ uri, ...patient }) : new undici.Agent(patient));
      agents.set(uri, agent);
      return agent.dispatch(options, handler);
    };
    return undici.fetch(url, { ...(init as object), dispatcher: Object.assign(new undici.Dispatcher(), { dispatch }) });
  }

  return {
    fetch: send as typeof fetch,
    async close() {
      const open = [...agents.values()];
      agents.clear();
      await Promise.all(open.map((agent) => agent.destroy()));
    },
  };
}
