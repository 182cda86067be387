// ReQUESTA's Preprocessor: reads a document, numbers its sentences and cuts it into sections that fit a prompt.
import { InputError } from '../../domain/input-error.js';
import { coverageOf } from '../../domain/nightly/coverage.js';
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

const FEWEST_WORDS_PER_QUESTION = 15;

export async function preprocessor(
  { store, readDocument }: World,
  { runId, source }: SourceInput,
): Promise<Result & { sections: number[] }> {
  const { settings } = await store.runs.get(runId);
  const slots = await store.runs.slots(runId, source);
  const [first] = slots;
  if (!first || first.failure) return { verdict: 'skipped', sections: [] };

  const name = first.sourceName;
  const document = await readDocument({ name, bytes: await store.files.get(first.sourceFile) }, settings);
  await store.work.note(
    runId,
    `warnings/${source}`,
    document.warnings.map((warning) => `${name}: ${warning}`),
  );
  const parts = splitIntoSections(document, windowWords(settings.small));
  const [words, sentences] = [wordsIn(parts.flat()), parts.flat().length];
  const most = Math.min(sentences, Math.floor(words / FEWEST_WORDS_PER_QUESTION));
  if (most < slots.length) {
    const fix = most > 0 ? `Ask for at most ${most}, or use a longer text.` : 'Use a longer text.';
    throw new InputError(
      `${name} is too short for ${slots.length} question(s): ${words} words in ${sentences} sentence(s). ${fix}`,
    );
  }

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
  return { verdict: 'read', detail: `${words} words, ${sentences} sentences, ${parts.length} section(s)`, sections };
}
