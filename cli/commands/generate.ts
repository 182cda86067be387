import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../../domain/input-error.js';
import { QUESTION_TYPES } from '../../domain/reading/question-types/index.js';
import type { RunOptions } from '../../services/api/operations/plan-run.js';
import type { Given } from '../../services/api/operations/sources.js';
import {
  seedNumber,
  shortText,
  subcommand,
  wholeNumber,
  withCapFlags,
  withDocumentFlags,
  withServerFlag,
} from '../flags.js';
import type { Manner } from '../generate-run.js';

interface Flags extends Partial<Manner>, Omit<RunOptions, 'pipeline'> {
  agentModel?: Record<string, string>;
  options?: number;
  manifest?: string;
  objective?: string[];
  problem?: string;
  image?: string;
}

function agentModel(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, agent, model] = text.match(/^([\w-]+)=(.+)$/) ?? [];
  if (!agent || !model) throw new InvalidArgumentError('Write it as AGENT=PROVIDER:NAME.');
  return { ...earlier, [agent.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())]: model };
}

function withCommonFlags(command: Command): Command {
  command
    .option('--manifest <file>', 'JSONL, JSON or CSV rows of files, each with its own counts', shortText(4096))
    .option(
      '--model <provider:name>',
      'anthropic:, openai:, compatible: or local: (default: ITEMWRIGHT_MODEL, else local)',
    )
    .option('--agent-model <agent=model>', 'a model for one agent; repeatable', agentModel)
    .option('--options <n>', 'options a question (default: 4)', wholeNumber(3, 5))
    .option(
      '--revisions <n>',
      'times that work may go back to its author (default: 2; small models 1)',
      wholeNumber(0, 10),
    )
    .option('--concurrency <n>', 'items in the making at one time (default: 12; more for a batch)', wholeNumber(1, 200))
    .option('--bank <name>', 'the bank that keeps the items (default: "default")', shortText(100))
    .option('--seed <n>', 'fixes shuffles, figures and variants (default: 0)', seedNumber)
    .option('--out <dir>', 'the folder for items.jsonl, figures/ and index.html (default: out)', shortText(4096))
    .addOption(new Option('--detach', 'start the run for `itemwright serve` to carry out, and return').conflicts('out'))
    .option('--dry-run', 'estimate calls, tokens and cost, and start nothing')
    .addOption(
      new Option('--priority <priority>', 'interactive work goes first (default: batch, above 50 items)').choices([
        'interactive',
        'batch',
      ]),
    )
    .option('--wait-for-review', 'end only when each item is approved or rejected');
  return withServerFlag(withCapFlags(command)).option(
    '--idempotency-key <key>',
    'with --server: the same key and request give the same run',
    shortText(255),
  );
}

export function addGenerate(program: Command): void {
  const generate = program.command('generate').description('make items from documents or maths problems');

  const reading = subcommand(
    generate,
    'reading [file...]',
    'reading questions from PDF, DOCX, Markdown, HTML or text files, folders or -',
  );
  const counts = QUESTION_TYPES.map((type) => ({
    type,
    flag: new Option(`--${type.id} <n>`, `${type.id} questions a file`)
      .argParser(wholeNumber(0, 500))
      .default(type.defaultCount),
  }));
  for (const { flag } of counts) reading.addOption(flag);
  withCommonFlags(withDocumentFlags(reading))
    .option('--audience <text>', 'who will answer, such as "first-year nursing students"', shortText(500))
    .option('--objective <text>', 'a learning objective; repeatable', (text, earlier: string[] = []) => [
      ...earlier,
      shortText(500)(text),
    ])
    .option('--language <name>', "the questions' language (default: the document's)", shortText(40))
    .option('--closed-book', 'also have a model answer without the passage, for the guessability report')
    .action(async (files: string[], flags: Flags) => {
      const asked = counts.map(({ type, flag }): [string, number] => [
        type.id,
        reading.getOptionValue(flag.attributeName()),
      ]);
      if (files.length === 0 && !flags.manifest) throw new InputError('Give a file or a folder, or --manifest FILE.');
      const { pages, password, audience, language, closedBook, objective: objectives } = flags;
      const options = { pages, password, audience, language, closedBook, objectives };
      await run({ pipeline: 'reading', counts: Object.fromEntries(asked), ...options }, files, flags);
    });

  withCommonFlags(
    subcommand(generate, 'math [file...]', 'maths questions with figures, from problems or figure specs')
      .option('--problem <text>', 'one problem, in place of a file')
      .option('--image <file>', "that problem's original picture")
      .option('--free-form', 'no options; the key is a typed value')
      .option(
        '--variants <n>',
        'further items with new numbers for each problem, at no model call',
        wholeNumber(0, 500),
      )
      .addOption(
        new Option('--visualizer <who>', 'who draws (default: a capable model, else built-in)').choices([
          'model',
          'built-in',
        ]),
      ),
  ).action(async (files: string[], flags: Flags) => {
    const { problem: text, image: picture, freeForm, variants, visualizer } = flags;
    if (picture && text === undefined)
      throw new InputError('--image goes with --problem. In a file, give each problem an "image" field.');
    if (files.length === 0 && text === undefined && !flags.manifest)
      throw new InputError('Give a file of problems, --problem TEXT or --manifest FILE.');
    const problems = text === undefined ? [] : [{ name: '--problem', text, picture }];
    await run({ pipeline: 'math', freeForm, variants, visualizer }, files, flags, problems);
  });
}

async function run(own: RunOptions, files: string[], flags: Flags, problems?: Given['problems']): Promise<void> {
  const { gather } = await import('../gather.js');
  const { generateRun } = await import('../generate-run.js');
  const { model, bank, seed, revisions, concurrency, priority, maxTokens, maxCost, waitForReview } = flags;
  const common = { model, bank, seed, revisions, concurrency, priority, maxTokens, maxCost, waitForReview };
  const options = { ...own, ...common, agentModels: flags.agentModel, optionCount: flags.options };
  const given = { ...(await gather(options, files, flags.manifest)), problems };
  await generateRun(options, given, { ...flags, out: flags.out ?? 'out' });
}
