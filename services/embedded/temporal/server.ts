import type { NativeConnectionOptions } from '@temporalio/worker';
import type { Settings } from '../../../adapters/settings.js';
import type { ToolContext } from '../tools/tool-context.js';
import { type Lease, leaseServer } from './lease.js';

export interface TemporalServer extends Pick<Lease, 'lost' | 'release'> {
  connection: Pick<NativeConnectionOptions, 'address' | 'tls' | 'apiKey' | 'metadata'>;
  namespace: string;
  uiUrl?: string;
  embedded: boolean;
}

export function isEmbedded(env: NodeJS.ProcessEnv): boolean {
  return !env.TEMPORAL_ADDRESS && !env.TEMPORAL_PROFILE;
}

/** The server that Temporal's own variables name, or else the embedded one. */
export async function reachTemporal({ home, env }: Settings, tools: ToolContext): Promise<TemporalServer> {
  if (isEmbedded(env)) {
    const { address, ...lease } = await leaseServer(home, tools);
    return { ...lease, connection: { address }, namespace: 'default', embedded: true };
  }
  const { loadClientConnectConfig } = await import('@temporalio/envconfig');
  const overrideEnvVars = Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );
  const { connectionOptions, namespace = 'default' } = loadClientConnectConfig({ overrideEnvVars });
  const uiUrl = env.ITEMWRIGHT_TEMPORAL_UI;
  return {
    connection: connectionOptions,
    namespace,
    uiUrl,
    embedded: false,
    lost: new Promise(() => {}),
    release: async () => {},
  };
}
