import { readFile, stat } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../../domain/input-error.js';
import { PROBLEM_COLUMNS, type Problem, problemFromRecord, problemFromTypedText } from '../../domain/maths/problem.js';
import { splitProblems } from '../../domain/maths/worksheet.js';
import { decodeText } from './decode-text.js';
import { readRecords } from './records.js';

export const PROBLEM_EXTENSIONS = ['.txt', '.md', '.json', '.jsonl', '.csv', '.tsv'];

/** The least that either vendor accepts. */
const MAX_IMAGE_BYTES = 5 * 2 ** 20;
const IMAGE_SIGNATURES = [
  ['image/png', /^.PNG/s],
  ['image/jpeg', /^\u00ff\u00d8\u00ff/],
  ['image/gif', /^GIF8/],
  ['image/webp', /^RIFF.{4}WEBP/s],
] as const;

export interface Picture {
  mediaType: (typeof IMAGE_SIGNATURES)[number][0];
  bytes: Buffer;
}

export type ProblemEntry = { name: string } & ({ problem: Problem; picture?: Picture } | { error: string });

export type FindPicture = (path: string) => Promise<Picture>;

function checkPictureSize(name: string, bytes: number): void {
  if (bytes > MAX_IMAGE_BYTES) throw new InputError(`the picture ${name} is over 5 MB. Scale it down.`);
}

export function asPicture(name: string, bytes: Buffer): Picture {
  checkPictureSize(name, bytes.length);
  const [mediaType] = IMAGE_SIGNATURES.find(([, signature]) => signature.test(bytes.toString('latin1', 0, 12))) ?? [];
  if (!mediaType) throw new InputError(`${name} is not a readable PNG, JPEG, GIF or WebP picture.`);
  return { mediaType, bytes };
}

export async function readPicture(path: string): Promise<Picture> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new InputError(`the picture ${path} was not found. Check the path.`);
  checkPictureSize(path, file.size);
  return asPicture(path, await readFile(path).catch(() => Buffer.of()));
}

/** A problem that cannot be read becomes an error under its name, so that the others go on. */
export async function entryOf(
  name: string,
  read: () => Promise<{ problem: Problem; picture?: Picture }>,
): Promise<ProblemEntry> {
  try {
    return { name, ...(await read()) };
  } catch (error) {
    if (error instanceof InputError) return { name, error: `${name}: ${error.message}` };
    throw error;
  }
}

/** The problems in a text, Markdown, JSON, JSONL or CSV file. A record's picture is found relative to the file. */
export async function readProblems(
  input: { name: string; bytes: Buffer },
  findPicture: FindPicture = readPicture,
): Promise<ProblemEntry[]> {
  const text = decodeText(input);
  if (!/\.(?:jsonl?|ndjson|[ct]sv)$/i.test(input.name) && !/^\s*(?:\{|\[\s*\{)\s*"/.test(text)) {
    const problems = splitProblems(text);
    if (problems.length === 0) throw new InputError(`${input.name}: the file has no problems in it.`);
    const named = (index: number): string => (problems.length > 1 ? `${input.name}, problem ${index + 1}` : input.name);
    return Promise.all(
      problems.map((problem, index) => entryOf(named(index), async () => ({ problem: problemFromTypedText(problem) }))),
    );
  }
  const records = readRecords(input, PROBLEM_COLUMNS);
  const entries: ProblemEntry[] = [];
  for (const { line, record } of records) {
    const id = record.id || record.problem_index;
    const place = id ? `, problem ${id}` : `, line ${line}`;
    const image = typeof record.image === 'string' && record.image.trim();
    const read = async () => ({
      problem: problemFromRecord(record),
      picture: image ? await findPicture(isAbsolute(image) ? image : join(dirname(input.name), image)) : undefined,
    });
    entries.push(await entryOf(input.name + (records.length > 1 ? place : ''), read));
  }
  return entries;
}
