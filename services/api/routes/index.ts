import type { ApiContext } from '../../../operations/host.js';
import type { Api } from '../api.js';
import { bankRoutes } from './banks.js';
import { exportRoutes } from './exports.js';
import { figureRoutes } from './figures.js';
import { importRoutes } from './imports.js';
import { itemModelRoutes } from './item-models.js';
import { itemRoutes } from './items.js';
import { newRunRoutes } from './new-run.js';
import { nightRoutes } from './nights.js';
import { responseRoutes } from './responses.js';
import { reviewRoutes } from './reviews.js';
import { runControlRoutes } from './run-control.js';
import { runEventRoutes } from './run-events.js';
import { runRoutes } from './runs.js';
import { scheduleRoutes } from './schedules.js';
import { sourceRoutes } from './sources.js';
import { statusRoutes } from './status.js';
import { testRoutes } from './tests.js';
import { webhookRoutes } from './webhooks.js';
import { workerRoutes } from './workers.js';

/** Everything under /v1, in the order of the docs page. */
export const ROUTES: ((app: Api, context: ApiContext) => void | Promise<void>)[] = [
  statusRoutes,
  workerRoutes,
  sourceRoutes,
  itemModelRoutes,
  newRunRoutes,
  runRoutes,
  runEventRoutes,
  runControlRoutes,
  itemRoutes,
  figureRoutes,
  reviewRoutes,
  bankRoutes,
  exportRoutes,
  testRoutes,
  importRoutes,
  responseRoutes,
  scheduleRoutes,
  nightRoutes,
  webhookRoutes,
];
