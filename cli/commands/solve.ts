import type { Command } from 'commander';
import { InputError } from '../../domain/input-error.js';
import type { Problem } from '../../domain/maths/problem.js';
import { type JsonFlag, seedNumber, subcommand } from '../flags.js';
import { print, printJson } from '../terminal.js';

interface Flags extends JsonFlag {
  problem?: string;
  seed: number;
}

export function addSolve(program: Command): void {
  subcommand(program, 'solve [file]', 'solve a figure spec, or a problem that code can read whole')
    .option('--problem <text>', 'a problem in plain words')
    .option('--seed <n>', 'fixes the figure', seedNumber, 0)
    .action(solve);
}

async function problemIn(path: string): Promise<Problem> {
  const { PROBLEM_EXTENSIONS, readProblems } = await import('../../adapters/readers/problems.js');
  const { readOne } = await import('../read-one.js');
  const [entry, another] = await readProblems(await readOne(path, PROBLEM_EXTENSIONS));
  if (!entry || another)
    throw new InputError(`${path} must hold one problem. For several, use \`itemwright generate math --model none\`.`);
  if ('error' in entry) throw new InputError(entry.error);
  return entry.problem;
}

async function solve(path: string | undefined, { problem: text, seed, json }: Flags): Promise<void> {
  if ((path === undefined) === (text === undefined)) throw new InputError('Give either a file or --problem TEXT.');
  const { problemFromTypedText } = await import('../../domain/maths/problem.js');
  const { solveProblem } = await import('../../domain/maths/solve-problem.js');
  const result = solveProblem(path === undefined ? problemFromTypedText(text ?? '') : await problemIn(path), seed);
  if (json) printJson(result);
  else print(`${result.outcome}: ${result.text ?? result.reason}`);
}
