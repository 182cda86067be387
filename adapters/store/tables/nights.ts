export type NightTables = Record<never, never>;
