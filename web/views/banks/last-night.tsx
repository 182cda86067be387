import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { NightReport, Schedule } from '../../../client/index.js';
import { StatusBadge } from '../../parts/badge.js';
import { Dialog } from '../../parts/dialog.js';
import { Await, Failure } from '../../parts/notice.js';
import { client, may, nullIfMissing } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { useLoad, useReloadOn } from '../../state/use-load.js';
import { usePages } from '../../state/use-pages.js';
import { moment, number } from '../../words.js';
import { Report } from './night-report.js';

const POLL_MS = 2000;
const NIGHTS_AT_ONCE = 10;

function plan(schedule: Schedule | null | undefined): string {
  const [next] = schedule?.nextTimes ?? [];
  if (next) return `Next run: ${moment(next)}`;
  return schedule ? `The schedule is ${schedule.state}` : '';
}

function Preview({ bank, onClose }: { bank: string; onClose(): void }): VNode {
  const load = useLoad(bank, async () => {
    const { night } = await client().schedules.trigger(bank, { dryRun: true });
    return client().nights.wait(bank, night.id);
  });
  return (
    <Dialog title="What a night would do" wide onClose={onClose}>
      <div class="stack">
        <p class="about">
          Nothing is changed, and no model is asked. This supposes that every check holds and every new item can be
          made.
        </p>
        <Await load={load} what="the preview">
          {(night) => <Report night={night} />}
        </Await>
      </div>
    </Dialog>
  );
}

function EarlierNight({ night }: { night: NightReport }): VNode {
  const [open, setOpen] = useState(false);
  const changes = Object.entries({ ...night.counts, kept: 0 }).filter(([, value]) => value > 0);
  return (
    <li class="awaiting">
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          {moment(night.startedAt)} <StatusBadge status={night.status} />{' '}
          <small>
            {changes.map(([change, value]) => `${number(value)} ${change}`).join(', ') || 'Nothing changed'}
          </small>
        </summary>
        {open && (
          <div class="stack">
            <Report night={night} />
          </div>
        )}
      </details>
    </li>
  );
}

function EarlierNights({ bank, before }: { bank: string; before: string }): VNode {
  const { entries, error, more } = usePages(async (cursor = before) => {
    const { nights, nextCursor } = await client().nights.list(bank, { cursor, limit: NIGHTS_AT_ONCE });
    return { entries: nights, nextCursor };
  });
  return (
    <section class="card">
      <h2>Earlier nights</h2>
      <ul class="stack">
        {entries.map((night) => (
          <EarlierNight key={night.id} night={night} />
        ))}
      </ul>
      <Failure title="Could not load the earlier nights" error={error} />
      {more && (
        <div>
          <button type="button" class="button small" onClick={more}>
            Show more nights
          </button>
        </div>
      )}
    </section>
  );
}

/** Nothing, for a bank that has never had a schedule. It looks again when `round` changes. */
export function Nights({ bank, round, onChanged }: { bank: string; round: number; onChanged(): void }): VNode {
  const load = useLoad(
    bank,
    () => client().nights.list(bank, { limit: 1 }).catch(nullIfMissing),
    (page) => page?.nights[0]?.status === 'running' && POLL_MS,
  );
  useReloadOn(load, `${round}`);
  const schedule = useLoad(bank, () => client().schedules.get(bank).catch(nullIfMissing)).value;
  const { run, error } = useAction();
  const [previewing, setPreviewing] = useState(false);
  const [night] = load.value?.nights ?? [];
  const loadedBefore = useRef(false);
  useEffect(() => {
    if (loadedBefore.current && night?.endedAt) onChanged();
    loadedBefore.current = !!load.value;
  }, [!!load.value, night?.endedAt]);

  const trigger = (): void => run(() => client().schedules.trigger(bank).then(load.reload));
  if (!night && !schedule)
    return <Failure title="Could not load last night's report" error={load.error} retry={load.reload} />;
  return (
    <>
      <section class="card">
        <header class="row">
          <h2>Last night</h2>
          {night && <StatusBadge status={night.status} />}
          <small>{night ? moment(night.startedAt) : 'The schedule has not run yet.'}</small>
          <small class="push">{plan(schedule)}</small>
          {schedule && may('admin') && (
            <>
              <button type="button" class="button small" onClick={() => setPreviewing(true)}>
                Preview
              </button>
              <button type="button" class="button small" aria-disabled={night?.status === 'running'} onClick={trigger}>
                Run now
              </button>
            </>
          )}
        </header>
        <Failure title="Could not start it" error={error} />
        <Await load={load} what="last night's report">
          {() => night && <Report night={night} />}
        </Await>
      </section>
      {night && load.value?.nextCursor && <EarlierNights key={night.id} bank={bank} before={night.id} />}
      {previewing && <Preview bank={bank} onClose={() => setPreviewing(false)} />}
    </>
  );
}
