import { type ChildProcess, fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { InputError } from '../../../domain/input-error.js';
import { packagePath } from '../../package-root.js';
import { type Excess, type Job, type Outcome, OVER } from './messages.js';

const MEGABYTE = 2 ** 20;
/** Node itself, the watchdog and the young generation. The heap gets the rest, so that it is collected in time. */
const BESIDE_HEAP_BYTES = 140 * MEGABYTE;
/** A process that a file has left larger than this is replaced, so that the next file has its full allowance. */
const MOST_IDLE_BYTES = 190 * MEGABYTE;
const IDLE_MS = 10_000;

type Answer = { outcome: Outcome; residentBytes: number };

/** One reading process. It is kept between files, since starting it costs more than reading most of them. */
export class ReaderProcess {
  running = true;
  private readonly child: ChildProcess;
  private lastWords = '';
  private idle?: NodeJS.Timeout;
  private job?: Omit<Job, 'size'> & { resolve(outcome: Outcome): void; reject(error: unknown): void };

  constructor(readonly memoryBytes: number) {
    const heapMegabytes = Math.round(Math.max(memoryBytes / 3, memoryBytes - BESIDE_HEAP_BYTES) / MEGABYTE);
    this.child = fork(packagePath('dist', 'adapters', 'readers', 'apart', 'program.js'), {
      execArgv: [`--max-old-space-size=${heapMegabytes}`, '--max-semi-space-size=8', '--heap-growing-percent=50'],
      // It parses what strangers send, so it gets no keys.
      env: {},
      serialization: 'advanced',
      stdio: ['pipe', 'ignore', 'pipe', 'ipc'],
    });
    this.child.stderr?.on('data', (text) => {
      this.lastWords = `${this.lastWords}${text}`.slice(-8000);
    });
    // Writing to a process that has just died is an error; `close` reports the death itself.
    this.child.stdin?.on('error', () => {});
    this.child.on('error', (error) => this.child.pid ?? this.stop(error));
    this.child.on('message', (answer: Answer) => this.answered(answer));
    this.child.once('close', (code, signal) => this.died(signal ?? `exit ${code}`));
  }

  read(job: Omit<Job, 'size'>, bytes: Uint8Array): Promise<Outcome> {
    clearTimeout(this.idle);
    this.holdOpen('ref');
    this.lastWords = '';
    return new Promise((resolve, reject) => {
      this.job = { ...job, resolve, reject };
      this.child.send({ ...job, size: bytes.length } satisfies Job);
      this.child.stdin?.write(bytes);
    });
  }

  /** A file that is being read fails with `reason`. */
  stop(reason?: unknown): void {
    this.running = false;
    clearTimeout(this.idle);
    this.child.kill('SIGKILL');
    this.job?.reject(reason);
  }

  private answered({ outcome, residentBytes }: Answer): void {
    this.job?.resolve(outcome);
    this.job = undefined;
    this.holdOpen('unref');
    if (residentBytes > MOST_IDLE_BYTES) this.stop();
    else this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
  }

  private died(how: string): void {
    this.running = false;
    const exceeded = (excess: Excess): void =>
      this.job?.resolve({ excess, limit: this.job.allowance[excess], processorMs: Number.POSITIVE_INFINITY });
    if (this.lastWords.includes(`${OVER}seconds`)) exceeded('seconds');
    else if (this.lastWords.includes(OVER) || /out of memory|invalid (?:array|table) /i.test(this.lastWords))
      exceeded('memoryBytes');
    else {
      const advice = 'If this machine ran out of memory, split the file.';
      this.job?.reject(new InputError(`${this.job.name}: the process that was reading it ended (${how}). ${advice}`));
    }
  }

  /** An idle reader must not keep a command from ending. */
  private holdOpen(how: 'ref' | 'unref'): void {
    const { child } = this;
    for (const handle of [child, child.channel, child.stdin as Socket, child.stderr as Socket]) handle?.[how]();
  }
}
