import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { z } from 'zod';
import { imagePath } from '../image-path.js';
import { LIMITS } from '../limits.js';
import type { Settings } from '../settings.js';
import { HOW_TO_ALLOW, isBlockedByAppArmor } from './namespaces.js';
import { type Runner, spawnWorker, workerEnvironment, workerSettings } from './runner.js';

const run = promisify(execFile);

const ENVIRONMENT = { ...workerEnvironment(), PYTHONPATH: '/packages' };
const SYSTEM_LIBRARIES = ['/lib', '/lib64', '/usr/lib', '/usr/lib64', '/etc/ld.so.cache', '/nix/store'];
// Where distributions keep the fonts that fonts.py falls back on. Showing all fonts would slow every worker's start.
const EAST_ASIAN_FONTS = [
  'truetype/wqy',
  'wenquanyi',
  'opentype/noto/NotoSansCJK-Regular.ttc',
  'noto-cjk/NotoSansCJK-Regular.ttc',
  'google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc',
  'truetype/droid/DroidSansFallbackFull.ttf',
].map((path) => join('/usr/share/fonts', path));
const DESCRIBE_PYTHON = `
import json, os, sys, sysconfig
print(json.dumps([os.path.realpath(p) for p in (sys.executable, sys.base_prefix, sysconfig.get_path("purelib"))]))`;
// A worker's first steps, without the second that matplotlib takes. Root's files may be closed to the user it becomes.
const TRIAL = `
import os, sys
sys.path.append("/worker")
import confinement, system_calls
confinement.confine_worker()
system_calls.job_filter()
open("/packages/numpy/__init__.py"), open("/worker/job.py"), open(os.__file__)`;

interface Programs {
  bubblewrap: string;
  python: string;
}

export async function createRunner({ bubblewrap = 'bwrap', python = 'python3' }: Settings): Promise<Runner> {
  const args = [...(await sandboxedPython({ bubblewrap, python })), '/worker/main.py', workerSettings()];
  return { launch: async () => spawnWorker(bubblewrap, args, ENVIRONMENT) };
}

/** Rejects with bubblewrap's own words where it cannot start Python, as when user namespaces are turned off. */
export async function tryBubblewrap(programs: Programs): Promise<void> {
  try {
    await run(programs.bubblewrap, [...(await sandboxedPython(programs)), '-c', TRIAL], { env: ENVIRONMENT });
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    const words = (stderr?.trim() || message).split('\n').at(-1) ?? '';
    throw new Error(isBlockedByAppArmor(words) ? `${programs.bubblewrap} says "${words}". ${HOW_TO_ALLOW}` : words);
  }
}

/** bubblewrap's arguments, up to and including Python's flags. */
async function sandboxedPython({ bubblewrap, python }: Programs): Promise<string[]> {
  const [described, help] = await Promise.all([run(python, ['-c', DESCRIBE_PYTHON]), run(bubblewrap, ['--help'])]);
  const [executable, prefix, packages] = z
    .tuple([z.string(), z.string(), z.string()])
    .parse(JSON.parse(described.stdout));
  const visible = [...SYSTEM_LIBRARIES, ...EAST_ASIAN_FONTS, join(prefix, 'lib'), join(prefix, 'lib64'), executable];
  return [
    ['--unshare-ipc', '--unshare-net', '--unshare-pid', '--unshare-uts', '--unshare-cgroup-try'],
    // As process 1 the worker cannot be killed from inside, and takes its job with it when it is killed from outside.
    ['--as-pid-1', '--die-with-parent', '--new-session', '--hostname', 'sandbox', '--cap-drop', 'ALL'],
    // In a user namespace root would still be root to the host. So root's worker gives up its identity by itself.
    process.getuid?.() === 0
      ? ['--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID']
      : ['--unshare-user', '--uid', '65534', '--gid', '65534'],
    // Before 0.7 the size cannot be limited, and jobs do without a place to write.
    help.stdout.includes('--size') ? ['--perms', '1777', '--size', `${LIMITS.scratchBytes}`, '--tmpfs', '/tmp'] : [],
    ['--dir', '/tmp', '--chdir', '/tmp'],
    [...new Set(visible)].flatMap((path) => ['--dir', join(path, '..'), '--ro-bind-try', path, path]),
    ['--ro-bind', packages, '/packages', '--ro-bind', imagePath('worker'), '/worker'],
    ['--dir', '/dev', '--dev-bind', '/dev/null', '/dev/null', '--remount-ro', '/'],
    [executable, '-B', '-S'],
  ].flat();
}
