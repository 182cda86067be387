import type { Bank, BankDetail, BankPage } from '../schemas/banks.js';
import type { PageQuery } from '../schemas/common.js';
import type { ItemDetail, ItemPage, ItemQuery, ItemTrail, ListedItem } from '../schemas/items.js';
import type { BankSources, Deletion, DeletionChoices, Moved, Pruned } from '../schemas/keeping.js';
import type { NewReview, Review } from '../schemas/reviews.js';
import type { BankTags, Tagged, Tagging } from '../schemas/tags.js';
import { type Abortable, type Http, path } from './http.js';

export interface ItemCalls {
  items: {
    list(query?: ItemQuery, options?: Abortable): Promise<ItemPage>;
    all(query?: ItemQuery): AsyncGenerator<ListedItem>;
    get(id: string, options?: Abortable): Promise<ItemDetail>;
    trail(id: string): Promise<ItemTrail>;
    /** It makes no new version, so approvals stand. */
    tag(tagging: Tagging): Promise<Tagged>;
  };
  reviews: {
    /** Answers within a moment. What is not `done` by then goes on without the caller. */
    send(review: NewReview): Promise<Review>;
    /** Takes back what a review did, as a new review. */
    undo(id: string, options?: Pick<NewReview, 'by'>): Promise<Review>;
    get(id: string): Promise<Review>;
    /** Resolves when every result is final. */
    wait(id: string, options?: Abortable): Promise<Review>;
  };
  banks: {
    list(query?: PageQuery): Promise<BankPage>;
    all(): AsyncGenerator<Bank>;
    get(name: string): Promise<BankDetail>;
    tags(name: string): Promise<BankTags>;
    sources(name: string): Promise<BankSources>;
    rename(name: string, to: string): Promise<Moved>;
    merge(name: string, into: string): Promise<Moved>;
    /** The bank, or only its `source`. It needs `dryRun`, or the bank's name again as `confirm`. */
    delete(name: string, choices: DeletionChoices & { source?: string }): Promise<Deletion>;
    prune(choices?: { includeEarlier?: boolean }): Promise<Pruned>;
  };
}

export function itemCalls(http: Http): ItemCalls {
  return {
    items: {
      list: (query, { signal } = {}) => http.json('GET', '/items', { query, signal }),
      all: (query) => http.all('/items', 'items', query),
      get: (id, { signal } = {}) => http.json('GET', path`/items/${id}`, { signal }),
      trail: (id) => http.json('GET', path`/items/${id}/trail`),
      tag: (body) => http.json('POST', '/item-tags', { body }),
    },
    reviews: {
      send: (body) => http.json('POST', '/reviews', { body }),
      undo: (id, body = {}) => http.json('POST', path`/reviews/${id}/undo`, { body }),
      get: (id) => http.json('GET', path`/reviews/${id}`),
      wait: (id, { signal } = {}) => http.poll<Review>(path`/reviews/${id}`, ({ done }) => done, signal),
    },
    banks: {
      list: (query) => http.json('GET', '/banks', { query }),
      all: () => http.all('/banks', 'banks'),
      get: (name) => http.json('GET', path`/banks/${name}`),
      tags: (name) => http.json('GET', path`/banks/${name}/tags`),
      sources: (name) => http.json('GET', path`/banks/${name}/sources`),
      rename: (name, to) => http.json('POST', path`/banks/${name}/rename`, { body: { to } }),
      merge: (name, into) => http.json('POST', path`/banks/${name}/merge`, { body: { into } }),
      delete: (bank, { source: name, ...choices }) =>
        http.json('DELETE', path`/banks/${bank}` + (name === undefined ? '' : '/sources'), {
          query: { ...choices, name },
        }),
      prune: (body = {}) => http.json('POST', '/prunings', { body }),
    },
  };
}
