export { mathItem } from './math-item.js';
export { mathRun } from './math-run.js';
export { readingItem } from './reading-item.js';
export { readingRun } from './reading-run.js';
