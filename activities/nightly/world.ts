import type { Retention } from '../../adapters/retention.js';
import type { Withdrawal } from '../../adapters/store/night-withdrawals.js';
import type { ItemModel } from '../../domain/maths/item-models/item-model.js';
import type { Pipeline } from '../../domain/nightly/blueprint.js';
import type { Trouble } from '../../domain/nightly/report.js';
import type { LibraryOrder } from '../../domain/runs/library.js';
import type { RunSource } from '../../domain/runs/plan.js';
import type { RunSettings } from '../../domain/runs/run.js';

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
  /** Those that a blueprint draws on, in their order: of the `given`, or else of the library. Throws an InputError for none. */
  modelsFor(order: LibraryOrder, settings: RunSettings, given: ItemModel[]): Promise<ItemModel[]>;
  /** Ends these items' workflows, where they are open. */
  withdraw(withdrawals: Withdrawal[]): Promise<void>;
  retention(): Retention;
  hash(content: Uint8Array | string): string;
}
