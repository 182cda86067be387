import type { Api, ApiContext } from '../api.js';
import { bankRoutes } from './banks.js';
import { figureRoutes } from './figures.js';
import { itemRoutes } from './items.js';
import { reviewRoutes } from './reviews.js';
import { scheduleRoutes } from './schedules.js';
import { statusRoutes } from './status.js';

/** Everything under /v1, in the order of the docs page. */
export const ROUTES: ((app: Api, context: ApiContext) => void | Promise<void>)[] = [
  statusRoutes,
  itemRoutes,
  figureRoutes,
  reviewRoutes,
  bankRoutes,
  scheduleRoutes,
];
