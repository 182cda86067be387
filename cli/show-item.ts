// One item's past, and a bank's figures, as text for a person.
import type { BankDetail, ItemDetail, ItemTrail, ListedItem } from '../client/index.js';
import type { Item } from '../domain/items/item.js';
import { staleLabel, staleWords } from '../domain/items/stale.js';
import { tagTexts } from '../domain/items/tags.js';
import { showItem } from './show.js';
import { percent, table } from './terminal.js';

/** The item alone, as `items.jsonl` has it. */
export function plainItem(item: ListedItem & Partial<ItemDetail>): Item {
  const {
    flags,
    pending,
    checksPassed,
    howVerified,
    revisable,
    versions,
    decisions,
    statistics,
    historyUrl,
    ...plain
  } = item;
  return plain;
}

const when = (time: string): string => time.slice(0, 16).replace('T', ' ');

export function showDetail(item: ItemDetail): string {
  const { versions, decisions, statistics } = item;
  const judged = decisions.map(({ at, by = '', action, version, result, reason, feedback }) => [
    `  ${when(at)}`,
    by,
    `${action} version ${version}: ${result}`,
    [feedback && `"${feedback}"`, reason].filter(Boolean).join(' '),
  ]);
  return [
    showItem(item).trimEnd(),
    ...(item.stale?.map((part) => `  Stale, ${staleLabel(item, part)}: ${staleWords(item, part)}`) ?? []),
    ...item.evidence.map(({ quote }) => `  > ${quote}`),
    `Tags: ${tagTexts(item.tags).join(', ') || 'none'}.`,
    item.howVerified,
    item.checksPassed.length > 0 && `Passed: ${item.checksPassed.map(({ rule }) => rule).join(', ')}.`,
    statistics && `${percent(statistics.difficulty)} of ${statistics.learners} learners answered rightly.`,
    ...(statistics?.flags.map(({ rule, message }) => `  ! ${rule}: ${message}`) ?? []),
    `Versions (UTC):\n${table(versions.map(({ version, at, origin, by = '', stem }) => [`  ${version}`, when(at), origin, by, stem]))}`,
    judged.length > 0 && `Decisions:\n${table(judged)}`,
    item.historyUrl,
  ]
    .filter(Boolean)
    .join('\n')
    .concat('\n');
}

export function showTrail({ steps, calls }: ItemTrail): string {
  const rows = steps.map(({ at, agent, verdict, detail, durationMs }) => [
    `  ${when(at)}`,
    agent,
    verdict,
    `${durationMs} ms`,
    detail,
  ]);
  const exchanges = calls.map(
    ({ agent, model, prompt, reply }) => `--- ${agent} to ${model}\n${prompt}\n--- reply\n${reply}\n`,
  );
  return [rows.length > 0 ? `Agents:\n${table(rows)}\n` : 'No agent has worked on it.\n', ...exchanges].join('\n');
}

export function showBank({ name, items, statuses, flagged, types, guessability, spending }: BankDetail): string {
  const { calls, tokens, cost, costPerAcceptedItem } = spending;
  const price =
    cost === null
      ? ''
      : `, costing ${cost}${costPerAcceptedItem === null ? '' : ` (${costPerAcceptedItem} an accepted item)`}`;
  return [
    `${name}: ${items} item(s); ${Object.entries(statuses)
      .map(([status, count]) => `${count} ${status}`)
      .join(', ')}; ${flagged} flagged.`,
    table(types.map(({ kind, type, count }) => [`  ${kind}`, type, `${count}`])),
    guessability &&
      `The best guessing strategy scores ${percent(guessability.best.score)} on ${guessability.sampled ? 'a sample of ' : ''}${guessability.items} item(s), where chance is ${percent(guessability.chance)}.`,
    calls === 0 ? 'No model calls.' : `${calls} call(s) and ${tokens.input + tokens.output} tokens${price}.`,
    spending.unconfirmedCost > 0 && `Calls that have not answered may cost up to ${spending.unconfirmedCost} more.`,
  ]
    .filter(Boolean)
    .join('\n');
}
