import type { Api, ApiContext } from '../api.js';

export function bankRoutes(_app: Api, _context: ApiContext): void {}
