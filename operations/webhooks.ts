// Notices for operators, signed as Standard Webhooks are. Each arrives at least once, and keeps its id when it is sent again.
import type { Store } from '../adapters/store/store.js';
import type { Webhook as StoredWebhook } from '../adapters/store/webhooks.js';
import { NOTICE_TYPES } from '../domain/notices.js';
import type { NewWebhook, Webhook, WebhookTrial, WebhookWithSecret } from '../schemas/webhooks.js';
import type { Needs } from './host.js';
import { Refusal } from './refusal.js';

const MOST_WEBHOOKS = 20;
const DELIVERIES_SHOWN = 20;
const PATIENCE_MS = 15_000;
const GONE = 410;

type Sender = Needs<'store' | 'settings'>;

export async function addWebhook(
  store: Store,
  { url, events = [...NOTICE_TYPES] }: NewWebhook,
): Promise<WebhookWithSecret> {
  const known = await store.webhooks.all();
  if (known.some((each) => each.url === url)) throw new Refusal(409, 'That address has a webhook already.', 'url');
  if (known.length >= MOST_WEBHOOKS) throw new Refusal(422, `The limit is ${MOST_WEBHOOKS} webhooks. Remove one.`);
  return store.webhooks.add(url, events);
}

export async function listWebhooks({ webhooks }: Store): Promise<Webhook[]> {
  const all = await webhooks.all();
  return Promise.all(
    all.map(async (hook) => ({ ...hook, deliveries: await webhooks.latest(hook.id, DELIVERIES_SHOWN) })),
  );
}

export async function requireWebhook({ webhooks }: Store, id: string): Promise<StoredWebhook> {
  const found = (await webhooks.all()).find((each) => each.id === id);
  if (!found) throw new Refusal(404, `There is no webhook "${id}".`, 'id');
  return found;
}

/** One attempt. The receiver's words are not read, and a redirect is not followed. */
export async function attemptDelivery(
  machine: Sender,
  id: string,
  isLast = false,
): Promise<WebhookTrial & { ended: boolean }> {
  const { webhooks } = await machine.store();
  const { state, body = '', url, secret = '' } = (await webhooks.outgoing(id)) ?? {};
  if (!url || state === 'delivered' || state === 'failed')
    return { ended: true, delivered: state === 'delivered', answer: 'it had ended' };
  const [{ Webhook: Signer }, { openNetwork }, { rootCause }] = await Promise.all([
    import('standardwebhooks'),
    import('../adapters/models/network.js'),
    import('../adapters/models/hosted/errors.js'),
  ]);
  const now = new Date();
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': `${Math.floor(now.getTime() / 1000)}`,
    'webhook-signature': new Signer(secret).sign(id, now, body),
  };
  const network = openNetwork(machine.settings.env);
  const { ok, status, answer } = await network
    .fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal: AbortSignal.timeout(PATIENCE_MS) })
    .then(
      (response) => ({ ok: response.ok, status: response.status, answer: `status ${response.status}` }),
      (error) => ({ ok: false, status: 0, answer: rootCause(error) }),
    )
    .finally(() => network.close());
  const ended = ok || isLast || status === GONE;
  await webhooks.note(id, { answer, ...(ended && { state: ok ? 'delivered' : 'failed' }) });
  return { ended, delivered: ok, answer };
}

export async function tryWebhook(machine: Sender, id: string): Promise<WebhookTrial> {
  const store = await machine.store();
  await requireWebhook(store, id);
  const { delivered, answer } = await attemptDelivery(machine, await store.webhooks.owe(id, 'test', {}), true);
  return { delivered, answer };
}
