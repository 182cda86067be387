import type { Command } from 'commander';
import { ApiError } from '../../client/error.js';
import type { NewTest, Test, UnmetBlueprint } from '../../client/index.js';
import { InputError } from '../../domain/input-error.js';
import { DEFAULT_BANK } from '../../domain/runs/run.js';
import { EXIT } from '../exit-status.js';
import { type JsonFlag, positiveNumber, type ServerFlag, shortText, subcommand, withServerFlag } from '../flags.js';
import { showTest, showTests } from '../show-test.js';
import { print, printJson, tell } from '../terminal.js';

type Flags = JsonFlag & ServerFlag;
type AssembleFlags = Flags & Pick<NewTest, 'bank' | 'name' | 'includeDrafts' | 'fill' | 'seconds' | 'dryRun'>;

export function addTests(program: Command): void {
  withServerFlag(subcommand(program, 'assemble <blueprint>', 'make a test of parallel forms, by a JSON or YAML file'))
    .option('--bank <name>', 'the bank', shortText(100), DEFAULT_BANK)
    .requiredOption('--name <name>', "the test's name", shortText(100))
    .option('--include-drafts', 'also use the items that nobody has reviewed')
    .option('--fill', 'make what the bank lacks, and use those drafts')
    .option('--seconds <n>', "the solver's time limit (default: 30)", positiveNumber(300))
    .option('--dry-run', 'show the test, and store nothing')
    .action(assemble);

  const tests = program.command('tests').description('list, show or delete assembled tests');
  withServerFlag(subcommand(tests, 'list', 'list the tests', { isDefault: true }))
    .option('--bank <name>', 'only those from this bank', shortText(100))
    .action(async ({ bank, json, server }: Flags & { bank?: string }) => {
      const { withClient } = await import('../with-client.js');
      const list = await withClient({ server }, (client) => client.tests.list({ bank }));
      return json ? printJson(list) : print(showTests(list));
    });
  withServerFlag(subcommand(tests, 'show <name>', "show a test's forms")).action(async (name: string, flags: Flags) => {
    const { withClient } = await import('../with-client.js');
    output(await withClient(flags, (client) => client.tests.get(name, { withItems: !flags.json })), flags);
  });
  withServerFlag(subcommand(tests, 'delete <name>', 'delete a test; its items stay'))
    .option('--yes', 'do it')
    .action(remove);
}

function output(test: Test, { json }: Flags): void {
  if (json) printJson(test);
  else print(showTest(test));
  for (const warning of test.warnings) tell(warning);
}

async function readBlueprint(path: string): Promise<NewTest['blueprint']> {
  const [{ readOne }, { decodeText }, { parse, YAMLError }] = await Promise.all([
    import('../read-one.js'),
    import('../../adapters/readers/decode-text.js'),
    import('yaml'),
  ]);
  const file = await readOne(path, ['.json', '.yaml', '.yml']);
  try {
    return parse(decodeText(file), { logLevel: 'error' });
  } catch (error) {
    if (!(error instanceof YAMLError)) throw error;
    throw new InputError(`${file.name} is not JSON or YAML: ${error.message.replace(/:?\n.*/s, '')}.`);
  }
}

async function assemble(path: string, { json, server, ...options }: AssembleFlags): Promise<void> {
  if (options.fill && options.dryRun) throw new InputError('--fill adds to the bank, so it cannot be a --dry-run.');
  const request = { ...options, blueprint: await readBlueprint(path), withItems: !json };
  const { withClient } = await import('../with-client.js');
  try {
    const test = await withClient({ server }, (client, local) =>
      client.tests.assemble(request, {
        async onFill({ shortfalls, runs }) {
          for (const { message } of shortfalls) tell(message);
          tell(`Making what is lacking, in ${runs.join(', ')}.`);
          await local?.work(local.settings.taskQueue);
        },
      }),
    );
    output(test, { json });
  } catch (error) {
    const { detail, shortfalls }: Partial<UnmetBlueprint> = error instanceof ApiError ? error.problem : {};
    if (!detail || !shortfalls) throw error;
    process.exitCode = EXIT.short;
    const drafts =
      !options.includeDrafts && detail.includes('not yet approved') ? ' Approve them, or add --include-drafts.' : '';
    tell(`itemwright: ${detail}${drafts}`);
    if (json) printJson({ error: { message: detail }, shortfalls });
  }
}

async function remove(name: string, flags: Flags & { yes?: boolean }): Promise<void> {
  const { withClient } = await import('../with-client.js');
  await withClient(flags, async (client) => {
    const { forms } = await client.tests.get(name);
    if (!flags.yes)
      throw new InputError(
        `Without the test "${name}", its ${forms.length} form(s) cannot be printed again or marked by number. Add --yes to delete it.`,
      );
    await client.tests.delete(name);
  });
  return flags.json
    ? printJson({ deleted: name })
    : print(`Deleted the test "${name}". Its items are still in the bank.`);
}
