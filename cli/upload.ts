// Sends what was gathered on this machine to a server, and gives the request that names it there.
import { type Picture, readPicture } from '../adapters/readers/problems.js';
import type { Client, NewRun } from '../client/index.js';
import { InputError } from '../domain/input-error.js';
import { type Given, sourcesOf } from '../operations/sources.js';
import type { RunOptions } from '../schemas/new-run.js';

const MEGABYTE = 2 ** 20;
const BATCH = { files: 500, bytes: 16 * MEGABYTE };

async function uploadAll(client: Client, files: { name: string; bytes: Buffer }[], limit: number): Promise<string[]> {
  const batches: { files: { name: string; content: Buffer }[]; bytes: number }[] = [];
  for (const { name, bytes } of files) {
    const last = batches.at(-1);
    const fits = last && last.files.length < BATCH.files && last.bytes + bytes.length <= Math.min(limit, BATCH.bytes);
    const batch = fits ? last : { files: [], bytes: 0 };
    if (!fits) batches.push(batch);
    batch.files.push({ name, content: bytes });
    batch.bytes += bytes.length;
  }
  const ids: string[] = [];
  for (const batch of batches) for (const { id } of await client.sources.upload(batch.files)) ids.push(id);
  return ids;
}

export async function uploadGiven(client: Client, options: RunOptions, given: Given): Promise<NewRun> {
  // Reading it here refuses hopeless input before any is sent, and finds the pictures that it names.
  const pictures = new Map<string, Picture>();
  await sourcesOf(options.pipeline, given, async (path) => {
    const picture = pictures.get(path) ?? (await readPicture(path));
    pictures.set(path, picture);
    return picture;
  }).catch((error) => {
    // With a count, a file with no problems in it may be a chapter to write from. The server decides.
    if (!options.library || !(error instanceof InputError)) throw error;
  });
  const limit = (await client.status()).limits.uploadBytes;
  const fitting = given.files.filter(({ bytes }) => bytes.length <= limit);
  const tooLarge = given.files
    .filter(({ bytes }) => bytes.length > limit)
    .map(({ bytes: _, ...file }) => ({
      ...file,
      reason: `${file.name}: the file is over the server's limit of ${limit / MEGABYTE} MB.`,
    }));
  const ids = await uploadAll(client, fitting, limit);
  const request: NewRun = {
    ...options,
    sources: fitting.map(({ counts, variants, tags }, index) => ({ id: ids[index] as string, counts, variants, tags })),
    unreadable: [...given.unreadable, ...tooLarge],
  };
  if (options.pipeline === 'reading') return request;

  const named = [...pictures].map(([name, { bytes }]) => ({ name, bytes }));
  const pictureIds = await uploadAll(client, named, limit);
  const idOf = (path: string): string | undefined => pictureIds[named.findIndex(({ name }) => name === path)];
  for (const { image } of given.problems ?? []) if (image && !idOf(image)) await readPicture(image);
  const problems = given.problems?.map(({ image, ...problem }) => ({ ...problem, image: image && idOf(image) }));
  return { ...request, problems, images: pictureIds };
}
