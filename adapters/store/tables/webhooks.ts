import type { DeliveryState } from '../../../domain/notices.js';

export interface WebhookTables {
  webhooks: { id: string; url: string; secret: string; events: string; created_at: string };
  deliveries: {
    id: string;
    webhook_id: string;
    type: string;
    body: string;
    state: DeliveryState;
    attempts: number;
    answer: string | null;
    created_at: string;
  };
}
