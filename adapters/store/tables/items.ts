import type { DecisionAction } from '../../../domain/items/decision.js';
import type { ItemStatus } from '../../../domain/items/item.js';

export interface ItemTables {
  items: { id: string; bank: string; kind: string; version: number; status: ItemStatus; slot_id: string };
  item_versions: {
    item_id: string;
    version: number;
    stem: string;
    key_text: string;
    passage_file: string | null;
    body: string;
    provenance: string;
    created_at: string;
  };
  decisions: {
    id: string;
    item_id: string;
    version: number;
    action: DecisionAction;
    decided_by: string | null;
    feedback: string | null;
    result: 'applied' | 'revising' | 'revised' | 'not-revised' | 'stale' | 'repeated' | 'invalid';
    detail: string | null;
    created_at: string;
  };
  imported_rows: { item_id: string; version: number; source_id: string | null; fingerprint: string };
  item_statistics: { item_id: string; version: number; body: string; created_at: string };
  item_flags: { item_id: string; version: number; rule: string };
}
