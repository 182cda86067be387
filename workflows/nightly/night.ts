import {
  ApplicationFailure,
  CancellationScope,
  ChildWorkflowCancellationType,
  condition,
  executeChild,
  isCancellation,
  ParentClosePolicy,
  setCurrentDetails,
  setHandler,
  TemporalFailure,
  uuid4,
  workflowInfo,
} from '@temporalio/workflow';
import type { Pause } from '../../domain/runs/run.js';
import type { RunInput } from '../inputs.js';
import { PRIORITY_KEYS } from '../queues.js';
import { runPaused } from '../run-signals.js';
import { childAttributes, setStatus } from '../search-attributes.js';
import { stampedId } from '../stamped-id.js';
import { agents } from './agents.js';
import type { NightInput } from './names.js';

const STAGES = [
  ['checks', 'nightChecks'],
  ['reading', 'readingRun'],
  ['math', 'mathRun'],
] as const;

/** What a Schedule starts. */
export async function scheduledNight({ bank, workflowId }: { bank: string; workflowId: string }): Promise<string> {
  const nightId = stampedId('night', uuid4());
  try {
    return await executeChild(night, {
      workflowId,
      args: [{ nightId, bank, trigger: 'schedule' }],
      memo: { nightId },
      priority: { priorityKey: PRIORITY_KEYS.batch },
      typedSearchAttributes: childAttributes({ run: nightId, status: 'running' }),
      staticSummary: 'Bring the bank in line with its blueprint',
    });
  } catch (error) {
    if ((error as Error).name === 'WorkflowExecutionAlreadyStartedError') return 'skipped: a night is under way';
    throw error;
  }
}

/** Survey → check what is in doubt → make what is lacking → commit. Only the commit changes the bank. */
export async function night(input: NightInput): Promise<string> {
  const { nightId, bank } = input;
  const agentQueue = workflowInfo().taskQueue;
  let status: string;
  try {
    if (input.dryRun) return await dryRun(input);
    const { maxHours } = await agents.openNight(input);
    const deadline = { at: Date.now() + maxHours * 3600_000, reason: `the night's ${maxHours} hour(s) are over` };
    setCurrentDetails('Reading the sources');
    await agents.surveyor(input);
    let stopped: string | undefined;
    for (const [stage, workflow] of STAGES) {
      const { run } = await agents.commissioner({ nightId, bank, stage, agentQueue });
      if (!run) continue;
      setCurrentDetails(`Waiting for run ${run.runId}`);
      stopped = await carryOut(workflow, run, deadline);
      if (stopped) break;
    }
    // Once begun, a commit is waited for, so that the report cannot say "cancelled" of a bank that has changed.
    status = (await CancellationScope.nonCancellable(() => agents.commitNight({ nightId, stopped }))).verdict;
  } catch (error) {
    if (!(error instanceof TemporalFailure)) throw error;
    const ending = isCancellation(error)
      ? ({ status: 'cancelled', reason: 'The night was cancelled.' } as const)
      : ({ status: 'failed', reason: error.cause?.message ?? error.message } as const);
    await CancellationScope.nonCancellable(() => agents.abandonNight({ nightId, ...ending }));
    setStatus(ending.status);
    throw error;
  }
  setStatus(status);
  if (status === 'failed') throw ApplicationFailure.nonRetryable(`Night ${nightId} failed. Its report says why.`);
  return status;
}

async function dryRun(input: NightInput): Promise<string> {
  await agents.previewNight(input);
  setStatus('dry-run');
  return 'dry run';
}

/**
 * Runs one stage, and says why the night must stop early, if it must. A night never waits for a paused run, which
 * would hold up every later night. A model that cannot be used counts as a fault of the sources that it left unfinished.
 */
async function carryOut(
  workflow: string,
  run: RunInput,
  deadline: { at: number; reason: string },
): Promise<string | undefined> {
  let pause: Pause | undefined;
  let ended = false;
  setHandler(runPaused, (runId, cause) => {
    if (runId === run.runId) pause ??= cause;
  });
  const scope = new CancellationScope();
  const child = scope.run(() =>
    executeChild(workflow, {
      workflowId: run.runId,
      args: [run],
      parentClosePolicy: ParentClosePolicy.REQUEST_CANCEL,
      cancellationType: ChildWorkflowCancellationType.TRY_CANCEL,
      typedSearchAttributes: childAttributes({ run: run.runId, pipeline: workflow === 'mathRun' ? 'math' : 'reading' }),
      staticSummary: `${run.items} item(s) of a night`,
    }),
  );
  const end = (): void => {
    ended = true;
  };
  child.then(end, end);
  await condition(() => ended || pause !== undefined, Math.max(1, deadline.at - Date.now()));
  if (ended && !pause) return child.then(() => undefined);

  const fault = pause && pause.cause !== 'cap' && pause.cause !== 'operator' ? pause.reason : undefined;
  await agents.closeStage({ id: run.runId, status: 'cancelled', fault });
  scope.cancel();
  return fault ? undefined : (pause?.reason ?? deadline.reason);
}
