import { readFile, stat } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../../domain/input-error.js';
import type { Tags } from '../../domain/items/item.js';
import { PROBLEM_COLUMNS, type Problem, problemFromRecord, problemFromTypedText } from '../../domain/maths/problem.js';
import { leftOutNote, readWorksheet, typedParts } from '../../domain/maths/worksheet.js';
import { type ImageHeader, pictureHeader } from '../pictures/image-header.js';
import { decodeText } from './decode-text.js';
import type { Input } from './reader.js';
import { recordTags, TAG_COLUMNS } from './record-tags.js';
import { readRecords } from './records.js';

export const PROBLEM_EXTENSIONS = ['.txt', '.md', '.json', '.jsonl', '.csv', '.tsv'];

/** The least that either vendor accepts. */
const MAX_IMAGE_BYTES = 5 * 2 ** 20;

export interface Picture {
  mediaType: ImageHeader['mediaType'];
  bytes: Buffer;
}

/** `warnings` are about the whole file, and come with its first problem. */
export type ProblemEntry = { name: string; warnings?: string[] } & (
  | { problem: Problem; picture?: Picture; tags?: Tags }
  | { error: string }
);

type WrittenEntry = ProblemEntry & { picturePath?: string };

export type FindPicture = (path: string) => Promise<Picture>;

function checkPictureSize(name: string, bytes: number): void {
  if (bytes > MAX_IMAGE_BYTES) throw new InputError(`the picture ${name} is over 5 MB. Scale it down.`);
}

export function asPicture(name: string, bytes: Buffer): Picture {
  checkPictureSize(name, bytes.length);
  const mediaType = pictureHeader(bytes)?.mediaType;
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

async function worksheetEntries(file: string, sheet: string): Promise<ProblemEntry[]> {
  const { problems, leftOut } = readWorksheet(sheet);
  if (problems.length === 0) throw new InputError(`${file}: the file has no problems in it.`);
  const isAlone = problems.length === 1 && problems[0]?.label === '1';
  const warnings = leftOut.map((prose) => `${file}: ${leftOutNote(prose)}`);
  return Promise.all(
    problems.map(async ({ label, text }, index) => ({
      ...(await entryOf(isAlone ? file : `${file}, problem ${label}`, async () => ({
        problem: problemFromTypedText(text),
      }))),
      ...(index === 0 && warnings.length > 0 && { warnings }),
    })),
  );
}

/** A problem that was given by itself: one entry, or one for each of its parts. */
export function typedEntries(
  name: string,
  typed: string,
  findPicture?: () => Promise<Picture>,
): Promise<ProblemEntry[]> {
  return Promise.all(
    typedParts(typed).map(({ label, text }) =>
      entryOf(name + label, async () => ({ problem: problemFromTypedText(text), picture: await findPicture?.() })),
    ),
  );
}

/** The part of `readProblems` that needs nothing but the file. */
export async function problemsAsWritten(input: Input): Promise<{ entries: WrittenEntry[] }> {
  const text = decodeText(input);
  if (!/\.(?:jsonl?|ndjson|[ct]sv)$/i.test(input.name) && !/^\s*(?:\{|\[\s*\{)\s*"/.test(text))
    return { entries: await worksheetEntries(input.name, text) };
  const records = readRecords(input, [...PROBLEM_COLUMNS, ...TAG_COLUMNS]);
  const entries: WrittenEntry[] = [];
  for (const { line, record } of records) {
    const id = record.id || record.problem_index;
    const place = id ? `, problem ${id}` : `, line ${line}`;
    const image = typeof record.image === 'string' && record.image.trim();
    const name = input.name + (records.length > 1 ? place : '');
    const { tags, faults } = recordTags(record);
    const entry = await entryOf(name, async () => ({ problem: problemFromRecord(record), ...(tags && { tags }) }));
    if (faults.length > 0) entry.warnings = faults.map((fault) => `${name}: ${fault} It was left out.`);
    entries.push(
      image ? { ...entry, picturePath: isAbsolute(image) ? image : join(dirname(input.name), image) } : entry,
    );
  }
  return { entries };
}
