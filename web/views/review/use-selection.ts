import { useEffect, useRef, useState } from 'preact/hooks';
import type { ItemQuery, ListedItem } from '../../../client/index.js';
import { client } from '../../state/session.js';
import { type Action, useAction } from '../../state/use-action.js';
import { number } from '../../words.js';
import type { Queue } from './use-queue.js';

/** The page holds each one, so that a decision can name the version and status that were selected. */
const MOST_SELECTED = 10_000;

export interface Selection {
  items: ListedItem[];
  has(item: ListedItem): boolean;
  /** Whether it has every listed item that still fits the filter. */
  hasAllListed: boolean;
  hasAllMatching: boolean;
  toggle(item: ListedItem): void;
  toggleAll(): void;
  selectMatching(): void;
  fetching: Action;
  clear(): void;
}

export async function allMatching(query: ItemQuery, total = 0): Promise<ListedItem[]> {
  const tooMany = new Error(`At most ${number(MOST_SELECTED)} can be selected at once. Narrow the filter.`);
  if (total > MOST_SELECTED) throw tooMany;
  const all: ListedItem[] = [];
  for await (const item of client().items.all(query)) if (all.push(item) > MOST_SELECTED) throw tooMany;
  return all;
}

export function useSelection({ items: listed, first }: Queue, query: ItemQuery): Selection {
  const [{ chosen, matching }, setState] = useState({ chosen: new Map<string, ListedItem>(), matching: false });
  const select = (some: ListedItem[], all = false): void =>
    setState({ chosen: new Map(some.map((item) => [item.id, item])), matching: all });
  useEffect(() => select([]), [first.value]);
  const current = useRef(first.value);
  current.current = first.value;

  const rows = new Map(chosen.size > 0 ? listed.map((item) => [item.id, item]) : []);
  const items = [...chosen.values()].map((item) => rows.get(item.id) ?? item);
  // A decided row keeps its place under a filter that it no longer fits, and "all" does not mean it.
  const fitting = listed.filter(({ status }) => status === (query.status ?? status));
  const hasAllListed = chosen.size > 0 && fitting.every(({ id }) => chosen.has(id));

  const fetching = useAction();
  const fetchMatching = async (): Promise<void> => {
    const all = await allMatching(query, first.value?.total);
    if (current.current === first.value) select(all, true);
  };
  return {
    items,
    has: ({ id }) => chosen.has(id),
    hasAllListed,
    hasAllMatching: matching,
    toggle: (item) => select(chosen.has(item.id) ? items.filter(({ id }) => id !== item.id) : [...items, item]),
    toggleAll: () => select(hasAllListed ? [] : fitting),
    selectMatching: () => fetching.run(fetchMatching),
    fetching,
    clear: () => select([]),
  };
}
