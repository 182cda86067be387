// Solutions, options and variants on the Geometry3K problems whose annotated forms fix a key.
// Usage: npm run bench -- wording GEOMETRY3K.jsonl [--variants] [--show]
import { readFileSync } from 'node:fs';
import { Untranslatable } from '../adapters/geometry3k/context.js';
import { problemSchema } from '../adapters/geometry3k/row.js';
import { toSpec } from '../adapters/geometry3k/to-spec.js';
import { translate } from '../adapters/geometry3k/translate.js';
import { InputError } from '../domain/input-error.js';
import { formatAnswer } from '../domain/maths/answers/format.js';
import { call, numberTerm, pointsIn } from '../domain/maths/expression/terms.js';
import { falseEquations } from '../domain/maths/steps/false-equations.js';
import { tellSolution } from '../domain/maths/steps/tell.js';
import { chooseOptions } from '../domain/maths/topics/plane/distractors/choose.js';
import { entails } from '../domain/maths/topics/plane/solver/entails.js';
import { makeVariants } from '../domain/maths/topics/plane/variants/make-variants.js';
import { deriveChain } from '../domain/maths/topics/plane/wording/chain/derive.js';
import { planeSteps } from '../domain/maths/topics/plane/wording/solution.js';
import { planeKnown } from '../domain/maths/topics/plane/wording/solution-known.js';
import { plainStem } from '../domain/maths/topics/plane/wording/stem.js';
import { solve } from '../test/maths/topics/plane/with-curves.js';

const [path, ...flags] = process.argv.slice(2);
if (path === undefined) throw new Error('Give the path of the Geometry3K problems.');

function solveRow(line: string) {
  try {
    const solution = solve(toSpec(translate(problemSchema.parse(JSON.parse(line)), 'annotated')));
    return solution.outcome === 'determined' ? [solution] : [];
  } catch (error) {
    if (error instanceof Untranslatable || error instanceof InputError) return [];
    throw error;
  }
}

const problems = readFileSync(path, 'utf8').trim().split('\n').flatMap(solveRow);
const tally = { chains: 0, values: 0, entailed: 0, alarms: 0, dealt: 0, honoured: 0, estimates: 0, fiveVariants: 0 };
const ranks = [0, 0, 0, 0];
for (const [index, { solved, answer }] of problems.entries()) {
  const chain = deriveChain(solved);
  const solution = tellSolution(planeSteps(solved, answer), formatAnswer(answer));
  if (chain) tally.chains++;
  for (const { id, value } of chain?.steps.filter(({ rule }) => rule?.reason) ?? []) {
    const term = chain?.quantities.get(id)?.term;
    if (value?.kind !== 'number' || !term || pointsIn(term).some((point) => !(point in solved.points))) continue;
    tally.values++;
    if (entails(solved.figure.spec, call('=', term, numberTerm(value.value)))) tally.entailed++;
    else if (flags.includes('--show')) console.log(`NOT ENTAILED: ${id}`);
  }
  const alarms = falseEquations(solution, planeKnown(solved), { isStrict: true });
  if (alarms.length > 0) tally.alarms++;
  for (const keyRank of ranks.keys()) {
    const options = chooseOptions(solved, answer, { count: 4, keyRank, seed: index });
    const rank = options.findIndex(({ isKey }) => isKey);
    ranks[rank] = (ranks[rank] ?? 0) + 1;
    tally.dealt++;
    if (rank === keyRank && options.length === 4) tally.honoured++;
    tally.estimates += options.filter(({ rationale }) => rationale.startsWith('An estimate')).length;
  }
  if (flags.includes('--variants') && makeVariants(solved, { count: 5, seed: index }).length === 5)
    tally.fiveVariants++;
  if (flags.includes('--show'))
    console.log(
      [`#${index} ${plainStem(solved)}`, solution, ...alarms.map((alarm) => `ALARM: ${alarm}`), ''].join('\n'),
    );
}

const share = (part: number, whole: number): string => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
console.log(`Solutions by a theorem chain: ${share(tally.chains, problems.length)}`);
console.log(`Derived values that hold in every placement: ${share(tally.entailed, tally.values)}`);
console.log(`Our own solutions with a line that is false as printed: ${share(tally.alarms, problems.length)}`);
console.log(`Key at the rank dealt: ${share(tally.honoured, tally.dealt)}; by rank ${ranks.join(', ')}`);
console.log(`Distractors from a named mistake: ${share(3 * tally.dealt - tally.estimates, 3 * tally.dealt)}`);
if (flags.includes('--variants'))
  console.log(`Problems with five variants: ${share(tally.fiveVariants, problems.length)}`);
