import type { ItemStatus } from '../../../domain/items/item.js';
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
  /** What was last read under each name, so that unchanged bytes are not parsed again. */
  source_readings: { bank: string; name: string; body: string };
  /** `effort` names the content and settings that were tried. */
  shortfalls: { bank: string; subject: string; effort: string; body: string };
}
