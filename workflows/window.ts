// A run's sliding window: `concurrency` items are in the making at all times, across continue-as-new too.
import {
  CancellationScope,
  ChildWorkflowCancellationType,
  type ChildWorkflowHandle,
  condition,
  continueAsNew,
  getExternalWorkflowHandle,
  isCancellation,
  ParentClosePolicy,
  setCurrentDetails,
  setHandler,
  sleep,
  startChild,
  workflowInfo,
} from '@temporalio/workflow';
import type { StatusChange } from '../activities/run-status.js';
import type { Pause, RunStatus } from '../domain/runs/run.js';
import { runAgents } from './agents.js';
import { Backlog, type Delivery, type Next, type PackedBacklog, type SourceItem, type SourceStep } from './backlog.js';
import { failureOf } from './failure.js';
import type { ItemInput, RunInput, SectionInput } from './inputs.js';
import { changeProviders, isPaused, reached } from './pauses.js';
import type { Pipeline } from './pipeline.js';
import { type Progress, pause, progress, resume, runPaused, runResumed, statusChanged } from './run-signals.js';
import { childAttributes, setStatus } from './search-attributes.js';
import { itemSettled } from './signals.js';

/** What one execution of a run hands to the next. */
interface Handover {
  backlog: PackedBacklog;
  /** Of the items in the making, by their place, those that wait for the run to resume. */
  waiting: number[];
  state: State;
}

interface State {
  status: RunStatus;
  pause?: Pause;
  delivered: number;
  failed: number;
  /** Signals not yet acted on. An empty one asks only for a look at the store. */
  changes: StatusChange[];
}

/** An item takes three events at least, so this also keeps an execution's open children under Temporal's 2,000. */
const EVENTS_PER_EXECUTION = 2000;
/** Running steps get this long to end before a handover. After that they are run again, from their stored replies. */
const STEP_GRACE = { ms: 15_000, events: 1000 };
const FIRST_ROLL_CALL_MS = 20_000;

export class Window {
  private readonly backlog: Backlog;
  private readonly state: State;
  private readonly waiting: Set<string>;
  private starting = 0;
  private changed = false;
  private fault?: unknown;

  constructor(
    private readonly run: RunInput,
    private readonly pipeline: Pipeline,
  ) {
    const handover = run.handover as Handover | undefined;
    this.backlog = new Backlog(run, pipeline.afterwards !== undefined, handover?.backlog);
    this.state = handover?.state ?? { status: 'running', delivered: 0, failed: 0, changes: [] };
    const inherited = [...this.backlog.making.keys()];
    this.waiting = new Set(inherited.filter((_, place) => handover?.waiting.includes(place)));
    this.inBackground(this.callRoll(inherited));

    setHandler(progress, () => this.progress());
    setHandler(itemSettled, (slotId, delivered) => this.endItem(slotId, delivered));
    setHandler(pause, (reason) => this.note({ pause: typeof reason === 'string' ? reason.slice(0, 200) : '' }));
    setHandler(resume, (caps) => this.note({ resume: { maxTokens: caps?.maxTokens, maxCost: caps?.maxCost } }));
    setHandler(statusChanged, (slotId) => {
      if (slotId && this.backlog.making.has(slotId)) this.waiting.add(slotId);
      this.note({});
    });
  }

  get status(): RunStatus {
    return this.state.status;
  }

  /** Returns when every item has been made or given up, or when the store says that the run has been closed. */
  async slide(): Promise<void> {
    let overdue: boolean | undefined;
    for (;;) {
      this.changed = false;
      if (this.fault) throw this.fault;
      if (this.state.changes.length > 0) await this.syncStatus();
      if (this.backlog.isEmpty || (this.status !== 'running' && this.status !== 'paused')) return;

      const leaving = this.isLong();
      if (leaving && (this.backlog.running.size === 0 || overdue || this.isLong(STEP_GRACE.events)))
        await this.handOver();
      if (leaving && overdue === undefined) {
        overdue = false;
        this.inBackground(
          sleep(STEP_GRACE.ms).then(() => {
            overdue = true;
          }),
        );
      }
      if (this.status === 'running') {
        for (const item of this.backlog.takeItems()) this.inBackground(this.makeItem(item));
        for (const step of leaving ? [] : this.backlog.takeSteps()) this.inBackground(this.takeStep(step));
      }
      this.show();
      await condition(() => this.changed);
    }
  }

