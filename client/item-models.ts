import type {
  ItemModelCheck,
  ItemModelDetail,
  ItemModelList,
  ItemModelQuery,
  ItemModelSummary,
  ModelDraft,
  SampleQuery,
} from '../schemas/item-models.js';
import { type Http, path } from './http.js';

/** A `source` is the text of a model's YAML file. */
export interface ItemModelCalls {
  list(query?: ItemModelQuery): Promise<ItemModelList>;
  /** With sample items, which are not stored. */
  get(id: string, query?: SampleQuery): Promise<ItemModelDetail>;
  check(source: string, query?: SampleQuery): Promise<ItemModelCheck>;
  /** The file of a model with this item, or this problem, and its variants. It is not kept. */
  draft(from: ModelDraft): Promise<{ source: string }>;
  set(id: string, source: string): Promise<ItemModelSummary>;
  delete(id: string): Promise<void>;
}

export function itemModelCalls(http: Http): ItemModelCalls {
  return {
    list: (query) => http.json('GET', '/item-models', { query }),
    get: (id, query) => http.json('GET', path`/item-models/${id}`, { query }),
    check: (source, query) => http.json('POST', '/item-models/check', { query, body: { source } }),
    draft: (body) => http.json('POST', '/item-models/draft', { body }),
    set: (id, source) => http.json('PUT', path`/item-models/${id}`, { body: { source } }),
    delete: (id) => http.json('DELETE', path`/item-models/${id}`),
  };
}
