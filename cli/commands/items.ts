import { type Command, Option } from 'commander';
import type { Client, ItemQuery } from '../../client/index.js';
import { InputError } from '../../domain/input-error.js';
import type { Item } from '../../domain/items/item.js';
import { asQuery, type FilterFlags, withFilterFlags } from '../filter-flags.js';
import { type JsonFlag, type ServerFlag, subcommand, wholeNumber, withServerFlag } from '../flags.js';
import { showGuessability, showItem } from '../show.js';
import { plainItem, showDetail, showTrail } from '../show-item.js';
import { print, printJson } from '../terminal.js';

interface Flags extends JsonFlag, ServerFlag, FilterFlags, Pick<ItemQuery, 'bank' | 'order' | 'limit' | 'cursor'> {
  trail?: boolean;
  out?: string;
}

export function addItems(program: Command): void {
  const command = subcommand(
    program,
    'items [id...]',
    'list stored items, or show some with their versions and decisions',
  );
  withFilterFlags(withServerFlag(command).option('--bank <name>', 'only this bank'))
    .addOption(new Option('--order <order>', 'which come first').choices(['oldest', 'newest']))
    .option('--limit <n>', 'one page of this many (default: all)', wholeNumber(1, 1000))
    .option('--cursor <cursor>', 'the page after the one that gave this')
    .option('--trail', "with ids: every step, prompt and reply of the item's agents")
    .option('--out <dir>', 'also write items.jsonl, figures/ and index.html there')
    .action(showItems);
}

async function listed(client: Client, query: ItemQuery): Promise<{ items: Item[]; nextCursor?: string }> {
  if (query.limit || query.cursor) {
    const { items, nextCursor } = await client.items.list(query);
    return { items: items.map(plainItem), nextCursor: nextCursor ?? undefined };
  }
  const items: Item[] = [];
  for await (const item of client.items.all(query)) items.push(plainItem(item));
  return { items };
}

async function showItems(ids: string[], { json, server, trail, out, ...filter }: Flags): Promise<void> {
  const query = asQuery(filter);
  if (ids.length > 0 && Object.keys(query).length > 0) throw new InputError('Give either ids or filters.');
  if (trail && ids.length === 0) throw new InputError('--trail needs the id of an item.');
  const { itemRecord } = await import('../../adapters/exporters/item-record.js');
  const { checkOutputFolder, OutputFolder } = await import('../../adapters/exporters/output-folder.js');
  const { itemsGuessability } = await import('../../domain/items/guessability.js');
  const { withClient } = await import('../with-client.js');
  if (out) await checkOutputFolder(out);
  await withClient({ server }, async (client) => {
    const details = [];
    for (const id of new Set(ids))
      details.push({ ...(await client.items.get(id)), trail: trail ? await client.items.trail(id) : undefined });
    const { items, nextCursor } =
      ids.length > 0
        ? { items: details.map(({ trail: _, ...item }) => plainItem(item)), nextCursor: undefined }
        : await listed(client, query);
    const figures = { get: async (id: string) => Buffer.from(await (await client.figures.get(id)).arrayBuffer()) };
    if (out && items.length > 0) await new OutputFolder(out, figures).write(items);
    const guessability = itemsGuessability(items);
    if (json) return printJson({ items: (ids.length > 0 ? details : items).map(itemRecord), nextCursor, guessability });
    for (const item of details) print(showDetail(item) + (item.trail ? `\n${showTrail(item.trail)}` : ''));
    if (ids.length > 0) return;
    for (const item of items) print(showItem(item));
    print(guessability ? showGuessability(guessability) : `${items.length} item(s).`);
    if (nextCursor) print(`There are more: add --cursor ${nextCursor}`);
  });
}
