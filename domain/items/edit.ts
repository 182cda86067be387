// A person's changes, put into an item exactly as they were written.
import { parseAnswer } from '../maths/answers/parse.js';
import { evidenceFrom } from '../reading/evidence-edit.js';
import type { Sentence } from '../text/document.js';
import type { Changes } from './decision.js';
import {
  EDITABLE_PARTS,
  type EditablePart,
  type ItemContent,
  type Option,
  type Provenance,
  type TypedKey,
} from './item.js';
import { withIds } from './options.js';
import { isPart } from './stale.js';

export interface EditFault {
  field: keyof Changes;
  message: string;
}

/** The options, and each one's id by the name that the changes know it by. */
function editedOptions(item: ItemContent, given: Changes['options']): { options: Option[]; ids: Map<string, string> } {
  const ids = new Map<string, string>();
  const taken = new Set(item.options.map(({ id }) => id));
  const options = (given ?? item.options).map(({ id: name = '', text, feedback }): Option => {
    const known = item.options.find(({ id }) => id === name);
    const written = { text: text ?? known?.text ?? '', feedback: feedback ?? known?.feedback ?? '' };
    let id = known?.id ?? withIds([written])[0]?.id ?? '';
    while (!known && taken.has(id)) id += 'x';
    taken.add(id);
    ids.set(name, id);
    return { id, ...written };
  });
  return { options, ids };
}

/** An imported key's tolerance belongs to its kind of answer. Its other accepted answers belong to the old one. */
function typedKey(text: string, old: TypedKey): TypedKey {
  if (text === old.text) return old;
  const answer = (old.type === 'text' ? undefined : parseAnswer(text, old.type)) ?? {
    type: 'text' as const,
    value: text,
  };
  return {
    ...answer,
    text,
    ...(answer.type === old.type && old.tolerance !== undefined && { tolerance: old.tolerance }),
  };
}

function optionsFault(item: ItemContent, given: NonNullable<Changes['options']>): string | undefined {
  if (item.options.length === 0)
    return given.length > 0 ? 'The item has a typed answer, and takes no options.' : undefined;
  if (given.length < 2) return 'Give at least two options.';
  const names = given.flatMap(({ id }) => id ?? []);
  if (new Set(names).size < names.length) return 'Two options have the same id.';
  const blank = given.find(({ id, text }) => !text && !item.options.some((option) => option.id === id));
  return (
    blank &&
    (blank.id ? `The item has no option "${blank.id}", and a new one needs its text.` : 'A new option needs its text.')
  );
}

/** The item with the changes, or why they do not fit it. It still carries the old verification and warnings. */
export function applyChanges(item: ItemContent, changes: Changes, source?: Sentence[]): ItemContent | EditFault {
  const { stem = item.stem, explanation = item.explanation, alt } = changes;
  if (alt !== undefined && !item.figure) return { field: 'alt', message: 'The item has no figure.' };
  const evidence = changes.evidence ? evidenceFrom(changes.evidence, item, source) : item.evidence;
  if (typeof evidence === 'string') return { field: 'evidence', message: evidence };
  const unknown = changes.confirm?.find((name) => !isPart(item, name));
  if (unknown)
    return {
      field: 'confirm',
      message: `The item has no part "${unknown}". Name key, figure, alt, explanation, evidence, feedback:OPTION or all.`,
    };
  const fault = changes.options && optionsFault(item, changes.options);
  if (fault) return { field: 'options', message: fault };
  const { options, ids } = editedOptions(item, changes.options);
  const key =
    typeof item.key === 'string' ? ids.get(changes.key ?? item.key) : typedKey(changes.key ?? item.key.text, item.key);
  if (!key) {
    const message = changes.key
      ? `No option has the id "${changes.key}".`
      : 'The key was removed. Name another option as the key.';
    return { field: 'key', message };
  }
  return {
    ...item,
    stem,
    options,
    key,
    explanation,
    evidence,
    figure: changes.figure === 'remove' ? undefined : item.figure && { ...item.figure, alt: alt ?? item.figure.alt },
  };
}

export function changedParts(before: ItemContent, after: ItemContent): EditablePart[] {
  const show = (item: ItemContent, part: EditablePart): string =>
    JSON.stringify(part === 'alt' ? item.figure?.alt : item[part]);
  return EDITABLE_PARTS.filter((part) => show(before, part) !== show(after, part));
}

/** Says that people wrote these parts. */
export function withEditedParts(provenance: Provenance, parts: EditablePart[]): Provenance {
  if (parts.length === 0) return { ...provenance, edited: undefined };
  const byPerson = {
    ...(parts.includes('stem') && { stem: 'person' }),
    ...(parts.includes('explanation') && { solution: 'person' }),
  };
  const madeBy = provenance.madeBy && { ...provenance.madeBy, ...byPerson };
  return { ...provenance, madeBy, edited: EDITABLE_PARTS.filter((part) => parts.includes(part)) };
}

/** Whether a solver would be shown the same question, and held to the same key. Feedback and order do not count. */
export function asksTheSame(first: ItemContent, second: ItemContent): boolean {
  const shown = ({ stem, options, key }: ItemContent): string =>
    JSON.stringify([
      stem,
      options.map(({ id, text }) => `${id === key} ${text}`).sort(),
      typeof key !== 'string' && key.text,
    ]);
  return shown(first) === shown(second);
}
