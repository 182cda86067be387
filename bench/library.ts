// npm run bench -- library [COUNT]
// Items spread over the whole library, made in this process: how many differ, how far guessing gets, and the estimates.
import { libraryFiles } from '../adapters/item-models.js';
import { deal } from '../domain/items/options.js';
import { fillModel, itemOf } from '../domain/maths/index.js';
import { isEstimate } from '../domain/maths/item-models/check.js';
import { guessability } from '../domain/metrics/guessability.js';

const OPTION_COUNT = 4;
const count = Number(process.argv[2] ?? 2000);
const models = (await libraryFiles()).files.map(({ model }) => model);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const taken = new Set<string>();
const started = process.cpuUsage();
const made = Array.from({ length: count }).flatMap((_, position) => {
  const model = models[position % models.length];
  const filled = model && fillModel(model, position, ({ givens }) => taken.has(givens));
  if (!filled) return [];
  taken.add(filled.problem.givens);
  const { content, picture } = itemOf(filled, {
    optionCount: OPTION_COUNT,
    keyRank: deal(position, OPTION_COUNT, 0),
    seed: 0,
  });
  const wrong = content.options.filter(({ id }) => id !== content.key);
  const estimates = wrong.filter(({ feedback }) => isEstimate(feedback)).length;
  return { id: model.id, content, seen: content.stem + (picture?.alt ?? ''), wrong: wrong.length, estimates };
});
const seconds = process.cpuUsage(started).user / 1e6;

const shareOf = (items: typeof made): number =>
  items.reduce((sum, { estimates }) => sum + estimates, 0) / items.reduce((sum, { wrong }) => sum + wrong, 0);
const { chance, strategies } = guessability(
  made.map(({ content: { stem, options, key } }) => ({
    question: stem,
    options: options.map(({ text }) => text),
    key: options.findIndex(({ id }) => id === key),
  })),
);
const worst = models
  .map(({ id }) => ({ id, share: shareOf(made.filter((item) => item.id === id)) }))
  .filter(({ share }) => share > 0.1)
  .sort((a, b) => b.share - a.share);

const standards = new Set(models.flatMap((model) => model.standards)).size;
console.log(
  `${models.length} models on ${standards} standards; ${models.filter(({ figure }) => figure !== 'no').length} have figures.`,
);
console.log(
  `${made.length} of ${count} items in ${seconds.toFixed(1)} CPU seconds; ${new Set(made.map(({ seen }) => seen)).size} distinct.`,
);
console.log(
  `Estimates: ${percent(shareOf(made))} of distractors. Over 10%: ${worst.map(({ id, share }) => `${id} ${percent(share)}`).join(', ') || 'none'}.`,
);
console.log(`Chance: ${percent(chance)}.`);
for (const [strategy, score] of Object.entries(strategies)) console.log(`  ${strategy}: ${percent(score)}`);
