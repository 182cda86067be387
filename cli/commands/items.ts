import { type Command, Option } from 'commander';
import { InputError } from '../../domain/input-error.js';
import type { ItemStatus } from '../../domain/items/item.js';
import { type JsonFlag, subcommand } from '../flags.js';
import { showGuessability, showItem } from '../show.js';
import { print, printJson } from '../terminal.js';

interface Flags extends JsonFlag {
  bank?: string;
  run?: string;
  status?: ItemStatus;
  out?: string;
}

export function addItems(program: Command): void {
  subcommand(program, 'items [id...]', 'show stored items, with their guessability report')
    .option('--bank <name>', 'only this bank')
    .option('--run <id>', 'only this run')
    .addOption(new Option('--status <status>', 'only these').choices(['draft', 'approved', 'rejected', 'retired']))
    .option('--out <dir>', 'also write items.jsonl, figures/ and index.html there')
    .action(showItems);
}

async function showItems(ids: string[], { bank, run, status, out, json }: Flags): Promise<void> {
  const { itemRecord } = await import('../../adapters/exporters/item-record.js');
  const { checkOutputFolder, OutputFolder } = await import('../../adapters/exporters/output-folder.js');
  const { itemsGuessability } = await import('../../domain/items/guessability.js');
  const { withMachine } = await import('../with-machine.js');
  if (out) await checkOutputFolder(out);
  await withMachine(async (machine) => {
    const store = await machine.store();
    if (run && !(await store.runs.find(run)))
      throw new InputError(`There is no run "${run}". List them with \`itemwright runs\`.`);
    if (bank && !(await store.banks.names()).includes(bank)) throw new InputError(`There is no bank "${bank}".`);
    const items = await store.items.list({ ids: ids.length > 0 ? ids : undefined, bank, runId: run, status });
    const missing = ids.find((id) => !items.some((item) => item.id === id));
    if (missing) throw new InputError(`No item "${missing}" matches. List them with \`itemwright items\`.`);
    if (out && items.length > 0) await new OutputFolder(out, store.files).write(items);
    const guessability = itemsGuessability(items);
    if (json) return printJson({ items: items.map(itemRecord), guessability });
    for (const item of items) print(showItem(item));
    print(guessability ? showGuessability(guessability) : `${items.length} item(s).`);
  });
}
