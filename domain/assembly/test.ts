// A test is frozen: exports, keys and responses refer to it, so no change to its bank can shift a question's number.
import type { Item } from '../items/item.js';
import type { TestBlueprint } from './blueprint.js';

export interface TestQuestion {
  id: string;
  version: number;
  /** The ids of its options, in the order shown. */
  options: string[];
  /** Its place among the blueprint's sections. */
  section: number;
  marks: number;
}

export interface Form {
  /** A letter. */
  form: string;
  questions: TestQuestion[];
}

export interface Test {
  /** A name can be used again once its test is deleted. An id cannot. */
  id: string;
  /** Unique across banks. */
  name: string;
  bank: string;
  blueprint: TestBlueprint;
  forms: Form[];
  createdAt: string;
}

/** That version of the item as the form shows it. */
export function asAsked(item: Item, { options, marks }: TestQuestion): Item {
  return {
    ...item,
    options: item.options.toSorted((a, b) => options.indexOf(a.id) - options.indexOf(b.id)),
    tags: { ...item.tags, marks: [`${marks}`] },
  };
}
