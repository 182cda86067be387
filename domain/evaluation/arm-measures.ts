// What code measures of an arm's items, in either evaluation.
import { lintItem } from '../checks/index.js';
import { credits, type Guessability, guessability } from '../metrics/guessability.js';
import { type Rate, rateOf, tally } from '../metrics/summary.js';
import type { Arm, Effort, Entry, Judged, Trial } from './trial.js';

export interface ArmMeasures {
  /** Of the items asked for. */
  delivered: Rate;
  /** Of the items delivered. */
  withoutFlaws: Rate;
  longestKeys: Rate;
  flaws: Record<string, number>;
  guessability: Guessability | null;
  /** Work on the items that were not delivered counts towards those that were. */
  effort: { total: Effort; perDeliveredItem: Effort | null };
  /** Why items were not delivered, and why work went back to its author; the commonest first. */
  causes: Record<string, number>;
  sentBack: Record<string, number>;
}

function effortBy(measure: (field: keyof Effort) => number): Effort {
  return {
    calls: measure('calls'),
    inputTokens: measure('inputTokens'),
    outputTokens: measure('outputTokens'),
    seconds: measure('seconds'),
  };
}

export function entriesOf<E extends Entry>(trials: { entries: E[] }[], arm: Arm): E[] {
  return trials.flatMap(({ entries }) => entries).filter((entry) => entry.arm === arm);
}

export function measureArm(trials: Trial[], arm: Arm): ArmMeasures {
  const entries = entriesOf(trials, arm);
  const items = entries.flatMap(({ item }) => item ?? []);
  // Code orders both arms' options, so their order is neither's fault.
  const flaws = items.map((item) => lintItem(item).filter(({ rule }) => rule !== 'ordered_options'));
  const total = effortBy(
    (field) =>
      trials.reduce((sum, { effort }) => sum + effort[arm][field], 0) +
      (arm === 'pipeline' ? Math.max(0, ...trials.map(({ sharedEffort }) => sharedEffort[field])) : 0),
  );
  return {
    delivered: rateOf(entries, ({ item }) => item),
    withoutFlaws: rateOf(flaws, (found) => found.length === 0),
    longestKeys: rateOf(items, (item) => credits(item).longestInCharacters === 1),
    flaws: tally(flaws.flat().map(({ rule }) => rule)),
    guessability: items.length > 0 ? guessability(items) : null,
    effort: { total, perDeliveredItem: items.length > 0 ? effortBy((field) => total[field] / items.length) : null },
    // A reason names its kind before a colon, and the particulars after it.
    causes: tally(entries.flatMap(({ failure }) => failure?.reason.split(': ', 1) ?? [])),
    sentBack: tally(entries.flatMap(({ sentBack }) => sentBack ?? [])),
  };
}

/** Why there is no grade, for each of these that has none. */
export function unscored(judgements: (Judged<unknown> | undefined)[]): Record<string, number> {
  return tally(judgements.flatMap((judged) => (judged ? (judged.fault?.split(/: |\n/, 1) ?? []) : 'not judged yet')));
}
