import { relative } from 'node:path';
import type { Command } from 'commander';
import { packagePath } from '../../adapters/package-root.js';
import { type JsonFlag, subcommand } from '../flags.js';

/** The tokens take about ten minutes on a slow processor. The maths examples need no call to a small model. */
const SMALL_MODEL_BUDGET = { tokenBudget: 3500 };

export function addDemo(program: Command): void {
  subcommand(program, 'demo', 'run both pipelines on the examples, as `npm start` does')
    .option('--model <provider:name>', 'the model (default: ITEMWRIGHT_MODEL, else local)')
    .option('--out <dir>', 'the folder for the items', 'out')
    .option('--fresh', 'make new items, even if the demo has run before')
    .action(async ({ model, out, json, fresh }: JsonFlag & { model?: string; out: string; fresh?: boolean }) => {
      const { checkOutputFolder } = await import('../../adapters/exporters/output-folder.js');
      const { resolveSettings } = await import('../../operations/run-settings.js');
      const { documentSources, problemSources } = await import('../../operations/sources.js');
      const { generateItems } = await import('../generate-items.js');
      const { startHere } = await import('../run-feed.js');
      const { withMachine } = await import('../with-machine.js');
      await checkOutputFolder(out);
      await withMachine(async (machine) => {
        const reading = await resolveSettings(machine, { pipeline: 'reading', model, fresh });
        // Maths goes first, so that there are figures to look at before any weights are fetched.
        const requests = [
          {
            settings: await resolveSettings(machine, { pipeline: 'math', model, fresh }),
            sources: await problemSources(['parabola.json', 'problems.txt'].map(example)),
            types: ['problem'],
          },
          {
            settings: { ...reading, ...(reading.small && SMALL_MODEL_BUDGET) },
            sources: await documentSources([example('sea-otters.txt')]),
            types: ['text-based', 'inferential', 'main-idea'],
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
