import type { Api, ApiContext } from '../api.js';

export function reviewRoutes(_app: Api, _context: ApiContext): void {}
