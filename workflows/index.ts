export * from './evaluation/index.js';
export { mathRun } from './math-run.js';
export * from './nightly/index.js';
export { readingRun } from './reading-run.js';
export { mathItem, readingItem } from './review/by-id.js';
export { vendorBatches } from './vendor-batches.js';
