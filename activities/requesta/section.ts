// What the reading agents share: the stored sections of a document.
import type { Store } from '../../adapters/store/store.js';
import type { Gist } from '../../domain/items/near-duplicate.js';
import type { Coverage } from '../../domain/nightly/coverage.js';
import type { Draft } from '../../domain/reading/draft.js';
import type { Section } from '../../domain/reading/sections.js';
import type { Slot } from '../../domain/runs/run.js';
import type { SourceInput } from '../agent.js';

export interface SectionInput extends SourceInput {
  section: number;
}

export interface StoredSection extends Section {
  /** The questions to be written from it. */
  slots: Slot[];
  /** In a night's run. */
  covered?: Coverage;
}

export function sectionName({ source, section }: Omit<SectionInput, 'runId'>): string {
  return `source-${source}/section-${section}`;
}

export function planName(section: string): string {
  return `${section}/plan`;
}

export function loadSection(store: Store, runId: string, name: string): Promise<StoredSection> {
  return store.work.noted(runId, name);
}

/** What a draft is compared by. `passage` is the id of its section's text. */
export function gistOf({ stem, key }: Draft, passage: string): Gist {
  return { stem, key: key.text, passage };
}

export function draftOf({ draft }: { draft?: Draft }): Draft {
  if (!draft) throw new Error('This agent runs after a Question Generator, but there is no draft.');
  return draft;
}
