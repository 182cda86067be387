import type { NewWebhook, Webhook, WebhookTrial, WebhookWithSecret } from '../schemas/webhooks.js';
import { type Http, path } from './http.js';

export interface WebhookCalls {
  list(): Promise<{ webhooks: Webhook[] }>;
  add(webhook: NewWebhook): Promise<WebhookWithSecret>;
  test(id: string): Promise<WebhookTrial>;
  remove(id: string): Promise<{ id: string }>;
}

export function webhookCalls(http: Http): WebhookCalls {
  return {
    list: () => http.json('GET', '/webhooks'),
    add: (body) => http.json('POST', '/webhooks', { body }),
    test: (id) => http.json('POST', path`/webhooks/${id}/test`),
    remove: (id) => http.json('DELETE', path`/webhooks/${id}`),
  };
}
