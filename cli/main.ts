// Commands import their work when they run, so that `--help` and a bad flag answer at once.

import { readFileSync } from 'node:fs';

import { Command, CommanderError } from 'commander';
import { packagePath } from '../adapters/package-root.js';
import { ApiError } from '../client/error.js';
import { InputError } from '../domain/input-error.js';
import { addBanks } from './commands/banks.js';
import { addDemo } from './commands/demo.js';
import { addDoctor } from './commands/doctor.js';
import { addEval } from './commands/eval.js';
import { addExport } from './commands/export.js';
import { addExtract } from './commands/extract.js';
import { addGenerate } from './commands/generate.js';
import { addImport } from './commands/import.js';
import { addItems } from './commands/items.js';
import { addLint } from './commands/lint.js';
import { addResponses } from './commands/responses.js';
import { addReview } from './commands/review.js';
import { addRuns } from './commands/runs.js';
import { addSchedule } from './commands/schedule.js';
import { addServe } from './commands/serve.js';
import { addSolve } from './commands/solve.js';
import { addTag } from './commands/tag.js';
import { addTests } from './commands/tests.js';
import { addTopics } from './commands/topics.js';
import { addWebhooks } from './commands/webhooks.js';
import { EXIT } from './exit-status.js';
import { withFlagHints } from './flag-hints.js';
import { printJson, tell } from './terminal.js';

const COMMANDS = [
  addGenerate,
  addTopics,
  addDemo,
  addRuns,
  addItems,
  addTag,
  addBanks,
  addReview,
  addTests,
  addExport,
  addImport,
  addResponses,
  addServe,
  addSchedule,
  addWebhooks,
  addDoctor,
  addExtract,
  addLint,
  addSolve,
  addEval,
];

/** An operation names the field at fault as `includeDrafts`, and here that is --include-drafts. */
function withFlag(message: string, error: unknown): string {
  const field = error instanceof ApiError ? error.problem.errors?.[0]?.field : (error as { field?: string })?.field;
  return field ? message.replace(`\`${field}\``, `--${field.replace(/[A-Z]/g, '-$&').toLowerCase()}`) : message;
}

function fail(error: unknown): number {
  const usage = error instanceof CommanderError;
  if (usage && error.exitCode === 0) return EXIT.done;
  if (usage && error.code === 'commander.help') return EXIT.badInput;
  const { name, message: text, stack } = error instanceof Error ? error : new Error(String(error));
  const needsToken = error instanceof ApiError && error.status === 401;
  const hint = usage ? ' (See --help.)' : needsToken ? ' (Set ITEMWRIGHT_TOKEN.)' : '';
  const message =
    withFlagHints(withFlag(text, error))
      .replace(/^error: /, '')
      .replace(/\s+/g, ' ') + hint;
  tell(`itemwright: ${message}`);
  if (process.env.ITEMWRIGHT_LOG_LEVEL === 'debug') tell(stack ?? '');
  if (process.argv.includes('--json')) printJson({ error: { message } });
  if (name === 'Interrupted') return EXIT.interrupted;
  const refused = error instanceof InputError || (error instanceof ApiError && error.status < 500);
  return usage || refused ? EXIT.badInput : EXIT.failed;
}

// `| head` and `2>&1 | head` close the pipe, which is no failure.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const program = new Command('itemwright')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .exitOverride()
  .configureOutput({ outputError: () => {} });
for (const add of COMMANDS) add(program);

await program.parseAsync().catch((error) => {
  process.exitCode = fail(error);
});
// An interrupted download or a client's idle connection would otherwise keep the process alive.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))),
);
process.exit();
