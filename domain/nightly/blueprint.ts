import type { FlagRule } from '../learners/flags.js';
import type { LibraryOrder } from '../runs/library.js';
import type { RunSettings } from '../runs/run.js';
import { MATH_GROUP } from './member.js';

export type Pipeline = RunSettings['pipeline'];

/** A file or folder that the worker reads, or a stored file. Either is known by its path or name from night to night. */
export type BlueprintSource = { path: string } | { name: string; file: string };

export interface Policy {
  /** `variants`: all of them, each night. `share`: of the bank's items, longest in place first. */
  rotate?: { variants?: boolean; share?: number; approved?: boolean };
  replaceFlagged?: FlagRule[];
  retireMissingAfterDays?: number;
  /** A change that would retire more than this share of a source's or the bank's reviewed items is held. */
  holdShare?: number;
}

export interface BlueprintPart {
  sources: BlueprintSource[];
  /** Items of each subject, by group. */
  want: Record<string, number>;
  /** Maths: items from item models. */
  library?: LibraryOrder;
  settings: RunSettings;
  concurrency?: number;
}

/** What a bank should hold, with every default filled in. */
export interface Blueprint extends Policy {
  parts: Partial<Record<Pipeline, BlueprintPart>>;
  /** For a whole night. */
  maxTokens?: number;
  maxCost?: number;
  maxHours: number;
  /** It came through the API, so its paths count only inside the folders that the worker's operator allows. */
  confined: boolean;
}

export function wantOfProblem(variants: number): Record<string, number> {
  return { [MATH_GROUP]: 1 + variants };
}

export function sourceName(source: BlueprintSource): string {
  return 'path' in source ? source.path : source.name;
}

export function baseName(name: string): string {
  return name.slice(name.search(/[^/\\]*$/));
}

/** Whether `name` is `root`, or a file somewhere inside it. */
export function isWithin(name: string, root: string): boolean {
  return name === root || name.startsWith(root.endsWith('/') ? root : `${root}/`);
}
