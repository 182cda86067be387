import type { Withdrawal } from '../../adapters/store/night-withdrawals.js';
import type { Pipeline } from '../../domain/nightly/blueprint.js';
import type { Trouble } from '../../domain/nightly/report.js';
import type { RunSource } from '../../domain/runs/plan.js';

export interface SourceFile {
  name: string;
  bytes: Buffer;
}

/** Where on the worker's disk a blueprint may look: anywhere, or in the operator's folders. */
export type Reach = 'anywhere' | 'allowed';

/** An uploaded file's pictures are other uploads, and never on the worker's disk. */
export type Pictures = Reach | { name: string; read(): Promise<Buffer> }[];

export interface NightlyWorld {
  /** The files under these paths, one at a time, and each path that gave none. */
  sourceFiles(paths: string[], pipeline: Pipeline, reach: Reach): AsyncIterable<SourceFile | Trouble>;
  /** Throws an InputError for a file that cannot be read at all. */
  problemsIn(file: SourceFile, pictures: Pictures): Promise<RunSource[]>;
  /** Ends these items' workflows, where they are open. */
  withdraw(withdrawals: Withdrawal[]): Promise<void>;
  hash(content: Uint8Array | string): string;
}
