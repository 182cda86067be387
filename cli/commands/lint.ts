import type { Command } from 'commander';
import { InputError } from '../../domain/input-error.js';
import type { RuleScores } from '../../domain/metrics/rule-scores.js';
import { type JsonFlag, subcommand } from '../flags.js';
import { showGuessability } from '../show.js';
import { percent, print, printJson, table } from '../terminal.js';

export function addLint(program: Command): void {
  subcommand(
    program,
    'lint <file>',
    "check anyone's items (JSONL, JSON, CSV or Excel) against the item-writing rules",
  ).action(lint);
}

function showScores({ rules, micro }: RuleScores): string {
  const rows = Object.entries({ ...rules, 'all (micro)': micro }).map(([rule, { broken, precision, recall, f1 }]) => [
    rule,
    broken,
    ...[precision, recall, f1].map(percent),
  ]);
  return `Against the file's own labels:\n${table([['RULE', 'BROKEN', 'PRECISION', 'RECALL', 'F1'], ...rows])}`;
}

async function lint(path: string, { json }: JsonFlag): Promise<void> {
  const { bankRecords } = await import('../../adapters/importers/tables.js');
  const { lintItem } = await import('../../domain/checks/index.js');
  const { habitsOf, parseLintItem } = await import('../../domain/checks/parse-item.js');
  const { guessability } = await import('../../domain/metrics/guessability.js');
  const { ruleScores } = await import('../../domain/metrics/rule-scores.js');
  const { readOne } = await import('../read-one.js');

  const input = await readOne(path, ['.jsonl', '.json', '.csv', '.tsv', '.xlsx']);
  const records = await bankRecords(input);
  const habits = habitsOf(records.map(({ record }) => record));
  const rows = records.map(({ place, record }, index) => {
    try {
      const item = parseLintItem(record, `item-${index + 1}`, habits);
      return {
        id: item?.id ?? String(record.id ?? `item-${index + 1}`),
        item,
        flaws: item ? lintItem(item) : [],
        labels: record.flaws,
      };
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${input.name}, ${place}: ${error.message}`) : error;
    }
  });
  const summary = {
    items: rows.length,
    withFlaws: rows.filter(({ flaws }) => flaws.length > 0).length,
    withErrors: rows.filter(({ flaws }) => flaws.some(({ level }) => level === 'error')).length,
    guessability: guessability(rows.flatMap(({ item }) => item ?? [])),
    scores: ruleScores(rows),
  };
  if (json) return printJson({ items: rows.map(({ id, flaws }) => ({ id, flaws })), summary });
  for (const { id, flaws } of rows)
    for (const { level, rule, message } of flaws) print(`${id}: ${level}: ${rule}: ${message}`);
  print(`\n${summary.items} item(s): ${summary.withFlaws} with flaws, ${summary.withErrors} with errors.`);
  if (summary.guessability.items > 0) print(showGuessability(summary.guessability));
  if (summary.scores) print(showScores(summary.scores));
}
