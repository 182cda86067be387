import type { RunnerName, Settings } from '../settings.js';
import * as bubblewrap from './bubblewrap.js';
import * as docker from './docker.js';
import * as none from './none.js';
import type { Runner } from './runner.js';

interface RunnerModule {
  createRunner(settings: Settings, notify: (message: string) => void): Runner | Promise<Runner>;
}

export const runners: Record<RunnerName, RunnerModule> = { docker, bubblewrap, none };
