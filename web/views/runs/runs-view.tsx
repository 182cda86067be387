import type { VNode } from 'preact';
import type { RunPage } from '../../../client/index.js';
import { Icon } from '../../parts/icon.js';
import { Await, Empty } from '../../parts/notice.js';
import { Page } from '../../parts/page.js';
import { Pager } from '../../parts/pager.js';
import { link } from '../../state/route.js';
import { client, may } from '../../state/session.js';
import { useLoad } from '../../state/use-load.js';
import { label, moment, money, number } from '../../words.js';
import { Progress, RunBadge } from './progress.js';

const POLL_MS = 2000;
const PAGE_SIZE = 25;

function Table({ runs }: Pick<RunPage, 'runs'>): VNode {
  return (
    <table class="listing runs">
      <thead>
        <tr>
          <th>Run</th>
          <th class="optional">Bank</th>
          <th>Status</th>
          <th>Made</th>
          <th class="optional">Cost</th>
        </tr>
      </thead>
      <tbody>
        {runs.map((run) => (
          <tr key={run.id}>
            <th scope="row">
              <a href={link('runs', run.id)} dir="auto">
                {run.name}
              </a>
              <small>
                {label(run.pipeline)} · {moment(run.createdAt)}
              </small>
            </th>
            <td class="optional">{run.bank}</td>
            <td>
              <RunBadge run={run} />
            </td>
            <td class="made">
              {run.asked > 0 ? `${number(run.delivered)} of ${number(run.asked)}` : <small>Checks only</small>}
              {run.unchanged > 0 && `, ${number(run.added)} new`}
              {run.asked > 0 && <Progress run={run} />}
            </td>
            <td class="optional">
              {run.cost === null ? <small>No price</small> : money(run.cost)}
              {run.unconfirmedCost > 0 && <small> and up to {money(run.unconfirmedCost)} more</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RunsView({ cursor }: { cursor?: string }): VNode {
  const load = useLoad(
    cursor ?? '',
    () => client().runs.list({ cursor, limit: PAGE_SIZE }),
    ({ runs }) => runs.some(({ status }) => status === 'running') && POLL_MS,
  );
  const create = may('admin') && (
    <a class="button primary" href={link('create')}>
      <Icon name="plus" /> Create items
    </a>
  );
  return (
    <Page title="Runs" about="Each run goes on by itself, whether or not this page is open." actions={create}>
      <Await load={load} what="the runs">
        {({ runs, nextCursor }) => (
          <div class="card flush">
            {runs.length > 0 ? (
              <Table runs={runs} />
            ) : (
              <Empty icon="pulse" title="No runs yet">
                <p>Drop in a document, type a problem or pick from the library, and its questions appear here.</p>
              </Empty>
            )}
            <Pager cursor={cursor} nextCursor={nextCursor} />
          </div>
        )}
      </Await>
    </Page>
  );
}
