import type { Api, ApiContext } from '../api.js';

export function scheduleRoutes(_app: Api, _context: ApiContext): void {}
