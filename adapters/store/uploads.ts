import type { Database } from './tables.js';

export class Uploads {
  constructor(readonly database: Database) {}
}
