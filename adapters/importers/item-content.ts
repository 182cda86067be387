// From a question in any format to an item: checked, linted, and claiming nothing about its key.
import { lintItem } from '../../domain/checks/index.js';
import { InputError } from '../../domain/input-error.js';
import type { Finding, ItemContent, Option } from '../../domain/items/item.js';
import { withIds } from '../../domain/items/options.js';
import { findLiterals } from '../../domain/text/marks.js';
import { imageHeader } from '../pictures/image-header.js';
import { contentHash } from '../store/files.js';
import { type FoundItem, Unsupported } from './importer.js';

const MOST_OPTIONS = 26;
const MOST_CHARACTERS = { text: 20_000, passage: 200_000 };
const OWN_OPTION_ID = /^o[a-z0-9]{1,12}$/;

export interface ReadItem extends Pick<FoundItem, 'mark' | 'lostFigureAlt'> {
  /** Its id in the file. */
  sourceId?: string;
  sourceVersion?: number;
  content: ItemContent;
  image?: Uint8Array;
}

function check({ stem, options, passage = '', explanation }: FoundItem): void {
  if (!stem.trim()) throw new InputError('the question has no text.');
  if (options.length === 1 || options.length > MOST_OPTIONS)
    throw new InputError(`the question has ${options.length} option(s), and needs 2 to ${MOST_OPTIONS}.`);
  if (options.some(({ text }) => !text.trim())) throw new InputError('an option is empty. Give it text or remove it.');
  const texts = [stem, explanation, ...options.flatMap(({ text, feedback }) => [text, feedback])];
  if (texts.some((text) => text.length > MOST_CHARACTERS.text) || passage.length > MOST_CHARACTERS.passage)
    throw new Unsupported(
      `its text is over ${MOST_CHARACTERS.text} characters, or its passage over ${MOST_CHARACTERS.passage}.`,
    );
}

/** Two options with the same text would share an id, and both would be the key. */
function withDistinctIds(found: FoundItem['options']): Option[] {
  const taken = new Set<string>();
  return withIds(found.map(({ text, feedback }) => ({ text, feedback }))).map((option, index) => {
    const given = found[index]?.id ?? '';
    let id = OWN_OPTION_ID.test(given) ? given : option.id;
    while (taken.has(id)) id += index;
    taken.add(id);
    return { ...option, id };
  });
}

function looksLikeMaths({ passage, stem, options, key }: FoundItem): boolean {
  if (passage) return false;
  const texts = [stem, ...options.map(({ text }) => text)];
  const isTypedValue = typeof key !== 'number' && key.type !== 'text' && key.type !== 'boolean';
  return (
    isTypedValue ||
    texts.some((text) => /[∠△√∥⊥]/.test(text) || findLiterals(text).some(({ piece }) => 'latex' in piece))
  );
}

function warningsOf({ stem, options, key, passage, losses, image }: FoundItem): Finding[] {
  const flaws =
    typeof key === 'number' ? lintItem({ question: stem, options: options.map(({ text }) => text), key, passage }) : [];
  return [
    ...[...new Set(losses)].map((message) => ({ rule: 'not_imported', message })),
    ...(image && !image.alt ? [{ rule: 'no_alt_text', message: 'Its figure has no alt text.' }] : []),
    ...flaws.map(({ rule, message }) => ({ rule, message })),
  ];
}

export function toItem(found: FoundItem): ReadItem {
  check(found);
  const { id, stem, key, explanation, passage, image, evidence = [], spec, mark, lostFigureAlt } = found;
  const extension = image && imageHeader(image.bytes)?.extension;
  if (image && !extension) throw new InputError('its figure is not a PNG, JPEG or GIF image.');
  const options = withDistinctIds(found.options);
  const content: ItemContent = {
    kind: found.kind ?? (looksLikeMaths(found) ? 'math' : 'reading'),
    type: found.type ?? 'imported',
    stem,
    options,
    key: typeof key === 'number' ? (options[key]?.id ?? '') : key,
    explanation,
    passage: passage || undefined,
    evidence: evidence.filter(({ quote }) => passage?.includes(quote)),
    figure: image && { file: contentHash(image.bytes), alt: image.alt, ...(extension !== 'png' && { extension }) },
    spec,
    stale: found.stale,
    ...(found.tags && { tags: found.tags }),
    verification: 'unverified',
    warnings: warningsOf(found),
  };
  return { sourceId: id || undefined, sourceVersion: found.version, mark, lostFigureAlt, content, image: image?.bytes };
}
