import type { Command } from 'commander';
import type { DecisionAction, DecisionDetails } from '../../domain/items/decision.js';
import { EXIT } from '../exit-status.js';
import { type JsonFlag, shortText, subcommand, wholeNumber } from '../flags.js';
import { showItem } from '../show.js';
import { print, printJson } from '../terminal.js';

const ACTIONS: Record<Exclude<DecisionAction, 'edit'>, string> = {
  approve: 'mark items as fit for students',
  reject: 'mark items as unfit',
  revise: 'send items back through their generator and every check',
};

export function addReview(program: Command): void {
  const review = program.command('review').description('approve, reject or revise items');
  for (const action of ['approve', 'reject', 'revise'] as const) {
    const command = subcommand(review, `${action} <id...>`, ACTIONS[action])
      .option('--version <n>', 'the version that you judged (default: the current one)', wholeNumber(1, 1_000_000))
      .option('--by <name>', 'who decided', shortText(200), process.env.USER)
      .action((ids: string[], flags: JsonFlag & DecisionDetails) => decide(action, ids, flags));
    if (action === 'revise')
      command.requiredOption('--feedback <text>', 'what to change, in plain words', shortText(4000));
    else command.option('--feedback <text>', 'why', shortText(4000));
  }
}

async function decide(
  action: DecisionAction,
  ids: string[],
  { json, ...details }: JsonFlag & DecisionDetails,
): Promise<void> {
  const { itemRecord } = await import('../../adapters/exporters/item-record.js');
  const { prepareDecision } = await import('../../services/api/operations/review.js');
  const { withMachine } = await import('../with-machine.js');
  await withMachine(async (machine) => {
    // Every id is checked before any decision is sent.
    const senders = await Promise.all([...new Set(ids)].map((id) => prepareDecision(machine, id, action, details)));
    await machine.work(machine.settings.taskQueue);
    const store = await machine.store();
    const decisions = [];
    for (const { item_id: id, result, detail, version } of await Promise.all(senders.map((send) => send()))) {
      const item = await store.items.find(id);
      const reason =
        result === 'stale'
          ? `you judged version ${version}, and the item is at ${item?.version}`
          : (detail ?? undefined);
      if (result === 'stale' || result === 'not-revised') process.exitCode = EXIT.failed;
      if (!json) print(`${action}: ${result}${reason ? `: ${reason}` : ''}\n${item ? showItem(item) : id}`);
      decisions.push({ id, action, result, reason, item: item && itemRecord(item) });
    }
    if (json) printJson({ decisions });
  });
}
