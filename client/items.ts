import type { Changes } from '../domain/items/decision.js';
import type { Bank, BankDetail, BankPage } from '../services/api/schemas/banks.js';
import type {
  ItemDecision,
  ItemDetail,
  ItemPage,
  ItemQuery,
  ItemTrail,
  ItemVersion,
  ListedItem,
} from '../services/api/schemas/items.js';
import type { NewDecision, NewReview, Review } from '../services/api/schemas/reviews.js';
import { type Http, path } from './http.js';

export type {
  Bank,
  BankDetail,
  BankPage,
  Changes,
  ItemDecision,
  ItemDetail,
  ItemPage,
  ItemQuery,
  ItemTrail,
  ItemVersion,
  ListedItem,
  NewDecision,
  NewReview,
  Review,
};

const FIRST_POLL_MS = 100;
const SLOWEST_POLL_MS = 2000;

export interface ItemCalls {
  items: {
    list(query?: ItemQuery, signal?: AbortSignal): Promise<ItemPage>;
    all(query?: ItemQuery): AsyncGenerator<ListedItem>;
    get(id: string, signal?: AbortSignal): Promise<ItemDetail>;
    trail(id: string): Promise<ItemTrail>;
  };
  reviews: {
    /** Answers within a moment. What is not `done` by then goes on without the caller. */
    send(review: NewReview): Promise<Review>;
    get(id: string): Promise<Review>;
    /** Polls until every result is final. */
    settled(review: Review, signal?: AbortSignal): Promise<Review>;
  };
  banks: {
    list(query?: { cursor?: string; limit?: number }): Promise<BankPage>;
    all(): AsyncGenerator<Bank>;
    get(name: string): Promise<BankDetail>;
  };
}

export function itemCalls(http: Http): ItemCalls {
  async function settled(sent: Review, signal?: AbortSignal): Promise<Review> {
    let review = sent;
    for (let waitMs = FIRST_POLL_MS; !review.done; waitMs = Math.min(waitMs * 1.3, SLOWEST_POLL_MS)) {
      await new Promise((resolve) => setTimeout(resolve, waitMs));
      review = await http.json('GET', path`/reviews/${sent.id}`, { signal });
    }
    return review;
  }
  return {
    items: {
      list: (query, signal) => http.json('GET', '/items', { query, signal }),
      all: (query) => http.all('/items', 'items', query),
      get: (id, signal) => http.json('GET', path`/items/${id}`, { signal }),
      trail: (id) => http.json('GET', path`/items/${id}/trail`),
    },
    reviews: {
      send: (body) => http.json('POST', '/reviews', { body }),
      get: (id) => http.json('GET', path`/reviews/${id}`),
      settled,
    },
    banks: {
      list: (query) => http.json('GET', '/banks', { query }),
      all: () => http.all('/banks', 'banks'),
      get: (name) => http.json('GET', path`/banks/${name}`),
    },
  };
}
