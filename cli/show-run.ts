// Runs and estimates as text for a person.

import type { Caps, Estimate, RunReport, Step } from '../client/index.js';
import { NO_MODEL } from '../domain/runs/run.js';
import { withFlagHints } from './flag-hints.js';
import { inWords, showGuessability, slotName } from './show.js';
import { table } from './terminal.js';

export interface Where {
  out?: string;
  server?: string;
}

const MOST_NOTES_SHOWN = 20;
const LONGEST_DETAIL = 100;

/** The command line calls a run's id `run`. */
export function runJson<T extends { id: string }>({ id, ...rest }: T): Omit<T, 'id'> & { run: string } {
  return { run: id, ...rest };
}

/** Prices have no currency here. Small amounts keep three figures. */
export function money(amount: number): string {
  return amount >= 1 || amount === 0 ? amount.toFixed(2) : `${Number(amount.toPrecision(3))}`;
}

function seconds(durationMs: number): string {
  return `${(durationMs / 1000).toFixed(1)} s`;
}

function firstFew(lines: string[], what: string): string[] {
  const hidden = lines.length - MOST_NOTES_SHOWN;
  return hidden > 0 ? [...lines.slice(0, MOST_NOTES_SHOWN), `${hidden} more ${what} are in the --json report.`] : lines;
}

/** One line for each reason, however many sources share it. */
export function shortfallLines({ shortfalls }: Pick<RunReport, 'shortfalls'>): string[] {
  const quoted = shortfalls.flatMap(({ source, count, problem, reason }) =>
    problem ? `${count} not made: ${source}: "${problem}"\n  ${reason.replace(/\s+/g, ' ')}` : [],
  );
  const byReason = new Map<string, { count: number; first: string; others: number }>();
  for (const { reason, count, source } of shortfalls.filter(({ problem }) => !problem)) {
    const group = byReason.get(reason) ?? { count: 0, first: source, others: -1 };
    byReason.set(reason, { ...group, count: group.count + count, others: group.others + 1 });
  }
  const lines = [...byReason].map(([reason, { count, first, others }]) => {
    const where = others > 0 ? `${first} and ${others} more` : first;
    return `${count} not made: ${reason.startsWith(where) ? reason : `${where}: ${reason}`}`.replace(/\s+/g, ' ');
  });
  return firstFew([...quoted, ...lines.map(withFlagHints)], 'reasons');
}

