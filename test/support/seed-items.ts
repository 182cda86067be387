// Fills a bank with made-up items, straight into the store, for tests and benchmarks that need many.
import type { NewVersion } from '../../adapters/store/imports.js';
import type { Store } from '../../adapters/store/store.js';
import type { ItemContent, ItemStatus } from '../../domain/items/item.js';
import { withIds } from '../../domain/items/options.js';
import type { AnalysedItem } from '../../domain/learners/item-analysis.js';
import { seededRandom } from '../../domain/random.js';
import { NO_MODEL, type Run } from '../../domain/runs/run.js';

const ITEMS_PER_RUN = 10_000;
const ITEMS_PER_PASSAGE = 10;
const SYLLABLES = 'ba ce di fo gu ha je ki lo mu na pe ri so tu va we xi yo zu'.split(' ');
const READING_TYPES = ['text-based', 'text-based', 'inferential', 'inferential', 'main-idea'];

/** Low ranks are the common words. */
export function seededWord(rank: number): string {
  return [...(rank + 400).toString(20)].map((digit) => SYLLABLES[Number.parseInt(digit, 20)]).join('');
}

const VOCABULARY = Array.from({ length: 30_000 }, (_, rank) => seededWord(rank));

/** By Zipf's law, as in a real text. */
function words(count: number, ...seed: (string | number)[]): string {
  const random = seededRandom(...seed);
  let text = '';
  for (let word = 0; word < count; word++)
    text += ` ${VOCABULARY[Math.floor(20 * (VOCABULARY.length / 20) ** random())]}`;
  return text.slice(1);
}

/** One item in five is maths. */
export function seededContent(index: number): ItemContent {
  const isMaths = index % 5 === 4;
  const passage = Math.floor(index / ITEMS_PER_PASSAGE);
  const sentences = Array.from({ length: 12 }, (_, line) => `The ${words(14, 'passage', passage, line)}.`);
  const sentence = index % sentences.length;
  const texts = [0, 1, 2, 3].map((option) => (isMaths ? `${index + 3 * option}` : words(5, index, option)));
  const options = withIds(texts.map((text) => ({ text, feedback: `The passage speaks of ${words(8, text)}.` })));
  const random = seededRandom('item', index);
  return {
    kind: isMaths ? 'math' : 'reading',
    type: isMaths ? (random() < 0.8 ? 'geometry' : 'function') : (READING_TYPES[Math.floor(random() * 5)] ?? ''),
    stem: isMaths
      ? `In triangle ABC, AB = ${index} and BC = ${index + 2}. Find AC.`
      : `Why did the ${words(9, index)}?`,
    options,
    key: options[Math.floor(random() * 4)]?.id ?? '',
    explanation: `It follows from ${words(20, 'why', index)}.`,
    passage: isMaths ? undefined : sentences.join(' '),
    evidence: isMaths ? [] : [{ quote: sentences[sentence] ?? '', sentence: sentence + 1 }],
    verification: random() < 0.01 ? 'unverified' : isMaths ? 'computed' : 'solver-agreed',
    warnings: [],
  };
}

/** Of every twenty: twelve drafts, six approved, one rejected and one retired. */
function seededStatus(index: number): ItemStatus {
  const roll = seededRandom('status', index)();
  return roll < 0.6 ? 'draft' : roll < 0.9 ? 'approved' : roll < 0.95 ? 'rejected' : 'retired';
}

/** A class of 40 who all give these answers, written as in `AnswerRow`. */
export async function seedAnswers(
  store: Store,
  bank: string,
  name: string,
  answered: AnalysedItem[],
  answers: string,
): Promise<void> {
  if (answered.length === 0) return;
  const items = answered.map(({ id, version, key, options }) => ({ id, version, key, options }));
  const rows = Array.from({ length: 40 }, (_, at) => ({ who: '', sitting: `${name}.${at}`, answers }));
  await store.learners.add(bank, [{ id: name, name, digest: name, items, rows }], true);
}

/** Items are named `BANK-0`, `BANK-1`…, and one in 200 is flagged. They count as imported. Gives the runs' ids. */
export async function seedItems(store: Store, bank: string, count: number): Promise<string[]> {
  const runs: string[] = [];
  for (let first = 0; first < count; first += ITEMS_PER_RUN) {
    const indexes = Array.from({ length: Math.min(ITEMS_PER_RUN, count - first) }, (_, offset) => first + offset);
    const versions = indexes.map(
      (index): NewVersion => ({
        id: `${bank}-${index}`,
        version: 1,
        sourceId: null,
        fingerprint: `${index} ${index}`,
        content: seededContent(index),
        status: seededStatus(index),
      }),
    );
    const run: Run = {
      id: `seed-${bank}-${runs.length + 1}`,
      settings: {
        pipeline: 'reading',
        bank,
        seed: 0,
        model: NO_MODEL,
        agentModels: {},
        small: false,
        optionCount: 4,
        revisions: 0,
      },
      status: 'finished',
      createdAt: new Date().toISOString(),
    };
    await store.imports.add(run, 'seeded.jsonl', versions);
    const flagged = versions.filter((_, offset) => offset % 200 === 7);
    const answered = flagged.map(({ id, version, content }) => ({ id, version, ...content }));
    await seedAnswers(store, bank, `${run.id}.csv`, answered, '0'.repeat(answered.length));
    runs.push(run.id);
  }
  return runs;
}
