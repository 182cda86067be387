import type { Command } from 'commander';
import { InputError } from '../../domain/input-error.js';
import { subcommand, wholeNumber, withServerFlag } from '../flags.js';
import { type BlueprintFlags, withBlueprintFlags } from '../schedule/blueprint-flags.js';
import { addDecisions } from '../schedule/decisions.js';
import { collect, type Flags, output, report, seeThrough, tellWhoRuns, using } from '../schedule/night.js';
import { commandLine, showNights, showSchedule, showSchedules, whatWaits } from '../schedule/show.js';
import { tell } from '../terminal.js';

export function addSchedule(program: Command): void {
  const schedule = program.command('schedule').description('keep a bank in line with its sources, night after night');
  const command = (usage: string, description: string, options?: { isDefault: boolean }): Command =>
    withServerFlag(subcommand(schedule, usage, description, options));

  command('list', 'list the scheduled banks', { isDefault: true }).action((flags: Flags) =>
    using(flags, async (client) => {
      const schedules = await collect(client.schedules.all());
      output(flags, { schedules }, showSchedules(schedules));
    }),
  );

  withBlueprintFlags(
    command('set <bank>', "set a bank's blueprint and times; what is not given stays as it was"),
  ).action((bank: string, flags: Flags & BlueprintFlags) =>
    using(flags, async (client, local) => {
      const { blueprintFrom } = await import('../schedule/blueprint.js');
      const set = await client.schedules.set(bank, await blueprintFrom(client, bank, flags));
      output(flags, set, showSchedule(set));
      if (set.lastNight && (flags.reading || flags.math || flags.unset))
        tell(`To see what the next night would do to the bank: \`${commandLine('run', bank)} --dry-run\`.`);
      await tellWhoRuns(client, local);
    }),
  );

  command('upload <bank> <file...>', "replace a blueprint's uploads by newer files of the same names").action(
    (bank: string, files: string[], flags: Flags) =>
      using(flags, async (client) => {
        const { replaceUploads } = await import('../schedule/blueprint.js');
        const replaced = await replaceUploads(client, bank, files);
        output(flags, replaced, `The next night of ${bank} reads the new files.`);
      }),
  );

  command('show <bank> [night]', "a blueprint, its next times and last nights; or one night's report, such as `last`")
    .option('--limit <n>', 'nights to list', wholeNumber(1, 1000), 7)
    .action((bank: string, night: string | undefined, flags: Flags & { limit: number }) =>
      using(flags, async (client) => {
        const { nights } = await client.nights.list(bank, { limit: flags.limit });
        if (night) return report(client, bank, night === 'last' ? (nights[0]?.id ?? night) : night, flags);
        const shown = await client.schedules.get(bank);
        const waits = whatWaits(bank, shown.waiting).join('\n');
        output(flags, { ...shown, nights }, [showSchedule(shown), showNights(nights), waits].join('\n\n').trimEnd());
      }),
    );

  command('run <bank>', 'run a night now, and wait for its report')
    .option('--retry', 'try again for the items that earlier nights gave up on')
    .option('--dry-run', 'report what a night would do, with no change and no model call')
    .option('--detach', 'start it for `itemwright serve` to carry out, and return')
    .action((bank: string, flags: Flags & { retry?: boolean; dryRun?: boolean; detach?: boolean }) =>
      using(flags, async (client, local) => {
        const { night, started } = await client.schedules.trigger(bank, { retry: flags.retry, dryRun: flags.dryRun });
        if (!flags.dryRun) tell(started ? `Started ${night.id}.` : `${night.id} is under way already.`);
        await seeThrough(client, local, night, flags);
      }),
    );

  addDecisions(command);

  command('cancel <bank>', 'end the night that is under way, with the bank as it was').action(
    (bank: string, flags: Flags) =>
      using(flags, async (client) => {
        const running = (await client.nights.list(bank, { limit: 1 })).nights.find(
          ({ status }) => status === 'running',
        );
        if (!running) throw new InputError(`The bank "${bank}" has no night under way.`);
        const night = await client.nights.cancel(bank, running.id);
        output(flags, night, `${night.id} is ${night.status}.`);
      }),
  );

  for (const [action, description] of [
    ['pause', 'start no more nights until resumed'],
    ['resume', 'start nights on schedule again'],
  ] as const) {
    command(`${action} <bank>`, description).action((bank: string, flags: Flags) =>
      using(flags, async (client, local) => {
        const changed = await client.schedules[action](bank);
        output(flags, changed, showSchedules([changed]));
        if (action === 'resume') await tellWhoRuns(client, local);
      }),
    );
  }

  command('delete <bank>', 'delete a schedule; its items and reports stay').action((bank: string, flags: Flags) =>
    using(flags, async (client) => {
      await client.schedules.delete(bank);
      output(flags, { bank, deleted: true }, `Deleted the schedule of ${bank}. Its items and reports stay.`);
    }),
  );
}
