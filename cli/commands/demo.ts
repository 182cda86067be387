import { relative } from 'node:path';
import type { Command } from 'commander';
import { packagePath } from '../../adapters/package-root.js';
import type { RunPlan } from '../../domain/runs/plan.js';
import type { Given } from '../../operations/sources.js';
import type { RunOptions } from '../../schemas/new-run.js';
import { type JsonFlag, subcommand } from '../flags.js';

/** The tokens take about ten minutes on a slow processor. The maths examples need no call to a small model. */
const SMALL_MODEL_BUDGET = { tokenBudget: 3500 };
const STORY =
  'A 13-foot ladder leans against a wall with its foot 5 feet from the wall. How high up the wall does it reach?';
/** A solid, a chart, some algebra, and a figure to read. */
const ITEM_MODELS = ['silo-with-a-dome', 'histogram-count', 'two-plans-cost-the-same', 'exterior-angle-of-a-triangle'];

export function addDemo(program: Command): void {
  subcommand(program, 'demo', 'run both pipelines on the examples, as `npm start` does')
    .option('--model <provider:name>', 'the model (default: ITEMWRIGHT_MODEL, else local)')
    .option('--out <dir>', 'the folder for the items', 'out')
    .option('--fresh', 'make new items, even if the demo has run before')
    .action(async ({ model, out, json, fresh }: JsonFlag & { model?: string; out: string; fresh?: boolean }) => {
      const { checkOutputFolder } = await import('../../adapters/exporters/output-folder.js');
      const { readPicture } = await import('../../adapters/readers/problems.js');
      const { planRun } = await import('../../operations/plan-run.js');
      const { resolveSettings } = await import('../../operations/run-settings.js');
      const { documentSources } = await import('../../operations/sources.js');
      const { generateItems } = await import('../generate-items.js');
      const { startHere } = await import('../run-feed.js');
      const { withMachine } = await import('../with-machine.js');
      await checkOutputFolder(out);
      await withMachine(async (machine) => {
        const reading = await resolveSettings(machine, { pipeline: 'reading', model, fresh });
        const maths = (options: Omit<RunOptions, 'pipeline'>, problems: Given['problems'] = []): Promise<RunPlan> =>
          planRun(
            machine,
            { pipeline: 'math', model, fresh, ...options },
            { files: [], unreadable: [], problems },
            { findPicture: readPicture, checkModels: false },
          );
        // Maths goes first, so that there are figures to look at before any weights are fetched.
        const requests = [
          await maths({ variants: 1 }, [{ name: 'story', text: STORY }]),
          await maths({ library: { ids: ITEM_MODELS, count: ITEM_MODELS.length } }),
          {
            settings: { ...reading, ...(reading.small && SMALL_MODEL_BUDGET) },
            sources: await documentSources([example('sea-otters.txt')]),
            // A small model's wrong answers on so short a text's main idea tend to be right too.
            types: ['text-based', 'inferential', ...(reading.small ? [] : ['main-idea'])],
          },
        ];
        const starts = requests.map((request) => () => startHere(machine, request));
        await generateItems(starts, { out, json, small: reading.small });
      });
    });
}

function example(name: string): string {
  return relative('', packagePath('examples', name));
}
