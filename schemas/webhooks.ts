import { z } from 'zod';
import { DELIVERY_STATES, NOTICE_TYPES } from '../domain/notices.js';

const events = z.array(z.enum(NOTICE_TYPES)).min(1);

export const newWebhookSchema = z.strictObject({
  url: z
    .url({ protocol: /^https?$/, error: 'Give an http:// or https:// address' })
    .max(2000)
    .regex(/^\w+:\/\/[^/@]+(?:\/|$)/, 'Leave the name and password out of the address; check the signature instead'),
  events: events.optional().describe('Default: all.'),
});
export type NewWebhook = z.infer<typeof newWebhookSchema>;

const stored = z.object({ id: z.string(), url: z.string(), events, createdAt: z.string() });

export const webhookWithSecretSchema = stored.extend({ secret: z.string().describe('It is shown only now.') });
export type WebhookWithSecret = z.infer<typeof webhookWithSecretSchema>;

const delivery = z.object({
  id: z.string(),
  type: z.string(),
  state: z.enum(DELIVERY_STATES),
  attempts: z.int(),
  answer: z.string().nullable().describe('What came of the last attempt.'),
  createdAt: z.string(),
});

export const webhookSchema = stored
  .extend({ deliveries: z.array(delivery).describe('The latest 20.') })
  .meta({ id: 'Webhook' });
export type Webhook = z.infer<typeof webhookSchema>;

export const webhookTrialSchema = z.object({ delivered: z.boolean(), answer: z.string() });
export type WebhookTrial = z.infer<typeof webhookTrialSchema>;
