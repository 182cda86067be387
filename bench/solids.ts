// npm run bench -- solids FILE.json
// MathVerse's solid geometry problems with no model: each key beside the file's answer, which is not always right.
import { readFileSync } from 'node:fs';
import { readProblem, solveSpec } from '../domain/maths/index.js';

interface Row {
  problem_index: string;
  question: string;
  answer: string;
}

const [file] = process.argv.slice(2);
if (!file) throw new Error("Name a JSON file of MathVerse's rows.");
const digitsOf = (text: string): string =>
  (text.replace(/\^\{?[23]\}?/g, '').match(/\d+(?:\.\d+)?/g) ?? []).map(Number).join();
const counts = { same: 0, different: 0, unsolved: 0, declined: 0 };
const timesMs: number[] = [];

for (const { problem_index: id, question, answer } of JSON.parse(readFileSync(file, 'utf8')) as Row[]) {
  const start = performance.now();
  const spec = readProblem(question);
  const result = 'doubt' in spec ? undefined : solveSpec(spec, 0);
  if (result) timesMs.push(performance.now() - start);
  const key = result?.outcome === 'determined' ? result.worked.text : undefined;
  const verdict = key ? (digitsOf(key) === digitsOf(answer) ? 'same' : 'different') : result ? 'unsolved' : 'declined';
  counts[verdict]++;
  if (verdict !== 'same') console.log(`${id} ${verdict}: ${key ?? result?.outcome ?? '-'} against ${answer}`);
}
console.log(counts, `median ${timesMs.sort((a, b) => a - b)[timesMs.length >> 1]?.toFixed(1)} ms`);
