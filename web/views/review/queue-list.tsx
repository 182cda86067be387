import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ListedItem } from '../../../client/index.js';
import { Badge, StatusBadge } from '../../parts/badge.js';
import { Select } from '../../parts/field.js';
import { Icon } from '../../parts/icon.js';
import { Concerns } from '../../parts/item-badges.js';
import { ANY_STATUS, filterBy, ItemFilters, Search, totalText } from '../../parts/item-filters.js';
import { Await, Failure } from '../../parts/notice.js';
import { RichText } from '../../parts/rich-text.js';
import { type Query, withQuery } from '../../state/route.js';
import { may } from '../../state/session.js';
import { useShared } from '../../state/shared.js';
import { useBanks } from '../../state/use-banks.js';
import { label } from '../../words.js';
import { underWay } from './decide.js';
import { Finished } from './finished.js';
import { NothingToReview } from './nothing-to-review.js';
import type { Queue } from './use-queue.js';
import type { Selection } from './use-selection.js';

interface Props {
  queue: Queue;
  query: Query;
  currentId?: string;
  selection: Selection;
}

interface RowProps {
  item: ListedItem;
  href: string;
  current: boolean;
  selected: boolean;
  busy: boolean;
  onToggle(): void;
}

function Row({ item, href, current, selected, busy, onToggle }: RowProps): VNode {
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => void (current && row.current?.scrollIntoView({ block: 'nearest' })), [current]);
  // A long queue is rendered again at each key press, and this is most of the work.
  const summary = useMemo(
    () => (
      <>
        <span class="stem" dir="auto">
          <RichText text={item.stem} />
        </span>
        <span class="row">
          <small>{label(item.type)}</small>
          {busy && <Badge busy>Working</Badge>}
          {!busy && item.status !== 'draft' && <StatusBadge status={item.status} />}
          <Concerns item={item} />
        </span>
      </>
    ),
    [item, busy],
  );
  return (
    <li ref={row} class={current ? 'current' : undefined}>
      {may('review') && (
        <label>
          <input type="checkbox" checked={selected} onChange={onToggle} aria-label={`Select: ${item.stem}`} />
        </label>
      )}
      <a href={href} aria-current={current || undefined}>
        {summary}
      </a>
    </li>
  );
}

function Filters({ query }: { query: Query }): VNode {
  const banks = useBanks().value ?? [];
  return (
    <div class="fields">
      <Select
        label="Bank"
        value={query.bank}
        choices={[['', 'All banks'], ...banks.map(({ name }): [string, string] => [name, name])]}
        onChange={(bank) => filterBy({ bank, run: undefined })}
      />
      <ItemFilters query={query} />
    </div>
  );
}

const isDraft = ({ status }: ListedItem): boolean => status === 'draft';

export function QueueList({ queue, query, currentId, selection }: Props): VNode {
  const [filtering, setFiltering] = useState(false);
  const busy = useShared(underWay);
  const { items, first } = queue;
  const { bank, run, status, type, verification, flagged } = query;
  const allDecided = !queue.hasMore && !!first.value?.items.some(isDraft) && !items.some(isDraft);
  const inForce = [status !== ANY_STATUS && status, type, verification, flagged && 'flagged', run && 'one run']
    .flatMap((filter) => (filter ? label(filter) : []))
    .concat(bank ?? [], query.tag?.replace(/^[^=\n]*=/gm, '').split('\n') ?? []);
  return (
    <section class="queue" aria-label="Queue" tabIndex={-1}>
      <header>
        <div class="row">
          <Search query={query} />
          <button type="button" class="button" aria-expanded={filtering} onClick={() => setFiltering(!filtering)}>
            <Icon name="filter" /> Filter
          </button>
        </div>
        {filtering && <Filters query={query} />}
      </header>
      <div class="tally">
        {may('review') && items.length > 0 && (
          <label>
            <input
              type="checkbox"
              aria-label="Select all listed items"
              checked={selection.hasAllListed}
              indeterminate={selection.items.length > 0 && !selection.hasAllListed}
              onChange={selection.toggleAll}
            />
          </label>
        )}
        <p role="status">
          {first.value && <strong>{totalText(first.value)}</strong>} <small>{inForce.join(' · ')}</small>
        </p>
      </div>
      {selection.hasAllListed && queue.hasMore && (
        <div class="select-matching">
          {selection.hasAllMatching ? (
            <small>All that match are selected, listed or not.</small>
          ) : (
            <button
              type="button"
              class="button small"
              aria-disabled={selection.fetching.busy}
              onClick={selection.selectMatching}
            >
              {selection.fetching.busy && <span class="spinner" />} Select all that match
            </button>
          )}
          <Failure title="Could not select them" error={selection.fetching.error} />
        </div>
      )}
      <div class="rows">
        <Await load={first} what="the queue">
          {() => (
            <ol>
              {items.map((item) => (
                <Row
                  key={item.id}
                  item={item}
                  href={withQuery({ item: item.id })}
                  current={item.id === currentId}
                  selected={selection.has(item)}
                  busy={item.pending || busy.has(item.id)}
                  onToggle={() => selection.toggle(item)}
                />
              ))}
            </ol>
          )}
        </Await>
        {first.value && items.length === 0 && <NothingToReview query={query} />}
        {allDecided && <Finished items={items} onMore={first.reload} />}
        <Failure title="Could not load more" error={queue.moreError} />
        {queue.hasMore && (
          <div class="more">
            <button type="button" class="button small" onClick={queue.more}>
              Show more
            </button>
          </div>
        )}
      </div>
    </section>
  );
}
