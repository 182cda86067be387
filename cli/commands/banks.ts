import type { Command } from 'commander';
import { ITEM_STATUSES } from '../../domain/items/item.js';
import { type JsonFlag, type ServerFlag, subcommand, withServerFlag } from '../flags.js';
import { showBank } from '../show-item.js';
import { print, printJson, table } from '../terminal.js';
import { addBankKeeping } from './bank-keeping.js';

const MOST_VALUES_SHOWN = 30;

export function addBanks(program: Command): void {
  const banks = program.command('banks').description('list, show, rename, merge, delete or prune banks');
  const help = "list banks, or show one's type mix, tags, guessability and cost";
  withServerFlag(subcommand(banks, 'show [name]', help, { isDefault: true })).action(showBanks);
  addBankKeeping(banks);
}

async function showBanks(name: string | undefined, flags: JsonFlag & ServerFlag): Promise<void> {
  const { withClient } = await import('../with-client.js');
  await withClient(flags, async (client) => {
    if (name !== undefined) {
      const bank = await client.banks.get(name);
      const { tags } = await client.banks.tags(name);
      const lines = tags.map(({ key, values }) => {
        const shown = values.slice(0, MOST_VALUES_SHOWN).map(({ value, items }) => `${value} (${items})`);
        return `  ${key}: ${shown.join(', ')}${values.length > shown.length ? ', …' : ''}`;
      });
      return flags.json
        ? printJson({ ...bank, tags })
        : print([showBank(bank), ...(lines[0] ? ['Tags:'] : []), ...lines].join('\n'));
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
