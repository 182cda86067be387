import type { Command } from 'commander';
import { type JsonFlag, subcommand } from '../flags.js';
import { percent, print, printJson, table } from '../terminal.js';

export function addEval(program: Command): void {
  const evaluate = program.command('eval').description('measure Itemwright on public data');
  subcommand(evaluate, 'geometry3k <file>', "solve Geometry3K's logic forms, without their choices").action(geometry3k);
}

async function geometry3k(path: string, { json }: JsonFlag): Promise<void> {
  const { readRecords } = await import('../../adapters/readers/records.js');
  const { gradeGeometry3k, solveGeometry3k } = await import('../../domain/geometry3k/evaluate.js');
  const { readOne } = await import('../read-one.js');
  const results = readRecords(await readOne(path, ['.jsonl', '.json']), []).map(({ record }) => {
    const started = performance.now();
    const result = solveGeometry3k(record);
    const ms = Math.round(10 * (performance.now() - started)) / 10;
    return { ...result, grade: gradeGeometry3k(record, result.value), ms };
  });
  const count = (grade: string): number => results.filter((result) => result.grade === grade).length;
  const grades = {
    right: count('right'),
    wrong: count('wrong'),
    declined: count('declined'),
    ungraded: count('ungraded'),
  };
  const times = results.map(({ ms }) => ms).sort((a, b) => a - b);
  const summary = { problems: results.length, ...grades, medianMs: times[Math.floor(times.length / 2)] };
  if (json) return printJson({ results, summary });
  print(
    table(Object.entries(grades).map(([grade, problems]) => [grade, problems, percent(problems / results.length)])),
  );
  print(`${results.length} problems, at a median of ${summary.medianMs} ms.`);
}
