import type { Database } from './tables.js';

export class Ledger {
  constructor(readonly database: Database) {}
}
