// From what a caller asks to what the engine starts. The command line and the API both come through here.

import { MAX_PDF_PAGES } from '../adapters/readers/limits.js';
import { parsePageRange } from '../adapters/readers/pdf/page-range.js';
import type { FindPicture } from '../adapters/readers/problems.js';
import { USUAL_COUNTS } from '../domain/reading/question-types/index.js';
import { libraryName } from '../domain/runs/name.js';
import { type RunPlan, sizeOf } from '../domain/runs/plan.js';
import type { RunOptions } from '../schemas/new-run.js';
import { checkCapRoom } from './cap-room.js';
import { commissions } from './commissions.js';
import type { Needs } from './host.js';
import { withItemModels } from './library-sources.js';
import { blaming, Refusal } from './refusal.js';
import { checkCaps, resolveSettings } from './run-settings.js';
import { type Given, sourcesOf, typesOf } from './sources.js';

/** "es" and "pt-BR" become the names that prompts and the language check use. */
export function languageName(text: string): string {
  return (/^[a-z]{2}(?:-[a-z]{2})?$/i.test(text) && new Intl.DisplayNames('en', { type: 'language' }).of(text)) || text;
}

/** For a run of item models alone. These choices would be ignored. */
function checkFillable({ library, variants, reword, visualizer }: RunOptions): void {
  if (library && variants) throw new Refusal(422, 'Variants are of problems. Ask for a higher count.', 'variants');
  if (reword) throw new Refusal(422, 'An item model keeps its words, so there is nothing to reword.', 'reword');
  if (visualizer === 'model') throw new Refusal(422, "Code draws an item model's figures.", 'visualizer');
}

/** Refuses whatever is wrong with the request, and writes nothing. */
export async function planRun(
  machine: Needs<'settings' | 'agents' | 'model' | 'documents'>,
  options: RunOptions,
  given: Given,
  { findPicture, checkModels: mayCheck, dryRun }: { findPicture: FindPicture; checkModels: boolean; dryRun?: boolean },
): Promise<RunPlan> {
  const { counts = USUAL_COUNTS, concurrency, maxCost, language, library, ...choices } = options;
  if (library && given.files.length + (given.problems?.length ?? 0) === 0) choices.name ??= libraryName(library);
  const { pipeline, model, agentModels, pages } = choices;
  if (pages) await blaming('pages', () => parsePageRange('pages', pages, MAX_PDF_PAGES));
  const variants = pipeline === 'math' ? (choices.variants ?? 0) : undefined;
  const types = typesOf(pipeline, { counts, variants }) ?? [];
  const read = () =>
    blaming(given.files.length === 0 && given.problems?.length ? 'problems' : 'sources', () =>
      sourcesOf(pipeline, given, findPicture),
    );
  const sources =
    (await commissions(machine, options, given)) ??
    (await withItemModels(machine.settings, await read(), types, options));
  const isFilled = pipeline === 'math' && sources.every((source) => !(source.types ?? types).includes('problem'));
  if (isFilled) checkFillable(options);
  if (sources.some((source) => !source.error && (source.types ?? types).length === 0))
    throw new Refusal(422, 'Every count is 0. Ask for at least one question of each source.', 'counts');

  // Item models need no model. One that is only the default matters first when a reviewer asks for a revision.
  const checkModels = mayCheck && !(isFilled && !model && !agentModels);
  if (isFilled) choices.visualizer = 'built-in';
  // A first look without the agents' own models tells which field is at fault.
  if (agentModels) await blaming('model', () => resolveSettings(machine, { pipeline, model }, { checkModels }));
  const resolved = await blaming(agentModels ? 'agentModels' : 'model', () =>
    resolveSettings(machine, { ...choices, variants, language: language && languageName(language) }, { checkModels }),
  );
  const plan = { settings: { ...resolved, maxCost }, sources, types, concurrency };
  await blaming('maxCost', () => checkCaps(plan.settings));
  await blaming(pipeline === 'math' ? 'variants' : 'counts', () => sizeOf(plan));
  // An estimate is how a person finds out what a cap must be.
  if (!dryRun) await checkCapRoom(machine, plan);
  return plan;
}
