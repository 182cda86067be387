// Makes the version that a person's edit asks for, with all that code can say of it.
import type { Store } from '../../adapters/store/store.js';
import type { Checked } from '../../domain/items/checks.js';
import type { Changes } from '../../domain/items/decision.js';
import { applyChanges, changedParts, withEditedParts } from '../../domain/items/edit.js';
import { type Item, keyText, type Provenance } from '../../domain/items/item.js';
import type { Ruling } from '../../domain/items/judge.js';
import { checkEditedMaths } from '../../domain/maths/edited.js';
import type { MathWork } from '../../domain/maths/work.js';
import { checkEditedReading } from '../../domain/reading/edited.js';

/** An item's current version without what the store adds to it. */
export async function checkedVersion(store: Store, item: Pick<Item, 'id' | 'version'>): Promise<Checked> {
  const stored = (await store.catalogue.versions(item)).at(-1);
  if (!stored) throw new Error(`${item.id} has no version ${item.version}.`);
  const { version: _version, origin: _origin, at: _at, checks, ...content } = stored;
  return { content, checks };
}

export async function editedVersion(
  store: Store,
  item: Item,
  changes: Changes,
): Promise<Ruling | (Checked & { provenance: Provenance })> {
  const before = await checkedVersion(store, item);
  const edited = applyChanges(before.content, changes);
  if ('field' in edited) return { result: 'invalid', reason: `changes.${edited.field}: ${edited.message}` };
  const changed = changedParts(before.content, edited);
  if (changed.length === 0) return { result: 'repeated', reason: 'The item already reads so.' };
  const provenance = withEditedParts(item.provenance, [...(item.provenance.edited ?? []), ...changed]);
  const { workflowId, imported = false } = provenance;

  if (item.kind === 'math') {
    const work = imported
      ? undefined
      : await store.work.step<MathWork>(workflowId, (await store.work.position(workflowId)).delivered);
    return { ...checkEditedMaths(edited, before, provenance.edited ?? [], work), provenance };
  }
  const gist = {
    stem: edited.stem,
    key: keyText(edited),
    passage: edited.passage ? await store.files.put(edited.passage) : '',
  };
  const twin = await store.items.nearDuplicate(item.bank, await store.runs.slot(workflowId), gist);
  return { ...checkEditedReading(edited, before, twin?.stem, imported), provenance };
}
