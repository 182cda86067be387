import type { Api, ApiContext } from '../api.js';
import { bankRoutes } from './banks.js';
import { exportRoutes } from './exports.js';
import { figureRoutes } from './figures.js';
import { importRoutes } from './imports.js';
import { itemRoutes } from './items.js';
import { reviewRoutes } from './reviews.js';
import { scheduleRoutes } from './schedules.js';
import { sourceRoutes } from './sources.js';
import { statusRoutes } from './status.js';
import { workerRoutes } from './workers.js';

/** Everything under /v1, in the order of the docs page. */
export const ROUTES: ((app: Api, context: ApiContext) => void | Promise<void>)[] = [
  statusRoutes,
  workerRoutes,
  sourceRoutes,
  itemRoutes,
  figureRoutes,
  reviewRoutes,
  bankRoutes,
  exportRoutes,
  importRoutes,
  scheduleRoutes,
];
