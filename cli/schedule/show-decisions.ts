import type { HeldChange, NewPassage } from '../../client/index.js';
import { groupBy } from '../../domain/group-by.js';
import { commandLine, howToAnswer, shortStem } from './show.js';

function showHold({ id, source, state, count, reviewed, reviewedInSource, items, decidedBy }: HeldChange): string {
  const standing = state === 'waiting' ? 'waits for a person' : `was ${state}${decidedBy ? ` by ${decidedBy}` : ''}`;
  const lines = items.map(
    ({ item, stem, message, detail }) =>
      `  ${item}  ${shortStem(stem)}\n      ${message}${detail ? ` (${detail})` : ''}`,
  );
  return [
    `${source} (${id})`,
    `Retiring ${count} item(s), among them ${reviewed} of its ${reviewedInSource} reviewed ones, ${standing}.`,
    ...lines,
    ...(count > items.length ? [`  and ${count - items.length} more`] : []),
  ].join('\n');
}

export function showHolds(bank: string, holds: HeldChange[]): string {
  if (holds.length === 0) return `No change to ${bank} is held.`;
  const advice = holds.some(({ state }) => state === 'waiting') ? [howToAnswer(bank)] : [];
  return [...holds.map(showHold), ...advice].join('\n\n');
}

export function showPassages(bank: string, passages: NewPassage[]): string {
  if (passages.length === 0) return `No approved item of ${bank} has a new passage waiting.`;
  const changes = groupBy(passages, ({ source, added, removed }) =>
    [
      source,
      ...removed.map((sentence) => `  - ${sentence}`),
      ...added.map((sentence) => `  + ${sentence}`),
      ...(added.length + removed.length === 0 ? ['  The same sentences, in another order.'] : []),
    ].join('\n'),
  );
  const shown = [...changes].map(([change, own]) =>
    [change, ...own.map(({ item, stem }) => `  for ${item}  ${shortStem(stem)}`)].join('\n'),
  );
  return [
    ...shown,
    `Take them with \`${commandLine('passages', bank)} --accept\`, or keep the approved ones with --dismiss.`,
  ].join('\n\n');
}
