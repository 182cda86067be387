import { type Command, InvalidArgumentError, Option } from 'commander';
import type { BlueprintRequest } from '../../client/index.js';
import { QUESTION_TYPES } from '../../domain/reading/question-types/index.js';
import { type ServerFlag, seedNumber, shortText, wholeNumber } from '../flags.js';

type Part<Name extends 'reading' | 'math'> = Omit<NonNullable<BlueprintRequest[Name]>, 'sources'>;

export interface BlueprintFlags
  extends ServerFlag,
    Partial<Omit<BlueprintRequest, 'reading' | 'math'>>,
    Part<'reading'>,
    Part<'math'> {
  reading?: string[];
  math?: string[];
  upload?: boolean;
  workerPaths?: boolean;
  reset?: boolean;
  unset?: string[];
  objective?: string[];
  agentModel?: Record<string, string>;
  options?: number;
  rotateVariants?: boolean;
  rotateShare?: number;
  rotateApproved?: boolean;
}

const FLAG_RULES = ['suspect-key', 'dead-distractor'];

function share(text: string): number {
  const [, digits, percent] = text.match(/^(\d*\.?\d+)(%?)$/) ?? [];
  const value = Number(digits) / (percent ? 100 : 1);
  if (value <= 1) return value;
  throw new InvalidArgumentError('Give a share from 0 to 1, or a percentage such as 10%.');
}

function amount(most: number): (text: string) => number {
  return (text) => {
    if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number above 0, and at most ${most}.`);
  };
}

function flagRules(text: string): string[] {
  const rules = text === 'none' ? [] : text.split(',').map((rule) => rule.trim().replace('_', '-'));
  if (rules.every((rule) => FLAG_RULES.includes(rule))) return rules.map((rule) => rule.replace('-', '_'));
  throw new InvalidArgumentError(`Give ${FLAG_RULES.join(', ')}, both with a comma between, or none.`);
}

function agentModel(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, agent, model] = text.match(/^([\w-]+)=(.+)$/) ?? [];
  if (!agent || !model) throw new InvalidArgumentError('Write it as AGENT=PROVIDER:NAME.');
  return { ...earlier, [agent.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())]: model };
}

export function withBlueprintFlags(command: Command): Command {
  command
    .optionsGroup('Sources and times:')
    .option('--reading <path...>', 'documents, or folders of them')
    .option('--math <path...>', 'files of problems, or folders of them')
    .option('--upload', 'store copies of the files, for workers that cannot read them (default with --server)')
    .addOption(new Option('--worker-paths', "with --server: the paths are on the workers' disk").conflicts('upload'))
    .option('--cron <line>', 'when nights start (default: "0 2 * * *")')
    .option('--time-zone <name>', "such as Europe/Madrid (default: this machine's)")
    .option('--unset <flag...>', 'drop earlier settings, such as max-tokens or math')
    .option('--reset', 'keep nothing of the earlier blueprint')
    .optionsGroup('Reading items:');
  for (const { id, defaultCount } of QUESTION_TYPES)
    command.option(`--${id} <n>`, `${id} questions a document (default: ${defaultCount})`, wholeNumber(0, 500));
  command
    .option('--pages <list>', 'PDF pages to read, such as 3-7,12')
    .option('--audience <text>', 'who will answer', shortText(500))
    .option('--objective <text>', 'a learning objective; repeatable', (text, earlier: string[] = []) => [
      ...earlier,
      text,
    ])
    .option('--language <name>', "the questions' language (default: the document's)", shortText(40))
    .option('--closed-book', 'also have a model answer without the passage')
    .optionsGroup('Maths items:')
    .option('--variants <n>', 'further items with new numbers for each problem', wholeNumber(0, 500))
    .option('--free-form', 'no options; the key is a typed value')
    .addOption(new Option('--visualizer <who>', 'who draws').choices(['model', 'built-in']))
    .optionsGroup('Renewal:')
    .option('--rotate-variants', 'give every maths variant new numbers each night, at no model call')
    .option('--no-rotate-variants', 'stop doing so')
    .option('--rotate-share <share>', 'replace this share of the items each night, such as 10%', share)
    .option('--rotate-approved', 'rotate approved items too; what follows them is a draft')
    .option('--no-rotate-approved', 'stop doing so')
    .option('--replace-flagged <rules>', `replace what learners' answers flagged: ${FLAG_RULES.join(',')}`, flagRules)
    .option(
      '--retire-missing-after-days <n>',
      'retire the items of a missing file (default: never)',
      wholeNumber(0, 3650),
    )
    .optionsGroup('Model, and caps for each night:')
    .option('--model <provider:name>', 'as for generate (default: ITEMWRIGHT_MODEL as it is now, else local)')
    .option('--agent-model <agent=model>', 'a model for one agent; repeatable', agentModel)
    .option('--options <n>', 'options a question (default: 4)', wholeNumber(3, 5))
    .option('--revisions <n>', 'times that work may go back to its author', wholeNumber(0, 10))
    .option('--concurrency <n>', 'items in the making at one time', wholeNumber(1, 100))
    .option('--seed <n>', 'fixes shuffles, figures and variants (default: 0)', seedNumber)
    .option('--max-hours <n>', 'commit what is done after this long (default: 20)', amount(168))
    .option('--max-tokens <n>', 'or before using more tokens', wholeNumber(1, 10 ** 12))
    .option('--max-cost <amount>', 'or before costing more, at ITEMWRIGHT_PRICES', amount(10 ** 9));
  return command;
}
