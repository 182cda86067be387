// Turns the user's files and problems into a run's sources. One that cannot be read keeps its place, with the reason.

import { setImmediate } from 'node:timers/promises';
import { collectInputs } from '../adapters/readers/inputs.js';
import {
  type FindPicture,
  PROBLEM_EXTENSIONS,
  type ProblemEntry,
  readPicture,
  typedEntries,
} from '../adapters/readers/problems.js';
import { readProblems } from '../adapters/readers/read-problems.js';
import { contentHash } from '../adapters/store/files.js';
import { InputError } from '../domain/input-error.js';
import type { Tags } from '../domain/items/item.js';
import { checkLanguage, requireSound } from '../domain/maths/index.js';
import { isModelFile, isOtherYaml, MODEL_FILE_ENDINGS, storedShelf } from '../domain/runs/library.js';
import type { RunSource } from '../domain/runs/plan.js';
import type { RunSettings } from '../domain/runs/run.js';

/** Between them, the process serves its other requests. */
const PROBLEMS_PER_TURN = 500;

type Pipeline = RunSettings['pipeline'];

/** How many items are asked: by type for reading, as variants for maths. */
export interface Amounts {
  counts?: Partial<Record<string, number>>;
  variants?: number;
  tags?: Tags;
}

/** What a run is to be made from, whether it came from this machine's disk or from uploads. */
export interface Given {
  /** `file` is the id of a document in the store, whose `bytes` are then not read. */
  files: (Amounts & { name: string; bytes: Buffer; file?: string })[];
  problems?: (Amounts & { name: string; text: string; image?: string })[];
  unreadable: (Amounts & { name: string; reason: string })[];
}

export function typesOf(pipeline: Pipeline, { counts, variants }: Amounts): string[] | undefined {
  if (pipeline === 'math')
    return variants === undefined ? undefined : ['problem', ...Array<string>(variants).fill('variant')];
  return counts && Object.entries(counts).flatMap(([type, count]) => Array<string>(count ?? 0).fill(type));
}

export async function readGiven(pipeline: Pipeline, paths: string[]): Promise<Given> {
  const extensions =
    pipeline === 'math'
      ? [...PROBLEM_EXTENSIONS, ...MODEL_FILE_ENDINGS]
      : (await import('../adapters/readers/index.js')).DOCUMENT_EXTENSIONS;
  const { inputs: found, errors } = await collectInputs(paths, extensions);
  const ours = found.filter((input) => paths.includes(input.name) || !isOtherYaml(input));
  const inputs = ours.length > 0 ? ours : found;
  const empty = inputs.filter(({ bytes }) => bytes.length === 0).map(({ name }) => `${name}: the file is empty.`);
  return {
    files: inputs.filter(({ bytes }) => bytes.length > 0),
    unreadable: [...empty, ...errors].map((reason) => ({ name: reason.split(': ')[0] || reason, reason })),
  };
}

/** A second copy could only give the same items again. */
function checked(sources: RunSource[]): RunSource[] {
  const [first] = sources;
  if (first?.error && sources.every(({ error }) => error)) {
    throw new InputError(sources.length > 1 ? `${first.error} (No other input could be read either.)` : first.error);
  }
  const seen = new Map<string, string>();
  return sources.map((source) => {
    if (source.error) return source;
    const hash = source.file ?? contentHash(source.content);
    const twin = seen.get(hash);
    if (twin === undefined) seen.set(hash, source.name);
    return twin === undefined ? source : { ...source, error: `${source.name} is the same as ${twin}.` };
  });
}

function problemSource(entry: ProblemEntry): RunSource {
  const { name, warnings } = entry;
  if ('error' in entry) return { name, warnings, content: '', error: entry.error };
  const { problem, picture, tags } = entry;
  try {
    if (problem.spec) checkLanguage(problem.spec);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { name, content: '', error: `${name}: ${error.message}` };
  }
  const image = picture && { file: contentHash(picture.bytes), mediaType: picture.mediaType };
  return { name, warnings, tags, content: JSON.stringify({ ...problem, image }), attachment: picture?.bytes };
}

async function modelSource(file: Given['files'][number]): Promise<RunSource> {
  const { name, model } = (await import('../adapters/item-models.js')).readModelFile(file);
  requireSound(model, name);
  await setImmediate();
  return { name, content: storedShelf([model]), itemModel: model };
}

async function problemsIn(file: Given['files'][number], findPicture: FindPicture): Promise<RunSource[]> {
  try {
    if (isModelFile(file.name)) return [await modelSource(file)];
    const sources: RunSource[] = [];
    for (const entry of await readProblems(file, findPicture))
      if (sources.push(problemSource(entry)) % PROBLEMS_PER_TURN === 0) await setImmediate();
    return sources;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ name: file.name, content: '', error: error.message }];
  }
}

/** Pictures come only from `findPicture`, so the caller decides whether a path may reach the disk. */
export async function sourcesOf(pipeline: Pipeline, given: Given, findPicture: FindPicture): Promise<RunSource[]> {
  const sources: RunSource[] = [];
  const add = (source: RunSource, amounts: Amounts): number =>
    sources.push({
      ...source,
      types: typesOf(pipeline, amounts),
      tags: (amounts.tags || source.tags) && { ...amounts.tags, ...source.tags },
    });
  for (const { name, text, image, ...amounts } of given.problems ?? []) {
    for (const entry of await typedEntries(name, text, image ? () => findPicture(image) : undefined))
      add(problemSource(entry), amounts);
  }
  for (const file of given.files) {
    const found =
      pipeline === 'math'
        ? await problemsIn(file, findPicture)
        : [{ name: file.name, content: file.bytes, file: file.file }];
    for (const source of found) add(source, file);
  }
  for (const { name, reason, ...amounts } of given.unreadable) add({ name, content: '', error: reason }, amounts);
  return checked(sources);
}

export async function documentSources(paths: string[]): Promise<RunSource[]> {
  return sourcesOf('reading', await readGiven('reading', paths), readPicture);
}
