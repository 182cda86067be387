export { searchVariants } from '../item/variants.js';
export { checkModel, requireSound } from './check.js';
export { exampleOf, fillModel } from './fill.js';
export type { Filled } from './filled.js';
export { modelFileOf } from './from-problem.js';
export { itemOf, type ModelItem, suitsFigure } from './item.js';
