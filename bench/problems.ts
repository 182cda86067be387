// What becomes of problems with no model, and what the rest cost with one: `npm run bench -- problems FILE.jsonl...`.
// A row has `problem` or `text`, and `answer`. Tokens are four characters each, the reply's schema included.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Prompt } from '../activities/prompt.js';
import { summaryPrompt } from '../activities/vista/math-summarizer.prompt.js';
import { statementPrompt } from '../activities/vista/numeric-calculator.prompt.js';
import { secondReadingPrompt } from '../activities/vista/second-reader.prompt.js';
import { asStem, lessonsFor, lessonsOn, measure, readProblem, settled, tidied } from '../domain/maths/index.js';
import { problemFromRecord } from '../domain/maths/problem.js';

/** What a request holds besides its words and schema. */
const ENVELOPE = 170;
const tokensOf = ({ system, text, schema }: Prompt<unknown>): number =>
  Math.ceil((JSON.stringify([system, text, z.toJSONSchema(schema)]).length + ENVELOPE) / 4);

/** The second reader is taught one topic, which is taken to be the longest that the first was. */
function tokensIn(text: string): number {
  const readings = lessonsFor(text).map((topic) => tokensOf(secondReadingPrompt(text, lessonsOn(topic, text, false))));
  const first = tokensOf(statementPrompt({ problem: { text }, feedback: [] }, []));
  return first + Math.max(...readings) + tokensOf(summaryPrompt(text, [], []));
}

for (const path of process.argv.slice(2)) {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  const counts = { delivered: 0, ownWords: 0, wrong: 0 };
  const costs: number[] = [];
  for (const line of lines) {
    const { text = '', givenAnswer } = problemFromRecord(JSON.parse(line));
    const words = tidied(text);
    const spec = readProblem(words);
    if ('doubt' in spec) costs.push(tokensIn(words));
    const worked = 'doubt' in spec ? undefined : measure(settled(spec));
    if (!worked) continue;
    counts.delivered++;
    if (asStem(words, worked, worked.showsFigure('auto', words))?.startsWith(words)) counts.ownWords++;
    else console.error(`reworded: ${words}`);
    if (givenAnswer !== undefined && worked.isKey(givenAnswer)) continue;
    counts.wrong++;
    console.error(`${worked.text}, not ${givenAnswer}: ${words}`);
  }
  costs.sort((a, b) => a - b);
  console.log(
    `${path}: with no model, ${counts.delivered} of ${lines.length} delivered, ${counts.ownWords} in their author's words, ${counts.wrong} wrong.`,
    `${costs.length} need a model: ${costs[costs.length >> 1] ?? 0} tokens in at the median, and ${costs.at(-1) ?? 0} at most.`,
  );
}
