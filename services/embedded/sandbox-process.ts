import { spawn } from 'node:child_process';
import { packagePath } from '../../adapters/package-root.js';
import type { ParentMessage } from '../sandbox/parent-message.js';
import { type Settings, settingsAsEnvironment } from '../sandbox/settings.js';

// All that the service may see of our environment, which also holds model keys and database addresses.
const INHERITED = /^(PATH|HOME|TMPDIR|XDG_RUNTIME_DIR|SSH_AUTH_SOCK|DOCKER_(HOST|CERT_PATH|TLS_VERIFY))$/;
// The service keeps nothing between jobs, so a small young generation costs no time and saves memory.
const NODE_FLAGS = ['--max-semi-space-size=2'];
const LAST_WORDS_LENGTH = 2000;

interface SandboxProcess {
  url: string;
  pid: number | undefined;
  /** Resolves with the cause. */
  ended: Promise<string>;
  /** Lets the jobs that it has accepted finish first. */
  stop(): Promise<void>;
}

/** Resolves when the service listens. Its first worker may still be loading, and jobs wait for it. */
export function spawnSandbox(settings: Settings, notify: (message: string) => void): Promise<SandboxProcess> {
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  const child = spawn(process.execPath, [...NODE_FLAGS, packagePath('dist', 'services', 'sandbox', 'main.js')], {
    env: { ...Object.fromEntries(inherited), ...settingsAsEnvironment(settings) },
    // The service exits when the channel closes. It is detached so that Ctrl-C reaches only us, and we stop it in turn.
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    detached: true,
  });
  let lastWords = '';
  child.stderr?.on('data', (chunk) => {
    lastWords = `${lastWords}${chunk}`.slice(-LAST_WORDS_LENGTH);
  });
  const ended = new Promise<string>((resolve) =>
    child.once('close', (status, signal) =>
      resolve(lastWords.match(/^\w*Error.*/m)?.[0] ?? `the service exited with ${signal ?? `status ${status}`}`),
    ),
  );
  async function stop(): Promise<void> {
    child.kill('SIGTERM');
    await ended;
  }
  return new Promise((resolve, reject) => {
    child.on('message', (message: ParentMessage) => {
      if ('url' in message) resolve({ url: message.url, pid: child.pid, ended, stop });
      else if ('notice' in message) notify(message.notice);
      else reject(new Error(message.failure));
    });
    child.once('error', reject);
    void ended.then((cause) => reject(new Error(cause)));
  });
}
