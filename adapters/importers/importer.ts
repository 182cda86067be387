import type { KeyStyle } from '../../domain/checks/key-readings.js';
import type { ItemContent, TypedKey } from '../../domain/items/item.js';
import type { Input } from '../readers/reader.js';
import type { Sheet } from '../readers/spreadsheet.js';

export interface ImportFile extends Input {
  /** Empty for a package. */
  text: string;
  /** A package's files, by path. */
  packed?: Map<string, Uint8Array>;
  sheets?: Sheet[];
  /** How a table's keys are written, where the user has said. */
  keys?: KeyStyle;
  /** Takes what the user must know of the file as a whole, such as a column that is left out. */
  notes: Set<string>;
  /** A file that this one names, such as a figure. */
  beside(path: string): Uint8Array | undefined;
}

/** A question as its file has it. */
export interface FoundItem
  extends Partial<Pick<ItemContent, 'kind' | 'type' | 'passage' | 'evidence' | 'spec' | 'stale' | 'tags'>> {
  id?: string;
  /** In our own CSV and JSONL: the version that was exported. */
  version?: number;
  /** In our own exports: see `versionMark`. */
  mark?: string;
  /** What the figure showed, in a file that could not hold it. */
  lostFigureAlt?: string;
  stem: string;
  options: { id?: string; text: string; feedback: string }[];
  /** The right option's index, or a typed key. */
  key: number | TypedKey;
  explanation: string;
  image?: { bytes: Uint8Array; alt: string };
  /** What the file holds of it that an item cannot. */
  losses: string[];
}

/** `read` throws an `InputError` for a bad row, and `Unsupported` for a sound one that no item can hold. */
export interface Row {
  /** Such as `line 12`. */
  place: string;
  read(): FoundItem;
}

export class Unsupported extends Error {
  override readonly name = 'Unsupported';
}

export interface Importer {
  format: string;
  /** Its questions stand alone. In a table, a bad row may mean that the good ones were misread too. */
  skipsBadRows?: boolean;
  recognises(file: ImportFile): boolean;
  rows(file: ImportFile): Row[];
}
