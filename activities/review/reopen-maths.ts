// A maths item as its agents' work again, built from the item itself. Code meets the request here if it can.
import type { Store } from '../../adapters/store/store.js';
import { type EditablePart, type Item, keyText } from '../../domain/items/item.js';
import { asksToSolveAgain, type Wishes, wishesIn } from '../../domain/items/maths-request.js';
import {
  addresseeOf,
  figureSpecSchema,
  figureWarnings,
  fingerprintOf,
  type MathWork,
  partsAskedFor,
  pictureFindings,
  plainSolution,
  readWork,
  statementOf,
  wishedProblem,
  wishedQuestion,
  workedOf,
} from '../../domain/maths/index.js';
import { checkedVersion } from './edit.js';
import { refilled } from './refill.js';

export type Reopened = { work: MathWork; sentBackTo: string } | { refusal: string };

/** `last` is the work that was stored, where any was. It adds only what an item does not hold, such as a drawing's code. */
function workOf(item: Item, last?: MathWork): MathWork {
  const { stem, options, key, figure, explanation, provenance } = item;
  const spec = figureSpecSchema.safeParse(item.spec).data;
  const same = JSON.stringify(spec) === JSON.stringify(last?.statement?.spec) ? last : undefined;
  const madeBy = (part: string): 'model' | 'built-in' => (provenance.madeBy?.[part] === 'model' ? 'model' : 'built-in');
  const crossChecked =
    item.verification === 'cross-checked' || (same?.question?.stem === stem && same.question.crossChecked);
  const unvouched = spec ? item.warnings.filter(({ rule }) => rule === 'unverified') : [];
  const wordedBy = provenance.madeBy?.stem === 'author' ? 'author' : madeBy('stem');
  return {
    problem: same?.problem ?? { text: stem, spec },
    variantOf: provenance.variantOf,
    feedback: [],
    statement: same?.statement ?? (spec && statementOf('author', spec, provenance.seed)),
    modelOnly: spec
      ? undefined
      : (same?.modelOnly ?? { type: item.type, description: stem, answer: keyText(item), reason: '' }),
    crossChecked: crossChecked ? stem : undefined,
    drawing:
      figure?.file === same?.drawing?.file
        ? same?.drawing
        : figure && { by: 'built-in', file: figure.file, svg: figure.svg, warnings: [] },
    question: {
      by: provenance.edited?.includes('stem') ? 'person' : wordedBy,
      stem,
      options,
      crossChecked,
      keyId: typeof key === 'string' ? key : undefined,
      isUnread: unvouched.length > 0,
      warnings: unvouched.length > 0 ? unvouched : (same?.question?.warnings ?? []),
    },
    solution: { by: madeBy('solution'), text: explanation, warnings: same?.solution?.warnings ?? [] },
    choices: {
      freeForm: options.length === 0,
      optionCount: options.length > 2 ? Math.min(options.length, 5) : undefined,
      figure: last?.choices?.figure,
      spelling: last?.choices?.spelling,
    },
    itemModel: provenance.itemModel,
  };
}

