import type { Database } from './tables.js';

export class Catalogue {
  constructor(readonly database: Database) {}
}
