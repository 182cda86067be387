// A text among the questions is a passage or directions for those that follow, and they cannot be answered without it.
import { type FoundItem, type Row, Unsupported } from './importer.js';

export type Entry = { place: string } & (
  | { kind: 'question'; read(passageHtml: string): FoundItem }
  | { kind: 'description'; html: string }
  /** A category or section, beyond which no description reaches. */
  | { kind: 'break' }
);

export const asPassage = (html: string): string => (html ? `<blockquote class="passage">${html}</blockquote>` : '');

/** Each question gets the descriptions that stand together last before it. */
export function withDescriptions(entries: Entry[], notes: Set<string>): Row[] {
  const rows: Row[] = [];
  let texts: { place: string; html: string }[] = [];
  let readers = 0;
  const close = (): void => {
    for (const { place } of texts) {
      if (readers > 0)
        notes.add(
          `The text at ${place} is the passage of the ${readers === 1 ? 'question' : `${readers} questions`} after it.`,
        );
      else
        rows.push({
          place,
          read: () => {
            throw new Unsupported('it is a description, and no question follows it.');
          },
        });
    }
    [texts, readers] = [[], 0];
  };
  for (const entry of entries) {
    if (entry.kind === 'break' || (entry.kind === 'description' && readers > 0)) close();
    if (entry.kind === 'description') texts.push(entry);
    if (entry.kind !== 'question') continue;
    const passage = asPassage(texts.map(({ html }) => `<div>${html}</div>`).join(''));
    rows.push({ place: entry.place, read: () => entry.read(passage) });
    if (texts.length > 0) readers++;
  }
  close();
  return rows;
}
