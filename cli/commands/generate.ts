import { type Command, Option } from 'commander';
import { InputError } from '../../domain/input-error.js';
import { USUAL_COUNTS } from '../../domain/reading/question-types/index.js';
import type { Given } from '../../operations/sources.js';
import type { RunOptions } from '../../schemas/new-run.js';
import {
  type ChoiceFlags,
  commonChoices,
  givenCounts,
  mathChoices,
  readingChoices,
  withCommonChoices,
  withMathChoices,
  withReadingChoices,
} from '../choice-flags.js';
import { bankName, shortText, subcommand, withCapFlags, withDocumentFlags, withServerFlag } from '../flags.js';
import type { Manner } from '../generate-run.js';
import { type LibraryFlags, libraryRequest, withLibraryFlags } from '../library-flags.js';

interface Flags extends Partial<Manner>, ChoiceFlags, LibraryFlags, Omit<RunOptions, 'pipeline'> {
  manifest?: string;
  problem?: string;
  image?: string;
}

function withCommonFlags(command: Command): Command {
  withCommonChoices(command)
    .option('--manifest <file>', 'JSONL, JSON or CSV rows of files, each with its own counts', shortText(4096))
    .option('--name <text>', "the run's name (default: from its sources)", shortText(100))
    .option('--bank <name>', 'the bank that keeps the items (default: "default")', bankName)
    .option('--out <dir>', 'the folder for items.jsonl, figures/ and index.html (default: out)', shortText(4096))
    .addOption(new Option('--detach', 'start the run for `itemwright serve` to carry out, and return').conflicts('out'))
    .option('--fresh', 'pay for new items, even if the same was asked before')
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
  withCommonFlags(withDocumentFlags(withReadingChoices(reading))).action(async (files: string[], flags: Flags) => {
    if (files.length === 0 && !flags.manifest) throw new InputError('Give a file or a folder, or --manifest FILE.');
    const counts = { ...USUAL_COUNTS, ...givenCounts(flags) };
    await run({ pipeline: 'reading', counts, password: flags.password, ...readingChoices(flags) }, files, flags);
  });

  const math = subcommand(
    generate,
    'math [file...]',
    'maths questions with figures, from the library, problems, figure specs or item models',
  )
    .option('--problem <text>', 'one problem, in place of a file')
    .option('--image <file>', "that problem's original picture");
  withCommonFlags(withMathChoices(withLibraryFlags(math))).action(async (files: string[], flags: Flags) => {
    const { problem: text, image } = flags;
    if (image && text === undefined)
      throw new InputError('--image goes with --problem. In a file, give each problem an "image" field.');
    const library = libraryRequest(flags);
    if (files.length === 0 && text === undefined && !flags.manifest && !library)
      throw new InputError('Give a file of problems, --problem TEXT or --manifest FILE, or --count N for the library.');
    const problems = text === undefined ? [] : [{ name: 'problem', text, image }];
    await run({ pipeline: 'math', library, ...mathChoices(flags) }, files, flags, problems);
  });
}

async function run(own: RunOptions, files: string[], flags: Flags, problems?: Given['problems']): Promise<void> {
  const { gather } = await import('../gather.js');
  const { generateRun } = await import('../generate-run.js');
  const { name, bank, priority, maxTokens, maxCost, waitForReview, fresh } = flags;
  const options = { ...own, ...commonChoices(flags), name, bank, priority, maxTokens, maxCost, waitForReview, fresh };
  const given = { ...(await gather(options, files, flags.manifest)), problems };
  await generateRun(options, given, { ...flags, out: flags.out ?? 'out' });
}
