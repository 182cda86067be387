// One problem from an item model: its slots drawn, its spec solved, and its words filled.
import { InputError } from '../../input-error.js';
import { type Random, seededRandom } from '../../random.js';
import { formatAnswer } from '../answers/format.js';
import { asStem } from '../item/stems.js';
import { pictureFindings } from '../picture/drawing.js';
import { fingerprintOf, solveSpec } from '../solving.js';
import { type FigureSpec, figureSpecSchema } from '../spec.js';
import { sameNumber } from '../text/numbers.js';
import type { Fingerprint } from '../topic.js';
import type { Worked } from '../worked.js';
import { type AnswerForm, type Condition, compiled, inField } from './compile.js';
import type { Filled, OwnAnswer } from './filled.js';
import { numberValue, type Values, workOut } from './formulas.js';
import { keyOnShow, unstatedInFigure } from './givens.js';
import type { ItemModel } from './item-model.js';
import { fillSpecText, fillWording } from './template.js';

/** Why a draw was passed over. `isWrong`: the model is at fault, and not only unlucky in its numbers. */
export interface Declined {
  field: string;
  reason: string;
  isWrong?: true;
  stem?: string;
}

/** Drawing slots takes microseconds, and solving milliseconds. */
const MOST_DRAWS = 3000;
const MOST_SOLVED = 40;

const broken = (conditions: Condition[], values: Values): Condition | undefined =>
  conditions.find(({ formula }) => !inField('where', () => workOut(formula, values)));

/** Values that meet every condition which does not need the key. */
export function drawValues(model: ItemModel, random: Random): Values | Declined {
  const { slots, where } = compiled(model);
  const early = where.filter(({ isLate }) => !isLate);
  const misses = new Map<string, number>();
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const values: Values = new Map();
    const empty = slots.find(({ names, draw: drawSlot }) => {
      const drawn = inField(`slots.${names.join(', ')}`, () => drawSlot(values, random));
      for (const [index, name] of names.entries()) if (drawn?.[index]) values.set(name, drawn[index]);
      return !drawn;
    });
    const cause = empty ? `slot ${empty.names[0]} has a value` : broken(early, values)?.text;
    if (cause === undefined) return values;
    misses.set(cause, (misses.get(cause) ?? 0) + 1);
  }
  const [cause] = [...misses].reduce((most, entry) => (entry[1] > most[1] ? entry : most));
  return {
    field: 'where',
    reason: `too few values meet the conditions, above all that ${cause}. Derive a slot from the others instead.`,
  };
}

export function specOf(model: ItemModel, values: Values): FigureSpec {
  const { objects, constraints, ask, unit, axisTitles, scene } = compiled(model);
  const { decimals, significant, sketch } = model.spec;
  const stated = {
    objects: objects.map((object) => fillSpecText(object, values)),
    constraints: constraints.map((fact, index) => ({
      fact: fillSpecText(fact, values),
      quote: index === 0 && scene ? fillWording(scene, values) : undefined,
      source: model.figure === 'only' ? 'image' : undefined,
    })),
    ask: fillSpecText(ask, values),
    unit: unit && fillSpecText(unit, values),
    axisTitles: axisTitles && { x: fillWording(axisTitles.x, values), y: fillWording(axisTitles.y, values) },
    ...{ decimals, significant, sketch },
  };
  // As it will be once it is stored, since its text seeds the options.
  return figureSpecSchema.parse(JSON.parse(JSON.stringify(stated)));
}

export const wordsOf = (model: ItemModel, values: Values): string =>
  inField('stem', () => fillWording(compiled(model).stem, values));

/** A number, or the text of any other answer. Undefined where the formula has no value. */
function answerFrom(form: AnswerForm, values: Values): OwnAnswer | undefined {
  if ('text' in form) return fillWording(form.text, values);
  const { value } = numberValue(workOut(form.formula, values));
  return Number.isFinite(value) ? value : undefined;
}

/** In the key's unit and rounding. */
export const answerText = (own: OwnAnswer, { answer, spec }: Worked): string =>
  typeof own === 'string'
    ? own
    : formatAnswer({ type: 'number', value: own, unit: answer.type === 'number' ? answer.unit : undefined }, spec);

