export interface LearnerTables {
  item_statistics: { item_id: string; version: number; body: string; created_at: string };
  item_flags: { item_id: string; version: number; rule: string };
  /** `position` is the order in which a bank's files were added. */
  response_files: {
    id: string;
    bank: string;
    position: number;
    name: string;
    digest: string;
    learners: number;
    items: number;
    body: string;
    created_at: string;
  };
  /** `place` is the item's among those in the file's body. */
  response_items: { item_id: string; version: number; file_id: string; place: number };
  /** The items that version 0.1 had, and may have printed in its own shuffle. */
  first_shuffle_items: { item_id: string };
}