  /** Stops the items in the making. Those that were delivered stay open for review. */
  async cancelItems(): Promise<void> {
    await condition(() => this.starting === 0);
    await Promise.all([...this.backlog.making.keys()].map((id) => reached(getExternalWorkflowHandle(id).cancel())));
    this.backlog.making.clear();
  }

  setStatus(status: RunStatus, why?: Pause): void {
    Object.assign(this.state, { status, pause: why });
    setStatus(status);
    this.show();
  }

  isLong(extraEvents = 0): boolean {
    return workflowInfo().historyLength >= (this.run.eventsPerExecution ?? EVENTS_PER_EXECUTION) + extraEvents;
  }

  /** Items in the making go on meanwhile: they signal the run by its id, and so reach the next execution. */
  async handOver(): Promise<never> {
    await condition(() => this.starting === 0);
    const waiting = [...this.backlog.making.keys()].flatMap((id, place) => (this.waiting.has(id) ? place : []));
    const handover: Handover = { backlog: this.backlog.pack(), waiting, state: this.state };
    return continueAsNew({ ...this.run, handover });
  }

  private inBackground(work: Promise<void>): void {
    void work
      .catch((error) => {
        if (!isCancellation(error)) this.fault ??= error;
      })
      .then(() => {
        this.changed = true;
      });
  }

  private note(change: StatusChange): void {
    const { changes } = this.state;
    if (changes.length === 0 || Object.keys(change).length > 0) changes.push(change);
    this.changed = true;
  }

  private async takeStep(step: SourceStep): Promise<void> {
    const { runId, agentQueue } = this.run;
    const { source, section, last } = step;
    try {
      const next = (await this.outcomeOf(step)) ?? [];
      for (const delivery of next) if ('delivered' in delivery) this.noteDelivery(delivery);
      this.backlog.endStep(
        step,
        next.flatMap((work) => ('delivered' in work ? [] : [work])),
      );
    } catch (error) {
      if (isPaused(error)) {
        this.backlog.putBack(step);
        return this.note({});
      }
      await runAgents(agentQueue).recordSourceFailure({ runId, source, section, last, failure: failureOf(error) });
      this.backlog.endStep(step, []);
    }
  }

  private async outcomeOf({ step, source, section, last }: SourceStep): Promise<Next | undefined> {
    if (step === 'open') return this.pipeline.open?.(source, last);
    if (step !== 'afterwards') return this.pipeline[step]?.(source, section ?? 0);
    await this.pipeline.afterwards?.(source);
    return [];
  }

  private noteDelivery({ delivered, toReview }: Delivery): void {
    this.state.delivered += delivered;
    for (const slotId of toReview) void this.startItem({ slotId, providers: this.run.providers, reopened: true });
  }

  private async makeItem({ slotId, generator, modelFree, written, source, section }: SourceItem): Promise<void> {
    const providers = modelFree ? undefined : this.run.providers;
    const place = section !== undefined && { source, section };
    const child = await this.startItem({ slotId, generator, written, providers, ...place });
    // An item that an operator terminates sends no signal, and must not hold up the run.
    await child?.result().catch(() => {});
    this.endItem(slotId, false);
  }

