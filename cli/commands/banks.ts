import type { Command } from 'commander';
import { ITEM_STATUSES } from '../../domain/items/item.js';
import { type JsonFlag, type ServerFlag, subcommand, withServerFlag } from '../flags.js';
import { showBank } from '../show-item.js';
import { print, printJson, table } from '../terminal.js';

export function addBanks(program: Command): void {
  withServerFlag(
    subcommand(program, 'banks [name]', "list banks, or show one's type mix, guessability and cost"),
  ).action(showBanks);
}

async function showBanks(name: string | undefined, flags: JsonFlag & ServerFlag): Promise<void> {
  const { withClient } = await import('../with-client.js');
  await withClient(flags, async (client) => {
    if (name !== undefined) {
      const bank = await client.banks.get(name);
      return flags.json ? printJson(bank) : print(showBank(bank));
    }
    const banks = [];
    for await (const bank of client.banks.all()) banks.push(bank);
    if (flags.json) return printJson({ banks });
    const rows = banks.map(({ name: bank, statuses, flagged }) => [
      bank,
      ...[...Object.values(statuses), flagged].map(String),
    ]);
    print(rows.length > 0 ? table([['bank', ...ITEM_STATUSES, 'flagged'], ...rows]) : 'There are no banks yet.');
  });
}
