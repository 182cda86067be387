// The solver's CPU time on plain problems, and on the dearest kinds of spec that fit within its limits.
import { readProblem, solveSpec, topicOf } from '../domain/maths/index.js';
import { solve } from '../test/maths/topics/plane/with-curves.js';
import { readRows } from './problems/score.js';

const texts = ['school', 'exam', 'mixed', 'workbook']
  .flatMap((name) => readRows(`test/fixtures/problems/${name}.jsonl`))
  .map(({ text }) => text);
const median = (values: number[]): string => `${values.sort((a, b) => a - b)[values.length >> 1]?.toFixed(1)} ms`;
const milliseconds = ({ user, system } = process.cpuUsage()): number => (user + system) / 1000;

// The first round warms the process up.
for (const round of [1, 2, 3]) {
  const spent = texts.flatMap((text) => {
    const started = milliseconds();
    const spec = readProblem(text);
    const reading = milliseconds() - started;
    if ('doubt' in spec) return [];
    solveSpec(spec, 0);
    const both = milliseconds() - started;
    return ['plane', 'graphs'].includes(topicOf(spec)?.id ?? '') ? [{ reading, both }] : [];
  });
  const [reading, both] = [median(spent.map((one) => one.reading)), median(spent.map((one) => one.both))];
  console.log(`Round ${round}, ${spent.length} plain problems: median ${reading} to read, ${both} to read and solve`);
}

const times = (count: number, make: (index: number) => string): string[] =>
  Array.from({ length: count }, (_, index) => make(index));
const point = (index: number): string =>
  `${String.fromCharCode(65 + ((index % 60) % 26))}${"'".repeat(Math.floor((index % 60) / 26))}`;
const polygon = (corners: number, first = 0, step = 1): string =>
  `polygon(${times(corners, (index) => point(first + index * step))})`;
const lap = (index: number): number => Math.floor(index / 60);
const UNIT = ['length(A, B) = 1'];

const CASES: [name: string, objects: string[], facts: string[], ask?: string][] = [
  [
    '180 lengths among 60 points',
    [],
    times(180, (i) => `length(${point(i)}, ${point(i + 1 + 7 * lap(i))}) = ${1 + ((i * 7) % 11)}`),
  ],
  [
    '200 angles',
    [],
    times(200, (i) => `angle(${point(i)}, ${point(i + 1 + lap(i))}, ${point(i + 9)}) = ${20 + ((i * 7) % 110)}`),
  ],
  ['200 tangent circles', [], times(200, (i) => `tangent(circle(${point(i)}), circle(${point(i + 1 + lap(i))}))`)],
  ['150 similar hexagons', [], times(150, (i) => `similar(${polygon(6, i)}, ${polygon(6, i + 7 + lap(i))})`)],
  ['55 polygons of 60 sides', times(55, (i) => polygon(60, i)), UNIT],
  ['150 polygons of 20 sides', times(150, (i) => polygon(20, i, [1, 7, 11][lap(i)])), UNIT],
  [
    '200 segments among 25 points',
    times(200, (i) => `segment(${point(i % 25)}, ${point((i + 1 + Math.floor(i / 25)) % 25)})`),
    UNIT,
  ],
  ['a regular 30-gon', [], [`shape(regular, ${polygon(30)})`], 'angle(A, B, C)'],
  ['a regular 60-gon', [], [`shape(regular, ${polygon(60)})`], 'angle(A, B, C)'],
  [
    '150 extrema',
    ['curve(f, (a*x^3 + b*x + c)/(x^2 - d) + sin(k*x))'],
    times(150, (i) => `extremum(f, ${i}, ${i % 7})`),
    'a',
  ],
  ...[5, 100].map((count): (typeof CASES)[number] => [
    `${count} asymptotes that conflict`,
    ['curve(f, (a*x^2 + b*x)/(x - 1))'],
    times(count, (i) => `asymptote(f, y = ${i + 2}x + 5)`),
    'b',
  ]),
];

for (const [name, objects, facts, ask = 'length(A, B)'] of CASES) {
  const started = process.cpuUsage();
  const { outcome } = solve({ objects, constraints: facts.map((fact) => ({ fact })), ask });
  console.log(`${name.padEnd(32)} ${outcome.padEnd(14)} ${(process.cpuUsage(started).user / 1e6).toFixed(1)} s`);
}