  /** Undefined if the item has a workflow already. */
  private startItem(
    own: Pick<ItemInput, 'slotId'> & Partial<SectionInput>,
  ): Promise<ChildWorkflowHandle<NonNullable<Pipeline['item']>> | undefined> {
    const { runId, agentQueue, revisions, closedBook, reviewWindowMs } = this.run;
    const { slotId, reopened, section } = own;
    const item = (section === undefined ? this.pipeline.item : this.pipeline.section) as Pipeline['item'];
    if (!item) throw new TypeError('This pipeline deals items, and has no workflow for them.');
    this.starting++;
    return CancellationScope.nonCancellable(() =>
      startChild(item, {
        workflowId: slotId,
        args: [{ runId, ...own, agentQueue, revisions, closedBook, reviewWindowMs }],
        parentClosePolicy: ParentClosePolicy.ABANDON,
        cancellationType: ChildWorkflowCancellationType.ABANDON,
        typedSearchAttributes: childAttributes({ status: reopened ? 'draft' : 'making' }),
        staticSummary: `${section === undefined ? 'Item' : 'The questions of'} ${slotId.slice(runId.length + 1)}`,
      }),
    )
      .catch(() => undefined)
      .finally(() => this.starting--);
  }

  private endItem(slotId: string, delivered: boolean): void {
    const isItem = this.backlog.making.get(slotId)?.section === undefined;
    if (!this.backlog.endItem(slotId)) return;
    this.waiting.delete(slotId);
    if (isItem) this.state[delivered ? 'delivered' : 'failed']++;
    this.changed = true;
  }

  private async wake(slotIds: string[]): Promise<void> {
    const wakeOne = async (id: string): Promise<void> => {
      if (!(await reached(getExternalWorkflowHandle(id).signal(runResumed, this.run.providers))))
        this.endItem(id, false);
    };
    await Promise.all(slotIds.map(wakeOne));
  }

  /** This execution is not told if an earlier one's child is terminated. When all is quiet, it sees who is still there. */
  private async callRoll(inherited: string[]): Promise<void> {
    const left = (): string[] => inherited.filter((id) => this.backlog.making.has(id));
    for (let waitMs = FIRST_ROLL_CALL_MS; left().length > 0; ) {
      const ended = this.state.delivered + this.state.failed;
      await condition(() => this.status === 'running');
      await sleep(waitMs);
      if (ended !== this.state.delivered + this.state.failed || this.status !== 'running') continue;
      await this.wake(left());
      this.changed = true;
      waitMs = Math.min(2 * waitMs, 3600_000);
    }
  }

  /** The store decides whether the run is paused, since that is where every worker's calls are checked. */
  private async syncStatus(): Promise<void> {
    const { runId, agentQueue } = this.run;
    const before = this.status;
    const now = await runAgents(agentQueue).runStatus({ runId, changes: this.state.changes.splice(0) });
    this.setStatus(now.status, now.pause);
    changeProviders(now.providers);
    this.run.providers = now.providers ?? this.run.providers;
    const { parent } = workflowInfo();
    if (parent && now.pause && before !== 'paused') {
      await reached(getExternalWorkflowHandle(parent.workflowId).signal(runPaused, runId, now.pause));
    }
    if (now.status !== 'running') return;
    const waiting = [...this.waiting];
    this.waiting.clear();
    await this.wake(waiting);
  }

  private progress(): Progress {
    const { status, pause: why, delivered, failed } = this.state;
    const { making, running, sourcesBegun } = this.backlog;
    const { sources, items: asked } = this.run;
    const working = making.size - this.waiting.size + running.size;
    return { status, pause: why, sources, sourcesBegun, asked, delivered, failed, inTheMaking: making.size, working };
  }

  private show(): void {
    const { status, pause: why, delivered, asked, failed, inTheMaking } = this.progress();
    const counts = `${delivered} of ${asked} delivered, ${failed} not made, ${inTheMaking} in the making.`;
    setCurrentDetails(`${counts} The run is ${status}${why ? `: ${why.reason}` : ''}.`);
  }
}
