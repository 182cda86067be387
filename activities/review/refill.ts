// Other numbers for an item of an item model, which keeps its own ranges, mistakes and steps.
import type { Store } from '../../adapters/store/store.js';
import type { Item } from '../../domain/items/item.js';
import type { Wishes } from '../../domain/items/maths-request.js';
import { fillModel, fingerprintOf, itemOf, type MathWork, statementOf } from '../../domain/maths/index.js';
import { modelsOn } from '../../domain/runs/library.js';

/** Undefined where the item has left its model's words or rounding, or the model has no problem that the bank lacks. */
export async function refilled(
  store: Store,
  slotId: string,
  item: Item,
  work: MathWork,
  wishes: Wishes,
): Promise<MathWork | undefined> {
  const { itemModel, edited, seed } = item.provenance;
  const spec = work.statement?.spec;
  if (!itemModel || !spec || edited?.includes('stem') || wishes.ask || wishes.numbers || wishes.rounding)
    return undefined;
  // The model as the run had it, which may have come in a file.
  const { sourceFile } = await store.runs.slot(slotId);
  const model = modelsOn(await store.files.get(sourceFile))?.find(({ id }) => id === itemModel);
  if (!model || model.spec.decimals !== spec.decimals || model.spec.significant !== spec.significant) return undefined;

  const own = fingerprintOf(spec);
  const isTaken = await store.items.problems.taken(item.bank, own?.family ?? model.id);
  const filled = fillModel(
    model,
    `${seed}/${item.id}/${item.version}`,
    (one) => one.givens === own?.givens || isTaken(one),
  );
  if (!filled) return undefined;
  const withFigure = wishes.withFigure ?? item.figure !== undefined;
  const count = wishes.optionCount ?? (item.options.length || (wishes.withOptions || wishes.otherDistractors ? 4 : 0));
  const optionCount = Math.min(Math.max(count, 3), 5);
  const place = item.options.findIndex(({ id }) => id === item.key);
  const { content, picture } = itemOf(filled, {
    optionCount,
    keyRank: (place < 0 ? item.stem.length + seed : place) % optionCount,
    seed,
    freeForm: count === 0,
    figure: withFigure ? 'always' : 'none',
  });
  if (withFigure !== (picture !== undefined)) return undefined;
  const { stem, options, key, explanation, warnings, verification } = content;
  return {
    ...work,
    problem: { text: stem, spec: filled.worked.spec },
    statement: statementOf('author', filled.worked.spec, seed),
    crossChecked: undefined,
    drawing: picture && { by: 'built-in', ...(await store.files.putPicture(picture)), warnings: [] },
    question: {
      by: 'built-in',
      stem,
      options,
      keyId: typeof key === 'string' ? key : undefined,
      isUnread: verification === 'unverified',
      warnings,
    },
    solution: { by: 'built-in', text: explanation, warnings: [] },
    choices: {
      ...work.choices,
      ...(wishes.spelling && { spelling: wishes.spelling }),
      ...(wishes.withFigure !== undefined && { figure: withFigure ? 'always' : 'none' }),
    },
  };
}
