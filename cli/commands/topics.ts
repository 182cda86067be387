import { writeFile } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import type { ModelFiles } from '../../adapters/item-models.js';
import type { ItemModelCalls } from '../../client/item-models.js';
import { InputError } from '../../domain/input-error.js';
import type { ItemModelQuery, ItemModelSample } from '../../schemas/item-models.js';
import { EXIT } from '../exit-status.js';
import { type JsonFlag, type ServerFlag, seedNumber, subcommand, wholeNumber, withServerFlag } from '../flags.js';
import { showCheck, showModels, showSample } from '../show-item-models.js';
import { print, printJson, tell } from '../terminal.js';

interface Flags extends JsonFlag, ServerFlag, ItemModelQuery {
  check?: string[];
  add?: string[];
  remove?: string;
  source?: boolean;
  item?: string;
  problem?: string;
  samples: number;
  seed: number;
  draws: number;
  figures?: string;
}

const MOST_ON_A_SHEET = 100;
const repeated =
  <T>(read: (text: string) => T) =>
  (text: string, earlier: T[] = []): T[] => [...earlier, ...text.split(',').map((part) => read(part.trim()))];
const action = (flags: string, help: string): Option =>
  new Option(flags, help).conflicts(
    ['check', 'add', 'remove', 'source', 'item', 'problem'].filter((name) => !flags.includes(`--${name}`)),
  );

export function addTopics(program: Command): void {
  withServerFlag(
    subcommand(program, 'topics [id...]', 'list the maths item models, preview some, or check and keep your own'),
  )
    .option('--topic <name>', 'such as circles, or a strand such as geometry', repeated(String))
    .option('--standard <code>', 'such as 8.G.B.7, or its beginning', repeated(String))
    .option('--grade <n>', 'from 1 to 12', repeated(wholeNumber(1, 12)))
    .addOption(new Option('--difficulty <level>', 'as its author rates it').choices(['easy', 'medium', 'hard']))
    .addOption(action('--source', 'print the file of the model that is named, to start your own from'))
    .addOption(action('--item <id>', 'print a maths item of yours as an item model'))
    .addOption(action('--problem <text>', 'print a problem that code can read as an item model'))
    .addOption(action('--check <path...>', 'try item model files or folders, and list their faults'))
    .addOption(action('--add <path...>', 'keep item model files, so that the filters find them'))
    .addOption(action('--remove <id>', 'remove one of your own'))
    .option('--samples <n>', 'sample items for each model that is named or checked', wholeNumber(0, 20), 1)
    .option('--seed <n>', 'fixes the samples', seedNumber, 0)
    .option('--draws <n>', 'how many a check tries', wholeNumber(20, 2000), 200)
    .option('--figures <file.png>', "draw the samples' figures on one sheet")
    .action(topics);
}

async function topics(ids: string[], flags: Flags): Promise<void> {
  if (flags.check) return check([...ids, ...flags.check], flags);
  const { withClient } = await import('../with-client.js');
  await withClient(flags, async ({ itemModels }) => {
    const { item, problem } = flags;
    if (item !== undefined || problem !== undefined) {
      const drafted = await itemModels.draft(item === undefined ? { problem: problem ?? '' } : { item });
      return flags.json ? printJson(drafted) : print(drafted.source.trimEnd());
    }
    if (flags.add) return add(itemModels, [...ids, ...flags.add], flags);
    if (flags.remove === undefined)
      return ids.length > 0 || flags.source ? preview(itemModels, ids, flags) : list(itemModels, flags);
    await itemModels.delete(flags.remove);
    return flags.json ? printJson({ removed: flags.remove }) : print(`Removed ${flags.remove}.`);
  });
}

async function list(itemModels: ItemModelCalls, { topic, standard, grade, difficulty, json }: Flags): Promise<void> {
  const { models, errors } = await itemModels.list({ topic, standard, grade, difficulty });
  for (const error of errors) tell(`itemwright: ${error}`);
  if (json) printJson({ models });
  else
    print(models.length > 0 ? showModels(models) : 'No item model matches. Leave out a filter to see what there is.');
}

async function preview(itemModels: ItemModelCalls, ids: string[], flags: Flags): Promise<void> {
  const { source, samples, seed, json } = flags;
  if (source && ids.length !== 1) throw new InputError('--source needs the id of one item model.');
  const models = await Promise.all(ids.map((id) => itemModels.get(id, { samples: source ? 0 : samples, seed })));
  if (json) printJson({ models });
  else
    for (const model of models)
      print(source ? model.source.trimEnd() : [model.id, ...model.samples.map(showSample)].join('\n'));
  await drawFigures(models, flags);
}

async function filesAt(paths: string[]): Promise<ModelFiles> {
  return (await import('../../adapters/item-models.js')).readModelFiles(paths);
}

async function check(paths: string[], flags: Flags): Promise<void> {
  const { checkedModel } = await import('../../operations/item-models.js');
  const { files, errors } = await filesAt(paths);
  const models = [];
  for (const { name, model } of files) {
    const checked = await checkedModel(model, flags, flags.draws);
    models.push({ file: name, ...checked });
    if (!flags.json) print(showCheck(name, checked));
  }
  for (const error of errors) tell(`itemwright: ${error}`);
  if (flags.json) printJson({ models, errors });
  await drawFigures(models, flags);
  if (errors.length > 0 || models.some(({ faults }) => faults.some(({ isBlocking }) => isBlocking)))
    process.exitCode = EXIT.badInput;
}

async function add(itemModels: ItemModelCalls, paths: string[], { json }: Flags): Promise<void> {
  const { files, errors } = await filesAt(paths);
  if (errors.length > 0) throw new InputError(errors.join(' '));
  const models = [];
  for (const { source, model } of files) {
    models.push(await itemModels.set(model.id, source));
    if (!json) print(`Kept ${model.id}.`);
  }
  if (json) printJson({ models });
}

async function drawFigures(models: { id: string; samples: ItemModelSample[] }[], { figures }: Flags): Promise<void> {
  if (!figures) return;
  const cells = models.flatMap(({ id, samples }) =>
    samples.flatMap(({ figure }) => (figure ? { svg: figure.svg, caption: id } : [])),
  );
  if (cells.length === 0) return tell('No sample has a figure.');
  if (cells.length > MOST_ON_A_SHEET)
    throw new InputError(`There are ${cells.length} figures, and a sheet holds ${MOST_ON_A_SHEET}.`);
  const { contactSheet } = await import('../../adapters/pictures/contact-sheet.js');
  await writeFile(figures, await contactSheet(cells)).catch(({ code }) => {
    throw new InputError(`Cannot write ${figures} (${code}).`);
  });
}
