import { proxyActivities } from '@temporalio/workflow';

export interface DeliveryInput {
  id: string;
  attempts: number;
}

/** The waits triple from five seconds to six hours, so 20 attempts take about three days. */
export async function webhookDelivery(input: DeliveryInput): Promise<void> {
  const { sendWebhook } = proxyActivities<{ sendWebhook(input: DeliveryInput): Promise<void> }>({
    startToCloseTimeout: '1 minute',
    retry: {
      initialInterval: '5 seconds',
      backoffCoefficient: 3,
      maximumInterval: '6 hours',
      maximumAttempts: input.attempts,
    },
  });
  await sendWebhook(input);
}
