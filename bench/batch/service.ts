import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync } from 'node:fs';
import { packagePath } from '../../adapters/package-root.js';

const NOT_INHERITED = /^(?:OPENAI_|ANTHROPIC_|TEMPORAL_|ITEMWRIGHT_(?!CACHE|SANDBOX_RUNNER))/;
const TICKS_PER_SECOND = 100;

/** This process's environment, less any keys, addresses and settings that could change or escape a benchmark. */
export function cleanEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name)));
}

/** `itemwright serve` in a process of its own, once it has printed its addresses. It ends when this process does. */
export async function serve(args: string[], env: NodeJS.ProcessEnv, logFile: string): Promise<ChildProcess> {
  const child = spawn(process.execPath, [packagePath('bin', 'itemwright.js'), 'serve', ...args, '--json'], {
    env,
    stdio: ['ignore', 'pipe', openSync(logFile, 'a')],
  });
  const abandon = (): void => void child.kill();
  process.once('exit', abandon);
  const exited = once(child, 'exit').then(() => void process.off('exit', abandon));
  const printed = await Promise.race([child.stdout && once(child.stdout, 'data'), exited]);
  if (printed && !String(printed).includes('"error"')) return child;
  await exited;
  throw new Error(`serve ${args[0]} did not start: ${readFileSync(logFile, 'utf8').slice(-500)}`);
}

export async function end(child: ChildProcess | undefined, signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
  if (child?.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, 'exit');
}

/** The user and system time of a process, or of its children that have ended. */
export function cpuSeconds(pid: string, of: 'own' | 'children'): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .replace(/^.*\) /s, '')
    .split(' ');
  const [user, system] = fields.slice(of === 'own' ? 11 : 13);
  return (Number(user) + Number(system)) / TICKS_PER_SECOND;
}
