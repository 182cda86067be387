import { workflowInfo } from '@temporalio/workflow';
import { runAgents } from '../agents.js';

export async function bulkReview(input: { reviewId: string }): Promise<void> {
  const agents = runAgents(workflowInfo().taskQueue);
  await agents.recordReview(input);
  await agents.closeReviewed(input);
}
