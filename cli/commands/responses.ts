import { type Command, Option } from 'commander';
import type { CalibrationQuery, Client, ResponseOptions } from '../../client/index.js';
import { MODELS } from '../../domain/calibration/models.js';
import { InputError } from '../../domain/input-error.js';
import { CELL_MEANINGS } from '../../domain/learners/cell-meanings.js';
import { SHUFFLES } from '../../domain/learners/shuffles.js';
import { DEFAULT_BANK } from '../../domain/runs/run.js';
import { type JsonFlag, type ServerFlag, shortText, subcommand, withServerFlag } from '../flags.js';
import { showAnalysis, showCalibration } from '../show-responses.js';
import { print, printJson, table, tell } from '../terminal.js';

export function addResponses(program: Command): void {
  withServerFlag(
    subcommand(
      program,
      'responses [file]',
      "pool learners' answers from a CSV or .xlsx file, calibrate the items, and flag suspect keys and dead distractors",
    ),
  )
    .option(
      '--bank <name>',
      `the bank that holds the items (default: the test's, else "${DEFAULT_BANK}")`,
      shortText(100),
    )
    .option('--test <name>', 'the assembled test that the learners sat', shortText(100))
    .option('--form <letter>', "the test's form, for learners whose row names none", shortText(1))
    .addOption(new Option('--cells <meaning>', 'what the cells hold, where that is not plain').choices(CELL_MEANINGS))
    .option('--numbered', 'items go by their numbers on the printed test')
    .addOption(new Option('--by-id', "headings such as Q1 are items' ids").conflicts('numbered'))
    .option('--include-drafts', 'the test was printed with its drafts')
    .addOption(new Option('--printed-by <version>', 'which Itemwright printed the forms').choices(SHUFFLES))
    .option('--sheet <name>', 'the one sheet of a workbook to read', shortText(100))
    .option('--another-class', 'count its learners even if they seem to be counted already')
    .addOption(new Option('--list', "list the files that the bank's figures come from").conflicts(['remove', 'sample']))
    .addOption(new Option('--remove <file>', 'take a file out again, by its id or name').conflicts('sample'))
    .option('--sample', 'print a CSV file to fill in')
    .addOption(
      new Option('--calibration', "show the items' parameters, and a test's information").conflicts([
        'list',
        'remove',
        'sample',
      ]),
    )
    .addOption(new Option('--model <model>', 'which parameters to show (default: 2pl)').choices(MODELS))
    .action(responses);
}

type Flags = JsonFlag &
  ServerFlag &
  ResponseOptions &
  CalibrationQuery & { bank?: string; calibration?: boolean; list?: boolean; remove?: string; sample?: boolean };

async function manage(
  client: Client,
  bank: string,
  { json, remove, sample, calibration, test, model }: Flags,
): Promise<void> {
  if (calibration) {
    const found = await client.responses.calibration(bank, { test, model });
    if (json) return printJson(found);
    for (const warning of found.warnings) tell(warning);
    return print(showCalibration(found));
  }
  if (sample) return print((await (await client.responses.sample(bank, { test })).text()).trimEnd());
  if (remove) {
    const file = await client.responses.remove(bank, remove);
    return json ? printJson(file) : print(`Took ${file.name} and its ${file.learners} learner(s) out of the figures.`);
  }
  const { files } = await client.responses.list(bank);
  if (json) return printJson({ files });
  const rows = files.map(({ id, name, learners, items, addedAt }) => [id, name, learners, items, addedAt.slice(0, 10)]);
  print(
    files.length > 0
      ? table([['ID', 'FILE', 'LEARNERS', 'ITEMS', 'ADDED'], ...rows])
      : `The bank "${bank}" has no responses.`,
  );
}

async function responses(path: string | undefined, flags: Flags): Promise<void> {
  const { bank: named, json, server, list, remove, sample, calibration, model, ...options } = flags;
  if (!!path === !!(list || remove || sample || calibration))
    throw new InputError('Give either a file of responses, or one of --calibration, --list, --remove and --sample.');
  if (model && !calibration)
    throw new InputError('Both models are always fitted. --model chooses which --calibration shows.');
  const [{ withClient }, { readOne }] = await Promise.all([import('../with-client.js'), import('../read-one.js')]);
  const file = path && (await readOne(path, ['.csv', '.tsv', '.xlsx']));
  await withClient({ server }, async (client) => {
    const { test } = options;
    const bank = named ?? (test ? (await client.tests.get(test)).bank : DEFAULT_BANK);
    if (!file) return manage(client, bank, flags);
    const report = await client.responses.analyse(bank, { name: file.name, content: file.bytes }, options);
    if (json) return printJson(report);
    for (const warning of report.warnings) tell(warning);
    print(showAnalysis(report, test ? await client.responses.calibration(bank, { test }) : undefined));
  });
}
