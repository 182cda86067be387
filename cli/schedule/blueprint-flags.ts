import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Blueprint } from '../../client/index.js';
import { type ChoiceFlags, withCommonChoices, withMathChoices, withReadingChoices } from '../choice-flags.js';
import { positiveNumber, type ServerFlag, wholeNumber, withCapFlags, withPagesFlag } from '../flags.js';
import { type LibraryFlags, withLibraryFlags } from '../library-flags.js';

export interface BlueprintFlags
  extends ServerFlag,
    ChoiceFlags,
    LibraryFlags,
    Partial<Omit<Blueprint, 'reading' | 'math' | keyof ChoiceFlags>> {
  reading?: string[];
  math?: string[];
  upload?: boolean;
  workerPaths?: boolean;
  reset?: boolean;
  unset?: string[];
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

function flagRules(text: string): string[] {
  const rules = text === 'none' ? [] : text.split(',').map((rule) => rule.trim().replace('_', '-'));
  if (rules.every((rule) => FLAG_RULES.includes(rule))) return rules.map((rule) => rule.replace('-', '_'));
  throw new InvalidArgumentError(`Give ${FLAG_RULES.join(', ')}, both with a comma between, or none.`);
}

export function withBlueprintFlags(command: Command): Command {
  command
    .optionsGroup('Sources and times:')
    .option('--reading <path...>', 'documents, or folders of them')
    .option('--math <path...>', 'files of problems or item models, or folders of them')
    .option('--upload', 'store copies of the files, for workers that cannot read them (default with --server)')
    .addOption(new Option('--worker-paths', "with --server: the paths are on the workers' disk").conflicts('upload'))
    .option('--cron <line>', 'when nights start (default: "0 2 * * *")')
    .option('--time-zone <name>', "such as Europe/Madrid (default: this machine's)")
    .option('--unset <flag...>', 'drop earlier settings, such as max-tokens or math')
    .option('--reset', 'keep nothing of the earlier blueprint');
  withPagesFlag(withReadingChoices(command.optionsGroup('Reading items:')));
  withLibraryFlags(withMathChoices(command.optionsGroup('Maths items:')));
  command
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
    .option(
      '--hold-share <share>',
      "hold a change that retires more of a source's or the bank's reviewed items (default: 30%; 100% holds none)",
      share,
    );
  withCommonChoices(command.optionsGroup('Making items:'));
  return withCapFlags(command.optionsGroup('Caps for each night:'), 'commit what is done').option(
    '--max-hours <n>',
    'commit what is done after this long (default: 20)',
    positiveNumber(168),
  );
}
