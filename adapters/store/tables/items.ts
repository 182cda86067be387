import type { Generated } from 'kysely';
import type { DecisionAction, DecisionResult } from '../../../domain/items/decision.js';
import type { ItemContent, ItemStatus, Origin } from '../../../domain/items/item.js';

export interface ItemTables {
  /** `former_names` lists, as JSON, the banks that were renamed or merged into it. */
  banks: { name: string; former_names: Generated<string> };
  /** `kind`, `type`, `verification`, `flagged` and `search_text` describe the current version. */
  items: {
    id: string;
    bank: string;
    kind: ItemContent['kind'];
    version: number;
    status: ItemStatus;
    slot_id: string;
    type: string;
    verification: ItemContent['verification'];
    flagged: number;
    /** 1 once a person has edited any version. */
    edited: Generated<number>;
    /** The night that is still making it. No list, count or export shows it until this is null. */
    staged_in: string | null;
    /** Unique, and fixed when the item is first stored. */
    sort_key: string;
    search_text: string;
  };
  item_versions: {
    item_id: string;
    version: number;
    stem: string;
    key_text: string;
    passage_file: string | null;
    body: string;
    provenance: string;
    origin: Origin;
    /** The ids of the checks that ran on this version, as JSON. Those that found something are in its warnings. */
    checks: string;
    created_at: string;
  };
  /** Items that may be duplicates share a signature. Those of earlier versions stay, and do no harm. */
  item_signatures: { signature: number; item_id: string };
  /** `term` is the value as it is compared. `given_by` decides what a later value does to it. */
  item_tags: {
    item_id: string;
    name: string;
    term: string;
    value: string;
    given_by: 'evident' | 'input' | 'run' | 'person';
  };
  decisions: {
    id: string;
    item_id: string;
    version: number;
    action: DecisionAction;
    /** The status that its maker saw, if they named it. */
    seen_status: ItemStatus | null;
    /** The status that it replaced, which an undo brings back. */
    previous_status: ItemStatus | null;
    decided_by: string | null;
    feedback: string | null;
    result: DecisionResult;
    detail: string | null;
    /** The request that it came in, and its place there. Null for a bare signal. */
    review_id: string | null;
    position: Generated<number>;
    /** An edit, as JSON. It is kept whatever comes of it. */
    changes: string | null;
    new_version: number | null;
    /** When its workflow was last told of it. */
    sent_at: string | null;
    created_at: string;
  };
}
