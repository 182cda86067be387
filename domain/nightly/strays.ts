// Finds the document of a reading item that has lost its own, or never had one: by what it says, not by its name.
import { groupBy } from '../group-by.js';
import { baseName } from './blueprint.js';
import { lostQuote, passageKeys, type Question, type Text } from './evidence.js';
import type { Entry } from './member.js';

/** A document with this share of a passage's sentences is the one that the passage came from. */
const SAME_DOCUMENT_SHARE = 0.5;
/** Less will do for a file of the same name, but not a shared heading alone. */
const NAMESAKE_SHARE = 0.2;

export interface Stray {
  entry: Entry;
  item: Question;
  /** `unlinked`: no night has seen it. `missing`, `removed`: its source is. `lost`: its source lacks its evidence. */
  why: 'unlinked' | 'missing' | 'removed' | 'lost';
}

export interface Candidate {
  subject: string;
  source: string;
  text: Text;
  /** No item is tied to it yet. */
  isNew: boolean;
}

function belongs({ entry, why }: Stray, { source, isNew }: Candidate, share: number, holds: boolean): boolean {
  const same = share >= SAME_DOCUMENT_SHARE;
  if (why === 'unlinked') return same || (share >= NAMESAKE_SHARE && baseName(source) === baseName(entry.sourceName));
  // A missing file may be back tomorrow, so only what looks like a renaming takes its items.
  if (why === 'missing') return same && isNew;
  return holds || (why === 'removed' && same && isNew);
}

/** Takes the documents one at a time, so that they need not all be in memory. */
export class StraySearch {
  readonly homes = new Map<Stray, { subject: string; score: number }>();
  private readonly passagesWith = new Map<string, { size: number; strays: Stray[] }[]>();

  /** `strays` are those whose passage is `text`. */
  add(text: string, strays: Stray[]): void {
    const keys = new Set(passageKeys(text));
    const passage = { size: keys.size, strays };
    for (const key of keys) if (!this.passagesWith.get(key)?.push(passage)) this.passagesWith.set(key, [passage]);
  }

  consider(candidate: Candidate): void {
    const hits = [...candidate.text.keys].flatMap((key) => this.passagesWith.get(key) ?? []);
    for (const [{ size, strays }, { length: shared }] of groupBy(hits, (passage) => passage)) {
      for (const stray of strays) {
        const [share, holds] = [shared / size, lostQuote(stray.item, candidate.text) === undefined];
        const score = share + Number(holds);
        if (belongs(stray, candidate, share, holds) && score > (this.homes.get(stray)?.score ?? 0))
          this.homes.set(stray, { subject: candidate.subject, score });
      }
    }
  }
}
