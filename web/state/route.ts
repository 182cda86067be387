// The address after "#" says what is shown, so links and the back button work behind any proxy path.
import { shared } from './shared.js';

export type Query = Record<string, string | undefined>;

export interface Route {
  view: string;
  /** A run's id or a bank's name. */
  name?: string;
  query: Query;
}

function current(): Route {
  const [, view = '', name, search] = /^#\/([^/?]*)(?:\/([^?]+))?\/?(?:\?(.*))?$/.exec(location.hash) ?? [];
  return {
    view,
    name: name && (new URLSearchParams(`name=${name}`).get('name') ?? name),
    query: Object.fromEntries(new URLSearchParams(search)),
  };
}

export const route = shared(current());
addEventListener('hashchange', () => route.set(current()));

export function link(view: string, name?: string, query: Query = {}): string {
  const search = new URLSearchParams(Object.entries(query).flatMap(([key, value]) => (value ? [[key, value]] : [])));
  return `#/${view}${name ? `/${encodeURIComponent(name)}` : ''}${search.size > 0 ? `?${search}` : ''}`;
}

/** `replace` is for steps that the back button should skip, such as each letter of a search. */
export function go(address: string, how: 'push' | 'replace' = 'push'): void {
  if (address === location.hash) return;
  history[`${how}State`](null, '', address);
  route.set(current());
}

export function withQuery(changes: Query): string {
  const { view, name, query } = route.get();
  return link(view, name, { ...query, ...changes });
}
