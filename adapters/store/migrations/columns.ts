import type { ColumnDefinitionBuilder } from 'kysely';

// Migrations use four types, `text`, `integer` (64 bits), `real` (a double) and `blob`, which are SQLite's.
// The PostgreSQL dialect translates them.

type Constraint = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export const required: Constraint = (column) => column.notNull();

export const key: Constraint = (column) => column.primaryKey().notNull();

/** An `integer` key that rises in the order of commits, with gaps, so that it can serve as a cursor. */
export const risingKey: Constraint = (column) => column.primaryKey().autoIncrement();

export function belongsTo(target: string): Constraint {
  return (column) => column.notNull().references(target);
}
