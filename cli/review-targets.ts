// The items that `review approve`, `reject`, `reopen` and `revise` are about: those named, or all that match.
import { type Command, Option } from 'commander';
import type { Client, ListedItem } from '../client/index.js';
import { InputError } from '../domain/input-error.js';
import { type ItemStatus, type Tags, VERIFICATIONS } from '../domain/items/item.js';
import { tagTexts } from '../domain/items/tags.js';
import { tagFlag } from './choice-flags.js';
import { shortText } from './flags.js';

export interface TargetFlags {
  bank?: string;
  run?: string;
  search?: string;
  type?: string;
  tag?: Tags;
  verification?: ListedItem['verification'];
  status?: ItemStatus;
  version?: number;
}

export function withTargetFlags(command: Command): Command {
  return command
    .option('--bank <name>', "in place of ids: this bank's drafts, or its items with --status")
    .option('--run <id>', "in place of ids: this run's")
    .option('--search <words>', 'only those whose stem or options hold all these words', shortText(200))
    .option('--type <type>', 'only this type')
    .option('--tag <key=value>', 'only those with this tag; repeatable', tagFlag)
    .addOption(new Option('--verification <how>', 'only these').choices(VERIFICATIONS));
}

/** Undefined when the items are named by their ids. */
export async function matchingItems(
  client: Client,
  ids: string[],
  flags: TargetFlags,
): Promise<ListedItem[] | undefined> {
  const { bank, run, search, type, tag, verification, status = 'draft', version } = flags;
  if (ids.length > 0) {
    if (bank || run || search || type || tag || verification) throw new InputError('Give either ids or filters.');
    return undefined;
  }
  if (!bank && !run) throw new InputError('Give the ids of the items, or --bank or --run for all that match.');
  if (version) throw new InputError('--version needs the id of an item.');
  const items: ListedItem[] = [];
  const query = { bank, run, q: search, type, tag: tagTexts(tag), verification, status, passages: false };
  for await (const item of client.items.all(query)) items.push(item);
  if (items.length === 0) throw new InputError(`No ${status} item matches.`);
  return items;
}
