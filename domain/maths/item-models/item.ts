// The item that a filled model makes, with no model call.
import type { Finding, ItemContent } from '../../items/item.js';
import { withIds } from '../../items/options.js';
import type { FigureChoice } from '../../runs/run.js';
import { sameAnswer } from '../answers/same.js';
import { inSpelling } from '../item/spelling.js';
import { asStem } from '../item/stems.js';
import type { OptionRequest } from '../options/candidate.js';
import { likeKey, sizeOf } from '../options/like-key.js';
import { figureWarnings, pictureFindings } from '../picture/drawing.js';
import type { Picture } from '../picture/picture.js';
import { measure, readProblem } from '../solving.js';
import { methodOf } from '../steps/method.js';
import { tellSolution } from '../steps/tell.js';
import type { Worked } from '../worked.js';
import { tagsOf } from './choose.js';
import { compiled, inField } from './compile.js';
import { answerText, wordsOf } from './fill.js';
import type { Filled } from './filled.js';
import type { ItemModel } from './item-model.js';
import { fillWording, grouped } from './template.js';

export interface ItemRequest {
  optionCount: number;
  /** Where the key goes, from 0. */
  keyRank: number;
  seed: number | string;
  freeForm?: boolean | undefined;
  figure?: FigureChoice | undefined;
}

export interface ModelItem {
  /** Its figure is `picture`, which is not stored yet. */
  content: ItemContent;
  picture?: Picture | undefined;
  checks: string[];
  madeBy: Record<string, string>;
}

/** A model whose givens are in its figure has no item without one. */
export const suitsFigure = (model: ItemModel, choice: FigureChoice | undefined): boolean =>
  choice !== 'none' || model.figure !== 'only';

export function solutionOf({ model, values, worked }: Filled): string {
  const { steps } = compiled(model);
  if (steps.length === 0) return worked.solution();
  return [
    ...steps.map((step) => inField('steps', () => fillWording(step, values))),
    tellSolution([], worked.text),
  ].join('\n');
}

/** The problem that the grammar finds in the stem, if it reads it whole. */
export function readFromStem({ model, stem }: Filled): Worked | undefined {
  const spec = model.figure === 'only' ? undefined : readProblem(stem);
  return spec && !('doubt' in spec) ? measure(spec) : undefined;
}

/** Words and a spec may differ, so something besides the spec must vouch for the key: a second answer, or the grammar. */
export function isVouchedFor(filled: Filled): boolean {
  if (filled.model.isShipped || filled.model.key !== undefined) return true;
  const read = readFromStem(filled);
  return read !== undefined && sameAnswer(read.answer, filled.worked.answer);
}

const UNVOUCHED: Finding = {
  rule: 'unverified',
  message:
    'Code measured the key from the item model, but nothing shows that its words ask the same. Give the model a key of its own.',
};

function figureOf(filled: Filled, choice: FigureChoice | undefined): { stem: string; picture?: Picture | undefined } {
  const { model, values, worked, stem, picture } = filled;
  const bare =
    picture && choice === 'none' && model.figure === 'yes' ? asStem(wordsOf(model, values), worked, false) : undefined;
  if (bare) return { stem: bare };
  const added = !picture && choice === 'always' ? worked.picture() : undefined;
  return { stem, picture: added && pictureFindings(worked, added).length === 0 ? added : picture };
}

/** A number is written as the key is, or its commas or decimals would tell them apart. One that cannot be is left out. */
function proposedBy({ worked, values, mistakes }: Filled): NonNullable<OptionRequest['proposed']> {
  return mistakes.flatMap(({ answer, feedback }) => {
    const rationale = fillWording(feedback, values);
    const isPlain = typeof answer === 'number' && sizeOf(worked.answer) !== undefined && !/[π√×]/.test(worked.text);
    const text = isPlain
      ? likeKey(worked.solved, { value: answer, rationale, weakness: 0 })?.text
      : answerText(answer, worked);
    return text === undefined ? [] : { text, rationale };
  });
}

/** Whether a negative or broken answer would be absurd. It is not for a temperature, where the author offers one. */
function countsThings({ worked, stem, mistakes }: Filled): boolean {
  const isTold = worked.spec.unit !== undefined || /\bhow (?:many|much|old)\b/i.test(stem);
  return isTold && mistakes.every(({ answer }) => typeof answer === 'string' || answer > 0);
}

/** Thousands are marked as in the stem: in money, and from five digits. Options are marked alike, or one would stand out. */
function thousandsMarker({ answer }: Worked, texts: string[]): (text: string) => string {
  if (answer.type !== 'number' || texts.some((text) => text.includes('/'))) return (text) => text;
  const isLong = texts.some((text) => /[$£€]|(?<![.\d])\d{5}|\d,\d{3}/.test(text));
  return (text) => grouped(text, isLong ? 4 : 5);
}

export function itemOf(filled: Filled, request: ItemRequest): ModelItem {
  const { model, worked } = filled;
  const { optionCount: count, keyRank, seed, freeForm } = request;
  const { stem, picture } = figureOf(filled, request.figure);
  const isStory = countsThings(filled);
  const chosen = freeForm ? [] : worked.options({ count, keyRank, seed, proposed: proposedBy(filled), isStory });
  const marked = thousandsMarker(worked, [worked.text, ...chosen.map(({ text }) => text)]);
  const explanation = marked(solutionOf(filled));
  const options = withIds(
    chosen.map(({ text, rationale, isKey }) => ({
      text: marked(text),
      feedback: isKey ? methodOf(explanation) : rationale,
    })),
  );
  const isVouched = isVouchedFor(filled);
  const content: ItemContent = {
    kind: 'math',
    type: worked.type,
    stem,
    options,
    key: options[chosen.findIndex(({ isKey }) => isKey)]?.id ?? { ...worked.answer, text: marked(worked.text) },
    explanation,
    evidence: [],
    spec: worked.spec,
    verification: isVouched ? 'computed' : 'unverified',
    warnings: [...(isVouched ? [] : [UNVOUCHED]), ...worked.warnings(), ...(picture ? figureWarnings(worked) : [])],
    tags: tagsOf(model),
  };
  return {
    // What code adds follows the spelling of the stem.
    content: inSpelling(content, undefined, false),
    picture,
    checks: [
      'determined',
      ...(isVouched ? ['stem_from_model'] : []),
      'measured_key',
      ...(picture ? ['figure_audit'] : []),
      ...(options.length > 0 ? ['distinct_options'] : []),
    ],
    madeBy: {
      spec: 'item model',
      drawing: picture ? 'built-in' : 'none',
      stem: 'item model',
      solution: model.steps.length > 0 ? 'item model' : 'built-in',
    },
  };
}
