import type { Picture } from '../picture/picture.js';
import type { Fingerprint } from '../topic.js';
import type { Worked } from '../worked.js';
import type { Values } from './formulas.js';
import type { ItemModel } from './item-model.js';
import type { Template } from './template.js';

export type OwnAnswer = number | string;

export interface Filled {
  model: ItemModel;
  /** With `key`, where that is a number. */
  values: Values;
  worked: Worked;
  /** As the model words it, for its own choice of figure. */
  stem: string;
  picture?: Picture | undefined;
  problem: Fingerprint;
  /** The model's own wrong answers. */
  mistakes: { answer: OwnAnswer; feedback: Template }[];
}
