export { checkModel, requireSound } from './check.js';
export { exampleOf, type Filled, fillModel } from './fill.js';
export { itemOf, type ModelItem, suitsFigure } from './item.js';
