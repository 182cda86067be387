import type { Form } from './logic-form.js';
import type { Picture, Trust } from './picture.js';

/** What every form of one problem is read against. */
export interface Context {
  picture: Picture;
  trust: Trust;
  forms: Form[];
  /** Those of the forms that are marks on the diagram. */
  marks: Form[];
  /** What `Angle(1)`, `Square(2)` and `Line(p)` stand for, by their printed form. */
  aliases: Map<string, Form>;
}

/** A form that our language cannot state, or that does not say enough. */
export class Untranslatable extends Error {}
