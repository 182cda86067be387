// Items and reports as text for a person.
import type { ItemsGuessability } from '../domain/items/guessability.js';
import { type Item, keyText, optionLabel } from '../domain/items/item.js';
import type { RunReport } from '../services/api/operations/run-report.js';
import { percent, table } from './terminal.js';

const MOST_SHORTFALLS_SHOWN = 20;

export function inWords(camelCase: string): string {
  return camelCase.replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`);
}

export function showItem(item: Item): string {
  const answers = item.options.map(
    ({ id, text }, index) => `  ${id === item.key ? '✓' : ' '} ${optionLabel(index)}. ${text}`,
  );
  return [
    `${item.id}  ${item.type}, ${item.verification}, ${item.status}`,
    `  ${item.stem}`,
    ...(answers.length > 0 ? answers : [`  ✓ ${keyText(item)}`]),
    ...item.warnings.map(({ rule, message }) => `  ! ${rule}: ${message}`),
    '',
  ].join('\n');
}

export function showGuessability({ items, chance, strategies, longestKeys, closedBook }: ItemsGuessability): string {
  const rows = Object.entries(strategies).map(([strategy, score]) => [`  ${inWords(strategy)}`, percent(score)]);
  if (closedBook) rows.push(['  a model without the passage', percent(closedBook.score)]);
  return `Scores from guessing on ${items} item(s), where chance is ${percent(chance)}:\n${table(rows)}\nThe key is the longest option in ${longestKeys}.`;
}

/** One line for each reason, however many sources share it. */
export function shortfallLines({ shortfalls }: Pick<RunReport, 'shortfalls'>): string[] {
  const byReason = new Map<string, { count: number; sources: string[] }>();
  for (const { reason, count, source } of shortfalls) {
    const earlier = byReason.get(reason);
    byReason.set(reason, { count: (earlier?.count ?? 0) + count, sources: [...(earlier?.sources ?? []), source] });
  }
  const lines = [...byReason].map(
    ([
      reason,
      {
        count,
        sources: [first = '', ...others],
      },
    ]) => {
      const where = others.length > 0 ? `${first} and ${others.length} more` : first;
      return `${count} not made: ${reason.startsWith(where) ? reason : `${where}: ${reason}`}`.replace(/\s+/g, ' ');
    },
  );
  const hidden = lines.length - MOST_SHORTFALLS_SHOWN;
  return hidden > 0
    ? [...lines.slice(0, MOST_SHORTFALLS_SHOWN), `${hidden} more reasons are in the --json report.`]
    : lines;
}

export function showReport(report: RunReport): string {
  const { asked, delivered, calls, tokens, guessability } = report;
  const findings = Object.entries(report.findings).map(([rule, count]) => `${rule} ${count}`);
  const perItem = delivered > 0 ? `; ${Math.round((tokens.input + tokens.output) / delivered)} an item` : '';
  return [
    `Delivered ${delivered} of ${asked} to the bank "${report.bank}".`,
    ...shortfallLines(report),
    ...report.warnings,
    findings.length > 0 &&
      `${report.revisions} revision(s) and ${report.replacements} replaced idea(s). Findings: ${findings.join(', ')}.`,
    calls === 0
      ? 'No model calls.'
      : `${calls} call(s) to ${report.models.join(', ')}: ${tokens.input} tokens in (${tokens.cachedInput} cached), ${tokens.output} out${perItem}.`,
    guessability && showGuessability(guessability),
  ]
    .filter(Boolean)
    .join('\n');
}
