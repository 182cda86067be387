import { type Command, Option } from 'commander';
import type { Client, NewDecision, Review } from '../../client/index.js';
import type { DecisionAction } from '../../domain/items/decision.js';
import { ITEM_STATUSES } from '../../domain/items/item.js';
import { STATUS_AFTER } from '../../domain/items/judge.js';
import { changesFrom, type EditFlags, withEditFlags } from '../edit-flags.js';
import { EXIT } from '../exit-status.js';
import { type JsonFlag, type ServerFlag, shortText, subcommand, wholeNumber, withServerFlag } from '../flags.js';
import { matchingItems, type TargetFlags, withTargetFlags } from '../review-targets.js';
import { showItem } from '../show.js';
import { plainItem } from '../show-item.js';
import { print, printJson, table } from '../terminal.js';

interface Flags extends JsonFlag, ServerFlag, EditFlags, TargetFlags {
  by?: string;
  feedback?: string;
  dryRun?: boolean;
  restore?: number;
}

const ACTIONS: Record<DecisionAction, string> = {
  approve: 'mark items as fit for students',
  reject: 'mark items as unfit',
  reopen: 'make approved or rejected items drafts again',
  revise: 'send items back through their generator and every check',
  edit: 'change an item by hand, and have it checked again',
  cancel: 'stop the revision or check that is under way',
};
/** What the API takes at once. */
const MOST_AT_ONCE = 1000;

const versionNumber = wholeNumber(1, 1_000_000);

function reviewer(parent: Command, usage: string, description: string): Command {
  const help = "who decided; on a server with tokens it is the token's name";
  return withServerFlag(subcommand(parent, usage, description)).option(
    '--by <name>',
    help,
    shortText(200),
    process.env.USER,
  );
}

function judging(parent: Command, usage: string, description: string): Command {
  const help = "the status that you saw; it is needed to overturn another person's decision";
  return reviewer(parent, usage, description)
    .option('--version <n>', 'the version that you judged (default: the current one)', versionNumber)
    .addOption(new Option('--status <status>', help).choices(ITEM_STATUSES));
}

export function addReview(program: Command): void {
  const review = program.command('review').description('approve, reject, revise or edit items, or take that back');
  for (const action of ['approve', 'reject', 'reopen', 'revise'] as const) {
    const command = withTargetFlags(judging(review, `${action} [id...]`, ACTIONS[action]))
      .option('--dry-run', 'list the items, and change nothing')
      .action((ids: string[], flags: Flags) => decide(action, ids, flags));
    if (action === 'revise')
      command.requiredOption('--feedback <text>', 'what to change, in plain words', shortText(4000));
    else command.option('--feedback <text>', 'why', shortText(4000));
  }
  withEditFlags(judging(review, 'edit <id>', ACTIONS.edit))
    .option('--feedback <text>', 'why', shortText(4000))
    .action((id: string, flags: Flags) => decide('edit', [id], flags));
  judging(review, 'restore <id>', 'bring back an earlier version, as a new draft')
    .argument('<version>', 'as `items ID` lists them', versionNumber)
    .action((id: string, restore: number, flags: Flags) => decide('edit', [id], { ...flags, restore }));
  reviewer(review, 'cancel <id...>', ACTIONS.cancel).action((ids: string[], flags: Flags) =>
    decide('cancel', ids, flags),
  );
  reviewer(review, 'undo <review...>', 'take back what an earlier review command did').action(undo);
}

async function decisionOn(client: Client, action: DecisionAction, id: string, flags: Flags): Promise<NewDecision> {
  const item = await client.items.get(id);
  // The status of this moment is not the one that the person saw, so none is named unless they name it.
  const { version = item.version, status, feedback, restore, base = version } = flags;
  const decision = { item: id, action, version, status, feedback };
  if (action !== 'edit') return decision;
  // Letters name the options of the version that the person read.
  const read = item.versions.find((stored) => stored.version === base) ?? item;
  return { ...decision, changes: restore ? { restore } : await changesFrom(flags, read) };
}

async function decide(action: DecisionAction, ids: string[], flags: Flags): Promise<void> {
  const { withClient } = await import('../with-client.js');
  await withClient(flags, async (client, local) => {
    const { feedback, by } = flags;
    const matches = (await matchingItems(client, ids, flags)) ?? [];
    const wanted = matches.map(
      ({ id, version, status }): NewDecision => ({ item: id, action, version, status, feedback }),
    );
    for (const id of new Set(ids)) wanted.push(await decisionOn(client, action, id, flags));
    if (flags.dryRun) {
      if (flags.json) return printJson({ decisions: wanted });
      for (const id of new Set(ids)) matches.push(await client.items.get(id));
      const rows = matches.map(({ id, status, stale, stem }) => [
        id,
        stale ? `${status}, with stale parts` : status,
        stem,
      ]);
      return print(`${table(rows)}\nWithout --dry-run, this asks to ${action} ${wanted.length} item(s).`);
    }
    await local?.work(local.settings.taskQueue);
    const sent: Review[] = [];
    for (let first = 0; first < wanted.length; first += MOST_AT_ONCE)
      sent.push(
        await client.reviews.send({ decisions: wanted.slice(first, first + MOST_AT_ONCE), by: by || undefined }),
      );
    await report(client, sent, flags);
  });
}

async function undo(ids: string[], flags: Flags): Promise<void> {
  const { withClient } = await import('../with-client.js');
  await withClient(flags, async (client, local) => {
    await local?.work(local.settings.taskQueue);
    const sent: Review[] = [];
    for (const id of new Set(ids)) sent.push(await client.reviews.undo(id, { by: flags.by || undefined }));
    await report(client, sent, flags);
  });
}

async function report(client: Client, sent: Review[], { json }: Flags): Promise<void> {
  const { itemRecord } = await import('../../adapters/exporters/item-record.js');
  const decisions = [];
  const undoable = new Set<string>();
  for (const { id } of sent) {
    for (const decision of (await client.reviews.wait(id)).decisions) {
      const { action, result, reason, newVersion } = decision;
      const item = plainItem(await client.items.get(decision.item));
      if (['stale', 'not-revised', 'invalid'].includes(result)) process.exitCode = EXIT.failed;
      if (newVersion || (result === 'applied' && STATUS_AFTER[action])) undoable.add(id);
      if (!json) print(`${action}: ${result}${reason ? `: ${reason}` : ''}\n${showItem(item)}`);
      decisions.push({ ...decision, item: itemRecord(item) });
    }
  }
  if (json) printJson({ review: sent[0]?.id, reviews: sent.map(({ id }) => id), decisions });
  else if (undoable.size > 0) print(`To take it back: itemwright review undo ${[...undoable].join(' ')}`);
}
