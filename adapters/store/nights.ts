import type { Database } from './tables.js';

export class Nights {
  constructor(readonly database: Database) {}
}
