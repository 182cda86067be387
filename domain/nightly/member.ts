// What a night knows of an item. A subject is what items are made from: one document, or one maths problem.
import type { Evidence, ItemStatus } from '../items/item.js';
import type { FlagRule } from '../learners/flags.js';
import type { Reason } from './report.js';

/** Ties an item to its subject from one night to the next. */
export interface Link {
  subject: string;
  /** The name of the file or upload that holds the subject. */
  source: string;
  /** The subject's content when `version` of the item was last held against it. */
  basis: string;
  version: number;
  /** A person asked for it, not a night, so it is never surplus. */
  adopted: boolean;
  /** When it was made, or last came up for rotation. */
  turn: string;
  /** Set while a night's retirement can be undone: the status that it would get back. */
  retiredFrom?: ItemStatus;
}

/** A newer passage for an approved item, which keeps its own until a person accepts this one. */
export interface Offer {
  /** The version that was held against it. */
  version: number;
  passageFile: string;
  /** A person chose the approved passage over it. */
  declined: boolean;
}

export interface Entry {
  id: string;
  version: number;
  status: ItemStatus;
  kind: 'reading' | 'math';
  /** A question type, or `problem` or `variant`. */
  type: string;
  /** A person edited it, or had it revised. */
  edited: boolean;
  /** An edit or a revision is under way. */
  busy: boolean;
  flags: FlagRule[];
  /** Made by a night that has not committed it. */
  staged: boolean;
  madeAt: string;
  sourceName: string;
  sourceFile: string;
  link?: Link;
  offer?: Offer;
}

/** What the survey found, about the version and status that it saw. */
export interface Observation {
  id: string;
  version: number;
  status: ItemStatus;
  /** It must leave, whether or not another takes its place. */
  gone?: Reason;
  /** It would be gone for this reason, but a person chose to keep it. */
  spared?: Reason;
  detail?: string;
  /** It leaves only when another is ready. */
  swap?: Reason;
  /** It is retired, and what it rests on is back. */
  back?: boolean;
  /** Its passage changed in a way that may bear on its answer. */
  doubtful?: boolean;
  /** Its evidence where it now stands, and the stored passage if that differs. */
  refresh?: { evidence: Evidence[]; passageFile?: string };
  /** A sentence that it quotes was lightly edited. */
  reworded?: boolean;
  remark?: Reason;
}

export interface Member {
  entry: Entry;
  seen: Observation;
}

export function isLive({ status }: Pick<Entry, 'status'>): boolean {
  return status === 'draft' || status === 'approved';
}

export function isReviewed({ status, edited, link }: Entry): boolean {
  return edited || status === 'approved' || (status === 'retired' && link?.retiredFrom === 'approved');
}

/** A reviewer has acted since the survey, or is acting. */
export function isTouched({ entry, seen }: Member): boolean {
  return entry.busy || entry.version !== seen.version || entry.status !== seen.status;
}

/** What the survey found of the item's evidence and passage, unless a reviewer's work has overtaken that. */
export function refreshOf({ entry, seen }: Member): Observation['refresh'] {
  return entry.version === seen.version && !entry.busy ? seen.refresh : undefined;
}

/** Whether this version has been offered this passage already, and so has been checked against it. */
export function wasOffered({ offer, version }: Entry, passageFile: string | undefined): boolean {
  return offer !== undefined && offer.version === version && offer.passageFile === passageFile;
}

export const MATH_GROUP = 'math';

/** Items of one group can stand in for each other. A variant can for its problem. */
export function groupOf({ kind, type }: Pick<Entry, 'kind' | 'type'>): string {
  return kind === 'math' ? MATH_GROUP : type;
}

export function asSeen(entry: Entry, found: Partial<Observation> = {}): Member {
  return { entry, seen: { id: entry.id, version: entry.version, status: entry.status, ...found } };
}

/** Whether this version of the item has been held against the subject as it now is. */
export function isSettled({ link, version }: Entry, now: Pick<Link, 'subject' | 'source' | 'basis'>): boolean {
  return (
    link?.version === version && link.subject === now.subject && link.source === now.source && link.basis === now.basis
  );
}
