import type { Command } from 'commander';
import { InputError } from '../../domain/input-error.js';
import type { Tags } from '../../domain/items/item.js';
import { tagFlag } from '../choice-flags.js';
import { asQuery, type FilterFlags, withFilterFlags } from '../filter-flags.js';
import { type JsonFlag, type ServerFlag, subcommand, withServerFlag } from '../flags.js';
import { print, printJson } from '../terminal.js';

const ITEMS_PER_REQUEST = 10_000;

interface Flags extends JsonFlag, ServerFlag, FilterFlags {
  bank?: string;
  add?: Tags;
  set?: Tags;
  remove?: string[];
}

export function addTag(program: Command): void {
  const command = subcommand(program, 'tag [id...]', 'change the tags of these items, or of all that match')
    .option('--add <key=value>', 'add this value; repeatable', tagFlag)
    .option('--set <key=value>', "put this in place of the key's values; repeatable", tagFlag)
    .option(
      '--remove <key[=value]>',
      'remove this value, or all of the key; repeatable',
      (text, earlier: string[] = []) => [...earlier, text],
    )
    .option('--bank <name>', "in place of ids: this bank's items");
  withServerFlag(withFilterFlags(command)).action(tag);
}

async function tag(ids: string[], { json, server, add, set, remove, ...filters }: Flags): Promise<void> {
  const query = asQuery(filters);
  if (!add && !set && !remove) throw new InputError('Say what to change, with --add, --set or --remove.');
  if (ids.length > 0 && Object.keys(query).length > 0) throw new InputError('Give either ids or filters.');
  if (ids.length === 0 && !query.bank && !query.run)
    throw new InputError('Give the ids of the items, or --bank or --run for all that match.');
  const { withClient } = await import('../with-client.js');
  await withClient({ server }, async (client) => {
    const chosen = [...ids];
    if (ids.length === 0) for await (const { id } of client.items.all({ ...query, passages: false })) chosen.push(id);
    if (chosen.length === 0) throw new InputError('No item matches.');
    const total = { items: 0, changed: 0 };
    while (chosen.length > 0) {
      const done = await client.items.tag({ items: chosen.splice(0, ITEMS_PER_REQUEST), add, set, remove });
      total.items += done.items;
      total.changed += done.changed;
    }
    return json ? printJson(total) : print(`Changed the tags of ${total.changed} of ${total.items} item(s).`);
  });
}
