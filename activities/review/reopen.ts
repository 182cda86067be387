// Puts an item back into its agents' hands as it stands now, with the reviewer's words where findings would go.
import type { Store } from '../../adapters/store/store.js';
import type { Item } from '../../domain/items/item.js';
import { whyNotApprovable } from '../../domain/items/stale.js';
import {
  addresseeOf,
  figureSpecSchema,
  type MathWork,
  partsAskedFor,
  readWork,
  statementOf,
  storedWork,
} from '../../domain/maths/index.js';
import type { ReadingWork } from '../../domain/reading/draft.js';
import { draftFrom, sectionOf } from '../../domain/reading/edited.js';
import { passageText } from '../../domain/reading/sections.js';
import { loadSection, planName } from '../requesta/section.js';
import { checkedVersion } from './edit.js';

/** The maths agents write from the problem as they last had it, so they would undo a stem that has left it. */
export function whyEditIsAtRisk(item: Item): string | undefined {
  const { kind, warnings, spec, provenance } = item;
  if (kind !== 'math') return undefined;
  // Without a spec they have only the model's own account of the problem, and its answer.
  const outgrown = !spec && provenance.edited?.some((part) => part === 'stem' || part === 'key');
  if (outgrown || warnings.some(({ rule }) => rule === 'stem_states_spec' || rule === 'determined'))
    return 'Code could not solve it as it was edited, so the agents have nothing to write from. Edit it again, or generate an item from the new problem.';
  // They take the picture and the key as they find them.
  return item.stale?.some((part) => part === 'figure' || part === 'key') ? whyNotApprovable(item) : undefined;
}

async function readingWork(store: Store, item: Item, work: ReadingWork, text: string): Promise<ReadingWork> {
  const { run, edited, restored } = item.provenance;
  let section = await loadSection(store, run, work.section);
  let name = work.section;
  // A nightly run may have moved the item onto a newer text of its source.
  const moved = passageText(section.sentences) !== item.passage;
  if (!moved && !edited && !restored) return { ...work, request: { text }, edited: undefined };
  if (moved) {
    name = `${work.section}/as-${await store.files.put(item.passage ?? '')}`;
    section = await store.work.note(run, name, { ...section, ...sectionOf(item) });
    await store.work.note(run, planName(name), await store.work.noted(run, planName(work.section)));
  }
  const draft = draftFrom(item, section);
  if (edited?.includes('explanation')) draft.key.why = item.explanation;
  return {
    ...work,
    section: name,
    // The old idea may be the very thing that the edit took out.
    idea: { ...work.idea, statement: `${draft.stem} ${draft.key.text}`, sentences: draft.evidence },
    draft,
    verdict: undefined,
    keyPosition: item.options.findIndex(({ id }) => id === item.key),
    edited: (edited || restored) === undefined ? undefined : { optionCount: item.options.length },
    request: { text },
  };
}

/** An edit may have given the item another problem, picture or options than those that its agents left. */
function caughtUp(work: MathWork, item: Item): MathWork {
  const { stem, options, key, figure, provenance } = item;
  const spec = figureSpecSchema.safeParse(item.spec).data;
  const isOther = spec && JSON.stringify(spec) !== JSON.stringify(work.statement?.spec);
  const statement = isOther ? statementOf('author', spec, provenance.seed) : work.statement;
  const drawing =
    figure?.file === work.drawing?.file && !isOther
      ? work.drawing
      : figure && { by: 'built-in' as const, file: figure.file, svg: figure.svg, warnings: [] };
  const by = provenance.edited?.includes('stem') ? 'person' : (work.question?.by ?? 'built-in');
  const warnings = isOther ? [] : (work.question?.warnings ?? []);
  const crossChecked =
    item.verification === 'cross-checked' || (work.question?.stem === stem && work.question.crossChecked);
  const question = { by, stem, options, crossChecked, keyId: typeof key === 'string' ? key : undefined, warnings };
  return {
    ...work,
    ...(isOther && { problem: { text: stem, spec }, modelOnly: undefined }),
    statement,
    crossChecked: crossChecked ? stem : isOther ? undefined : work.crossChecked,
    drawing,
    question,
  };
}

async function mathWork(store: Store, item: Item, stored: unknown, text: string): Promise<object> {
  const request = { to: addresseeOf(text), text };
  const parts = item.provenance.edited;
  const kept = parts?.filter((part) => !partsAskedFor(text).includes(part)) ?? [];
  const edited = parts && { content: (await checkedVersion(store, item)).content, parts, kept };
  return storedWork({ ...caughtUp(readWork(stored, item.provenance.seed), item), request, edited });
}

export async function reopenWork(
  store: Store,
  slotId: string,
  item: Item,
  request: string,
): Promise<{ step: number; sentBackTo: string }> {
  const { delivered, last } = await store.work.position(slotId);
  const work =
    item.kind === 'math'
      ? await mathWork(store, item, await store.work.step(slotId, delivered), request)
      : await readingWork(store, item, await store.work.step(slotId, delivered), request);
  await store.work.putStep(slotId, last + 1, { ...work, setback: undefined });
  return { step: last + 1, sentBackTo: item.kind === 'math' ? addresseeOf(request) : 'generator' };
}
