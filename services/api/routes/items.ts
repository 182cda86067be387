import type { Api, ApiContext } from '../api.js';

export function itemRoutes(_app: Api, _context: ApiContext): void {}
