// Items and reports as text for a person.
import type { RunReport } from '../client/index.js';
import { type Item, keyText, optionLabel } from '../domain/items/item.js';
import { whyNotApprovable } from '../domain/items/stale.js';
import { percent, table } from './terminal.js';

export function inWords(camelCase: string): string {
  return camelCase.replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`);
}

export function slotName(runId: string, slot = ''): string {
  return slot.slice(runId.length + 1) || 'run';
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
    ...(item.stale ? [`  ! stale: ${whyNotApprovable(item)}`] : []),
    '',
  ].join('\n');
}

export function showGuessability({
  items,
  chance,
  strategies,
  longestKeys,
  closedBook,
}: NonNullable<RunReport['guessability']>): string {
  const rows = Object.entries(strategies).map(([strategy, score]) => [`  ${inWords(strategy)}`, percent(score)]);
  if (closedBook) rows.push(['  a model without the passage', percent(closedBook.score)]);
  return `Scores from guessing on ${items} item(s), where chance is ${percent(chance)}:\n${table(rows)}\nThe key is the longest option in ${longestKeys}.`;
}
