import type { Generated } from 'kysely';
import type { ItemStatus } from '../../../domain/items/item.js';
import type { Hold } from '../../../domain/nightly/hold.js';
import type { ChangeKind, Night, NightStatus } from '../../../domain/nightly/report.js';

export interface NightTables {
  /** `request` is the blueprint as it was sent, and `body` the same with its defaults filled in. */
  blueprints: { bank: string; request: string; body: string; updated_at: string };
  nights: {
    id: string;
    bank: string;
    status: NightStatus;
    started_by: Night['trigger'];
    summary: string;
    /** What the survey found. It is dropped when the night ends. */
    plan: string | null;
    started_at: string;
    ended_at: string | null;
    /** 1 for the report of a dry run, which no list of nights shows. */
    dry_run: Generated<number>;
  };
  night_changes: { night_id: string; position: number; change: ChangeKind; body: string };
  item_links: {
    item_id: string;
    subject: string;
    source: string;
    basis: string;
    version: number;
    adopted: number;
    turn: string;
    retired_from: ItemStatus | null;
  };
  held_changes: { id: string; bank: string; state: Hold['state']; body: string };
  /** A newer passage for `version` of an approved item, with its evidence there as JSON. */
  passage_offers: {
    item_id: string;
    bank: string;
    version: number;
    passage_file: string;
    evidence: string;
    declined: number;
  };
  /** Items' workflows that are still to be ended, and the status that each is to show. */
  withdrawals: { workflow_id: string; bank: string; label: 'retired' | 'replaced' | 'discarded' };
  /** What was last read under each name, so that unchanged bytes are not parsed again. */
  source_readings: { bank: string; name: string; body: string };
  /** `effort` names the content and settings that were tried. */
  shortfalls: { bank: string; subject: string; effort: string; body: string };
}
