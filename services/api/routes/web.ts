import type { Api, ApiContext } from '../api.js';

/** The review page, at the root and open to anybody: it holds no data. */
export async function webRoutes(_app: Api, _context: ApiContext): Promise<void> {}