function isKey(own: OwnAnswer, worked: Worked): boolean {
  const { answer } = worked;
  if (typeof own === 'string' || answer.type !== 'number') return worked.isKey(answerText(own, worked));
  const mayRoundAlike = Math.abs(own - answer.value) < 1 + Math.abs(answer.value) / 2;
  return sameNumber(own, answer.value) || (mayRoundAlike && answerText(own, worked) === worked.text);
}

/** Everything but the figure, which costs the most. */
export function solvedWith(model: ItemModel, drawn: Values): Omit<Filled, 'picture'> | Declined {
  const { where, key, mistakes } = compiled(model);
  const words = wordsOf(model, drawn);
  const declined = (field: string, reason: string, isWrong?: true): Declined => ({
    field,
    reason,
    isWrong,
    stem: words,
  });
  const spec = inField('spec', () => specOf(model, drawn));
  const solving = solveSpec(spec, 0);
  if (solving.outcome !== 'determined') return declined('spec', `it is ${solving.outcome}: ${solving.reason}`);
  const { worked } = solving;
  const values = new Map(drawn);
  values.set(
    'key',
    worked.answer.type === 'number' ? numberValue(worked.answer.value) : { kind: 'word', text: worked.text },
  );

  const own = key && inField('key', () => answerFrom(key, values));
  if (key && (own === undefined || !isKey(own, worked)))
    return declined(
      'key',
      `it gives ${own === undefined ? 'no value' : answerText(own, worked)}, but the spec gives ${worked.text}.`,
      true,
    );
  const late = broken(
    where.filter(({ isLate }) => isLate),
    values,
  );
  if (late) return declined('where', `${late.text} does not hold.`);
  const stem = asStem(words, worked, model.figure !== 'no');
  if (!stem) return declined('stem', 'it speaks of a figure. Set figure to yes or only.', true);
  if (model.keyIsGiven === 'no' && keyOnShow(words, worked))
    return declined('stem', `it shows the key, ${worked.text}. If it must, set keyIsGiven to yes.`);

  const wrong: Filled['mistakes'] = [];
  for (const { name, answer, feedback } of mistakes) {
    const mistake = inField(`mistakes.${name}`, () => answerFrom(answer, values));
    if (mistake === undefined) continue;
    // A wrong method must not be rewarded.
    if (isKey(mistake, worked)) return declined(`mistakes.${name}`, `it gives the key, ${worked.text}.`);
    wrong.push({ answer: mistake, feedback });
  }
  const problem = fingerprintOf(spec) ?? { family: model.id, givens: words };
  return { model, values, worked, stem, problem, mistakes: wrong };
}

export function withPicture(filled: Filled): Filled | Declined {
  const { model, worked, stem } = filled;
  if (model.figure === 'no') return filled;
  const declined = (reason: string): Declined => ({ field: 'figure', reason, stem });
  const picture = worked.picture();
  if (!picture) return declined('this spec has nothing that code can draw.');
  if (worked.figureUse() === 'reveals') return declined('the key can be read off it.');
  const [unstated] = model.figure === 'only' ? unstatedInFigure(filled, picture) : [];
  if (unstated !== undefined) return declined(`neither it nor the stem shows ${unstated}.`);
  const [fault] = pictureFindings(worked, picture);
  return fault ? declined(fault.message) : { ...filled, picture };
}

/**
 * The same model and seed give the same problem. Undefined when no draw was both sound and free. Throws an InputError,
 * which names the field, for a model that cannot be read.
 */
export function fillModel(
  model: ItemModel,
  seed: number | string,
  isTaken?: (problem: Fingerprint) => boolean,
): Filled | undefined {
  const random = seededRandom('item model', model.id, seed);
  for (let solved = 0, draws = 0; solved < MOST_SOLVED && draws < 10 * MOST_SOLVED; draws++) {
    const values = drawValues(model, random);
    if ('reason' in values) return undefined;
    const problem = isTaken && fingerprintOf(specOf(model, values));
    if (problem && isTaken(problem)) continue;
    solved++;
    const found = solvedWith(model, values);
    const filled = 'reason' in found ? found : withPicture(found);
    if (!('reason' in filled)) return filled;
  }
  return undefined;
}

/** Its wording with one set of values, unsolved. Empty for a model that cannot be filled. */
export function exampleOf(model: ItemModel): string {
  try {
    const values = drawValues(model, seededRandom('example', model.id));
    return 'reason' in values ? '' : wordsOf(model, values).replace(/\s+/g, ' ');
  } catch (error) {
    if (error instanceof InputError) return '';
    throw error;
  }
}
