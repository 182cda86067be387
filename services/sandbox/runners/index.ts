import type { RunnerName, Settings } from '../settings.js';
import * as bubblewrap from './bubblewrap.js';
import * as docker from './docker.js';
import type { Runner } from './runner.js';

interface RunnerModule {
  createRunner(settings: Settings, notify: (message: string) => void): Runner | Promise<Runner> | undefined;
}

export const runners: Record<RunnerName, RunnerModule> = {
  docker,
  bubblewrap,
  none: { createRunner: () => undefined },
};
