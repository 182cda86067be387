// Turns the flags of `schedule set` into a blueprint, on top of the one that the bank has.

import { basename, extname, normalize, resolve } from 'node:path';
import { collectInputs } from '../../adapters/readers/inputs.js';
import { readPicture } from '../../adapters/readers/problems.js';
import { ApiError, type Blueprint, type Client, type Schedule } from '../../client/index.js';
import { InputError } from '../../domain/input-error.js';
import type { Pipeline } from '../../domain/nightly/blueprint.js';
import { USUAL_COUNTS } from '../../domain/reading/question-types/index.js';
import { readGiven, sourcesOf } from '../../operations/sources.js';
import { commonChoices, FIELD_OF_FLAG, givenCounts, mathChoices, readingChoices } from '../choice-flags.js';
import { camelCase } from '../flags.js';
import { FIELD_OF_LIBRARY_FLAG, libraryRequest } from '../library-flags.js';
import type { BlueprintFlags } from './blueprint-flags.js';

type Sources = NonNullable<Blueprint['reading']>['sources'];

function given<T extends object>(values: T): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;
}

async function upload(client: Client, files: { name: string; bytes: Buffer }[]): Promise<string[]> {
  const ids: string[] = [];
  for (const { name, bytes } of files)
    for (const { id } of await client.sources.upload([{ name: normalize(name), content: bytes }])) ids.push(id);
  return ids;
}

/** A blueprint without one of its files would retire that file's items, so every one must be readable. */
async function filesOf(pipeline: Pipeline, paths: string[]): Promise<{ name: string; bytes: Buffer }[]> {
  const found = await readGiven(pipeline, paths);
  if (found.unreadable[0]) throw new InputError(found.unreadable[0].reason);
  const pictures = new Map<string, Buffer>();
  await sourcesOf(pipeline, found, async (path) => {
    const picture = await readPicture(path);
    pictures.set(normalize(path), picture.bytes);
    return picture;
  });
  return [...found.files, ...[...pictures].map(([name, bytes]) => ({ name, bytes }))];
}

async function sourcesFor(client: Client, pipeline: Pipeline, flags: BlueprintFlags): Promise<Sources | undefined> {
  const paths = flags[pipeline];
  if (!paths) return undefined;
  if (flags.upload || (flags.server && !flags.workerPaths))
    return (await upload(client, await filesOf(pipeline, paths))).map((id) => ({ upload: id }));
  return paths.map((path) => ({ path: flags.server ? path : resolve(path) }));
}

function partOf<Part extends { sources?: Sources }>(
  name: Pipeline,
  earlier: Part | undefined,
  sources: Sources | undefined,
  changes: Partial<Part>,
): Part | undefined {
  if (earlier || sources) return { ...earlier, ...given({ sources, ...changes }) } as Part;
  if (Object.keys(given(changes)).length > 0) throw new InputError(`Some of these flags need --${name} PATH.`);
  return undefined;
}

async function earlierBlueprint(client: Client, bank: string): Promise<Blueprint | undefined> {
  try {
    return (await client.schedules.get(bank)).blueprint;
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return undefined;
    throw error;
  }
}

function unset(blueprint: Blueprint | undefined, flag: string): void {
  const field = FIELD_OF_FLAG[flag] ?? FIELD_OF_LIBRARY_FLAG[flag] ?? camelCase(flag.replace(/^rotate-/, ''));
  const parts = flag.startsWith('rotate-')
    ? [blueprint?.rotate]
    : [blueprint, blueprint?.reading, blueprint?.math, blueprint?.math?.library];
  const holder = parts.find((part) => part && field !== 'sources' && Object.hasOwn(part, field));
  if (!holder) throw new InputError(`--unset ${flag}: the blueprint has no such setting.`);
  Reflect.deleteProperty(holder, field);
}

export async function blueprintFrom(client: Client, bank: string, flags: BlueprintFlags): Promise<Blueprint> {
  const earlier = flags.reset ? undefined : await earlierBlueprint(client, bank);
  for (const flag of flags.unset ?? []) unset(earlier, flag);
  const library = libraryRequest(flags, earlier?.math?.library);
  if (!earlier && !flags.reading && !flags.math && !library)
    throw new InputError('Give --reading PATH, --math PATH or both, or --count N for the library.');
  const counts = givenCounts(flags);
  const { cron, timeZone, maxTokens, maxCost, maxHours, replaceFlagged, retireMissingAfterDays, holdShare } = flags;
  const rotate = given({ variants: flags.rotateVariants, share: flags.rotateShare, approved: flags.rotateApproved });
  return {
    cron: '0 2 * * *',
    timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
    ...earlier,
    ...given({ cron, timeZone, ...commonChoices(flags) }),
    ...given({ maxTokens, maxCost, maxHours, replaceFlagged, retireMissingAfterDays, holdShare }),
    rotate: { ...earlier?.rotate, ...rotate },
    reading: partOf('reading', earlier?.reading, await sourcesFor(client, 'reading', flags), {
      counts: Object.keys(counts).length > 0 ? { ...(earlier?.reading?.counts ?? USUAL_COUNTS), ...counts } : undefined,
      ...readingChoices(flags),
    }),
    math: partOf<NonNullable<Blueprint['math']>>(
      'math',
      earlier?.math ?? (library && { library }),
      await sourcesFor(client, 'math', flags),
      { library, ...mathChoices(flags) },
    ),
  };
}

/** A file takes the place of the upload with its path, or else of the only one with its last name. */
export async function replaceUploads(client: Client, bank: string, paths: string[]): Promise<Schedule> {
  const names = (await client.schedules.get(bank)).sources.filter(({ uploaded }) => uploaded).map(({ name }) => name);
  const { inputs, errors } = await collectInputs(paths, [...new Set(names.map((name) => extname(name)))]);
  if (errors[0]) throw new InputError(errors[0]);
  const files = inputs.map(({ name, bytes }) => {
    const namesakes = names.filter((known) => basename(known) === basename(name));
    const [only] = names.includes(normalize(name)) || namesakes.length !== 1 ? [name] : namesakes;
    return { name: only ?? name, bytes };
  });
  return client.schedules.replaceSources(bank, await upload(client, files));
}
