import { z } from 'zod';

const PREFIX = 'ITEMWRIGHT_SANDBOX_';
const LOOPBACK = /^(localhost|::1|127(\.\d+){3})$/;

const whole = (least: number, most: number) => {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
};

// Each is read from the variable with its name in capitals: `maxQueue` from ITEMWRIGHT_SANDBOX_MAX_QUEUE.
const settingsSchema = z.object({
  runner: z.enum(['docker', 'bubblewrap', 'none'], { error: 'must be docker, bubblewrap or none' }).optional(),
  host: z.string().default('127.0.0.1'),
  port: whole(0, 65_535).default(0),
  token: z.string().optional(),
  workers: whole(1, 256).default(1),
  maxQueue: whole(0, 10_000).default(64),
  jobsPerWorker: whole(1, 1_000_000).default(1000),
  timeoutSeconds: whole(1, 60).default(10),
  python: z.string().optional(),
  bubblewrap: z.string().optional(),
  runtime: z.string().optional(),
  baseImage: z.string().optional(),
  buildNetwork: z.string().optional(),
});
export type Settings = z.infer<typeof settingsSchema>;
export type RunnerName = NonNullable<Settings['runner']>;

export class SettingsError extends Error {
  override readonly name = 'SettingsError';
}

function variableFor(setting: string): string {
  return PREFIX + setting.replace(/[A-Z]/g, '_$&').toUpperCase();
}

/** An empty variable counts as unset. */
export function readSettings(environment: NodeJS.ProcessEnv, overrides: Partial<Settings> = {}): Settings {
  const names = Object.keys(settingsSchema.shape);
  const given = Object.fromEntries(names.map((name) => [name, environment[variableFor(name)] || undefined]));
  const parsed = settingsSchema.safeParse({ ...given, ...overrides });
  if (!parsed.success) {
    const faults = parsed.error.issues.map((issue) => `${variableFor(String(issue.path[0]))} ${issue.message}.`);
    throw new SettingsError(faults.join(' '));
  }
  const { host, token } = parsed.data;
  if (!token && !LOOPBACK.test(host)) {
    throw new SettingsError(`Anyone who can reach ${host} could run code. Set ${PREFIX}TOKEN, or listen on 127.0.0.1.`);
  }
  return parsed.data;
}

export function settingsAsEnvironment(settings: Settings): Record<string, string> {
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [variableFor(name), String(value ?? '')]));
}
