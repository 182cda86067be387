// npm run bench -- sandbox                 the warm sandbox beside the other ways to draw a figure
// npm run bench -- sandbox soak [JOBS]     5,000 jobs, one in twenty misbehaving
// Both cover Docker and bubblewrap, unless ITEMWRIGHT_SANDBOX_RUNNER names one.
import { connectToDocker } from '../services/sandbox/runners/docker-engine.js';
import { type RunnerName, readSettings } from '../services/sandbox/settings.js';
import { sideBySide } from './sandbox/side-by-side.js';
import { soak } from './sandbox/soak.js';

const [mode, jobs = '5000'] = process.argv.slice(2);
if (mode !== undefined && (mode !== 'soak' || !/^[1-9]\d*$/.test(jobs))) {
  console.error('Usage: npm run bench -- sandbox [soak [JOBS]]');
  process.exit(2);
}

const { runner: only } = readSettings(process.env);
const engine = only && only !== 'docker' ? undefined : await connectToDocker();
const docker = (await engine?.ping().catch(() => undefined)) ? engine : undefined;
if (!docker && !only) console.error('No Docker engine answers, so its rows are left out.');
const runners: RunnerName[] = only ? [only] : docker ? ['docker', 'bubblewrap'] : ['bubblewrap'];

if (mode === 'soak') {
  for (const runner of runners) if (!(await soak(runner, Number(jobs), docker))) process.exitCode = 1;
} else {
  await sideBySide(runners, docker);
}
