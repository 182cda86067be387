import type { Command } from 'commander';
import type { Client, NewDecision } from '../../client/index.js';
import type { DecisionAction } from '../../domain/items/decision.js';
import { changesFrom, type EditFlags, withEditFlags } from '../edit-flags.js';
import { EXIT } from '../exit-status.js';
import { type JsonFlag, type ServerFlag, shortText, subcommand, wholeNumber, withServerFlag } from '../flags.js';
import { showItem } from '../show.js';
import { plainItem } from '../show-item.js';
import { print, printJson } from '../terminal.js';

interface Flags extends JsonFlag, ServerFlag, EditFlags {
  version?: number;
  by?: string;
  feedback?: string;
}

const ACTIONS: Record<DecisionAction, string> = {
  approve: 'mark items as fit for students',
  reject: 'mark items as unfit',
  revise: 'send items back through their generator and every check',
  edit: 'change an item by hand, and have it checked again',
};

export function addReview(program: Command): void {
  const review = program.command('review').description('approve, reject, revise or edit items');
  for (const action of ['approve', 'reject', 'revise', 'edit'] as const) {
    const command = withServerFlag(
      subcommand(review, `${action} ${action === 'edit' ? '<id>' : '<id...>'}`, ACTIONS[action]),
    )
      .option('--version <n>', 'the version that you judged (default: the current one)', wholeNumber(1, 1_000_000))
      .option(
        '--by <name>',
        "who decided; on a server with tokens it is the token's name",
        shortText(200),
        process.env.USER,
      )
      .action((ids: string | string[], flags: Flags) => decide(action, [...new Set([ids].flat())], flags));
    if (action === 'revise')
      command.requiredOption('--feedback <text>', 'what to change, in plain words', shortText(4000));
    else command.option('--feedback <text>', 'why', shortText(4000));
    if (action === 'edit') withEditFlags(command);
  }
}

async function decisionOn(client: Client, action: DecisionAction, id: string, flags: Flags): Promise<NewDecision> {
  const item = await client.items.get(id);
  const { version = item.version, feedback } = flags;
  // Letters name the options of the version that was judged.
  const judged = item.versions.find((stored) => stored.version === version) ?? item;
  return {
    item: id,
    action,
    version,
    feedback,
    changes: action === 'edit' ? await changesFrom(flags, judged) : undefined,
  };
}

async function decide(action: DecisionAction, ids: string[], flags: Flags): Promise<void> {
  const { itemRecord } = await import('../../adapters/exporters/item-record.js');
  const { withClient } = await import('../with-client.js');
  await withClient(flags, async (client, local) => {
    const wanted: NewDecision[] = [];
    for (const id of ids) wanted.push(await decisionOn(client, action, id, flags));
    await local?.work(local.settings.taskQueue);
    const sent = await client.reviews.send({ decisions: wanted, by: flags.by || undefined });
    const decisions = [];
    for (const decision of (await client.reviews.wait(sent.id)).decisions) {
      const { result, reason } = decision;
      const item = plainItem(await client.items.get(decision.item));
      if (['stale', 'not-revised', 'invalid'].includes(result)) process.exitCode = EXIT.failed;
      if (!flags.json) print(`${action}: ${result}${reason ? `: ${reason}` : ''}\n${showItem(item)}`);
      decisions.push({ ...decision, item: itemRecord(item) });
    }
    if (flags.json) printJson({ review: sent.id, decisions });
  });
}
