import { randomBytes } from 'node:crypto';
import { createSandboxClient } from '../../adapters/sandbox/client.js';
import { InputError } from '../../domain/input-error.js';
import { type RunnerName, readSettings, type Settings, SettingsError } from '../sandbox/settings.js';
import { type KeptSandbox, keepSandbox } from './sandbox-keeper.js';
import { prepareRunner, RunnerAbsent } from './sandbox-runners.js';
import type { ToolContext } from './tools/tool-context.js';

export interface EmbeddedSandbox extends KeptSandbox {
  token: string | undefined;
  runner: RunnerName;
}

/**
 * Starts the sandbox service with the best runner that works here. With no port it is private: a free loopback port
 * and a random token. Options win over the ITEMWRIGHT_SANDBOX_ variables.
 */
export async function startEmbeddedSandbox(
  tools: ToolContext,
  options: Partial<Settings> = {},
): Promise<EmbeddedSandbox> {
  const settings = settingsFrom(options);
  if (settings.runner) return startForced(settings.runner, settings, tools);
  const reasons: string[] = [];
  for (const runner of ['docker', 'bubblewrap'] as const) {
    try {
      return await start(runner, settings, tools);
    } catch (error) {
      if (error instanceof InputError) throw error;
      const reason = `${runner}: ${sentence(error)}`;
      reasons.push(reason);
      if (runner === 'docker' && !(error instanceof RunnerAbsent)) tools.notify(`The sandbox cannot use ${reason}`);
    }
  }
  const sandbox = await start('none', settings, tools);
  tools.notify(
    `Figures will use the built-in drawing only, because model-written code needs Docker or bubblewrap. ${reasons.join(' ')}`,
  );
  return sandbox;
}

function settingsFrom(options: Partial<Settings>): Settings {
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined && value !== ''));
  const privately = options.port === undefined && {
    host: '127.0.0.1',
    port: 0,
    token: randomBytes(24).toString('hex'),
  };
  try {
    return readSettings(process.env, { ...privately, ...given });
  } catch (error) {
    throw error instanceof SettingsError ? new InputError(error.message) : error;
  }
}

async function startForced(runner: RunnerName, settings: Settings, tools: ToolContext): Promise<EmbeddedSandbox> {
  try {
    const sandbox = await start(runner, settings, tools);
    if (runner === 'none')
      tools.notify('Figures will use the built-in drawing only, because the sandbox runner is none.');
    return sandbox;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new Error(
      `The sandbox cannot use ${runner}: ${sentence(error)} Fix that, or unset ITEMWRIGHT_SANDBOX_RUNNER.`,
      { cause: error },
    );
  }
}

async function start(runner: RunnerName, settings: Settings, tools: ToolContext): Promise<EmbeddedSandbox> {
  const prepared = { ...settings, ...(await prepareRunner[runner](settings, tools)), runner };
  const service = await keepSandbox(prepared, tools.notify).catch((error: Error) => {
    if (!/^(listen|getaddrinfo) /.test(error.message)) throw error;
    throw new InputError(`The sandbox cannot listen there (${error.message}). Choose another port or host.`);
  });
  const sandbox = Object.assign(service, { token: settings.token, runner });
  // bubblewrap has been tried by now. Whether an engine can run the image shows only when a worker starts.
  if (runner === 'docker') await requireIsolation(sandbox, settings.runner === runner);
  return sandbox;
}

async function requireIsolation(sandbox: EmbeddedSandbox, forced: boolean): Promise<void> {
  try {
    const isolated = await createSandboxClient(sandbox).isolated();
    if (!isolated && !forced) throw new Error('its limits do not hold');
  } catch (error) {
    await sandbox.stop();
    throw error;
  }
}

function sentence(error: unknown): string {
  return `${(error as Error).message.replace(/\s+/g, ' ').replace(/[. ]+$/, '')}.`;
}
