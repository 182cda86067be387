// The grammar and the two checks on files of problems: `npm run bench -- problems FILE.jsonl...`.
import { formatAnswer } from '../domain/maths/answers/format.js';
import { checkStem } from '../domain/maths/topics/plane/grounding/check-stem.js';
import { nameHiddenPoints, plainStem } from '../domain/maths/topics/plane/wording/stem.js';
import { checkSpec, readProblem, solve } from '../test/maths/topics/plane/with-curves.js';
import { mutantsOf, spoiledStems } from './problems/mutations.js';
import { type ProblemRow, readRows, score } from './problems/score.js';

type Count = (measure: string, passed: boolean, detail?: string) => void;

function measureChecks({ text, spec: written }: ProblemRow, count: Count): void {
  const reading = readProblem(text);
  const spec = written ?? (reading.whole ? reading.spec : undefined);
  const solution = spec && solve(spec);
  if (!spec || solution?.outcome !== 'determined') return;
  const { solved, answer } = solution;
  const group = reading.whole ? 'read whole' : 'not read whole';

  const { faults } = checkSpec(text, spec, { hasImage: false });
  count(`${group}: faithful spec passes`, faults.length === 0, `${text} ${faults.join(' ')}`);
  for (const mutant of mutantsOf(spec, answer)) {
    const isCaught = checkSpec(text, mutant.spec, { hasImage: false }).faults.length > 0;
    count(`${group}: caught ${mutant.kind}`, isCaught, `${text} ${JSON.stringify(mutant.spec)}`);
  }

  const own = checkStem(text, solved, answer);
  count(`${group}: faithful stem has no faults`, own.faults.length === 0, `${text} ${own.faults.join(' ')}`);
  for (const stem of spoiledStems(text, formatAnswer(answer))) {
    count(`${group}: spoiled stem not confirmed`, !checkStem(stem, solved, answer).confirmed, stem);
  }
  const named = solve(nameHiddenPoints(spec));
  if (named.outcome !== 'determined') return;
  const plain = plainStem(named.solved);
  const found = checkStem(plain, named.solved, named.answer);
  count('stem written by code is confirmed', found.confirmed, `${plain} ${found.faults.join(' ')}`);
}

const tallies = new Map<string, { passed: number; of: number }>();
const count: Count = (measure, passed, detail) => {
  const tally = tallies.get(measure) ?? { passed: 0, of: 0 };
  tallies.set(measure, { passed: tally.passed + Number(passed), of: tally.of + 1 });
  if (!passed) console.error(`missed (${measure}): ${detail}`);
};

for (const path of process.argv.slice(2)) {
  const rows = readRows(path);
  const scores = rows.map(score);
  console.log(
    path,
    ['right', 'wrong', 'declined']
      .map((kind) => `${scores.filter((found) => found === kind).length} ${kind}`)
      .join(', '),
  );
  for (const row of rows) measureChecks(row, count);
}
for (const [measure, { passed, of }] of [...tallies].sort()) console.log(`${measure}: ${passed} of ${of}`);
