// A run whose sources are uploads. Nothing here reads the server's disk, whatever path a caller's file names.
import { normalize } from 'node:path';
import { asPicture, type Picture } from '../adapters/readers/problems.js';
import { contentHash } from '../adapters/store/files.js';
import type { Store } from '../adapters/store/store.js';
import type { Upload } from '../adapters/store/uploads.js';
import { InputError } from '../domain/input-error.js';
import type { RunPlan } from '../domain/runs/plan.js';
import type { Run } from '../domain/runs/run.js';
import { MATH_OPTIONS, type NewRun, READING_OPTIONS } from '../schemas/new-run.js';
import { checkModelsAllowed } from './allowed-models.js';
import type { ApiContext, Needs } from './host.js';
import { MOST_RUN_BYTES } from './limits.js';
import { planRun } from './plan-run.js';
import { Refusal } from './refusal.js';
import { newRunId } from './run-id.js';
import { identityOf, paidRun, takeUp, unfinishedRun } from './run-repeats.js';
import type { Given } from './sources.js';
import { type RunRequest, startRun } from './start-run.js';

/** An option of the other pipeline would be ignored, and the caller would not get what they asked for. */
function checkFields(request: NewRun): void {
  const { pipeline, sources = [], problems = [], unreadable = [] } = request;
  const foreign = Object.keys(pipeline === 'math' ? READING_OPTIONS : MATH_OPTIONS);
  const check = (part: object, prefix: string): void => {
    const field = foreign.find((name) => name in part);
    if (field) throw new Refusal(422, `${prefix}${field} is not for the ${pipeline} pipeline.`, prefix + field);
  };
  check(request, '');
  for (const [index, source] of sources.entries()) if (typeof source === 'object') check(source, `sources[${index}].`);
  if (sources.length + problems.length + unreadable.length === 0 && !request.library)
    throw new Refusal(
      422,
      `Give the ids of uploads as sources${pipeline === 'math' ? ', or problems, or library' : ''}.`,
      'sources',
    );
}

async function requireUploads(store: Store, wanted: [field: string, id: string][]): Promise<Map<string, Upload>> {
  const uploads = await store.uploads.find(wanted.map(([, id]) => id));
  const [field, id] = wanted.find(([, each]) => !uploads.has(each)) ?? [];
  if (field) throw new Refusal(422, `There is no upload "${id}". Send the file to /v1/sources first.`, field);
  if (wanted.reduce((bytes, [, each]) => bytes + (uploads.get(each)?.bytes ?? 0), 0) > MOST_RUN_BYTES)
    throw new Refusal(413, `A run's files may have ${MOST_RUN_BYTES / 2 ** 30} GB together. Start several.`, 'sources');
  return uploads;
}

export async function planUploadedRun(context: ApiContext, request: NewRun, dryRun = false): Promise<RunPlan> {
  checkFields(request);
  checkModelsAllowed(context, request);
  const { sources: named = [], problems: typed = [], images = [], unreadable = [], ...options } = request;
  const sources = named.map((source) => (typeof source === 'string' ? { id: source } : source));
  const problems = typed.map((problem, index) => ({
    name: `problem ${index + 1}`,
    ...(typeof problem === 'string' ? { text: problem } : problem),
  }));
  const store = await context.machine.store();
  const uploads = await requireUploads(store, [
    ...sources.map(({ id }, index): [string, string] => [`sources[${index}]`, id]),
    ...images.map((id, index): [string, string] => [`images[${index}]`, id]),
    ...problems.flatMap(({ image }, index): [string, string][] => (image ? [[`problems[${index}].image`, image]] : [])),
  ]);

  const files: Given['files'] = [];
  for (const { id, ...amounts } of sources) {
    const { name, file } = uploads.get(id) as Upload;
    // A document is read by the worker, from the store.
    const content =
      request.pipeline === 'reading' ? { bytes: Buffer.of(), file } : { bytes: await store.files.get(file) };
    files.push({ name, ...content, ...amounts });
  }
  const byPath = new Map([...uploads.values()].map((upload) => [normalize(upload.name), upload]));
  const read = new Map<string, Picture>();
  const findPicture = async (pathOrId: string): Promise<Picture> => {
    const upload = uploads.get(pathOrId) ?? byPath.get(normalize(pathOrId));
    if (!upload)
      throw new InputError(`the picture ${pathOrId} was not sent. Upload it under that name, and list it in "images".`);
    const picture = read.get(upload.id) ?? asPicture(upload.name, await store.files.get(upload.file));
    read.set(upload.id, picture);
    return picture;
  };
  // An API apart from its workers holds no keys.
  const checkModels = !dryRun && context.mode !== 'apart';
  return planRun(context.machine, options, { files, problems, unreadable }, { findPicture, checkModels, dryRun });
}

