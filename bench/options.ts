// What the wrong options are, and how well a student who cannot do the problem guesses.
// Usage: npm run bench -- options [PROBLEMS.jsonl…] [--variants N] [--show TOPIC|estimates|all]
// With no file it takes the fixtures. Each problem is asked with the key at each of four ranks.
import { readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parseAnswer } from '../domain/maths/answers/parse.js';
import { figureSpecSchema, measure, type Option, readProblem, type Worked } from '../domain/maths/index.js';

const COUNT = 4;
const { values, positionals } = parseArgs({
  options: { variants: { type: 'string', default: '0' }, show: { type: 'string' } },
  allowPositionals: true,
});
const fixtures = ['topics', 'problems'].flatMap((folder) =>
  readdirSync(`test/fixtures/${folder}`)
    .filter((file) => file.endsWith('.jsonl'))
    .map((file) => `test/fixtures/${folder}/${file}`),
);

function withVariants(row: Record<string, unknown>): { text: string; worked: Worked }[] {
  const text = String(row.problem ?? row.text ?? '');
  const spec = row.spec ? figureSpecSchema.parse(row.spec) : readProblem(text);
  const worked = 'doubt' in spec ? undefined : measure(spec);
  if (!worked || worked.answer.type === 'boolean') return [];
  const all = [{ text, worked }];
  const count = Number(values.variants);
  for (const varied of count > 0 ? worked.variedSpecs(0, { count }) : []) {
    const variant = measure(varied);
    if (variant && all.push({ text: variant.stem(false), worked: variant }) > count) break;
  }
  return all;
}

const numbersIn = (text: string): string[] => text.match(/\d+(?:\.\d+)?/g) ?? [];
const shared =
  (partsOf: (text: string) => string[]) =>
  (text: string, _: number, all: string[]): number =>
    all
      .filter((other) => other !== text)
      .flatMap((other) => partsOf(other).filter((part) => partsOf(text).includes(part))).length;
const sizes = new Map<string, number>();
function size(text: string): number {
  if (!sizes.has(text)) sizes.set(text, Number(parseAnswer(text, 'number')?.value));
  return sizes.get(text) ?? Number.NaN;
}
const ratios = (text: string, all: string[]): number[] => all.map((other) => size(other) / size(text));

/** Each scores an option. A guesser picks among the best, or among the worst. */
const STRATEGIES: Record<string, (text: string, index: number, all: string[]) => number> = {
  first: (_, index) => -index,
  middle: (_, index) => -Math.abs(index - (COUNT - 1) / 2),
  largest: (text) => size(text) || 0,
  longest: (text) => text.length,
  tidiest: (text) => -text.replace(/0+\b(?!\.)/g, '').replace(/[^\d./√]/g, '').length,
  'most shared digits': shared((text) => [...new Set(text.match(/\d/g))]),
  'most shared numbers': shared(numbersIn),
  'most shared parts in place': shared((text) => (text.match(/[\d.]+|\S/g) ?? []).map((part, at) => `${at}${part}`)),
  'half or double another': (text, _, all) => ratios(text, all).filter((ratio) => ratio === 2 || ratio === 0.5).length,
  'nearest to another': (text, _, all) =>
    -Math.min(9, ...ratios(text, all).flatMap((ratio) => Math.abs(Math.log(ratio)) || [])),
};

const items = (positionals.length > 0 ? positionals : fixtures)
  .flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'))
  .flatMap((line) => withVariants(JSON.parse(line)))
  .flatMap(({ text, worked }) =>
    Array.from({ length: COUNT }, (_, keyRank) => ({
      text,
      topic: worked.topic.id,
      keyRank,
      givens: numbersIn(text),
      options: worked.options({ count: COUNT, keyRank, seed: keyRank }),
    })),
  );

const isEstimate = ({ rationale }: Option): boolean =>
  /^(?:An estimate|Makes a slip in the arithmetic)/.test(rationale);
const percent = (part: number, whole: number): string => ((100 * part) / whole).toFixed(1);
const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

function success(score: (typeof STRATEGIES)[string], sign: number, options: Option[]): number {
  const scores = options.map(({ text }) => text).map((text, index, all) => sign * score(text, index, all));
  const best = options.filter((_, index) => scores[index] === Math.max(...scores));
  return best.filter(({ isKey }) => isKey).length / best.length;
}

for (const { text, topic, options } of items) {
  if (![topic, 'all', options.some(isEstimate) && 'estimates'].includes(values.show ?? '')) continue;
  console.log(`# ${text}`);
  for (const option of options) console.log(`${option.isKey ? '*' : '-'} ${option.text}: ${option.rationale}`);
}

for (const topic of [...new Set(items.map((item) => item.topic)), 'all']) {
  const own = items.filter((item) => topic === 'all' || item.topic === topic);
  const wrong = own.flatMap(({ options }) => options.filter(({ isKey }) => !isKey));
  const repeats = own.flatMap(({ givens, options }) =>
    options.filter(({ text, isKey }) => !isKey && givens.includes(String(size(text)))),
  );
  const ranks = Array.from({ length: COUNT }, (_, rank) => own.filter(({ options }) => options[rank]?.isKey).length);
  const guesses = Object.entries(STRATEGIES)
    .flatMap(([name, score]) =>
      [1, -1].map((sign) => ({
        name: sign > 0 ? name : `least ${name}`,
        right: sum(own.map(({ options }) => success(score, sign, options))),
      })),
    )
    .sort((a, b) => b.right - a.right)
    .slice(0, topic === 'all' ? 8 : 3);
  console.log(
    `${topic}: ${wrong.length} wrong options, ${percent(wrong.filter(isEstimate).length, wrong.length)}% estimates,`,
    `${percent(repeats.length, wrong.length)}% equal to a given; key at each rank ${ranks.map((count) => percent(count, own.length))}`,
    `\n    ${guesses.map(({ name, right }) => `${name} ${percent(right, own.length)}%`).join(', ')}`,
  );
}
