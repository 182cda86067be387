// Makes the version that a person's edit asks for, with all that code can say of it.
import type { StoredVersion } from '../../adapters/store/catalogue.js';
import type { Store } from '../../adapters/store/store.js';
import type { Checked } from '../../domain/items/checks.js';
import type { Changes } from '../../domain/items/decision.js';
import { applyChanges, changedParts, type EditFault, withEditedParts } from '../../domain/items/edit.js';
import { type Item, type ItemContent, keyText, type Provenance } from '../../domain/items/item.js';
import type { Ruling } from '../../domain/items/judge.js';
import { mergeEdit } from '../../domain/items/merge-edit.js';
import { ALL_PARTS, staleParts } from '../../domain/items/stale.js';
import type { ReadingWork } from '../../domain/reading/draft.js';
import { checkEditedReading } from '../../domain/reading/edited.js';
import type { Sentence } from '../../domain/text/document.js';
import { loadSection } from '../requesta/section.js';
import { editedMaths } from './edit-maths.js';

type Made = Checked & { provenance: Provenance };

const UNCHANGED: Ruling = { result: 'repeated', reason: 'The item already reads so.' };

function invalid({ field, message }: EditFault): Ruling {
  return { result: 'invalid', reason: `changes.${field}: ${message}` };
}

function checked({ version: _version, origin: _origin, at: _at, checks, ...content }: StoredVersion): Checked {
  return { content, checks };
}

/** An item's version without what the store adds to it. */
export async function checkedVersion(store: Store, item: Pick<Item, 'id' | 'version'>): Promise<Checked> {
  const stored = (await store.catalogue.versions(item)).at(-1);
  if (!stored) throw new Error(`${item.id} has no version ${item.version}.`);
  return checked(stored);
}

/** The item's sentences with their numbers and pages in the source. */
async function sourceOf(store: Store, { provenance }: Item): Promise<Sentence[]> {
  const { run, workflowId, imported } = provenance;
  if (imported) return [];
  const work = await store.work.step<ReadingWork>(workflowId, (await store.work.position(workflowId)).delivered);
  return (await loadSection(store, run, work.section)).sentences;
}

async function checkedReading(store: Store, item: Item, edited: ItemContent, before: Checked): Promise<Checked> {
  const { workflowId, imported = false } = item.provenance;
  const passage = edited.passage ? await store.files.put(edited.passage) : '';
  const gist = { stem: edited.stem, key: keyText(edited), passage };
  const twin = await store.items.nearDuplicate(item.bank, await store.runs.slot(workflowId), gist);
  return checkEditedReading(edited, before, twin?.stem, imported);
}

/** The version comes back whole, with its passage and its checks. */
async function restoredVersion(store: Store, item: Item, now: Checked, old: StoredVersion): Promise<Ruling | Made> {
  const restored = checked(old);
  if (JSON.stringify(restored.content) === JSON.stringify(now.content)) return UNCHANGED;
  const { edited, madeBy } = await store.decisions.provenanceOf(item.id, old.version);
  return { ...restored, provenance: { ...item.provenance, edited, madeBy, restored: old.version } };
}

/** With `remakes`, a changed maths problem is solved, drawn and explained again. Without, no word is added. */
export async function editedVersion(
  store: Store,
  item: Item,
  given: Changes,
  { remakes = false } = {},
): Promise<Ruling | Made> {
  const versions = await store.catalogue.versions(item);
  const before = await checkedVersion(store, item);
  const earlier = versions.find(({ version }) => version === (given.restore ?? given.base));
  if (given.restore) return earlier ? restoredVersion(store, item, before, earlier) : UNCHANGED;
  const merging = earlier && earlier.version < item.version;
  const { changes, clashes } = merging ? mergeEdit(earlier, given, before.content) : { changes: given, clashes: [] };
  if (clashes.length > 0) {
    const each = clashes.map(({ name, mine, theirs }) => `${name}: yours is "${mine}", and theirs is "${theirs}".`);
    return { result: 'stale', reason: `It clashes with what was done since version ${given.base}. ${each.join(' ')}` };
  }

  const source = changes.evidence && item.passage ? await sourceOf(store, item) : [];
  const edited = applyChanges(before.content, changes, source);
  if ('field' in edited) return invalid(edited);
  const changed = changedParts(before.content, edited);
  const { confirm = [], figure } = changes;
  if (
    changed.length === 0 &&
    figure !== 'redraw' &&
    !item.stale?.some((part) => confirm.includes(part) || confirm.includes(ALL_PARTS))
  )
    return UNCHANGED;

  const written = changed.filter((part) => part !== 'alt' || edited.figure);
  const provenance = withEditedParts(item.provenance, [...(item.provenance.edited ?? []), ...written]);
  const made =
    item.kind === 'math'
      ? await editedMaths(
          store,
          { edited, before, versions, changed, provenance, redraw: figure === 'redraw' },
          remakes,
        )
      : { ...(await checkedReading(store, item, edited, before)), provenance, assurances: undefined };
  if ('field' in made) return invalid(made);
  const sound = [...confirm, ...(made.assurances?.sound ?? [])];
  // What was written for the base may not fit what others have made of the item since.
  const own = merging ? applyChanges(earlier, given) : undefined;
  const outrun = own && !('field' in own) ? staleParts(edited, [{ ...own, stale: undefined }]) : undefined;
  const doubted = [...(outrun ?? []), ...(made.assurances?.doubted ?? [])];
  const unsolved = !remakes || !!item.provenance.imported;
  const stale = staleParts(made.content, versions, { ...made.assurances, sound, doubted, unsolved });
  return { content: { ...made.content, stale }, checks: made.checks, provenance: made.provenance };
}
