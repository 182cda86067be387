// An item model with its texts parsed, once. A fault names its field.
import { InputError } from '../../input-error.js';
import { namesIn, type Term } from '../expression/terms.js';
import { checkNames, parseFormula } from './formulas.js';
import type { ItemModel } from './item-model.js';
import { type Slot, slotFrom } from './slots.js';
import { parseTemplate, type Template } from './template.js';

/** A number's formula, or with braces the text of any answer: `({x}, {-y})`. */
export type AnswerForm = { formula: Term } | { text: Template };

export interface Condition {
  text: string;
  formula: Term;
  /** It speaks of the key, so it waits until the problem is solved. */
  isLate: boolean;
}

export interface Compiled {
  slots: Slot[];
  where: Condition[];
  stem: Template;
  objects: Template[];
  constraints: Template[];
  ask: Template;
  unit?: Template | undefined;
  axisTitles?: { x: Template; y: Template } | undefined;
  scene?: Template | undefined;
  key?: AnswerForm | undefined;
  mistakes: { name: string; answer: AnswerForm; feedback: Template }[];
  steps: Template[];
}

export function inField<T>(field: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${field}: ${error.message}`) : error;
  }
}

function compile(model: ItemModel): Compiled {
  const slots: Slot[] = [];
  const names: string[] = [];
  for (const [heading, definition] of Object.entries(model.slots)) {
    const slot = inField(`slots.${heading}`, () => slotFrom(heading, definition, [...names]));
    slots.push(slot);
    names.push(...slot.names);
  }
  const withKey = [...names, 'key'];
  const template = (field: string, text: string, known = names): Template =>
    inField(field, () => parseTemplate(text, known));
  const answerForm = (field: string, text: string, known: string[]): AnswerForm =>
    /[{"]/.test(text)
      ? { text: template(field, text.replaceAll('"', ''), known) }
      : { formula: inField(field, () => checkNames(parseFormula(text), known)) };
  const { objects, constraints, ask, unit, axisTitles, scene } = model.spec;
  return {
    slots,
    where: model.where.map((text) => {
      const formula = inField('where', () => checkNames(parseFormula(text), withKey));
      return { text, formula, isLate: namesIn(formula).includes('key') };
    }),
    stem: template('stem', model.stem),
    objects: objects.map((text) => template('spec.objects', text)),
    constraints: constraints.map((text) => template('spec.constraints', text)),
    ask: template('spec.ask', ask),
    unit: unit === undefined ? undefined : template('spec.unit', unit),
    axisTitles: axisTitles && {
      x: template('spec.axisTitles', axisTitles.x),
      y: template('spec.axisTitles', axisTitles.y),
    },
    scene: scene === undefined ? undefined : template('spec.scene', scene),
    key: model.key === undefined ? undefined : answerForm('key', model.key, names),
    mistakes: Object.entries(model.mistakes).map(([name, feedback]) => ({
      name,
      answer: answerForm(`mistakes.${name}`, name, withKey),
      feedback: template(`mistakes.${name}`, feedback),
    })),
    steps: model.steps.map((text) => template('steps', text, withKey)),
  };
}

const compiledModels = new WeakMap<ItemModel, Compiled>();

export function compiled(model: ItemModel): Compiled {
  const found = compiledModels.get(model) ?? compile(model);
  compiledModels.set(model, found);
  return found;
}
