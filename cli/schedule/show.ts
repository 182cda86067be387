import type { NightChange, NightReport, Schedule } from '../../client/index.js';
import { groupBy } from '../../domain/group-by.js';
import { CHANGE_KINDS } from '../../domain/nightly/report.js';
import { money } from '../show-run.js';
import { table } from '../terminal.js';

const MOST_SOURCES_SHOWN = 10;
const LONGEST_STEM_SHOWN = 90;

function inZone(time: string, timeZone: string): string {
  return new Date(time).toLocaleString('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
}

function tally({ counts }: NightReport): string {
  return CHANGE_KINDS.map((change) => `${counts[change]} ${change}`).join(', ');
}

export function showSchedules(schedules: Schedule[]): string {
  if (schedules.length === 0) return 'No bank has a schedule. Give one with `itemwright schedule set BANK`.';
  const rows = schedules.map(({ bank, state, blueprint: { cron, timeZone }, nextTimes: [next], lastNight }) => [
    bank,
    state,
    `${cron} (${timeZone})`,
    next ? inZone(next, timeZone) : '-',
    lastNight ? `${lastNight.status}: ${tally(lastNight)}` : '-',
  ]);
  return table([['Bank', 'State', 'When', 'Next', 'Last night'], ...rows]);
}

export function showSchedule({ bank, state, blueprint, sources, nextTimes }: Schedule): string {
  const { cron, timeZone, reading, math, rotate = {}, replaceFlagged = [], maxTokens, maxCost, maxHours } = blueprint;
  const listed = (pipeline: string, label: string): string[][] => {
    const names = sources.filter((s) => s.pipeline === pipeline).map((s) => s.name + (s.uploaded ? ' (uploaded)' : ''));
    if (names.length > MOST_SOURCES_SHOWN)
      names.splice(MOST_SOURCES_SHOWN, Infinity, `and ${names.length - MOST_SOURCES_SHOWN} more`);
    return names.map((name, index) => [index === 0 ? label : '', name]);
  };
  const joined = (parts: unknown[]): string => parts.filter(Boolean).join(', ');
  const days = blueprint.retireMissingAfterDays;
  const rows = [
    ['Bank', `${bank} (${state === 'lost' ? 'Temporal has lost its schedule; resume it' : state})`],
    ['When', `${cron} (${timeZone})`],
    ['Next', joined(nextTimes.slice(0, 3).map((time) => inZone(time, timeZone)))],
    ...listed('reading', 'Documents'),
    ['Each', joined(Object.entries(reading?.counts ?? {}).map(([type, count]) => count && `${count} ${type}`))],
    ...listed('math', 'Problems'),
    ['Each', math ? `1 item and ${math.variants ?? 0} variant(s)` : ''],
    ['Model', blueprint.model ?? ''],
    [
      'Rotates',
      joined([
        rotate.variants && 'variants',
        rotate.share && `${+(100 * rotate.share).toFixed(2)}% of the items`,
        rotate.approved && 'approved items too',
      ]),
    ],
    ['Replaces', joined(replaceFlagged.map((rule) => `${rule.replace('_', ' ')}s`))],
    ['Missing files', days === undefined ? 'keep their items' : `lose their items after ${days} day(s)`],
    [
      'Caps a night',
      joined([maxTokens && `${maxTokens} tokens`, maxCost && `a cost of ${maxCost}`, `${maxHours} hours`]),
    ],
  ];
  return table(rows.filter(([, value]) => value));
}

export function showNights(nights: NightReport[]): string {
  if (nights.length === 0) return 'No night has run yet.';
  const rows = nights.map(({ id, status, counts, unfilled, usage }) => [
    id,
    status,
    ...CHANGE_KINDS.map((change) => counts[change]),
    unfilled,
    usage.calls,
  ]);
  return table([['Night', 'Status', 'Added', 'Kept', 'Changed', 'Retired', 'Unfilled', 'Model calls'], ...rows]);
}

function showChange({ change, item, stem, message, detail, replaces, reviewed }: NightChange): string {
  const oneLine = stem.replace(/\s+/g, ' ');
  const short = oneLine.length > LONGEST_STEM_SHOWN ? `${oneLine.slice(0, LONGEST_STEM_SHOWN - 1)}…` : oneLine;
  const notes = [
    replaces ? `It takes the place of ${replaces}.` : message,
    detail && `(${detail})`,
    reviewed && change !== 'kept' && 'A person had reviewed it.',
  ];
  return `  ${change.padEnd(8)}${item}  ${short}\n          ${notes.filter(Boolean).join(' ')}`;
}

/** Items that were kept as a matter of course are only counted. */
function showChanges(changes: NightChange[]): string[] {
  const isRoutine = ({ reason }: NightChange): boolean => reason === 'adopted' || reason === 'passage-updated';
  const counted = [...groupBy(changes.filter(isRoutine), ({ reason }) => reason)].map(
    ([reason, { length }]) =>
      `  kept    ${length} item(s), ${reason === 'adopted' ? 'made earlier from this source' : 'with the passage brought up to date'}`,
  );
  return [...changes.filter((change) => !isRoutine(change)).map(showChange), ...counted];
}

export function showNight(night: NightReport, changes: NightChange[]): string {
  const { id, bank, status, reason, sources, usage, unfilled, troubles, troubleCount } = night;
  const unchanged = status === 'failed' || status === 'cancelled';
  const lines = [...groupBy(changes, ({ source }) => source)].flatMap(([source, own]) => [source, ...showChanges(own)]);
  const summary = [
    `${id} of ${bank}: ${status}${reason ? ` (${reason.replace(/\.$/, '')})` : ''}.`,
    status !== 'running' &&
      (unchanged
        ? 'The bank is as it was.'
        : `Items: ${tally(night)}${unfilled ? `; ${unfilled} still lacking` : ''}.`),
    status !== 'running' &&
      `Sources: ${sources.unchanged} unchanged, ${sources.changed} changed, ${sources.unread} not read.`,
    status !== 'running' &&
      `Model: ${usage.calls} call(s), ${usage.tokens} tokens${usage.cost ? `, at a cost of ${money(usage.cost)}` : ''}.`,
    ...troubles.map(({ source, kind, message }) => `  ${kind}: ${source}: ${message}`),
    troubleCount > troubles.length && `  and ${troubleCount - troubles.length} more`,
  ];
  return [lines.join('\n'), summary.filter(Boolean).join('\n')].filter(Boolean).join('\n\n');
}
