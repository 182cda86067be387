// Puts an item back into its agents' hands as it stands now, with the reviewer's words where findings would go.
import type { Store } from '../../adapters/store/store.js';
import type { Item } from '../../domain/items/item.js';
import { asksToSolveAgain } from '../../domain/items/maths-request.js';
import { whyNotApprovable } from '../../domain/items/stale.js';
import { storedWork } from '../../domain/maths/index.js';
import type { ReadingWork } from '../../domain/reading/draft.js';
import { draftFrom, sectionOf } from '../../domain/reading/edited.js';
import { passageText } from '../../domain/reading/sections.js';
import { loadSection, planName } from '../requesta/section.js';
import { reopenMaths } from './reopen-maths.js';

/** The maths agents write from the problem as they last had it, so they would undo a stem that has left it. */
export function whyEditIsAtRisk(item: Item, request: string): string | undefined {
  const { kind, warnings, spec, provenance } = item;
  if (kind !== 'math' || asksToSolveAgain(request)) return undefined;
  // Without a spec they have only the model's own account of the problem, and its answer.
  const outgrown = !spec && provenance.edited?.some((part) => part === 'stem' || part === 'key');
  if (outgrown || warnings.some(({ rule }) => rule === 'stem_states_spec' || rule === 'determined'))
    return 'Code could not solve it as it is worded, so the agents have nothing to write from. Edit it again, or ask "solve it again" to have a model read it.';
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

/** The step that the agents go on from, and the first of them. Or why they need not start. */
export async function reopenWork(
  store: Store,
  slotId: string,
  item: Item,
  request: string,
  hasModel: boolean,
): Promise<{ step: number; sentBackTo: string } | { refusal: string }> {
  const { delivered, last } = await store.work.position(slotId);
  const step = (last ?? 0) + 1;
  if (item.kind === 'reading') {
    const work = await readingWork(store, item, await store.work.step(slotId, delivered), request);
    await store.work.putStep(slotId, step, { ...work, setback: undefined });
    return { step, sentBackTo: 'generator' };
  }
  const stored = last === null ? undefined : await store.work.step(slotId, delivered);
  const reopened = await reopenMaths(store, slotId, item, stored, request, hasModel);
  if ('refusal' in reopened) return reopened;
  await store.work.putStep(slotId, step, storedWork(reopened.work));
  return { step, sentBackTo: reopened.sentBackTo };
}
