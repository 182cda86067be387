// Files are read in a process of their own, so that none can stall a service or take its memory.
import { InputError } from '../../../domain/input-error.js';
import { readWholeNumber } from '../../models/settings.js';
import type { Input } from '../reader.js';
import { isPdf } from '../signature.js';
import { type Allowance, fromPieces, type Outcome } from './messages.js';
import { ReaderProcess } from './reader-process.js';
import type { OptionsOf, ResultOf, Task } from './tasks.js';

const MEGABYTE = 2 ** 20;
const SETTINGS = { memoryBytes: 'ITEMWRIGHT_READ_MEMORY_MB', seconds: 'ITEMWRIGHT_READ_SECONDS' };
const USUAL = { megabytes: 400, seconds: 60 };
/** The most pages that are read at once take over a minute. */
const PDF_TIMES = 5;
/** Memory for each byte of a file. */
const TABLE_TIMES = 16;
const PAGES_TIMES = 48;
const MOST_PAGES_BYTES = 600 * MEGABYTE;
/** Small files get the same allowance, and so share a process. */
const ROOM_STEP_BYTES = 32 * MEGABYTE;
/** Files wait this long behind a slow one before they try the side lane. */
const SLOW_MS = 1000;
/** Enough for a chapter. A file that needs more waits for the main lane. */
const SIDE_ALLOWANCE: Allowance = { memoryBytes: 200 * MEGABYTE, seconds: 3 };

/** Not the file's fault, so whoever asked may ask again. */
export class ReadingStopped extends Error {
  override readonly name = 'ReadingStopped';
  override readonly message = 'The service is stopping. Try again.';
}

/** Its bytes are fetched when its turn comes, so that files that wait take no memory. */
export interface LazyInput {
  name: string;
  load(): Promise<Uint8Array>;
}

interface Waiter {
  task: Task;
  input: LazyInput;
  options: unknown;
  allowance: Allowance;
  needsMainLane?: boolean;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

interface Lane {
  reader?: ReaderProcess;
  current?: Waiter;
  sinceMs: number;
}

const waiting: Waiter[] = [];
const main: Lane = { sinceMs: 0 };
const side: Lane = { sinceMs: 0 };

export function readAllowance(env: NodeJS.ProcessEnv): Allowance {
  return {
    memoryBytes: MEGABYTE * (readWholeNumber(env, SETTINGS.memoryBytes, 128, 65_536) ?? USUAL.megabytes),
    seconds: readWholeNumber(env, SETTINGS.seconds, 1, 86_400) ?? USUAL.seconds,
  };
}

/** A large document is mostly pictures, which are held but not read. All of a large table becomes objects. */
function roomFor(task: Task, bytes: Uint8Array): number {
  if (task !== 'document') return TABLE_TIMES * bytes.length;
  // pdf.js keeps a copy of its own, and the lines of every page are held until the last is read.
  return isPdf(bytes) ? 2 * bytes.length + Math.min(PAGES_TIMES * bytes.length, MOST_PAGES_BYTES) : bytes.length;
}

function allowanceFor({ task, allowance }: Waiter, bytes: Uint8Array): Allowance {
  return {
    memoryBytes: allowance.memoryBytes + Math.floor(roomFor(task, bytes) / ROOM_STEP_BYTES) * ROOM_STEP_BYTES,
    seconds: allowance.seconds * (isPdf(bytes) ? PDF_TIMES : 1),
  };
}

async function readIn(lane: Lane, waiter: Waiter): Promise<Outcome> {
  const { task, input, options } = waiter;
  const bytes = await input.load();
  if (lane.current !== waiter) throw new ReadingStopped();
  const allowance = lane === side ? SIDE_ALLOWANCE : allowanceFor(waiter, bytes);
  if (!lane.reader?.running || lane.reader.memoryBytes !== allowance.memoryBytes) {
    lane.reader?.stop();
    lane.reader = new ReaderProcess(allowance.memoryBytes);
  }
  return lane.reader.read({ task, name: input.name, options, allowance }, bytes);
}

function start(lane: Lane, index: number): void {
  const [waiter] = lane.current || index < 0 ? [] : waiting.splice(index, 1);
  if (!waiter) return;
  Object.assign(lane, { current: waiter, sinceMs: performance.now() });
  const slow = setTimeout(serve, SLOW_MS + 10).unref();
  void readIn(lane, waiter)
    .then((outcome) => {
      if (lane === side && 'excess' in outcome) waiting.unshift({ ...waiter, needsMainLane: true });
      else waiter.resolve(outcome);
    }, waiter.reject)
    .finally(() => {
      clearTimeout(slow);
      if (lane.current === waiter) lane.current = undefined;
      serve();
    });
}

/** One file at a time bounds the memory, and the side lane keeps a slow one from holding up the ordinary ones. */
function serve(): void {
  start(main, 0);
  if (!main.current || performance.now() - main.sinceMs < SLOW_MS) return;
  const next = waiting.findIndex(({ needsMainLane }) => !needsMainLane);
  start(side, next);
}

/** Gives what came of the reading in a form that can be stored. `resultOf` opens it. */
export function outcomeOf<Name extends Task>(
  task: Name,
  input: LazyInput,
  options: OptionsOf<Name>,
  allowance: Allowance,
): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    waiting.push({ task, input, options, allowance, resolve, reject });
    serve();
  });
}

export async function resultOf<Name extends Task>(name: string, outcome: Outcome): Promise<ResultOf<Name>> {
  if ('pieces' in outcome) return fromPieces(outcome.pieces);
  if ('refusal' in outcome) throw new InputError(outcome.refusal);
  const limit =
    outcome.excess === 'seconds' ? `${outcome.limit} s` : `${Math.round(outcome.limit / MEGABYTE)} MB of memory`;
  throw new InputError(
    `${name}: reading it takes more than the limit of ${limit}. Split it into smaller files, or raise ${SETTINGS[outcome.excess]}.`,
  );
}

/** Whatever is wrong with the file, the error is an `InputError` that names it. */
export async function readApart<Name extends Task>(
  task: Name,
  { name, bytes }: Input,
  options: OptionsOf<Name>,
): Promise<ResultOf<Name>> {
  const allowance = readAllowance(process.env);
  return resultOf<Name>(name, await outcomeOf(task, { name, load: async () => bytes }, options, allowance));
}

/** Ends the readings that are under way or waiting. */
export function stopReading(): void {
  for (const waiter of waiting.splice(0)) waiter.reject(new ReadingStopped());
  for (const lane of [main, side]) {
    lane.reader?.stop(new ReadingStopped());
    lane.current = undefined;
  }
}
