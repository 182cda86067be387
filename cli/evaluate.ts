// The evaluations that call a model: start or resume the run, follow it, and report.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkOutputFolder, whyUnwritten } from '../adapters/exporters/output-folder.js';
import { type ProblemSampling, sampleLabelledQuestions, sampleProblems } from '../adapters/readers/evaluation-data.js';
import { collectInputs } from '../adapters/readers/inputs.js';
import { raterView } from '../adapters/reports/agreement-views.js';
import { checkSheetIsBlank, writeRatingSheet, writeReport } from '../adapters/reports/report-folder.js';
import { requestaView } from '../adapters/reports/requesta-view.js';
import type { View } from '../adapters/reports/view.js';
import { vistaView } from '../adapters/reports/vista-view.js';
import { InputError } from '../domain/input-error.js';
import { isOpen } from '../domain/runs/run.js';
import { untilRunRests } from '../operations/end-run.js';
import { type EvaluationPlan, raterPlan, requestaPlan, vistaPlan } from '../operations/evaluation-plans.js';
import { type EvaluationReport, evaluationCases, evaluationReport } from '../operations/evaluation-report.js';
import { pauseRun } from '../operations/pause-run.js';
import { runProgress } from '../operations/run-report.js';
import { type EvaluationChoices, startEvaluation } from '../operations/start-evaluation.js';
import type { Machine } from '../services/machine.js';
import { EXIT } from './exit-status.js';
import type { JsonFlag } from './flags.js';
import { readOne } from './read-one.js';
import { inWords } from './show.js';
import { showEvaluation } from './show-evaluation.js';
import { capFlags } from './show-run.js';
import { tell } from './terminal.js';
import { withMachine } from './with-machine.js';

export interface EvaluationFlags extends JsonFlag, EvaluationChoices {
  minutes?: number;
  out?: string;
}

const RECORDS = ['.json', '.jsonl', '.csv', '.tsv'];
const POLL_MS = 300;

export async function evaluateRequesta(paths: string[], flags: EvaluationFlags): Promise<void> {
  const { DOCUMENT_EXTENSIONS } = await import('../adapters/readers/index.js');
  const { inputs, errors } = await collectInputs(paths, DOCUMENT_EXTENSIONS);
  if (errors.length > 0) throw new InputError(errors.join(' '));
  if (flags.out) await checkSheetIsBlank(flags.out);
  await evaluate((machine) => requestaPlan(machine, inputs, flags), flags);
}

export async function evaluateVista(
  path: string,
  flags: EvaluationFlags & Omit<ProblemSampling, 'seed'> & { showImages?: boolean },
): Promise<void> {
  const sample = await sampleProblems(await readOne(path, RECORDS), { ...flags, seed: flags.seed ?? 0 });
  await evaluate(() => vistaPlan(sample, flags.showImages), flags);
}

export async function evaluateRater(path: string, flags: EvaluationFlags & { sample: number }): Promise<void> {
  const sample = await sampleLabelledQuestions(await readOne(path, RECORDS), flags.sample, flags.seed ?? 0);
  await evaluate(() => raterPlan(sample), flags);
}

export async function reportOn(runId: string, flags: Pick<EvaluationFlags, 'json' | 'out'>): Promise<void> {
  await checkOutputFolder(flags.out ?? 'out');
  await withMachine((machine) => report(machine, runId, flags));
}

async function evaluate(
  planOf: (machine: Machine) => EvaluationPlan | Promise<EvaluationPlan>,
  flags: EvaluationFlags,
): Promise<void> {
  await checkOutputFolder(flags.out ?? 'out');
  await withMachine(async (machine) => {
    const plan = await planOf(machine);
    const deadline = Date.now() + (flags.minutes ?? Number.POSITIVE_INFINITY) * 60_000;
    const [{ run, resumed, agentQueue }] = await Promise.all([
      startEvaluation(machine, plan, flags),
      machine.loadWorker(),
    ]);
    if (resumed && !isOpen(run.status)) {
      tell(`The same evaluation has finished as ${run.id}, so nothing is paid now. For a new one, add --fresh.`);
      return report(machine, run.id, flags);
    }
    tell(`${resumed ? 'Resuming' : 'Started'} ${run.id}. For the figures so far: itemwright eval report ${run.id}`);
    // Or the first item's seconds would hold the sandbox's start.
    if (plan.kind === 'vista') await machine.sandbox();
    await follow(machine, run.id, agentQueue, deadline);

    await report(machine, run.id, flags);
    const { status, pause } = await runProgress(await machine.store(), run.id);
    const caps = pause?.suggested ? `, with${capFlags(pause.suggested)}` : '';
    if (pause) tell(`Paused: ${pause.reason.replace(/\.$/, '')}. To go on, run the command again${caps}.`);
    else if (status !== 'finished') tell(`The run is ${status}. The report gives the causes.`);
    if (status !== 'finished') process.exitCode = pause ? EXIT.short : EXIT.failed;
  });
}

/** Works on the run until it ends or is paused. At the deadline, calls in flight still finish and are kept. */
async function follow(machine: Machine, runId: string, agentQueue: string, deadline: number): Promise<void> {
  const { trail, runs } = await machine.store();
  let lastEvent = await trail.lastEventId(runId);
  const stopWorker = await machine.work(agentQueue);
  const resting = untilRunRests(machine, runId).then(() => true);
  for (let done = false; !done; ) {
    done = await Promise.race([resting, sleep(POLL_MS, false)]);
    for (const { id, scope, agent, verdict, detail } of await trail.events(runId, lastEvent)) {
      lastEvent = id;
      tell(`  ${scope.slice(runId.length + 1) || 'run'}: ${inWords(agent)}: ${verdict}${detail && ` (${detail})`}`);
    }
    if (!done && Date.now() > deadline && (await runs.get(runId)).status === 'running') {
      await pauseRun(machine, runId, 'the time is up');
    }
  }
  await stopWorker();
}

function viewOf(report: EvaluationReport): View {
  if (report.evaluation === 'rater') return raterView(report);
  return report.evaluation === 'vista' ? vistaView(report) : requestaView(report);
}

async function report(machine: Machine, runId: string, flags: Pick<EvaluationFlags, 'json' | 'out'>): Promise<void> {
  const store = await machine.store();
  const found = await evaluationReport(store, runId);
  const view = viewOf(found);
  const out = flags.out ?? join('out', runId);
  const written: string[] = [];
  try {
    written.push(...(await writeReport(join(out, 'report'), found, view, store.files)));
    if (found.evaluation === 'requesta')
      written.push(...(await writeRatingSheet(out, found, await evaluationCases(store, runId))));
  } catch (error) {
    const why = whyUnwritten(error);
    if (!why) throw error;
    throw new Error(
      `Cannot write to ${out}: ${why}. \`itemwright eval report ${runId}\` writes it without paying again.`,
    );
  }
  showEvaluation(found, view, written, flags);
}
