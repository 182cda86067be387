import { type Command, Option } from 'commander';
import type { Client, NewWebhook, Webhook } from '../../client/index.js';
import { NOTICE_TYPES } from '../../domain/notices.js';
import { EXIT } from '../exit-status.js';
import { type JsonFlag, type ServerFlag, subcommand, withServerFlag } from '../flags.js';
import { print, printJson, table } from '../terminal.js';

type Flags = JsonFlag & ServerFlag;

async function answer<T extends object>(
  flags: Flags,
  ask: (client: Client) => Promise<T>,
  show: (value: T) => string,
): Promise<T> {
  const { withClient } = await import('../with-client.js');
  const value = await withClient(flags, ask);
  if (flags.json) printJson(value);
  else print(show(value));
  return value;
}

function showWebhooks({ webhooks }: { webhooks: Webhook[] }): string {
  const rows = webhooks.map(({ id, url, events, deliveries: [last] }) => [
    id,
    url,
    events.join(' '),
    last ? `${last.type} ${last.state}${last.answer ? ` (${last.answer})` : ''}` : '-',
  ]);
  return rows.length > 0 ? table([['id', 'address', 'events', 'last notice'], ...rows]) : 'There are no webhooks.';
}

export function addWebhooks(program: Command): void {
  const webhooks = program
    .command('webhooks')
    .description('tell an address when a run or a night ends or needs a person');
  const command = (usage: string, description: string): Command =>
    withServerFlag(subcommand(webhooks, usage, description, { isDefault: usage === 'list' }));

  command('list', 'list webhooks, each with its last notice').action(async (flags: Flags) => {
    await answer(flags, (client) => client.webhooks.list(), showWebhooks);
  });
  command('add <url>', 'add one, and print its signing secret')
    .addOption(new Option('--events <type...>', 'what to send (default: all)').choices(NOTICE_TYPES))
    .action(async (url: string, flags: Flags & Pick<NewWebhook, 'events'>) => {
      await answer(
        flags,
        (client) => client.webhooks.add({ url, events: flags.events }),
        ({ id, secret }) => `Added ${id}. Its secret, which is not shown again: ${secret}`,
      );
    });
  command('test <id>', 'send it one notice').action(async (id: string, flags: Flags) => {
    const { delivered } = await answer(
      flags,
      (client) => client.webhooks.test(id),
      (trial) => `${trial.delivered ? 'Delivered' : 'Not delivered'}: ${trial.answer}.`,
    );
    if (!delivered) process.exitCode = EXIT.failed;
  });
  command('remove <id>', 'remove one').action(async (id: string, flags: Flags) => {
    await answer(
      flags,
      (client) => client.webhooks.remove(id),
      () => `Removed ${id}.`,
    );
  });
}
