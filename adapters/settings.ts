import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export interface Settings {
  /** The database, Temporal's files and the log. */
  home: string;
  /** Tools and model weights, which can all be fetched again. */
  cache: string;
  /** Workflows, and the agents of runs that no command waits for. */
  taskQueue: string;
  env: NodeJS.ProcessEnv;
}

export function readSettings(env = process.env): Settings {
  return {
    home: resolve(env.ITEMWRIGHT_HOME || join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'itemwright')),
    cache: resolve(env.ITEMWRIGHT_CACHE || join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'itemwright')),
    taskQueue: env.ITEMWRIGHT_TASK_QUEUE || 'itemwright',
    env,
  };
}
