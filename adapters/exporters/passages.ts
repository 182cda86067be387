// Gives each exported item the passage that was asked for: its excerpt, its whole section, or none.
import { groupBy } from '../../domain/group-by.js';
import { type Excerpted, excerptOf, type PassageChoice } from '../../domain/items/excerpt.js';
import type { Item } from '../../domain/items/item.js';
import type { Entry } from '../store/banks.js';
import type { Export } from './formats/format.js';

interface Choices {
  format: string;
  passage?: PassageChoice;
  sharedPassages?: boolean;
}

/** They are read back in, and must not lose the section. */
const WHOLE_BY_DEFAULT = ['jsonl', 'csv'];
/** They set a section once, above all its questions. */
const PRINTED = ['docx', 'html'];

/** By item, what the questions on its section need between them. */
async function jointExcerpts(read: Export['read'], entries: Entry[]): Promise<Map<string, string | undefined>> {
  const excerpts = new Map<string, string | undefined>();
  for (const [file, sharing] of groupBy(entries, ({ passageFile }) => passageFile)) {
    const items: Excerpted[] = [];
    if (file) for await (const item of read(sharing)) items.push(item);
    const excerpt = excerptOf(...items);
    for (const { id } of sharing) excerpts.set(id, excerpt);
  }
  return excerpts;
}

export function withPassages(read: Export['read'], { format, passage, sharedPassages }: Choices): Export['read'] {
  const choice = passage ?? (WHOLE_BY_DEFAULT.includes(format) ? 'section' : 'excerpt');
  if (choice === 'section') return read;
  const isJoint = choice === 'excerpt' && (PRINTED.includes(format) || (format === 'canvas' && sharedPassages));
  return async function* (entries): AsyncGenerator<Item> {
    const joint = isJoint ? await jointExcerpts(read, entries) : undefined;
    for await (const item of read(entries)) {
      const text = choice === 'none' ? undefined : ((joint ? joint.get(item.id) : excerptOf(item)) ?? item.passage);
      yield { ...item, passage: text, excerptBasis: undefined };
    }
  };
}
