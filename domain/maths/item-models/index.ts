export { searchVariants } from '../item/variants.js';
export { checkModel, requireSound } from './check.js';
export { exampleOf, type Filled, fillModel } from './fill.js';
export { modelFileOf } from './from-problem.js';
export { itemOf, type ModelItem, suitsFigure } from './item.js';