/** A command that the user can paste, with the flags of the one that they ran. */
export function runsCommand(verb: string, id: string, { out, server }: Where): string {
  const quoted = (text: string): string => (/^[\w./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);
  const there = server && server !== process.env.ITEMWRIGHT_SERVER ? ` --server ${quoted(server)}` : '';
  return `\`itemwright runs ${verb} ${id}${out ? ` --out ${quoted(out)}` : ''}${there}\``;
}

export function repeatNote(id: string): string {
  return `The same was asked before, so these are the items of ${id}: nothing was paid or added now. For new ones, add --fresh.`;
}

export function capFlags({ maxTokens, maxCost }: Caps = {}): string {
  return `${maxTokens ? ` --max-tokens ${maxTokens}` : ''}${maxCost ? ` --max-cost ${maxCost}` : ''}`;
}

function howToGoOn({ id, pause }: RunReport, flags: Where): string {
  const caps = capFlags(pause?.suggested);
  if (caps) return `To finish, this should be enough: ${runsCommand('resume', id + caps, flags)}.`;
  if (pause?.cause === 'unknown-model')
    return `Go on with ${runsCommand('resume', `${id} --model PROVIDER:NAME`, flags)}.`;
  return `${pause?.cause === 'operator' ? 'Go on' : 'Once that is mended, go on'} with ${runsCommand('resume', id, flags)}.`;
}

/** What holds the run up, and the command that gets the rest of its items. */
export function adviceLines(report: RunReport, flags: Where = {}): string[] {
  const { id, status, pause, trouble, retryable } = report;
  if (pause) return [`Paused: ${pause.reason.replace(/\.$/, '')}. ${howToGoOn(report, flags)}`];
  if (status === 'running') return trouble ? [`Trying again after an error: ${trouble}`] : [];
  // Code alone would turn the same problem down again.
  const isWorthIt =
    retryable > 0 && (report.model !== NO_MODEL || report.shortfalls.some(({ kind }) => kind === 'error'));
  return isWorthIt ? [`Try ${retryable} failed item(s) again with ${runsCommand('retry', id, flags)}.`] : [];
}

function spendingLines(report: RunReport): string[] {
  const { delivered, calls, failedCalls, reusedCalls, tokens, cost, costPerAcceptedItem } = report;
  const reused =
    reusedCalls > 0 ? [`${reusedCalls} replies came from an earlier run, unpaid. For new ones, add --fresh.`] : [];
  if (calls + failedCalls === 0) return ['No model calls.', ...reused];
  const failed = failedCalls > 0 ? ` and ${failedCalls} that failed` : '';
  const perItem = delivered > 0 ? `; ${Math.round((tokens.input + tokens.output) / delivered)} an item` : '';
  const perAccepted = costPerAcceptedItem === null ? '' : `; ${money(costPerAcceptedItem)} an accepted item`;
  const { unconfirmedTokens, unconfirmedCost } = report;
  const possible = unconfirmedCost > 0 ? `, and cost up to ${money(unconfirmedCost)} more` : '';
  const costLine =
    cost === null ? noPrice(report.unpriced) : `${possible ? 'Confirmed cost' : 'Cost'}: ${money(cost)}${perAccepted}.`;
  return [
    `${calls} call(s)${failed} to ${report.models.join(', ')}: ${tokens.input} tokens in (${tokens.cachedInput} cached), ${tokens.output} out${perItem}.`,
    ...reused,
    ...(cost === 0 && !possible ? [] : [costLine]),
    ...(unconfirmedTokens > 0
      ? [`Calls whose outcome never came may have used ${unconfirmedTokens} more tokens${possible}.`]
      : []),
  ];
}

function deliveredLine({ asked, delivered, added, unchanged, unchangedRejected, bank }: RunReport): string {
  if (unchanged === 0) return `Delivered ${delivered} of ${asked} to the bank "${bank}".`;
  const unused = unchangedRejected > 0 ? ` (${unchangedRejected} rejected or retired)` : '';
  return `Added ${added} of ${asked} to the bank "${bank}", which had ${unchanged} already${unused}.`;
}

function noPrice(models: string[]): string {
  return `No cost is shown: there is no price for ${models.join(', ')}. Set ITEMWRIGHT_PRICES.`;
}

export function showReport(report: RunReport): string {
  const { guessability } = report;
  const findings = Object.entries(report.findings).map(([rule, count]) => `${rule} ${count}`);
  return [
    deliveredLine(report),
    ...shortfallLines(report),
    ...firstFew(report.warnings, 'warnings'),
    findings.length > 0 &&
      `${report.revisions} revision(s) and ${report.replacements} replaced idea(s). Findings: ${findings.join(', ')}.`,
    ...spendingLines(report),
    guessability && showGuessability(guessability),
  ]
    .filter(Boolean)
    .join('\n');
}

export function showAgents({ agents }: RunReport): string {
  const rows = agents.map(({ agent, attempts, errors, tokens, durationMs, verdicts }) => [
    inWords(agent),
    attempts,
    errors,
    tokens,
    seconds(durationMs),
    Object.entries(verdicts)
      .map(([verdict, count]) => `${verdict} ${count}`)
      .join(', '),
  ]);
  return table([['AGENT', 'ATTEMPTS', 'ERRORS', 'TOKENS', 'TIME', 'VERDICTS'], ...rows]);
}

export function showTimeline({ id, createdAt }: RunReport, steps: Step[]): string {
  const rows = steps.map(({ at, slot, agent, attempt, tokens, durationMs, verdict, detail }) => [
    seconds(Date.parse(at) - Date.parse(createdAt)),
    slotName(id, slot),
    inWords(agent),
    attempt,
    tokens || '',
    seconds(durationMs),
    detail ? `${verdict} (${detail.replace(/\s+/g, ' ').slice(0, LONGEST_DETAIL)})` : verdict,
  ]);
  return table([['ENDED', 'ITEM', 'AGENT', 'TRY', 'TOKENS', 'TIME', 'VERDICT'], ...rows]);
}

export function showEstimate(estimate: Estimate): string {
  const { items, sources, model, withAllRevisions, largestCall, sampled, warnings } = estimate;
  const row = (label: string, { calls, tokens, cost }: Estimate['withAllRevisions']): (string | number)[] => [
    label,
    calls,
    tokens.input,
    tokens.output,
    cost === null ? '-' : money(cost),
  ];
  return [
    `${items} item(s) from ${sources} source(s) with ${model}. Nothing was started.`,
    table([
      ['', 'CALLS', 'TOKENS IN', 'TOKENS OUT', 'COST'],
      row('If first drafts pass', estimate),
      row('With all revisions', withAllRevisions),
    ]),
    sampled < sources - warnings.length && `Scaled up from ${sampled} of the sources.`,
    largestCall.tokens > 0 &&
      `A cap must leave room for the largest call, which reserves ${largestCall.tokens} tokens.`,
    estimate.cost === null && noPrice(estimate.unpriced),
    ...firstFew(warnings.map(withFlagHints), 'warnings'),
  ]
    .filter(Boolean)
    .join('\n');
}
