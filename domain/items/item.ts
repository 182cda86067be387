import type { Answer } from '../maths/answers/answer.js';

export interface Option {
  id: string;
  text: string;
  /** Why it is right, or the mistake that leads to it. */
  feedback: string;
}

export interface Evidence {
  quote: string;
  sentence: number;
  page?: number;
  heading?: string;
}

/** Something that a check found. On an item, it is a point that the reviewer should look at. */
export interface Finding {
  rule: string;
  message: string;
}

export const EDITABLE_PARTS = ['stem', 'options', 'key', 'explanation', 'alt', 'evidence'] as const;
export type EditablePart = (typeof EDITABLE_PARTS)[number];

export interface Provenance {
  source: string;
  run: string;
  workflowId: string;
  seed: number;
  /** By agent. Both are empty for an item that code made alone. */
  models: Record<string, string>;
  promptHashes: Record<string, string>;
  revisions: number;
  tokens: { input: number; cachedInput: number; output: number };
  /** Maths: who made each part. */
  madeBy?: Record<string, string>;
  /** Maths: the id of the item that this one varies. */
  variantOf?: string;
  /** Maths: the id of the item model that it was filled from. */
  itemModel?: string;
  /** It came from someone's file, named in `source`, and no agent has worked on it. */
  imported?: boolean;
  /** The parts that a person wrote, and that no agent has been asked to rewrite since. */
  edited?: EditablePart[];
  /** The earlier version that a person brought back, until an agent has revised it. */
  restored?: number;
}

/** The key of an item without options. */
export type TypedKey = Answer & {
  text: string;
  /** From an imported file: how far a number may be off, and other right answers. */
  tolerance?: number;
  alsoAccepted?: string[];
};

export const VERIFICATIONS = ['computed', 'cross-checked', 'solver-agreed', 'unverified'] as const;

/** Values by key, such as `{ standard: ['8.G.B.7'] }`. */
export type Tags = Record<string, string[]>;

/** What a pipeline makes. The store adds identity and status. */
export interface ItemContent {
  kind: 'reading' | 'math';
  type: string;
  stem: string;
  /** In the order shown. Empty when free-form. */
  options: Option[];
  key: string | TypedKey;
  explanation: string;
  /** Reading: the text that the key was checked against. */
  passage?: string;
  /** Set where a part of the passage will do for a student: its headings, and the sentences beyond the evidence that a blind reader's answer rested on. */
  excerptBasis?: { headings: string[]; quotes: string[] };
  evidence: Evidence[];
  /** `file` is the picture's id in the store. It is a PNG, unless it was imported with another `extension`. `svg` is the id of the same picture, where code drew it. */
  figure?: { file: string; svg?: string; alt: string; extension?: string };
  /** Maths: what was solved; it is a valid input of its own. */
  spec?: unknown;
  verification: (typeof VERIFICATIONS)[number];
  warnings: Finding[];
  /** Whether a model that had not seen the passage chose the key, where one was asked. */
  guessed?: boolean;
  /** Ids of the items whose keys this one gives away, or that give away its key. */
  givesAway?: string[];
  tags?: Tags;
  /** The parts that an edit has left behind, as `stale.ts` names them. Absent when there are none. */
  stale?: string[];
}

export const ITEM_STATUSES = ['draft', 'approved', 'rejected', 'retired'] as const;
export type ItemStatus = (typeof ITEM_STATUSES)[number];

/** What made a version: a run, the agents at a reviewer's request, a person, someone's file, or a new passage. */
export type Origin = 'generated' | 'revised' | 'edited' | 'imported' | 'updated';

export interface Item extends ItemContent {
  id: string;
  version: number;
  bank: string;
  status: ItemStatus;
  provenance: Provenance;
}

export function optionLabel(index: number): string {
  return String.fromCharCode(65 + index);
}

/** The key as a student would write it. */
export function keyText({ key, options }: Pick<ItemContent, 'key' | 'options'>): string {
  return typeof key === 'string' ? (options.find((option) => option.id === key)?.text ?? '') : key.text;
}
