import { type Command, Option } from 'commander';
import type { ResponseOptions, ResponseReport } from '../../client/index.js';
import { optionLabel } from '../../domain/items/item.js';
import { CELL_MEANINGS } from '../../domain/learners/cell-meanings.js';
import { DEFAULT_BANK } from '../../domain/runs/run.js';
import { type JsonFlag, type ServerFlag, shortText, subcommand, withServerFlag } from '../flags.js';
import { percent, print, printJson, table, tell } from '../terminal.js';

export function addResponses(program: Command): void {
  withServerFlag(
    subcommand(
      program,
      'responses <file>',
      "analyse a CSV of learners' answers, and flag suspect keys and dead distractors",
    ),
  )
    .option('--bank <name>', 'the bank that holds the items', shortText(100), DEFAULT_BANK)
    .addOption(new Option('--cells <meaning>', 'what the cells hold, where that is not plain').choices(CELL_MEANINGS))
    .option('--numbered', 'items go by their numbers on the printed test')
    .option('--include-drafts', 'with --numbered: the test was printed with its drafts')
    .action(analyse);
}

const twoPlaces = (value: number | null): string => (value === null ? '-' : value.toFixed(2));

function showAnalysis({ items, learners, kr20 }: ResponseReport): string {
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
  ].join('\n');
}

async function analyse(
  path: string,
  { bank, json, server, ...options }: JsonFlag & ServerFlag & ResponseOptions & { bank: string },
): Promise<void> {
  const { readOne } = await import('../read-one.js');
  const { withClient } = await import('../with-client.js');
  const { name, bytes: content } = await readOne(path, ['.csv', '.tsv']);
  const report = await withClient({ server }, (client) => client.responses.analyse(bank, { name, content }, options));
  if (json) return printJson(report);
  for (const warning of report.warnings) tell(warning);
  print(showAnalysis(report));
}
