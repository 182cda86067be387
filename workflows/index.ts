export * from './evaluation/index.js';
export { mathItem } from './math-item.js';
export { mathRun } from './math-run.js';
export * from './nightly/index.js';
export { readingItem } from './reading-item.js';
export { readingRun } from './reading-run.js';
