import { randomBytes, randomUUID } from 'node:crypto';
import type { DeliveryState, NoticeType } from '../../domain/notices.js';
import type { Database } from './tables.js';

const DELIVERIES_KEPT_MS = 30 * 24 * 3600_000;
const AT_ONCE = 100;

export interface Webhook {
  id: string;
  url: string;
  events: NoticeType[];
  createdAt: string;
}

export interface Delivery {
  id: string;
  type: string;
  state: DeliveryState;
  attempts: number;
  answer: string | null;
  createdAt: string;
}

export interface Outgoing {
  state: DeliveryState;
  body: string;
  url: string;
  secret: string;
}

/** The addresses that an admin has set, and the notices that are owed to them. */
export class Webhooks {
  constructor(private readonly database: Database) {}

  async add(url: string, events: NoticeType[]): Promise<Webhook & { secret: string }> {
    const made = {
      id: `hook-${randomBytes(6).toString('hex')}`,
      url,
      secret: `whsec_${randomBytes(32).toString('base64')}`,
    };
    const createdAt = new Date().toISOString();
    await this.database
      .insertInto('webhooks')
      .values({ ...made, events: JSON.stringify(events), created_at: createdAt })
      .execute();
    return { ...made, events, createdAt };
  }

  async all(): Promise<Webhook[]> {
    const query = this.database.selectFrom('webhooks').select(['id', 'url', 'events', 'created_at as createdAt']);
    return (await query.orderBy('created_at').execute()).map((row) => ({ ...row, events: JSON.parse(row.events) }));
  }

  async remove(id: string): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      await transaction.deleteFrom('deliveries').where('webhook_id', '=', id).execute();
      await transaction.deleteFrom('webhooks').where('id', '=', id).execute();
    });
  }

  /** Call it in the transaction that makes the change, so that no crash can lose the notice. */
  async announce(type: NoticeType, data: () => object | Promise<object>): Promise<void> {
    for (const { id, events } of await this.all()) if (events.includes(type)) await this.owe(id, type, await data());
  }

  async owe(webhook: string, type: NoticeType | 'test', data: object): Promise<string> {
    const [id, timestamp] = [`msg_${randomUUID()}`, new Date().toISOString()];
    const body = JSON.stringify({ type, timestamp, data });
    const old = new Date(Date.now() - DELIVERIES_KEPT_MS).toISOString();
    await this.database.deleteFrom('deliveries').where('created_at', '<', old).execute();
    await this.database
      .insertInto('deliveries')
      .values({ id, webhook_id: webhook, type, body, state: 'waiting', attempts: 0, created_at: timestamp })
      .execute();
    return id;
  }

  /** Those that Temporal does not have yet, the least tried first. */
  async waiting(): Promise<string[]> {
    const query = this.database.selectFrom('deliveries').select('id').where('state', '=', 'waiting');
    return (await query.orderBy('attempts').orderBy('created_at').limit(AT_ONCE).execute()).map(({ id }) => id);
  }

  outgoing(id: string): Promise<Outgoing | undefined> {
    return this.database
      .selectFrom('deliveries')
      .innerJoin('webhooks', 'webhooks.id', 'deliveries.webhook_id')
      .select(['state', 'body', 'url', 'secret'])
      .where('deliveries.id', '=', id)
      .executeTakeFirst();
  }

  /** An `answer` counts as an attempt. A delivery that has ended stays so. */
  async note(id: string, change: { state?: DeliveryState; answer?: string }): Promise<void> {
    await this.database
      .updateTable('deliveries')
      .set((row) => ({ ...change, attempts: row('attempts', '+', change.answer ? 1 : 0) }))
      .where('id', '=', id)
      .where('state', 'in', ['waiting', 'queued'])
      .execute();
  }

  /** Newest first. */
  latest(webhook: string, limit: number): Promise<Delivery[]> {
    return this.database
      .selectFrom('deliveries')
      .select(['id', 'type', 'state', 'attempts', 'answer', 'created_at as createdAt'])
      .where('webhook_id', '=', webhook)
      .orderBy('created_at', 'desc')
      .limit(limit)
      .execute();
  }
}
