import type { Command } from 'commander';
import type { Client } from '../../client/index.js';
import { bankName, type JsonFlag, type ServerFlag, subcommand, withServerFlag } from '../flags.js';
import { print, printJson, table, tell } from '../terminal.js';

type Flags = JsonFlag & ServerFlag & { yes?: boolean; dryRun?: boolean; includeEarlier?: boolean };

/** `work` gives the JSON document, and the same for a person. */
async function onBanks(flags: Flags, work: (banks: Client['banks']) => Promise<[object, string]>): Promise<void> {
  const { withClient } = await import('../with-client.js');
  const [document, text] = await withClient(flags, ({ banks }) => work(banks));
  return flags.json ? printJson(document) : print(text);
}

async function confirm(lines: string[], question: string, { yes }: Flags): Promise<void> {
  await (await import('../confirm.js')).confirm(lines, question, yes);
}

function remove(bank: string, source: string | undefined, flags: Flags): Promise<void> {
  return onBanks(flags, async (banks) => {
    const what = source === undefined ? `the bank "${bank}"` : `${source} from "${bank}"`;
    const plan = await banks.delete(bank, { source, dryRun: true });
    if (flags.dryRun) return [plan, [...plan.summary, 'Nothing was deleted.'].join('\n')];
    await confirm(plan.summary, `Delete ${what}?`, flags);
    const done = await banks.delete(bank, { source, confirm: bank });
    for (const line of done.summary) if (!plan.summary.includes(line)) tell(line);
    return [done, `Deleted ${what}.`];
  });
}

export function addBankKeeping(banks: Command): void {
  const command = (usage: string, description: string): Command =>
    withServerFlag(subcommand(banks, usage, description));
  const asking = (usage: string, description: string): Command =>
    command(usage, description).option('--yes', 'do not ask');
  const deleting = (usage: string, description: string): Command =>
    asking(usage, description).option('--dry-run', 'only say what would go');

  command('sources <bank>', 'list the files that a bank was made from').action((bank: string, flags: Flags) =>
    onBanks(flags, async ({ sources }) => {
      const found = await sources(bank);
      return [found, table([['source', 'items'], ...found.sources.map(({ name, items }) => [name, items])])];
    }),
  );
  command('rename <bank>', 'give a bank another name; its items keep their ids')
    .argument('<new-name>', 'its new name', bankName)
    .action((bank: string, to: string, flags: Flags) =>
      onBanks(flags, async ({ rename }) => [await rename(bank, to), `"${bank}" is now "${to}".`]),
    );
  asking('merge <bank> <into>', 'move all of a bank into another').action((bank: string, into: string, flags: Flags) =>
    onBanks(flags, async ({ get, merge }) => {
      const [{ items }] = [await get(bank), await get(into)];
      await confirm(
        [`The ${items} item(s) of "${bank}" move into "${into}", with their reviews, runs and tests.`],
        'Merge them?',
        flags,
      );
      const moved = await merge(bank, into);
      return [moved, `Moved ${moved.items} item(s) into "${into}".`];
    }),
  );
  deleting('delete <bank>', 'delete a bank, and whatever only it used').action((bank: string, flags: Flags) =>
    remove(bank, undefined, flags),
  );
  deleting('delete-source <bank> <source>', 'delete a source, its items and all of its text').action(remove);
  asking('prune', 'drop the prompts and drafts whose time is up, and shrink the database')
    .option('--include-earlier', 'also those from before the upgrade that brought pruning')
    .action((flags: Flags) =>
      onBanks(flags, async ({ prune }) => {
        const { includeEarlier } = flags;
        const warning =
          'Old prompts, replies and drafts from before the upgrade go too. Items, reviews and costs stay.';
        if (includeEarlier) await confirm([warning], 'Prune them?', flags);
        const pruned = await prune({ includeEarlier });
        return [pruned, `Dropped ${pruned.calls} prompt(s) and ${pruned.drafts} draft(s) of ${pruned.runs} run(s).`];
      }),
    );
}
