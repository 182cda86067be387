import type { Database } from './tables.js';

export class Blueprints {
  constructor(readonly database: Database) {}
}
