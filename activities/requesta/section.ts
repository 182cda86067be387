// What the reading agents share: the stored sections of a document, and the wrapper for an item's agents.
import type { Store } from '../../adapters/store/store.js';
import type { Coverage } from '../../domain/nightly/coverage.js';
import type { Draft, ReadingWork } from '../../domain/reading/draft.js';
import type { Section } from '../../domain/reading/sections.js';
import type { Slot } from '../../domain/runs/run.js';
import { itemAgent, type SourceInput } from '../agent.js';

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

export const readingAgent = itemAgent<ReadingWork>();

export function draftOf({ draft }: ReadingWork): Draft {
  if (!draft) throw new Error('This agent runs after a Question Generator, but there is no draft.');
  return draft;
}
