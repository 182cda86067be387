// ReQUESTA's Preprocessor: reads a document, numbers its sentences and cuts it into sections that fit a prompt.
import { coverageOf } from '../../domain/nightly/coverage.js';
import { checkLength } from '../../domain/reading/length.js';
import {
  fillSections,
  splitIntoSections,
  spreadOverSections,
  windowWords,
  wordsIn,
} from '../../domain/reading/sections.js';
import { detectLanguage } from '../../domain/text/language.js';
import type { Result, SourceInput, World } from '../agent.js';
import { type StoredSection, sectionName } from './section.js';

export async function preprocessor(
  { store, readDocument }: World,
  { runId, source }: SourceInput,
): Promise<Result & { sections: number[] }> {
  const { settings } = await store.runs.get(runId);
  const slots = await store.runs.slots(runId, source);
  const [first] = slots;
  if (!first || first.failure) return { verdict: 'skipped', sections: [] };

  const name = first.sourceName;
  const document = await readDocument({ name, file: first.sourceFile }, settings);
  await store.work.note(
    runId,
    `warnings/${source}`,
    document.warnings.map((warning) => `${name}: ${warning}`),
  );
  const parts = splitIntoSections(document, windowWords(settings.small));
  const sentences = parts.flat();
  checkLength(name, sentences, slots.length);

  const order = settings.stagedIn ? await store.nights.holdings.order({ runId, source }) : undefined;
  const banked = order?.others.length ? await store.items.list({ ids: order.others }) : [];
  const coverage = coverageOf(banked, parts);
  const holds = coverage.map(({ standing }) => standing);
  const types = slots.map(({ type }) => type);
  const placed = holds.some(Boolean)
    ? fillSections(types.length, parts, holds)
    : spreadOverSections(types, parts.length);
  const sections = [...new Set(placed)].sort((a, b) => a - b);
  for (const section of sections) {
    const part = parts[section] ?? [];
    await store.work.note<StoredSection>(runId, sectionName({ source, section }), {
      sentences: part,
      language: detectLanguage(part.map(({ text }) => text).join(' ')),
      slots: slots.filter((_, index) => placed[index] === section),
      covered: order && coverage[section],
    });
  }
  return {
    verdict: 'read',
    detail: `${wordsIn(sentences)} words, ${sentences.length} sentences, ${parts.length} section(s)`,
    sections,
  };
}
