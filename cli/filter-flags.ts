// The filters of a list of items, for each command that takes a selection.
import { type Command, Option } from 'commander';
import type { ItemQuery } from '../client/index.js';
import { ITEM_STATUSES, type Tags, VERIFICATIONS } from '../domain/items/item.js';
import { sourceOf, tagTexts } from '../domain/items/tags.js';
import { tagFlag } from './choice-flags.js';
import { shortText } from './flags.js';

type Filters = Pick<ItemQuery, 'run' | 'status' | 'kind' | 'type' | 'verification' | 'flagged' | 'q' | 'tag'>;

export interface FilterFlags extends Omit<Filters, 'q' | 'tag'> {
  search?: string;
  tag?: Tags;
  source?: string;
}

export function withFilterFlags(command: Command): Command {
  return command
    .option('--run <id>', 'only this run')
    .addOption(new Option('--status <status>', 'only these').choices(ITEM_STATUSES))
    .addOption(new Option('--kind <kind>', 'only these').choices(['reading', 'math']))
    .option('--type <type>', 'only this type, such as inferential or geometry')
    .addOption(new Option('--verification <how>', 'only these').choices(VERIFICATIONS))
    .option('--flagged', "only those that learners' responses or an import have flagged")
    .option('--search <words>', 'only those whose stem or options hold all these words', shortText(200))
    .option('--tag <key=value>', "only those with this tag; repeat it for other keys, or a key's other values", tagFlag)
    .option('--source <name>', 'only those from this file', shortText(200));
}

/** Turns the filters among these flags into a query's, and leaves the other flags as they are. */
export function asQuery<Flags extends FilterFlags>({
  search,
  tag,
  source,
  ...rest
}: Flags): Omit<Flags, 'search' | 'tag' | 'source'> & Filters {
  const tags = [...tagTexts(tag), ...(source ? [`source=${sourceOf(source)}`] : [])];
  return { ...rest, ...(search && { q: search }), ...(tags.length > 0 && { tag: tags }) };
}
