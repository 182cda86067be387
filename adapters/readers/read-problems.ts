import { asInputError } from './apart/as-input-error.js';
import { readApart } from './apart/index.js';
import { entryOf, type FindPicture, type ProblemEntry, problemsAsWritten, readPicture } from './problems.js';
import type { Input } from './reader.js';

/** No text this short is slow to read, and starting a process for it would be. */
const MOST_BYTES_READ_HERE = 16 * 1024;

/** The problems in a text, Markdown, JSON, JSONL or CSV file. A record's picture is found relative to the file. */
export async function readProblems(input: Input, findPicture: FindPicture = readPicture): Promise<ProblemEntry[]> {
  const isShort = input.bytes.length <= MOST_BYTES_READ_HERE;
  const written = await (isShort
    ? problemsAsWritten(input).catch((error) => Promise.reject(asInputError(input.name, error)))
    : readApart('problems', input, undefined));
  const entries: ProblemEntry[] = [];
  for (const { picturePath, ...entry } of written.entries) {
    if (!picturePath || 'error' in entry) entries.push(entry);
    else entries.push(await entryOf(entry.name, async () => ({ ...entry, picture: await findPicture(picturePath) })));
  }
  return entries;
}
