export interface LearnerTables {
  item_statistics: { item_id: string; version: number; body: string; created_at: string };
  item_flags: { item_id: string; version: number; rule: string };
}
