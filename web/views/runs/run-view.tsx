import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RunReport } from '../../../client/index.js';
import { isOpen } from '../../../domain/runs/run.js';
import { isAgent } from '../../parts/agent-steps.js';
import { BarChart } from '../../parts/bar-chart.js';
import { Checkbox } from '../../parts/field.js';
import { Icon } from '../../parts/icon.js';
import { ANY_STATUS } from '../../parts/item-filters.js';
import { Await, Notice } from '../../parts/notice.js';
import { Card, HistoryLink, Page, Stats } from '../../parts/page.js';
import { link } from '../../state/route.js';
import { client, may } from '../../state/session.js';
import { useLoad } from '../../state/use-load.js';
import { agentName, compact, count, label, modelName, moment, money, number, sentence } from '../../words.js';
import { PauseNotice } from './pause-notice.js';
import { Progress, RunBadge } from './progress.js';
import { RunControls } from './run-controls.js';
import { Shortfalls } from './shortfalls.js';
import { MOST_FOLLOWED, Slots } from './slots.js';
import { useSteps } from './use-steps.js';

const POLL_MS = { small: 1000, large: 5000, workers: 10_000 };

function NoWorker(): VNode | null {
  const { value } = useLoad(
    'workers',
    () => client().workers(),
    () => POLL_MS.workers,
  );
  if (value?.workers !== 0) return null;
  return (
    <Notice tone="warn" title="No worker is running">
      <p>The run will go on when one starts. Tell whoever runs this server.</p>
    </Notice>
  );
}

function Totals({ run, showsAgents }: { run: RunReport; showsAgents: boolean }): VNode {
  const agents = run.agents.filter(isAgent);
  const findings = Object.entries(run.findings).toSorted(([, a], [, b]) => b - a);
  const each = run.costPerAcceptedItem ? `${money(run.costPerAcceptedItem)} an item` : undefined;
  return (
    <div class="stack">
      <Card
        title="Spending"
        about={run.models.length > 0 ? `Model: ${run.models.map(modelName).join(', ')}` : 'No model has been called.'}
      >
        <Stats
          stats={[
            ['Tokens', compact(run.tokens.input + run.tokens.output), count(run.calls, 'model call')],
            run.cost === null
              ? ['Cost', 'Unknown', 'No price is set']
              : [run.unconfirmedCost > 0 ? 'Confirmed cost' : 'Cost', money(run.cost), each],
          ]}
        />
        {run.unconfirmedTokens > 0 && (
          <p class="about">
            Some calls never answered. If the vendor bills them, that is up to {compact(run.unconfirmedTokens)} more
            tokens
            {run.unconfirmedCost > 0 && ` and ${money(run.unconfirmedCost)} more in cost`}.
          </p>
        )}
        {run.reusedCalls > 0 && (
          <p class="about">{count(run.reusedCalls, 'answer')} came from an earlier run, at no cost.</p>
        )}
      </Card>
      {showsAgents && run.asked > MOST_FOLLOWED && agents.length > 0 && (
        <Card title="Steps by agent">
          <BarChart
            title="Steps by agent"
            bars={agents.map(({ agent, attempts }) => ({
              label: agentName(agent),
              value: attempts,
              text: number(attempts),
            }))}
          />
        </Card>
      )}
      {showsAgents && findings.length > 0 && (
        <Card title="Checks that sent drafts back">
          <BarChart
            title="Findings by rule"
            bars={findings.map(([rule, value]) => ({ label: label(rule), value, text: number(value), tone: 'warn' }))}
          />
        </Card>
      )}
    </div>
  );
}

export function RunView({ id }: { id: string }): VNode {
  const load = useLoad(
    id,
    () => client().runs.get(id),
    ({ status, asked }) => isOpen(status) && (asked > MOST_FOLLOWED ? POLL_MS.large : POLL_MS.small),
  );
  const run = load.value;
  const [showsAgents, setShowsAgents] = useState(false);
  const [retries, setRetries] = useState(0);
  const steps = useSteps(id, !!run && run.asked <= MOST_FOLLOWED, retries, load.reload);
  const onRetried = (): void => {
    setRetries(retries + 1);
    load.reload();
  };
  const about = run && (
    <>
      <RunBadge run={run} />
      <span>
        {label(run.pipeline)} · <a href={link('banks', run.bank)}>{run.bank}</a> · {moment(run.createdAt)}
      </span>
    </>
  );
  const actions = run && (
    <>
      <HistoryLink url={run.historyUrl} />
      {isOpen(run.status) && may('admin') && <RunControls run={run} onChanged={load.reload} />}
      {run.delivered > 0 && (
        <a class="button primary" href={link('review', undefined, { run: id, status: ANY_STATUS })}>
          <Icon name="inbox" /> Review {count(run.delivered, 'item')}
        </a>
      )}
    </>
  );
  return (
    <Page title={run?.name ?? 'Run'} back={{ href: link('runs'), label: 'Runs' }} about={about} actions={actions}>
      <Await load={load} what="the run">
        {(shown) => (
          <>
            <div class="card progress">
              <p role="status">
                <strong>
                  {shown.asked > 0
                    ? `${number(shown.delivered)} of ${count(shown.asked, 'item')} made`
                    : "This run checks items, and makes none. What it found is on the bank's page."}
                </strong>
                {shown.unchanged > 0 && (
                  <span class="about">
                    {' '}
                    · {number(shown.added)} new, and {number(shown.unchanged)} that the bank had already
                    {shown.unchangedRejected > 0 && ` (${number(shown.unchangedRejected)} rejected or retired)`}
                  </span>
                )}
                {shown.revisions > 0 && (
                  <span class="about"> · {count(shown.revisions, 'draft')} sent back by the checks</span>
                )}
              </p>
              {shown.asked > 0 && <Progress run={shown} />}
            </div>
            {shown.status === 'running' && steps.length + shown.delivered === 0 && <NoWorker />}
            {shown.trouble && (
              <Notice tone="warn" title="A step is failing, and is being tried again">
                <p>{sentence(shown.trouble)}</p>
              </Notice>
            )}
            {shown.pause && (
              <PauseNotice key={shown.pause.reason} id={id} pause={shown.pause} onChanged={load.reload} />
            )}
            <Shortfalls run={shown} onRetried={onRetried} />
            <Checkbox checked={showsAgents} onChange={setShowsAgents}>
              Show the agents' work
            </Checkbox>
            <div class="columns">
              {shown.asked > 0 && <Slots run={shown} steps={steps} showsAgents={showsAgents} />}
              <Totals run={shown} showsAgents={showsAgents} />
            </div>
          </>
        )}
      </Await>
    </Page>
  );
}
