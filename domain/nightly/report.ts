/**
 * `partial`: it committed what it could, and the next night goes on. `held`: so it did, but a change waits for a person.
 * `failed` and `cancelled` changed nothing.
 */
export const NIGHT_STATUSES = ['running', 'finished', 'partial', 'held', 'failed', 'cancelled'] as const;
export type NightStatus = (typeof NIGHT_STATUSES)[number];

export const CHANGE_KINDS = ['added', 'kept', 'changed', 'retired'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export const REASONS = {
  new: 'The blueprint asks for it.',
  replacement: 'It takes the place of a retired item.',
  'top-up': 'It makes up for a rejected item.',
  restored: 'What it rests on is back in the source.',
  adopted: 'It was made earlier from the same source.',
  'passage-updated': 'Its passage was brought up to date. Its question and evidence are the same.',
  'passage-offered':
    'Its source has changed. It goes out with the approved passage until a person accepts the new one.',
  'evidence-reworded': 'A sentence that it quotes was lightly edited, and its key still holds.',
  'in-doubt': 'Its passage changed. It would be checked against the new text, and retired if its key no longer held.',
  held: 'It would be retired, and stays until a person decides.',
  spared: 'A person chose to keep it.',
  'not-judged': 'Its passage changed and the model gave no verdict, so it keeps the old passage.',
  'reviewed-meanwhile': 'A reviewer acted on it during the night. The next night looks at it again.',
  rotated: 'Its turn in the rotation came.',
  'evidence-changed': 'A sentence that its key rests on was changed or removed.',
  'no-longer-holds': 'In the changed passage, its key is no longer the one right answer.',
  'problem-changed': 'Its problem was changed or removed.',
  'source-removed': 'Its source was taken out of the blueprint.',
  'source-missing': 'Its source has been missing for as long as the blueprint allows.',
  'suspect-key': "Learners' answers put its key in doubt.",
  'dead-distractor': 'Hardly any learner chose one of its distractors.',
  surplus: 'The blueprint asks for fewer items of its type.',
} as const;
export type Reason = keyof typeof REASONS;

/** A line of a night's report. An item that was kept has one only if there is something to say. */
export interface Change {
  item: string;
  change: ChangeKind;
  reason: Reason;
  /** A further reason, such as why a held item would be retired. */
  because?: Reason;
  /** The item that it stands in for. */
  replaces?: string;
  /** The sentence that is gone, or the Evaluator's finding. */
  detail?: string;
}

export interface ReportLine extends Change {
  source: string;
  version: number;
  stem: string;
  /** A person had approved, edited or revised it. */
  reviewed: boolean;
  /** Who accepted the held change that retired it. */
  acceptedBy?: string;
}

export const TROUBLE_KINDS = ['missing', 'unreadable', 'duplicate', 'failed', 'unfilled', 'given-up'] as const;

/** Something about a source that a person may want to mend. */
export interface Trouble {
  source: string;
  kind: (typeof TROUBLE_KINDS)[number];
  message: string;
}

export interface NightSummary {
  /** Why it is not `finished`. */
  reason?: string;
  /** `added`, `kept` and `changed` add up to the bank's drafts and approved items. */
  counts: Record<ChangeKind, number>;
  sources: { unchanged: number; changed: number; unread: number };
  /** Items that the blueprint asks for and the bank lacks, and those that were due to be renewed and were not. */
  unfilled: number;
  /** Items whose retirement waits for a person. */
  held: number;
  /** Approved items whose new passage waits for a person, from this night or an earlier one. */
  newPassages: number;
  troubles: Trouble[];
  troubleCount: number;
  runs: string[];
  /** What is unconfirmed is the most that calls whose outcome never came can have added. */
  usage: { calls: number; tokens: number; cost: number | null; unconfirmedTokens?: number; unconfirmedCost?: number };
}

export interface Night extends NightSummary {
  id: string;
  bank: string;
  status: NightStatus;
  trigger: 'schedule' | 'manual';
  /** It changed nothing, and its report is what a night would have done. */
  dryRun?: boolean;
  startedAt: string;
  endedAt?: string;
}

export function emptySummary(): NightSummary {
  return {
    counts: { added: 0, kept: 0, changed: 0, retired: 0 },
    sources: { unchanged: 0, changed: 0, unread: 0 },
    unfilled: 0,
    held: 0,
    newPassages: 0,
    troubles: [],
    troubleCount: 0,
    runs: [],
    usage: { calls: 0, tokens: 0, cost: 0 },
  };
}

export const WORKFLOW_ENDED = "Its workflow was ended before the night's work was done.";
