import { useEffect, useRef, useState } from 'preact/hooks';
import type { ItemPage, ItemQuery, ListedItem } from '../../../client/index.js';
import { client } from '../../state/session.js';
import { type Loaded, useLoad } from '../../state/use-load.js';
import { outcomes } from './decide.js';

export interface Queue {
  first: Loaded<ItemPage>;
  items: ListedItem[];
  hasMore: boolean;
  moreError?: unknown;
  more(): void;
  update(item: ListedItem): void;
}

interface Later {
  /** The first page that these follow. */
  after?: ItemPage;
  pages: ItemPage[];
  fresh: Record<string, ListedItem>;
  error?: unknown;
}

/** An item keeps its place after a decision, though the filter may no longer fit it, so that a slip can be undone. */
export function useQueue(query: ItemQuery): Queue {
  const first = useLoad(JSON.stringify(query), () => client().items.list(query));
  const [state, setState] = useState<Later>({ pages: [], fresh: {} });
  const own = (later: Later): Later =>
    later.after === first.value ? later : { after: first.value, pages: [], fresh: {} };
  const later = own(state);
  const pages = first.value ? [first.value, ...later.pages] : [];
  const items = pages.flatMap((page) => page.items).map((item) => later.fresh[item.id] ?? item);
  const cursor = pages.at(-1)?.nextCursor;

  const change = (how: (old: Later) => Partial<Later>): void =>
    setState((old) => (latest.current.first === first.value ? { ...own(old), ...how(own(old)) } : old));
  const update = (...changed: ListedItem[]): void =>
    change(({ fresh }) => ({ fresh: { ...fresh, ...Object.fromEntries(changed.map((item) => [item.id, item])) } }));
  const latest = useRef({ first: first.value, items, update });
  latest.current = { first: first.value, items, update };

  useEffect(() => {
    const onOutcomes = (): void => {
      const listed = new Map(latest.current.items.map((item) => [item.id, item]));
      const same = outcomes.get().flatMap(({ item: id, current }) => {
        const item = listed.get(id);
        if (item?.version === current.version) return { ...item, status: current.status, pending: false };
        // A row must never carry a version that it does not show, or a bulk approval would vouch for unseen words.
        if (item)
          client()
            .items.get(id)
            .then(latest.current.update, () => {});
        return [];
      });
      latest.current.update(...same);
    };
    outcomes.listeners.add(onOutcomes);
    return () => void outcomes.listeners.delete(onOutcomes);
  }, []);

  const asked = useRef<ItemPage>(undefined);
  const more = (): void => {
    if (!cursor || asked.current === pages.at(-1)) return;
    asked.current = pages.at(-1);
    client()
      .items.list({ ...query, cursor })
      .then((page) => change((old) => ({ pages: [...old.pages, page], error: undefined })))
      .catch((error) => {
        asked.current = undefined;
        change(() => ({ error }));
      });
  };
  return { first, items, hasMore: !!cursor, moreError: later.error, more, update };
}