/** The work as the request leaves it, and the parts that code wrote anew. Or why it cannot be done. */
async function metByCode(
  store: Store,
  slotId: string,
  item: Item,
  work: MathWork,
  wishes: Wishes,
): Promise<[MathWork, EditablePart[]] | string> {
  const before = workedOf(work);
  if (!before || !work.statement || !work.question) return 'Code has not solved this problem, so it cannot change it.';
  const anew = wishes.otherNumbers && (await refilled(store, slotId, item, work, wishes));
  if (anew) return [anew, ['stem', 'options', 'key', 'explanation', 'alt']];
  const { seed } = item.provenance;
  const known = { worked: before, stem: item.stem, crossChecked: work.question.crossChecked };
  const isTaken =
    wishes.otherNumbers && (await store.items.problems.taken(item.bank, fingerprintOf(before.spec)?.family ?? ''));
  const stated = wishedProblem(known, wishes, { seed: seed + item.version, isTaken });
  if (typeof stated === 'string') return stated;

  const isNew = stated !== known;
  const statement = isNew
    ? { ...statementOf(work.statement.by, stated.worked.spec, seed), warnings: work.statement.warnings }
    : work.statement;
  const worked = workedOf({ ...work, statement }) ?? stated.worked;
  const isOther = Boolean(wishes.ask ?? wishes.numbers ?? wishes.otherNumbers);
  // A figure that suited the old question may give the new key away.
  const follows =
    wishes.ask && (item.figure || !before.showsFigure())
      ? worked.showsFigure('auto', stated.stem)
      : Boolean(item.figure);
  const picture = (wishes.withFigure ?? follows) ? worked.picture() : undefined;
  if (wishes.withFigure && !picture && !item.figure) return 'There is nothing in this question that code can draw.';
  const redraws = isOther || !item.figure || wishes.withFigure === false;
  const drawing: MathWork['drawing'] = redraws
    ? picture && {
        by: 'built-in',
        ...(await store.files.putPicture(picture)),
        warnings: [...pictureFindings(worked, picture), ...figureWarnings(worked)],
      }
    : work.drawing;

  const withFigure = drawing !== undefined;
  const question = wishedQuestion(item, { ...stated, worked }, wishes, { seed, isNew, withFigure });
  if (typeof question === 'string') return question;
  const explains =
    isNew ||
    (Boolean(item.figure) &&
      !withFigure &&
      work.solution?.by === 'built-in' &&
      !item.provenance.edited?.includes('explanation'));
  const remade: EditablePart[] = [
    ...(question.stem === item.stem && !wishes.spelling ? [] : (['stem'] as const)),
    ...(question.options === item.options ? [] : (['options', 'key'] as const)),
    ...(explains ? (['explanation'] as const) : []),
    ...(redraws ? (['alt'] as const) : []),
  ];
  const changed: MathWork = {
    ...work,
    ...(isOther && { problem: { text: question.stem, spec: statement.spec } }),
    statement,
    crossChecked: question.crossChecked ? question.stem : undefined,
    drawing,
    question: {
      ...question,
      ...(work.question.isUnread && { isUnread: true, warnings: work.question.warnings }),
      by: wishes.spelling ? 'built-in' : work.question.by,
    },
    solution: explains
      ? { by: 'built-in', text: plainSolution(worked, question.stem, withFigure), warnings: [] }
      : work.solution,
    choices: {
      ...work.choices,
      ...(wishes.spelling && { spelling: wishes.spelling }),
      ...(wishes.withFigure !== undefined && { figure: wishes.withFigure ? 'always' : 'none' }),
    },
    itemModel: wishes.ask ? undefined : work.itemModel,
  };
  return [changed, remade];
}

export async function reopenMaths(
  store: Store,
  slotId: string,
  item: Item,
  stored: unknown,
  text: string,
  hasModel: boolean,
): Promise<Reopened> {
  const work = workOf(item, stored === undefined ? undefined : readWork(stored, item.provenance.seed));
  if (asksToSolveAgain(text)) {
    if (item.verification !== 'unverified') return { refusal: 'Its key has been checked against these very words.' };
    const request = { to: 'calculator', text, stem: item.stem } as const;
    return {
      work: { problem: { text: item.stem }, feedback: [], request, choices: work.choices },
      sentBackTo: 'calculator',
    };
  }
  const parts = item.provenance.edited;
  const content = parts && (await checkedVersion(store, item)).content;
  const keeping = (remade: EditablePart[]): MathWork['edited'] =>
    parts && content && { content, parts, kept: parts.filter((part) => !remade.includes(part)) };

  const wishes = wishesIn(text);
  const met = wishes && (await metByCode(store, slotId, item, work, wishes));
  if (typeof met === 'object') return { work: { ...met[0], edited: keeping(met[1]) }, sentBackTo: 'formatter' };
  // A model can find another question, numbers or mistakes, and can word what a figure showed. The rest it could not do either.
  const mayDo = !wishes || wishes.ask || wishes.numbers || wishes.otherNumbers || wishes.otherDistractors;
  if (!hasModel || (!mayDo && workedOf(work))) return { refusal: `${met ?? 'It needs a model.'} Edit it instead.` };

  const to = addresseeOf(text);
  const asked = partsAskedFor(text);
  const solution = asked.includes('stem') || asked.includes('explanation') ? undefined : work.solution;
  return {
    work: {
      ...work,
      solution,
      request: { to, text, stem: item.stem, hadFigure: item.figure !== undefined },
      edited: keeping(asked),
    },
    sentBackTo: to,
  };
}
