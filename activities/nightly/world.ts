import type { Pipeline } from '../../domain/nightly/blueprint.js';
import type { Trouble } from '../../domain/nightly/report.js';
import type { RunSource } from '../open-run.js';

export interface SourceFile {
  name: string;
  bytes: Buffer;
}

/** Where on the worker's disk a blueprint may look: anywhere, in the operator's folders, or nowhere. */
export type Reach = 'anywhere' | 'allowed' | 'nowhere';

export interface NightlyWorld {
  /** The files under these paths, one at a time, and each path that gave none. */
  sourceFiles(paths: string[], pipeline: Pipeline, reach: Reach): AsyncIterable<SourceFile | Trouble>;
  /** Throws an InputError for a file that cannot be read at all. `reach` is for its pictures. */
  problemsIn(file: SourceFile, reach: Reach): Promise<RunSource[]>;
  hash(content: Uint8Array | string): string;
}
