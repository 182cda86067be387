export * from './evaluation/index.js';
export { mathRun } from './math-run.js';
export * from './nightly/index.js';
export { readingRun } from './reading-run.js';
export { readingSection } from './reading-section.js';
export { bulkReview } from './review/bulk-review.js';
export { mathItem, readingItem } from './review/by-id.js';
export { vendorBatches } from './vendor-batches.js';
export { webhookDelivery } from './webhook-delivery.js';
