// A process for a test to kill: it starts a sandbox, prints how to reach it, and waits.
import { startEmbeddedSandbox } from '../../services/embedded/sandbox.js';

const cacheDirectory = String(process.argv[2]);
console.log(JSON.stringify(await startEmbeddedSandbox({ cacheDirectory, notify: () => {} })));
