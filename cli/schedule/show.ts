import type { NightChange, NightReport, Schedule } from '../../client/index.js';
import { groupBy } from '../../domain/group-by.js';
import { USUAL_HOLD_SHARE } from '../../domain/nightly/hold.js';
import { CHANGE_KINDS } from '../../domain/nightly/report.js';
import { money } from '../show-run.js';
import { table } from '../terminal.js';

const MOST_SOURCES_SHOWN = 10;
const LONGEST_STEM_SHOWN = 90;

function inZone(time: string, timeZone: string): string {
  return new Date(time).toLocaleString('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
}

function percent(share: number): string {
  return `${+(100 * share).toFixed(2)}%`;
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
  const { retireMissingAfterDays: days, holdShare = USUAL_HOLD_SHARE } = blueprint;
  const { count, ...filter } = math?.library ?? {};
  const rows = [
    ['Bank', `${bank} (${state === 'lost' ? 'Temporal has lost its schedule; resume it' : state})`],
    ['When', `${cron} (${timeZone})`],
    ['Next', joined(nextTimes.slice(0, 3).map((time) => inZone(time, timeZone)))],
    ...listed('reading', 'Documents'),
    ['Each', joined(Object.entries(reading?.counts ?? {}).map(([type, count]) => count && `${count} ${type}`))],
    ...listed('math', 'Problems'),
    ['Each', math?.sources?.length ? `1 item and ${math.variants ?? 0} variant(s)` : ''],
    [
      'Item models',
      joined([
        count && `${count} item(s)`,
        ...Object.entries(filter).map(([name, values]) => `${name} ${values?.join(' or ')}`),
      ]),
    ],
    ['Model', blueprint.model ?? ''],
    [
      'Rotates',
      joined([
        rotate.variants && 'variants',
        rotate.share && `${percent(rotate.share)} of the items`,
        rotate.approved && 'approved items too',
      ]),
    ],
    ['Replaces', joined(replaceFlagged.map((rule) => `${rule.replace('_', ' ')}s`))],
    ['Missing files', days === undefined ? 'keep their items' : `lose their items after ${days} day(s)`],
    ['Holds', holdShare < 1 ? `a change that retires over ${percent(holdShare)} of the reviewed items` : 'nothing'],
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

export function shortStem(stem: string): string {
  const oneLine = stem.replace(/\s+/g, ' ');
  return oneLine.length > LONGEST_STEM_SHOWN ? `${oneLine.slice(0, LONGEST_STEM_SHOWN - 1)}…` : oneLine;
}

/** As it can be typed into a shell. */
export function commandLine(action: string, bank: string): string {
  const name = /^[\w./-]+$/.test(bank) ? bank : `'${bank.replaceAll("'", "'\\''")}'`;
  return `itemwright schedule ${action} ${name}`;
}

export function howToAnswer(bank: string): string {
  return [
    'If a source is incomplete or the wrong one, put it right, and the next night carries on. Otherwise:',
    `  ${commandLine('accept', bank)}   retires the items`,
    `  ${commandLine('dismiss', bank)}  keeps them`,
  ].join('\n');
}

export function whatWaits(bank: string, { holds, newPassages }: Schedule['waiting']): string[] {
  const passages = `${newPassages} approved item(s) go out with the passage that was approved, and have a newer one`;
  return [
    ...(holds > 0 ? [`A change is held. ${howToAnswer(bank)}`] : []),
    ...(newPassages > 0 ? [`${passages}: see \`${commandLine('passages', bank)}\`.`] : []),
  ];
}

function showChange(line: NightChange): string {
  const { change, reason, item, stem, message, detail, replaces, reviewed, acceptedBy } = line;
  const notes = [
    replaces ? `It takes the place of ${replaces}.` : message,
    detail && `(${detail})`,
    reviewed && (change !== 'kept' || reason === 'held') && 'A person had reviewed it.',
    acceptedBy && `${acceptedBy} accepted this.`,
  ];
  const what = [item, shortStem(stem)].filter(Boolean).join('  ');
  return `  ${(reason === 'held' ? reason : change).padEnd(8)}${what}\n          ${notes.filter(Boolean).join(' ')}`;
}

const ROUTINE: Partial<Record<NightChange['reason'], string>> = {
  adopted: 'made earlier from this source',
  'passage-updated': 'with the passage brought up to date',
  'passage-offered': 'with the approved passage; a new one waits',
  spared: 'as a person chose',
};

/** What happened as a matter of course is only counted. */
function showChanges(changes: NightChange[]): string[] {
  const isRoutine = ({ reason, because }: NightChange): boolean =>
    reason in ROUTINE && (!because || reason === 'spared');
  const counted = [...groupBy(changes.filter(isRoutine), ({ reason }) => reason)].map(
    ([reason, own]) => `  ${own[0]?.change.padEnd(8)}${own.length} item(s), ${ROUTINE[reason]}`,
  );
  return [...changes.filter((change) => !isRoutine(change)).map(showChange), ...counted];
}

function showOutcome(night: NightReport): string[] {
  const { bank, status, dryRun, sources, usage, unfilled, held, newPassages, troubles, troubleCount } = night;
  const possible = usage.unconfirmedCost ? `, and cost up to ${money(usage.unconfirmedCost)} more` : '';
  const unchanged = status === 'failed' || status === 'cancelled';
  const items = [
    unchanged ? 'The bank is as it was' : `Items: ${tally(night)}`,
    unfilled && `${unfilled} unfilled`,
    held && `${held} held`,
  ];
  return [
    `${items.filter(Boolean).join('; ')}.`,
    `Sources: ${sources.unchanged} unchanged, ${sources.changed} changed, ${sources.unread} not read.`,
    dryRun
      ? 'Nothing was changed, and no model was called. This supposes that every check holds and every new item is made.'
      : `Model: ${usage.calls} call(s), ${usage.tokens} tokens${usage.cost ? `, at a cost of ${money(usage.cost)}` : ''}.`,
    ...(usage.unconfirmedTokens
      ? [`Calls whose outcome never came may have used ${usage.unconfirmedTokens} more tokens${possible}.`]
      : []),
    ...troubles.map(({ source, kind, message }) => `  ${kind}: ${source}: ${message}`),
    ...(troubleCount > troubles.length ? [`  and ${troubleCount - troubles.length} more`] : []),
    ...(dryRun ? [] : whatWaits(bank, { holds: held, newPassages })),
  ];
}

export function showNight(night: NightReport, changes: NightChange[]): string {
  const { id, bank, status, reason, dryRun } = night;
  const lines = [...groupBy(changes, ({ source }) => source)].flatMap(([source, own]) => [source, ...showChanges(own)]);
  const forecast = dryRun && ['finished', 'partial', 'held'].includes(status);
  const heading = forecast ? `Dry run: a night of ${bank} would end as ${status}` : `${id} of ${bank}: ${status}`;
  const summary = [
    `${heading}${reason ? ` (${reason.replace(/\.$/, '')})` : ''}.`,
    ...(status === 'running' ? [] : showOutcome(night)),
  ];
  return [lines.join('\n'), summary.join('\n')].filter(Boolean).join('\n\n');
}
