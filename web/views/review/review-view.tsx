import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ItemDetail, ListedItem } from '../../../client/index.js';
import { Icon } from '../../parts/icon.js';
import { itemQuery } from '../../parts/item-filters.js';
import { Await } from '../../parts/notice.js';
import { useTitle } from '../../parts/page.js';
import { taggings } from '../../parts/tags.js';
import { go, type Query, withQuery } from '../../state/route.js';
import { client, may } from '../../state/session.js';
import { shared, useShared } from '../../state/shared.js';
import { useShortcuts } from '../../state/shortcuts.js';
import { useLoad, useReloadOn } from '../../state/use-load.js';
import { BulkDialog } from './bulk-dialog.js';
import { decideInBackground, outcomes, seen } from './decide.js';
import { Dock, type Form } from './dock.js';
import { ItemView } from './item-view.js';
import { NothingToReview } from './nothing-to-review.js';
import { QueueList } from './queue-list.js';
import { usePause } from './use-pause.js';
import { useQueue } from './use-queue.js';
import { useSelection } from './use-selection.js';

const PENDING_POLL_MS = 1000;
/** The next page is fetched this many items before it is needed. */
const LOOK_AHEAD = 10;

/** As in queue.css. A narrow window shows the queue or the item, and nothing unseen may be decided on. */
const wideWindow = matchMedia('(width >= 56rem)');
const isWide = shared(wideWindow.matches);
wideWindow.addEventListener('change', ({ matches }) => isWide.set(matches));

export function ReviewView({ query: given }: { query: Query }): VNode {
  useTitle('Review');
  const query: Query = { status: 'draft', ...given };
  const queue = useQueue(itemQuery(query));
  const { items } = queue;
  const wide = useShared(isWide);
  const id = query.item;
  const firstId = items[0]?.id;
  useLayoutEffect(
    () => void (wide && !id && firstId && go(withQuery({ item: firstId }), 'replace')),
    [wide, id, firstId],
  );
  const index = items.findIndex((item) => item.id === id);

  const detail = useLoad<ItemDetail | null>(
    id ?? '',
    async () => (id ? client().items.get(id) : null),
    (item) => !!item?.pending && PENDING_POLL_MS,
  );
  useReloadOn(detail, `${useShared(taggings)}`);
  const item = detail.value ?? undefined;
  // The last item stays until the next has come, which avoids a flash between them.
  const last = useRef(item);
  if (item || !id || detail.error) last.current = item;
  const answered = useShared(outcomes);
  useEffect(() => void (answered.some((outcome) => outcome.item === id) && detail.reload()), [answered]);
  useEffect(() => item && queue.update(item), [item]);
  useEffect(() => void (index >= 0 && index >= items.length - LOOK_AHEAD && queue.more()), [index]);

  const selection = useSelection(queue, itemQuery(query));
  // Where the open item hides the queue, the buttons are about that item and not about the ticked rows.
  const selected = wide || !id ? selection.items : [];
  const [asking, setAsking] = useState<'approve' | 'reject'>();
  const [paused, pause] = usePause(item?.id);

  const pane = useRef<HTMLElement>(null);
  const [opened, setOpened] = useState<{ form: Form; id?: string }>();
  const form = opened && opened.id === id ? opened.form : undefined;
  const setForm = (next?: Form): void => {
    setOpened(next && { form: next, id });
    if (next) return;
    // The form's own button may have stood where Approve now is.
    pause();
    pane.current?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    setOpened(undefined);
    pane.current?.scrollTo(0, 0);
    if (!wide && id) scrollTo(0, 0);
  }, [id]);

  const step = (by: number): (() => void) | false => {
    const to = items[index + by];
    return !!to && (() => go(withQuery({ item: to.id })));
  };
  const send = (action: 'approve' | 'reject', targets: ListedItem[], bulk = false): void => {
    pause();
    void decideInBackground(
      targets.map((target) => ({ ...seen(target), action })),
      { bulk },
    );
  };
  const judge = (action: 'approve' | 'reject', targets: ListedItem[]): void => {
    if (selected.length > 0) {
      setAsking(action);
      return;
    }
    send(action, targets);
    // An item that came by a link has no next one.
    const next = index >= 0 && step(1);
    if (next) next();
  };
  const listed = items[index];
  useShortcuts({
    next: step(1),
    previous: step(-1),
    select: may('review') && wide && !!listed && (() => selection.toggle(listed)),
    selectAll: may('review') && (wide || !id) && selection.toggleAll,
  });

  return (
    <div class={`workspace ${id ? 'showing-item' : ''}`}>
      <h1 class="unseen">Review</h1>
      <QueueList {...{ queue, query, selection }} currentId={id} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section class="pane" ref={pane} tabIndex={0} aria-label="Item" aria-busy={!!id && !item && !detail.error}>
        <a class="back" href={withQuery({ item: undefined })}>
          <Icon name="back" /> Queue
        </a>
        {id && (
          <Await load={{ ...detail, value: last.current }} what="the item">
            {(shown) => (
              <ItemView
                key={shown.id}
                item={shown}
                editing={form === 'edit'}
                setForm={setForm}
                reload={detail.reload}
              />
            )}
          </Await>
        )}
        {!id && !firstId && wide && queue.first.value && <NothingToReview query={query} />}
      </section>
      <p class="unseen" role="status">
        {item && index >= 0 && `Item ${index + 1}: ${item.stem}`}
      </p>
      {(id || selected.length > 0) && form !== 'edit' && (
        <Dock
          {...{ item, selected, form, paused, setForm, judge }}
          next={step(1)}
          previous={step(-1)}
          clear={() => selected.length > 0 && selection.clear()}
        />
      )}
      {asking && (
        <BulkDialog
          action={asking}
          selected={selected}
          listing={query.status}
          onConfirm={(targets) => {
            send(asking, targets, true);
            selection.clear();
            setAsking(undefined);
          }}
          onClose={() => setAsking(undefined)}
        />
      )}
    </div>
  );
}
