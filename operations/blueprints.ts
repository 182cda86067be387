// Checks a blueprint as it was sent, and fills in its defaults.
import { stat } from 'node:fs/promises';
import { isAbsolute, resolve } from 'node:path';
import { MAX_PDF_PAGES } from '../adapters/readers/limits.js';
import { parsePageRange } from '../adapters/readers/pdf/page-range.js';
import { namesAllowedFolder } from '../adapters/source-folders.js';
import type { Store } from '../adapters/store/store.js';
import {
  type Blueprint,
  type BlueprintPart,
  type BlueprintSource,
  type Pipeline,
  sourceName,
  wantOfProblem,
} from '../domain/nightly/blueprint.js';
import { QUESTION_TYPES, USUAL_COUNTS } from '../domain/reading/question-types/index.js';
import { MODEL_AGENTS } from '../domain/runs/model-agents.js';
import { MOST_ITEMS_PER_SOURCE } from '../domain/runs/size.js';
import type { CheckedBlueprint } from '../schemas/schedules.js';
import { checkCapRoom } from './cap-room.js';
import type { ApiContext } from './host.js';
import { modelsFor } from './library-sources.js';
import { languageName } from './plan-run.js';
import { blaming, Refusal } from './refusal.js';
import { checkCaps, type RunChoices, resolveSettings } from './run-settings.js';

type Sources = NonNullable<CheckedBlueprint['reading']>['sources'];

export async function resolveBlueprint(
  context: ApiContext,
  bank: string,
  request: CheckedBlueprint,
): Promise<Blueprint> {
  const { cron, timeZone, reading, math, model, agentModels = {}, optionCount, revisions, seed, ...rest } = request;
  const { concurrency, tags, vendorBatch, ...policy } = rest;
  if (!reading && !math) throw new Refusal(422, 'Give the sources of `reading`, of `math` or of both.', 'reading');
  const agents = [...(reading ? MODEL_AGENTS.reading : []), ...(math ? MODEL_AGENTS.math : [])];
  const unknown = Object.keys(agentModels).find((agent) => !agents.includes(agent));
  if (unknown)
    throw new Refusal(
      422,
      `"${unknown}" is not an agent that uses a model. Choose from ${agents.join(', ')}.`,
      'agentModels',
    );

  async function part(choices: RunChoices, sources: Sources, want: BlueprintPart['want']): Promise<BlueprintPart> {
    const { pipeline } = choices;
    const own = Object.entries(agentModels).filter(([agent]) => MODEL_AGENTS[pipeline].includes(agent));
    const all = {
      ...choices,
      bank,
      model,
      agentModels: Object.fromEntries(own),
      optionCount,
      revisions,
      seed,
      tags,
      vendorBatch,
    };
    const resolved = await resolveSources(context, pipeline, sources);
    const checkModels = context.mode !== 'apart' && (sources.length > 0 || model !== undefined);
    const settings = await blaming('model', () => resolveSettings(context.machine, all, { checkModels }));
    await blaming('maxCost', () => checkCaps(settings, policy));
    const { maxTokens, maxCost } = policy;
    await checkCapRoom(context.machine, { settings: { ...settings, maxTokens, maxCost }, sources: [], types: [] });
    return { sources: resolved, want, settings, concurrency };
  }

  const parts: Blueprint['parts'] = {};
  if (reading) {
    const { sources, counts, ...choices } = reading;
    const { pages } = choices;
    if (pages) await blaming('reading.pages', () => parsePageRange('pages', pages, MAX_PDF_PAGES));
    parts.reading = await part(
      { pipeline: 'reading', ...choices, language: choices.language && languageName(choices.language) },
      sources,
      wantOfDocument(counts),
    );
  }
  if (math) {
    const { sources, library, variants = 0, ...choices } = math;
    if (sources.length === 0 && !library) throw new Refusal(422, 'Give `sources`, `library` or both.', 'math.sources');
    // Which item models are among the sources is known only at night.
    if (library && sources.length === 0) await modelsFor(context.machine.settings, library, choices);
    parts.math = await part({ pipeline: 'math', ...choices }, sources, wantOfProblem(variants));
    parts.math.library = library;
  }
  // Each round of a vendor's batch may take a day.
  const maxHours = policy.maxHours ?? (request.vendorBatch ? 120 : 20);
  return { ...policy, maxHours, parts, confined: context.mode !== 'command' };
}

/** As for a run: with no counts each type has its usual one, and otherwise a type that is not named has none. */
function wantOfDocument(counts: Partial<Record<string, number>> = USUAL_COUNTS): Record<string, number> {
  const want = QUESTION_TYPES.map(({ id }) => [id, counts[id] ?? 0] as const);
  const total = want.reduce((sum, [, count]) => sum + count, 0);
  if (total === 0 || total > MOST_ITEMS_PER_SOURCE)
    throw new Refusal(
      422,
      `Ask for 1 to ${MOST_ITEMS_PER_SOURCE} questions a document, not ${total}.`,
      'reading.counts',
    );
  return Object.fromEntries(want);
}

export async function uploadedSource(store: Store, id: string, field: string): Promise<{ name: string; file: string }> {
  const upload = (await store.uploads.find([id])).get(id);
  if (!upload) throw new Refusal(422, `There is no upload "${id}". Send the file to /v1/sources first.`, field);
  return { name: upload.name, file: upload.file };
}

async function resolveSources(context: ApiContext, pipeline: Pipeline, sources: Sources): Promise<BlueprintSource[]> {
  const store = await context.machine.store();
  const resolved = new Map<string, BlueprintSource>();
  for (const [index, source] of sources.entries()) {
    const field = `${pipeline}.sources[${index}].${'path' in source ? 'path' : 'upload'}`;
    const found =
      'path' in source
        ? { path: await checkPath(context, source.path, field) }
        : await uploadedSource(store, source.upload, field);
    if (resolved.has(sourceName(found))) throw new Refusal(422, `Two sources are named ${sourceName(found)}.`, field);
    resolved.set(sourceName(found), found);
  }
  return [...resolved.values()];
}

async function checkPath({ machine, mode }: ApiContext, path: string, field: string): Promise<string> {
  if (!isAbsolute(path)) throw new Refusal(422, `${path}: give the whole path, from the root.`, field);
  if (mode !== 'command' && !namesAllowedFolder(machine.settings.env, path)) {
    const advice = 'Upload the files, or have the operator add their folder to ITEMWRIGHT_SOURCE_FOLDERS.';
    throw new Refusal(422, `${path}: this server does not read sources there. ${advice}`, field);
  }
  const found =
    mode === 'apart' ||
    (await stat(path).then(
      (info) => info.isFile() || info.isDirectory(),
      () => false,
    ));
  if (!found) throw new Refusal(422, `${path}: no such file or folder. Check the path.`, field);
  return resolve(path);
}
