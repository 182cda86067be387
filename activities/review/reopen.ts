// Puts an item back into its agents' hands as it stands now, with the reviewer's words where findings would go.
import type { Store } from '../../adapters/store/store.js';
import type { Item } from '../../domain/items/item.js';
import { addresseeOf, partsAskedFor } from '../../domain/maths/request.js';
import type { MathWork } from '../../domain/maths/work.js';
import type { ReadingWork } from '../../domain/reading/draft.js';
import { draftFrom, sectionOf } from '../../domain/reading/edited.js';
import { passageText } from '../../domain/reading/sections.js';
import { loadSection, planName } from '../requesta/section.js';
import { checkedVersion } from './edit.js';

/** The maths agents write from the solved figure, so they would undo a stem that a person has taken away from it. */
export function whyEditIsAtRisk({ warnings }: Item, request: string): string | undefined {
  if (!warnings.some(({ rule }) => rule === 'stem_states_spec') || addresseeOf(request) === 'visualizer')
    return undefined;
  return 'Its edited stem is not known to state the solved figure, which the agents write from. Edit it again, or generate an item from the new problem.';
}

async function readingWork(store: Store, item: Item, work: ReadingWork, text: string): Promise<ReadingWork> {
  const { run, edited } = item.provenance;
  let section = await loadSection(store, run, work.section);
  let name = work.section;
  // A nightly run may have moved the item onto a newer text of its source.
  const moved = passageText(section.sentences) !== item.passage;
  if (!moved && !edited) return { ...work, request: { text }, edited: undefined };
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
    edited: edited && { optionCount: item.options.length },
    request: { text },
  };
}

async function mathWork(store: Store, item: Item, work: MathWork, text: string): Promise<MathWork> {
  const request = { to: addresseeOf(text), text };
  const parts = item.provenance.edited;
  if (!parts || !work.question) return { ...work, request, edited: undefined };
  const question = parts.includes('stem')
    ? { ...work.question, by: 'person' as const, stem: item.stem }
    : work.question;
  const kept = parts.filter((part) => !partsAskedFor(text).includes(part));
  return { ...work, request, question, edited: { content: (await checkedVersion(store, item)).content, parts, kept } };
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
