import type { Section } from '../../../domain/assembly/blueprint.js';
import type { Candidate } from '../../../domain/assembly/candidate.js';
import type { TestQuestion } from '../../../domain/assembly/test.js';
import type { Item } from '../../../domain/items/item.js';
import type { Entry } from '../../store/banks.js';

export interface FormatOptions {
  /** Canvas: each passage once, as a stimulus, where the default repeats it in every question. */
  sharedPassages?: boolean;
  /** Print: how many shuffled forms, which pages, and the DOCX's paper. */
  forms?: number;
  copy?: 'student' | 'key' | 'both';
  paper?: 'letter' | 'a4';
  /** JSONL and CSV: writes a figure at this path, relative to the file. */
  saveFigure?: (path: string, bytes: Buffer) => Promise<void>;
}

export type TestEntry = Entry & TestQuestion & Pick<Candidate, 'family' | 'passage' | 'givesAway'>;

export interface ExportedTest {
  name: string;
  title: string;
  instructions?: string;
  sections: Section[];
  /** A test of one form gives it no letter. */
  forms: { form?: string; entries: TestEntry[] }[];
}

/** A bank on its way out, or a test from it. */
export interface Export extends FormatOptions {
  bank: string;
  test?: ExportedTest;
  /** Of a test: each of its items once. */
  entries: Entry[];
  read(entries: Entry[]): AsyncIterable<Item>;
  file(id: string): Promise<Buffer>;
  /** Reports something of an item that the format cannot carry. */
  lose(item: Item, message: string): void;
}

export type Chunks = AsyncIterable<string | Uint8Array>;

export interface Format {
  title: string;
  extension: string;
  mediaType: string;
  /** Its LMS adds every question of a file, even one that it has under the same id. */
  importsTwice?: boolean;
  /** The options that mean something to it. */
  options?: (keyof FormatOptions)[];
  write(source: Export): Chunks;
}
