import type { Command } from 'commander';
import type { EvaluationFlags } from '../evaluate.js';
import {
  type JsonFlag,
  positiveNumber,
  seedNumber,
  shortText,
  subcommand,
  wholeNumber,
  withCapFlags,
  withDocumentFlags,
} from '../flags.js';
import { percent, print, printJson, table } from '../terminal.js';

const TABLES = ['.csv', '.tsv', '.jsonl', '.json'];
const MODELS = 'anthropic:, openai:, compatible: or local:';

interface ReportFlags extends JsonFlag {
  out?: string;
}

function withRunFlags(command: Command): Command {
  return withCapFlags(command, 'pause, counting the judge too,')
    .option('--seed <n>', 'fixes the sample and the shuffles (default: 0)', seedNumber)
    .option(
      '--minutes <n>',
      'stop then, and report on what has finished; run it again to go on',
      positiveNumber(10_000),
    )
    .option('--fresh', 'pay for a new run, even if the same one has finished')
    .option('--concurrency <n>', 'work in hand at one time (default: 12; small models 1)', wholeNumber(1, 100))
    .option('--out <dir>', 'the folder for the report (default: out/RUN)', shortText(4096));
}

function withModelFlags(command: Command): Command {
  return withRunFlags(
    command
      .option('--model <provider:name>', `writes both arms' items: ${MODELS} (default: ITEMWRIGHT_MODEL, else local)`)
      .option(
        '--judge <provider:name>',
        'or "none", for only what code measures (default: the model; none if it is small)',
      ),
  );
}

export function addEval(program: Command): void {
  const evaluate = program.command('eval').description('measure Itemwright on public data');
  const evaluations = (): Promise<typeof import('../evaluate.js')> => import('../evaluate.js');
  const reportFolder = 'also write the report there, as JSON and HTML';

  const requesta = subcommand(
    evaluate,
    'requesta <file...>',
    "ReQUESTA's evaluation on chapters, against a single prompt",
  );
  withModelFlags(withDocumentFlags(requesta)).action(async (files: string[], flags: EvaluationFlags) =>
    (await evaluations()).evaluateRequesta(files, flags),
  );

  withModelFlags(
    subcommand(evaluate, 'vista <file>', "VISTA's evaluation on MathVerse problems, against a single prompt"),
  )
    .option('--per-subtype <n>', 'problems of each subtype', wholeNumber(1, 1000), 3)
    .option('--only-with-image', 'sample only problems that have an original picture')
    .option('--show-images', 'show both arms the original picture, which otherwise only the judge sees')
    .action(async (file: string, flags) => (await evaluations()).evaluateVista(file, flags));

  withRunFlags(
    subcommand(evaluate, 'rater <file>', "measure the model rater against labelled questions, such as FairytaleQA's"),
  )
    .option('--judge <provider:name>', `${MODELS} (default: ITEMWRIGHT_MODEL, else local)`)
    .option('--sample <n>', 'questions to rate', wholeNumber(1, 2000), 50)
    .action(async (file: string, flags) => (await evaluations()).evaluateRater(file, flags));

  subcommand(evaluate, 'report <run>', 'report on what an evaluation has finished so far, at no model call')
    .option('--out <dir>', 'the folder for the report (default: out/RUN)', shortText(4096))
    .action(async (runId: string, flags: ReportFlags) => (await evaluations()).reportOn(runId, flags));

  subcommand(
    evaluate,
    'ratings <key> <sheet...>',
    "score raters' sheets against rating-key.csv, and against one another",
  )
    .option('--out <dir>', reportFolder, shortText(4096))
    .action(ratings);

  subcommand(
    evaluate,
    'agreement <file>',
    'agreement, kappa, precision, recall and F1 from the CSV columns system,human',
  )
    .option('--out <dir>', reportFolder, shortText(4096))
    .action(agreement);

  subcommand(evaluate, 'geometry3k <file>', "solve Geometry3K's logic forms, without their choices").action(geometry3k);
}

async function agreement(path: string, flags: ReportFlags): Promise<void> {
  const { readRecords } = await import('../../adapters/readers/records.js');
  const { agreementView } = await import('../../adapters/reports/agreement-views.js');
  const { columnAgreement } = await import('../../domain/evaluation/labels.js');
  const { readOne } = await import('../read-one.js');
  const { showLabelReport } = await import('../show-evaluation.js');
  const input = await readOne(path, TABLES);
  const report = columnAgreement(
    input.name,
    readRecords(input, ['system', 'human']).map(({ record }) => record),
  );
  await showLabelReport('agreement', report, agreementView(report), flags);
}

async function ratings(keyPath: string, sheetPaths: string[], flags: ReportFlags): Promise<void> {
  const { readRecords } = await import('../../adapters/readers/records.js');
  const { ratingsView } = await import('../../adapters/reports/agreement-views.js');
  const { KEY_COLUMNS, SHEET_COLUMNS } = await import('../../domain/evaluation/rating-sheet.js');
  const { ratingsReport } = await import('../../domain/evaluation/ratings.js');
  const { readOne } = await import('../read-one.js');
  const { showLabelReport } = await import('../show-evaluation.js');
  const key = await readOne(keyPath, TABLES);
  const sheets = await Promise.all([...new Set(sheetPaths)].map((path) => readOne(path, TABLES)));
  const report = ratingsReport(
    { name: key.name, rows: readRecords(key, KEY_COLUMNS) },
    sheets.map((sheet) => ({ name: sheet.name, rows: readRecords(sheet, SHEET_COLUMNS) })),
  );
  await showLabelReport('ratings', report, ratingsView(report), flags);
}

async function geometry3k(path: string, { json }: JsonFlag): Promise<void> {
  const { readRecords } = await import('../../adapters/readers/records.js');
  const { gradeGeometry3k, solveGeometry3k } = await import('../../adapters/geometry3k/evaluate.js');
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
  // A key that needed a repair of the annotations gives that as its reason.
  const rightAsAnnotated = results.filter(({ grade, reason }) => grade === 'right' && !reason).length;
  const summary = {
    problems: results.length,
    ...grades,
    rightAsAnnotated,
    medianMs: times[Math.floor(times.length / 2)],
  };
  if (json) return printJson({ results, summary });
  print(
    table(Object.entries(grades).map(([grade, problems]) => [grade, problems, percent(problems / results.length)])),
  );
  print(`${rightAsAnnotated} are right as annotated, and ${grades.right - rightAsAnnotated} more after repairs.`);
  print(`${results.length} problems, at a median of ${summary.medianMs} ms.`);
}
