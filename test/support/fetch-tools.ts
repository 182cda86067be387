// Fetches Temporal, the drawing libraries and the sandbox's image side by side, for .ci/run.

import { readSettings } from '../../adapters/settings.js';
import { prepareRunner } from '../../services/embedded/sandbox-runners.js';
import { temporalBinary } from '../../services/embedded/temporal/binary.js';
import { readSettings as readSandboxSettings } from '../../services/sandbox/settings.js';

const tools = { cacheDirectory: readSettings().cache, notify: console.log };
const sandbox = readSandboxSettings(process.env);
await Promise.all([
  temporalBinary(tools),
  prepareRunner.bubblewrap(sandbox, tools),
  prepareRunner.docker(sandbox, tools),
]);
