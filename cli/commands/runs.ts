import { type Command, Option } from 'commander';
import type { Caps, Client, Run, RunQuery, Step } from '../../client/index.js';
import { RUN_STATUSES } from '../../domain/runs/run.js';
import type { RunInput } from '../../domain/runs/run-input.js';
import type { Machine } from '../../services/machine.js';
import {
  type JsonFlag,
  type ServerFlag,
  shortText,
  subcommand,
  wholeNumber,
  withCapFlags,
  withServerFlag,
} from '../flags.js';
import type { RunFeed } from '../run-feed.js';
import { adviceLines, money, runJson, showAgents, showReport, showTimeline } from '../show-run.js';
import { print, printJson, table, tell } from '../terminal.js';
import { withClient } from '../with-client.js';

type Flags = JsonFlag & ServerFlag;
type FollowFlags = Flags & { out?: string };
type Changes = Caps & { model?: string; password?: string };

const STEPS_SHOWN = 200;
const STEPS_PER_PAGE = 1000;
const OUT = ['--out <dir>', 'write items.jsonl, figures/ and index.html there', shortText(4096)] as const;
const MODEL = ['--model <provider:name>', 'in place of the model that failed', shortText(500)] as const;

export function addRuns(program: Command): void {
  const runs = program.command('runs').description('list, inspect, follow, pause, resume, retry and cancel runs');
  const add = (usage: string, description: string, isDefault = false): Command =>
    withServerFlag(subcommand(runs, usage, description, { isDefault }));
  add('list', 'the latest runs', true)
    .option('--bank <name>', 'only this bank', shortText(100))
    .addOption(new Option('--status <status>', 'only these').choices(RUN_STATUSES))
    .option('--limit <n>', 'how many', wholeNumber(1, 1000), 20)
    .action(list);
  add('show <run>', 'what each agent did, and the report')
    .option(
      '--steps <n>',
      `the most steps to show (default: ${STEPS_SHOWN}; with --json, all)`,
      wholeNumber(0, 10 ** 9),
    )
    .action(show);
  add('follow <run>', 'watch a run until it ends or pauses')
    .option(...OUT)
    .action(follow);
  add('pause <run>', 'let calls in flight finish, and send no more').action((id: string, flags: Flags) =>
    withClient(flags, async (client) => printState(await client.runs.pause(id), flags)),
  );
  withCapFlags(add('resume <run>', 'let a paused or interrupted run go on, perhaps with higher caps'))
    .option(...MODEL)
    .option(...OUT)
    .action(resume);
  withCapFlags(add('retry <run>', "try a run's failed items again, from the steps that are paid for"))
    .option(...MODEL)
    .option('--password <text>', 'try the PDFs that could not be read too, with this password')
    .option(...OUT)
    .action(retry);
  add('cancel <run>', 'stop a run, keeping the items that it has made').action((id: string, flags: Flags) =>
    withClient(flags, async (client) => printState(await client.runs.cancel(id), flags)),
  );
}

function printState(run: Run, { json }: JsonFlag): void {
  if (json) printJson(runJson(run));
  else print(`${run.id} is ${run.status}, with ${run.delivered} of ${run.asked} items.`);
}

async function list({ json, server, ...query }: Flags & RunQuery): Promise<void> {
  const { runs } = await withClient({ server }, (client) => client.runs.list(query));
  if (json) return printJson({ runs: runs.map(runJson) });
  const rows = runs.map(({ id, name, status, delivered, asked, cost, unconfirmedCost, bank, model }) => [
    id,
    status,
    `${delivered}/${asked}`,
    cost === null ? '-' : money(cost) + (unconfirmedCost > 0 ? ` (+ up to ${money(unconfirmedCost)})` : ''),
    bank,
    model,
    name,
  ]);
  print(table([['RUN', 'STATUS', 'ITEMS', 'COST', 'BANK', 'MODEL', 'NAME'], ...rows]));
}

