import { type Command, Option } from 'commander';
import type { Client, ResponseOptions, ResponseReport } from '../../client/index.js';
import { InputError } from '../../domain/input-error.js';
import { optionLabel } from '../../domain/items/item.js';
import { CELL_MEANINGS } from '../../domain/learners/cell-meanings.js';
import { SHUFFLES } from '../../domain/learners/shuffles.js';
import { DEFAULT_BANK } from '../../domain/runs/run.js';
import { type JsonFlag, type ServerFlag, shortText, subcommand, withServerFlag } from '../flags.js';
import { percent, print, printJson, table, tell } from '../terminal.js';

export function addResponses(program: Command): void {
  withServerFlag(
    subcommand(
      program,
      'responses [file]',
      "pool learners' answers from a CSV or .xlsx file, and flag suspect keys and dead distractors",
    ),
  )
    .option('--bank <name>', 'the bank that holds the items', shortText(100), DEFAULT_BANK)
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
    .action(responses);
}

const twoPlaces = (value: number | null): string => (value === null ? '-' : value.toFixed(2).replace('-0.00', '0.00'));

function showAnalysis({ items, learners, kr20 }: ResponseReport): string {
  const pooled = items.reduce((most, item) => Math.max(most, item.learners), 0);
  const rows = items.map(({ id, learners: count, difficulty, discrimination, options }) => [
    id,
    count,
    percent(difficulty),
    twoPlaces(discrimination),
    options
      .map((option, index) => `${optionLabel(index)}${option.isKey ? '✓' : ' '}${`${option.count}`.padEnd(3)}`)
      .join(' '),
  ]);
  return [
    table([['ITEM', 'LEARNERS', 'RIGHT', 'DISCRIMINATION', 'CHOSEN'], ...rows]),
    '',
    ...items.flatMap(({ id, flags }) => flags.map(({ rule, message }) => `${id}: ${rule}: ${message}`)),
    `${learners} learner(s), ${items.length} item(s), KR-20 ${twoPlaces(kr20)}.`,
    ...(pooled > learners ? [`The table and the flags are of all classes so far: up to ${pooled} learners.`] : []),
  ].join('\n');
}

type Flags = JsonFlag &
  ServerFlag &
  ResponseOptions & { bank: string; list?: boolean; remove?: string; sample?: boolean };

async function manage(client: Client, { bank, json, remove, sample }: Flags): Promise<void> {
  if (sample) return print((await (await client.responses.sample(bank)).text()).trimEnd());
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
  const { bank, json, server, list, remove, sample, ...options } = flags;
  if (!!path === !!(list || remove || sample))
    throw new InputError('Give either a file of responses, or one of --list, --remove and --sample.');
  const { withClient } = await import('../with-client.js');
  if (!path) return withClient({ server }, (client) => manage(client, flags));
  const { readOne } = await import('../read-one.js');
  const { name, bytes: content } = await readOne(path, ['.csv', '.tsv', '.xlsx']);
  const report = await withClient({ server }, (client) => client.responses.analyse(bank, { name, content }, options));
  if (json) return printJson(report);
  for (const warning of report.warnings) tell(warning);
  print(showAnalysis(report));
}
