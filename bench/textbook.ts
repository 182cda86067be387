// How many textbook exercises are solved with no model, against the answers that the book prints.
// Usage: npm run bench -- textbook EXERCISES.jsonl [--rows even|odd] [--quiet]
// A row is {"problem", "answer"}. It counts when it is a directive and a formula: it opens with one of DIRECTIVES, is
// one sentence or has at most 16 words, has an operation, a relation or a power, and has one printed answer.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import type { Answer } from '../domain/maths/answers/answer.js';
import { isInKeysForm } from '../domain/maths/answers/form.js';
import { matchesAnswer } from '../domain/maths/answers/same.js';
import { readProblem, solveSpec, type Worked } from '../domain/maths/index.js';
import { plainNotation } from '../domain/maths/text/plain-notation.js';

const DIRECTIVES =
  /^(?:Add|Approximate|Classify|Complete|Convert|Determine|Divide|Estimate|Evaluate|Factor|Find|Multiply|Perform|Rationalize|Rewrite|Round|Simplify|Solve|Subtract|Use|Write)\b/;
const FORMULA = /[\d)|a-z] ?[+*/=<>^] ?[-\d(|a-z]|[\d)] ?- ?[\d(a-z]|\b[a-z] ?- ?\d|sqrt|\d\(|\)\(|\|/;

const { values, positionals } = parseArgs({
  options: { rows: { type: 'string' }, quiet: { type: 'boolean' } },
  allowPositionals: true,
});
if (!positionals[0]) throw new Error('Give the path of the exercises.');

const rowSchema = z.object({ problem: z.string(), answer: z.string() });

function counts({ problem, answer }: z.infer<typeof rowSchema>): boolean {
  const plain = plainNotation(problem);
  const isShort = !/[.?] [A-Z]/.test(plain) || (plain.match(/[A-Za-z]{2,}/g) ?? []).length <= 16;
  return DIRECTIVES.test(plain) && isShort && FORMULA.test(plain) && !/will vary/i.test(answer);
}

/** Books add to an answer: "identity; all real numbers", "93 − 58 = 35 because …". */
function statesKey(printed: string, { answer, spec, text }: Worked): { value: boolean; form: boolean } {
  const whole = plainNotation(printed).replace(/\.$/, '');
  const parts = [whole, whole.replace(/^.*; ?/, ''), whole.replace(/ because .*/, '').replace(/^.*= ?/, '')];
  const bare = (written: string): string => plainNotation(written).toLowerCase().replace(/[ ,]/g, '');
  if (parts.some((part) => bare(part) === bare(text))) return { value: true, form: true };
  if (/no like terms/.test(whole)) parts.push(spec.ask.replace(/^simplify/, ''));
  const points = (written: string): string =>
    `${bare(written.replaceAll(',', '|'))
      .match(/\([^()]*\|[^()]*\)/g)
      ?.sort()}`;
  const numbers = (written: string): string => `${bare(written).match(/max|min|-?[\d/.]*\d/g)}`;
  if (/intercept/.test(text)) return { value: points(whole) === points(text), form: points(whole) === points(text) };
  if (/^M..imum value/.test(text))
    return { value: numbers(whole) === numbers(text), form: numbers(whole) === numbers(text) };
  if (/^(?:not )?(?:parallel|perpendicular)$/.test(whole)) parts.push(whole.startsWith('not') ? 'No' : 'Yes');
  const stated = parts.find((part) => matchesAnswer(part, answer, spec));
  return { value: stated !== undefined, form: stated !== undefined && isAlike(stated, text, answer) };
}

const isAlike = (printed: string, ours: string, answer: Answer): boolean =>
  isInKeysForm(printed, answer) && printed.includes('.') === ours.includes('.');

const tally = { right: 0, 'right in another form': 0, different: 0, declined: 0 };
const cpuMs: number[] = [];
for (const [index, line] of readFileSync(positionals[0], 'utf8').trim().split('\n').entries()) {
  const row = rowSchema.parse(JSON.parse(line));
  if ((values.rows && (index % 2 === 0) !== (values.rows === 'even')) || !counts(row)) continue;
  const before = process.cpuUsage();
  const spec = readProblem(row.problem);
  const result = 'doubt' in spec ? undefined : solveSpec(spec, 0);
  const { user, system } = process.cpuUsage(before);
  const worked = result?.outcome === 'determined' ? result.worked : undefined;
  if (worked) cpuMs.push((user + system) / 1000);
  const agrees = worked && statesKey(row.answer, worked);
  const verdict = !agrees ? 'declined' : agrees.form ? 'right' : agrees.value ? 'right in another form' : 'different';
  tally[verdict]++;
  if (verdict === 'right' || values.quiet) continue;
  const ours = worked?.text ?? ('doubt' in spec ? spec.doubt : result && 'reason' in result && result.reason);
  console.log(
    `${index} ${verdict}: ${plainNotation(row.problem)}\n    book: ${plainNotation(row.answer)}\n    ours: ${ours}`,
  );
}
const total = Object.values(tally).reduce((sum, count) => sum + count);
for (const [verdict, count] of Object.entries(tally))
  console.log(`${verdict}: ${count} of ${total} (${((100 * count) / total).toFixed(1)}%)`);
console.log(`Median CPU time: ${cpuMs.sort((a, b) => a - b)[cpuMs.length >> 1]?.toFixed(1)} ms`);
