import type { Command } from 'commander';
import type { ProblemEntry } from '../../adapters/readers/problems.js';
import { InputError } from '../../domain/input-error.js';
import type { Result } from '../../domain/maths/index.js';
import { type JsonFlag, seedNumber, subcommand } from '../flags.js';
import { print, printJson } from '../terminal.js';

interface Flags extends JsonFlag {
  problem?: string;
  seed: number;
}

export function addSolve(program: Command): void {
  subcommand(program, 'solve [file]', 'solve specs, or problems that code can read whole')
    .option('--problem <text>', 'a problem in plain words')
    .option('--seed <n>', 'fixes the figure', seedNumber, 0)
    .action(solve);
}

async function entriesIn(path: string): Promise<ProblemEntry[]> {
  const { PROBLEM_EXTENSIONS } = await import('../../adapters/readers/problems.js');
  const { readProblems } = await import('../../adapters/readers/read-problems.js');
  const { readOne } = await import('../read-one.js');
  const entries = await readProblems(await readOne(path, PROBLEM_EXTENSIONS));
  if (entries.length === 0) throw new InputError(`${path} holds no problem.`);
  return entries;
}

/** An entry is named for its file, and then for its id or its place there. */
const idOf = ({ name }: ProblemEntry): string => /.*, (?:problem|line) (.+)$/.exec(name)?.[1] ?? name;

const inWords = ({ outcome, text, reason }: Result): string => `${outcome}: ${text ?? reason}`;

async function solve(path: string | undefined, { problem: text, seed, json }: Flags): Promise<void> {
  if ((path === undefined) === (text === undefined)) throw new InputError('Give either a file or --problem TEXT.');
  const { problemFromTypedText, solveProblem } = await import('../../domain/maths/index.js');
  const entries =
    path === undefined ? [{ name: '', problem: problemFromTypedText(text ?? '') }] : await entriesIn(path);
  const [only, another] = entries;
  if (only && !another) {
    if ('error' in only) throw new InputError(only.error);
    const result = solveProblem(only.problem, seed);
    return json ? printJson(result) : print(inWords(result));
  }
  const results = entries.map((entry): Result & { id: string } => ({
    id: idOf(entry),
    ...('error' in entry
      ? { outcome: 'unsupported', value: null, reason: entry.error }
      : solveProblem(entry.problem, seed)),
  }));
  if (json) printJson({ results });
  else for (const result of results) print(`${result.id}: ${inWords(result)}`);
}
