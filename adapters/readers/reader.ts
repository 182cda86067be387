import type { Block } from '../../domain/text/document.js';

/** A file, an upload or standard input. The name is for messages and is a hint at the format. */
export interface Input {
  name: string;
  bytes: Uint8Array;
}

export interface ReadOptions {
  /** PDF pages, such as `3-10,12` or `40-`, counted from the file's first page. */
  pages?: string;
  password?: string;
}

export interface Reading {
  blocks: Block[];
  warnings: string[];
}

export type Reader = (input: Input, options: ReadOptions) => Reading | Promise<Reading>;

export interface NumberedRecord {
  /** The line of the file on which the record starts. */
  line: number;
  record: Record<string, unknown>;
}
