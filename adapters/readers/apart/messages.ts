// What passes between a process and the one that reads its files.
import { setImmediate } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** The file's bytes follow on standard input, which spares the copies that a message would take. */
export interface Job {
  task: string;
  name: string;
  size: number;
  options: unknown;
  allowance: Allowance;
}

export interface Allowance {
  /** Resident, for the whole process. */
  memoryBytes: number;
  /** Of the processor, so that a busy machine refuses no more than an idle one. */
  seconds: number;
}

export type Excess = keyof Allowance;

export type Outcome = { processorMs: number } & (
  | { pieces: Uint8Array[] }
  | { refusal: string }
  | { excess: Excess; limit: number }
);

/** The watchdog's last words on standard error. */
export const OVER = 'over the allowance of ';

const ROWS_PER_PIECE = 100;

type Piece = [field: string, rows: unknown[]];

/** Cuts a result's lists into pieces, so that no single one holds up the event loop that takes it in. */
export function toPieces(result: object): Uint8Array[] {
  const pack = (value: object): Uint8Array => deflateRawSync(serialize(value), { level: 1 });
  const head: Record<string, unknown> = { ...result };
  const pieces: Uint8Array[] = [];
  for (const [field, rows] of Object.entries(result)) {
    if (!Array.isArray(rows) || rows.length <= ROWS_PER_PIECE) continue;
    head[field] = [];
    for (let at = 0; at < rows.length; at += ROWS_PER_PIECE)
      pieces.push(pack([field, rows.slice(at, at + ROWS_PER_PIECE)] satisfies Piece));
  }
  return [pack(head), ...pieces];
}

export async function fromPieces<Result>([head = Uint8Array.of(), ...pieces]: Uint8Array[]): Promise<Result> {
  const unpack = (piece: Uint8Array) => deserialize(inflateRawSync(piece));
  const result = unpack(head);
  for (const piece of pieces) {
    await setImmediate();
    const [field, rows]: Piece = unpack(piece);
    result[field].push(...rows);
  }
  return result;
}