async function firstSteps(client: Client, id: string, most: number): Promise<Step[]> {
  const steps: Step[] = [];
  for (let cursor: string | null | undefined; cursor !== null && steps.length < most; ) {
    const page = await client.runs.steps(id, { cursor, limit: Math.min(STEPS_PER_PAGE, most - steps.length) });
    steps.push(...page.steps);
    cursor = page.nextCursor;
  }
  return steps;
}

async function show(id: string, flags: Flags & { steps?: number }): Promise<void> {
  const most = flags.steps ?? (flags.json ? Number.POSITIVE_INFINITY : STEPS_SHOWN);
  const [report, timeline] = await withClient(flags, async (client) =>
    Promise.all([client.runs.get(id), firstSteps(client, id, most)]),
  );
  if (flags.json) return printJson({ ...runJson(report), timeline });
  const steps = report.agents.reduce((sum, { attempts }) => sum + attempts, 0);
  const sections = [
    timeline.length > 0 && showTimeline(report, timeline),
    steps > timeline.length && `${steps - timeline.length} more step(s). See them all with --steps ${steps}.`,
    steps > 0 && showAgents(report),
    [`The run is ${report.status}.`, showReport(report), ...adviceLines(report, flags)].join('\n'),
    report.historyUrl && `History: ${report.historyUrl}`,
  ];
  print(sections.filter(Boolean).join('\n\n'));
}

/** The queue of a run that `generate` began in the foreground, which no worker of `serve` takes. */
async function ownQueue(local: Machine | undefined, id: string): Promise<string | undefined> {
  const queue = (await (await local?.store())?.runs.input<RunInput>(id))?.agentQueue;
  return queue === local?.settings.taskQueue ? undefined : queue;
}

async function inForeground(start: () => Promise<RunFeed>, { out, json, server }: FollowFlags): Promise<void> {
  const { generateItems } = await import('../generate-items.js');
  const { untilInterrupted } = await import('../interrupt.js');
  const following = generateItems([start], { out, server, json });
  await (server ? untilInterrupted(following, 'The run goes on.') : following);
}

async function checkOut({ out }: FollowFlags): Promise<void> {
  if (out) await (await import('../../adapters/exporters/output-folder.js')).checkOutputFolder(out);
}

async function follow(id: string, flags: FollowFlags): Promise<void> {
  const { clientFeed } = await import('../run-feed.js');
  await checkOut(flags);
  await withClient(flags, async (client, local) => {
    const run = await client.runs.get(id);
    if (run.status === 'running' && (await ownQueue(local, id)))
      tell(
        `The command that started this run does its work. If that has stopped, use \`itemwright runs resume ${id}\`.`,
      );
    await inForeground(async () => clientFeed(client, run), flags);
  });
}

/** A run that `generate` began in the foreground is carried out here again. */
async function goOn(id: string, flags: FollowFlags, letGo: (client: Client) => Promise<Run>): Promise<void> {
  const { clientFeed, workingFeed } = await import('../run-feed.js');
  await checkOut(flags);
  await withClient(flags, async (client, local) => {
    const run = await letGo(client);
    const queue = await ownQueue(local, id);
    if (local && queue) return inForeground(() => workingFeed(local, id, queue), flags);
    if (flags.out) return inForeground(async () => clientFeed(client, run), flags);
    printState(run, flags);
    if (local) tell('It runs while `itemwright serve` does.');
  });
}

function resume(id: string, { maxTokens, maxCost, model, ...flags }: FollowFlags & Changes): Promise<void> {
  return goOn(id, flags, (client) => client.runs.resume(id, { maxTokens, maxCost, model }));
}

function retry(id: string, { maxTokens, maxCost, model, password, ...flags }: FollowFlags & Changes): Promise<void> {
  return goOn(id, flags, (client) => client.runs.retry(id, { maxTokens, maxCost, model, password }));
}
