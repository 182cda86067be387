import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../../domain/input-error.js';
import { QUESTION_TYPES } from '../../domain/reading/question-types/index.js';
import type { RunChoices } from '../../services/api/operations/run-settings.js';
import type { Source } from '../../services/api/operations/sources.js';
import { type JsonFlag, seedNumber, shortText, subcommand, wholeNumber, withDocumentFlags } from '../flags.js';
import { print, printJson, tell } from '../terminal.js';

interface CommonFlags extends JsonFlag, Pick<RunChoices, 'model' | 'bank' | 'seed' | 'revisions'> {
  agentModel?: Record<string, string>;
  options?: number;
  concurrency?: number;
  out?: string;
  detach?: boolean;
}

interface ReadingFlags
  extends CommonFlags,
    Pick<RunChoices, 'pages' | 'password' | 'audience' | 'language' | 'closedBook'> {
  objective?: string[];
}

interface MathFlags extends CommonFlags, Pick<RunChoices, 'freeForm' | 'variants' | 'visualizer'> {
  problem?: string;
  image?: string;
}

function agentModel(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, agent, model] = text.match(/^([\w-]+)=(.+)$/) ?? [];
  if (!agent || !model) throw new InvalidArgumentError('Write it as AGENT=PROVIDER:NAME.');
  return { ...earlier, [agent.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())]: model };
}

function withCommonFlags(command: Command): Command {
  return command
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
    .option('--concurrency <n>', 'items in the making at one time (default: 12)', wholeNumber(1, 100))
    .option('--bank <name>', 'the bank that keeps the items (default: "default")', shortText(100))
    .option('--seed <n>', 'fixes shuffles, figures and variants (default: 0)', seedNumber)
    .option('--out <dir>', 'the folder for items.jsonl, figures/ and index.html (default: out)', shortText(4096))
    .addOption(
      new Option('--detach', 'start the run for `itemwright serve` to carry out, and return').conflicts('out'),
    );
}

export function addGenerate(program: Command): void {
  const generate = program.command('generate').description('make items from documents or maths problems');

  const reading = subcommand(
    generate,
    'reading <file...>',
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
    .action(async (files: string[], flags: ReadingFlags) => {
      const types = counts.flatMap(({ type, flag }) =>
        Array<string>(reading.getOptionValue(flag.attributeName())).fill(type.id),
      );
      if (types.length === 0) throw new InputError('Every count is 0. Ask for at least one question.');
      const { documentSources } = await import('../../services/api/operations/sources.js');
      const { pages, password, audience, language, closedBook, objective: objectives } = flags;
      const choices = {
        pages,
        password,
        audience,
        closedBook,
        objectives,
        language: language && languageName(language),
      };
      await run({ pipeline: 'reading', ...choices }, await documentSources(files), types, flags);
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
  ).action(async (files: string[], flags: MathFlags) => {
    const { problem, image, freeForm, variants = 0, visualizer } = flags;
    if (image && problem === undefined)
      throw new InputError('--image goes with --problem. In a file, give each problem an "image" field.');
    if (files.length === 0 && problem === undefined)
      throw new InputError('Give a file of problems, or --problem TEXT.');
    const { problemSources } = await import('../../services/api/operations/sources.js');
    const sources = await problemSources(files, problem === undefined ? undefined : { text: problem, image });
    await run(
      { pipeline: 'math', freeForm, variants, visualizer },
      sources,
      ['problem', ...Array<string>(variants).fill('variant')],
      flags,
    );
  });
}

/** "es" and "pt-BR" become the names that prompts and the language check use. */
function languageName(text: string): string {
  return (/^[a-z]{2}(?:-[a-z]{2})?$/i.test(text) && new Intl.DisplayNames('en', { type: 'language' }).of(text)) || text;
}

async function run(choices: RunChoices, sources: Source[], types: string[], flags: CommonFlags): Promise<void> {
  const { model, bank, seed, revisions, concurrency, detach, json, out = 'out' } = flags;
  const { checkOutputFolder } = await import('../../adapters/exporters/output-folder.js');
  const { resolveSettings } = await import('../../services/api/operations/run-settings.js');
  const { withMachine } = await import('../with-machine.js');
  if (!detach) await checkOutputFolder(out);
  await withMachine(async (machine) => {
    const common = { model, bank, seed, revisions, agentModels: flags.agentModel, optionCount: flags.options };
    const request = {
      settings: await resolveSettings(machine, { ...choices, ...common }),
      sources,
      types,
      concurrency,
      detach,
    };
    // The server comes up while the modules below load.
    machine.temporal().catch(() => {});
    if (!detach) return (await import('../generate-items.js')).generateItems(machine, [request], { out, json });
    const started = await (await import('../../services/api/operations/start-run.js')).startRun(machine, request);
    if (json) printJson({ run: started.run.id, status: started.run.status });
    else print(started.run.id);
    tell(`It runs while \`itemwright serve\` does. Follow it with \`itemwright runs show ${started.run.id}\`.`);
  });
}