/** JSON that does not depend on the order of fields. */
function canonical(value: unknown): string {
  const sorted = (part: object): object =>
    Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  return JSON.stringify(value, (_, part) => (part?.constructor === Object ? sorted(part) : part));
}

interface Started {
  run: Run;
  /** Its key was seen before. */
  replayed: boolean;
  /** It is the run of an earlier request for the same items. */
  repeated: boolean;
}

async function sameRun(machine: Needs<'settings' | 'store' | 'client'>, plan: RunRequest): Promise<Run | undefined> {
  const identity = identityOf(machine.settings, plan);
  if (identity.fresh) return undefined;
  return (await unfinishedRun(machine, identity)) ?? paidRun(machine, plan, identity);
}

/** Two of the same request that arrive together must find each other's run. */
const STARTING = new Map<string, Promise<unknown>>();

export function startUploadedRun(
  context: ApiContext,
  request: NewRun,
  idempotency?: { key: string; caller?: string },
): Promise<Started> {
  const requestHash = contentHash(canonical(request));
  const key = idempotency && contentHash(JSON.stringify([idempotency.caller, idempotency.key]));
  const started = (STARTING.get(requestHash) ?? Promise.resolve()).then(() =>
    startOnce(context, request, requestHash, key),
  );
  const ended: Promise<unknown> = started
    .catch(() => {})
    .then(() => STARTING.get(requestHash) === ended && STARTING.delete(requestHash));
  STARTING.set(requestHash, ended);
  return started;
}

/**
 * A key is claimed for a run's id once the request is known to be sound, and before the run exists. Starting that id
 * again completes whatever a crash left undone.
 */
async function startOnce(context: ApiContext, request: NewRun, requestHash: string, key?: string): Promise<Started> {
  const { machine } = context;
  const { uploads, runs } = await machine.store();
  const checkClaim = (claim?: { requestHash: string }): void => {
    if (!claim || claim.requestHash === requestHash) return;
    throw new Refusal(422, 'This Idempotency-Key was used with another body. Use a new key.', 'Idempotency-Key');
  };
  const earlier = key ? await uploads.findKey(key) : undefined;
  checkClaim(earlier);
  // A run that exists is not judged again, by settings that may have changed since.
  const known = earlier && (await runs.find(earlier.runId));
  const asked = known ? { settings: known.settings, sources: [], types: [] } : await planUploadedRun(context, request);
  const plan = { ...asked, detach: true };
  const same = earlier ? undefined : await sameRun(machine, plan);
  const own = { requestHash, runId: same?.id ?? newRunId(request.pipeline) };
  const claim = key ? await uploads.claimKey(key, own) : own;
  checkClaim(claim);
  const repeated = claim.runId === same?.id;
  // A program that sends its request again must not undo a person's pause.
  if (repeated && same.pause?.cause !== 'operator') await takeUp(machine, same, plan);
  const { run } = await startRun(machine, { ...plan, id: claim.runId });
  return { run, repeated, replayed: claim.runId !== own.runId };
}
