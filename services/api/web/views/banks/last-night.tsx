import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { NightChange, NightReport, Schedule } from '../../../../../client/index.js';
import { Badge, StatusBadge, type Tone } from '../../parts/badge.js';
import { ANY_STATUS } from '../../parts/item-filters.js';
import { Await, Failure, Notice } from '../../parts/notice.js';
import { Stats } from '../../parts/page.js';
import { RichText } from '../../parts/rich-text.js';
import { link } from '../../state/route.js';
import { client, may, nullIfMissing } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { useLoad } from '../../state/use-load.js';
import { usePages } from '../../state/use-pages.js';
import { count, label, moment, money, number } from '../../words.js';

const POLL_MS = 2000;
const CHANGES_AT_ONCE = 10;
const TONES: Record<NightChange['change'], Tone> = { added: 'good', changed: 'accent', retired: 'bad', kept: 'plain' };

function Changes({ night }: { night: NightReport }): VNode {
  const { entries, error, more } = usePages(async (cursor) => {
    const { changes, nextCursor } = await client().nights.changes(night.bank, night.id, {
      cursor,
      limit: CHANGES_AT_ONCE,
    });
    return { entries: changes, nextCursor };
  });
  return (
    <>
      {entries.length > 0 && (
        <ul class="changes">
          {entries.map(({ item, stem, change, message, detail, reviewed }) => (
            <li key={item}>
              <Badge tone={TONES[change]}>{label(change)}</Badge>
              <div>
                <a dir="auto" href={link('review', undefined, { bank: night.bank, status: ANY_STATUS, item })}>
                  <RichText text={stem} />
                </a>{' '}
                {reviewed && change !== 'kept' && <Badge tone="warn">Had been reviewed</Badge>}
                <p class="about">
                  {message} {detail && <q dir="auto">{detail}</q>}
                </p>
              </div>
            </li>
          ))}
        </ul>
      )}
      <Failure title="Could not load the changes" error={error} />
      {more && (
        <div>
          <button type="button" class="button small" onClick={more}>
            Show more changes
          </button>
        </div>
      )}
    </>
  );
}

function Night({ night }: { night: NightReport }): VNode {
  const { counts, usage, reason, unfilled, troubles, troubleCount } = night;
  if (night.status === 'running') return <p class="about">The bank will change all at once, when this run ends.</p>;
  return (
    <>
      {reason && <Notice tone={night.status === 'failed' ? 'bad' : 'warn'}>{reason}</Notice>}
      <Stats
        stats={[
          ...Object.entries(counts).map(([change, value]): [string, string] => [label(change), number(value)]),
          usage.cost === null ? ['Model calls', number(usage.calls)] : ['Cost', money(usage.cost)],
        ]}
      />
      {(unfilled > 0 || troubleCount > 0) && (
        <Notice
          tone="warn"
          title={unfilled > 0 ? `The bank is ${count(unfilled, 'item')} short` : 'Some sources need attention'}
        >
          {troubles.map(({ source, message }) => (
            <p>
              <strong>{source}:</strong> {message}
            </p>
          ))}
          {troubleCount > troubles.length && <p>And {number(troubleCount - troubles.length)} more.</p>}
        </Notice>
      )}
      <Changes key={night.id} night={night} />
    </>
  );
}

function plan(schedule: Schedule | null | undefined): string {
  const [next] = schedule?.nextTimes ?? [];
  if (next) return `Next run: ${moment(next)}`;
  return schedule ? `The schedule is ${schedule.state}` : '';
}

/** Nothing, for a bank that has never had a schedule. */
export function LastNight({ bank, onChanged }: { bank: string; onChanged(): void }): VNode {
  const load = useLoad(
    bank,
    () => client().nights.list(bank, { limit: 1 }).catch(nullIfMissing),
    (page) => page?.nights[0]?.status === 'running' && POLL_MS,
  );
  const schedule = useLoad(bank, () => client().schedules.get(bank).catch(nullIfMissing)).value;
  const { run, error } = useAction();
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
    <section class="card">
      <header class="row">
        <h2>Last night</h2>
        {night && <StatusBadge status={night.status} />}
        <small>{night ? moment(night.startedAt) : 'The schedule has not run yet.'}</small>
        <small class="push">{plan(schedule)}</small>
        {schedule && may('admin') && (
          <button type="button" class="button small" aria-disabled={night?.status === 'running'} onClick={trigger}>
            Run now
          </button>
        )}
      </header>
      <Failure title="Could not start it" error={error} />
      <Await load={load} what="last night's report">
        {() => night && <Night night={night} />}
      </Await>
    </section>
  );
}
