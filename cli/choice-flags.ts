// How items are to be made: the flags that `generate` and `schedule set` share.
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { NewRun } from '../client/index.js';
import type { Tags } from '../domain/items/item.js';
import { parseTags, tagTexts } from '../domain/items/tags.js';
import { QUESTION_TYPES } from '../domain/reading/question-types/index.js';
import { FIGURE_CHOICES } from '../domain/runs/run.js';
import { MOST_ITEMS_PER_SOURCE, MOST_VARIANTS } from '../domain/runs/size.js';
import { camelCase, seedNumber, shortText, wholeNumber } from './flags.js';

type CommonChoices = Pick<
  NewRun,
  'model' | 'agentModels' | 'optionCount' | 'revisions' | 'concurrency' | 'seed' | 'tags' | 'vendorBatch'
>;
type ReadingChoices = Pick<NewRun, 'pages' | 'audience' | 'objectives' | 'language' | 'closedBook'>;
type MathChoices = Pick<NewRun, 'variants' | 'freeForm' | 'visualizer' | 'figure' | 'reword' | 'spelling'>;

/** The flags that differ in name from their fields. */
export const FIELD_OF_FLAG: Record<string, string> = {
  objective: 'objectives',
  'agent-model': 'agentModels',
  options: 'optionCount',
  tag: 'tags',
};

export interface ChoiceFlags extends CommonChoices, ReadingChoices, MathChoices {
  objective?: string[];
  agentModel?: Record<string, string>;
  options?: number;
  tag?: Tags;
}

function agentModel(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, agent, model] = text.match(/^([\w-]+)=(.+)$/) ?? [];
  if (!agent || !model) throw new InvalidArgumentError('Write it as AGENT=PROVIDER:NAME.');
  return { ...earlier, [camelCase(agent)]: model };
}

function objective(text: string, earlier: string[] = []): string[] {
  return [...earlier, shortText(500)(text)];
}

/** Gathers a repeated `--tag KEY=VALUE`. */
export function tagFlag(text: string, earlier: Tags = {}): Tags {
  try {
    return parseTags([...tagTexts(earlier), text]);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

export function withCommonChoices(command: Command): Command {
  return command
    .option(
      '--model <provider:name>',
      'anthropic:, openai:, compatible: or local: (default: ITEMWRIGHT_MODEL, else local)',
    )
    .option('--agent-model <agent=model>', 'a model for one agent; repeatable', agentModel)
    .option('--options <n>', 'options a question (default: 4)', wholeNumber(3, 5))
    .option(
      '--revisions <n>',
      'times that work may go back to its author (default: 2; small models 1)',
      wholeNumber(0, 10),
    )
    .option('--concurrency <n>', 'items in the making at one time (default: 12; more for a batch)', wholeNumber(1, 200))
    .option('--tag <key=value>', 'a tag for every item; repeatable', tagFlag)
    .option('--vendor-batch', "use the vendor's batch API: half the price, within a day")
    .option('--seed <n>', 'fixes shuffles, figures and variants (default: 0)', seedNumber);
}

export function commonChoices(flags: ChoiceFlags): CommonChoices {
  const {
    model,
    agentModel: agentModels,
    options: optionCount,
    revisions,
    concurrency,
    seed,
    tag: tags,
    vendorBatch,
  } = flags;
  return { model, agentModels, optionCount, revisions, concurrency, seed, tags, vendorBatch };
}

export function withReadingChoices(command: Command): Command {
  for (const { id, defaultCount } of QUESTION_TYPES)
    command.option(
      `--${id} <n>`,
      `${id} questions a file (default: ${defaultCount})`,
      wholeNumber(0, MOST_ITEMS_PER_SOURCE),
    );
  return command
    .option('--audience <text>', 'who will answer, such as "first-year nursing students"', shortText(500))
    .option('--objective <text>', 'a learning objective; repeatable', objective)
    .option('--language <name>', "the questions' language (default: the document's)", shortText(40))
    .option(
      '--closed-book',
      'have a model try each question without the passage (the default, unless the model is small)',
    )
    .option('--no-closed-book', 'skip that check');
}

export function readingChoices({
  pages,
  audience,
  objective: objectives,
  language,
  closedBook,
}: ChoiceFlags): ReadingChoices {
  return { pages, audience, objectives, language, closedBook };
}

/** The counts of the question types whose flags were given. */
export function givenCounts(flags: ChoiceFlags): Record<string, number> {
  const byName = flags as Record<string, number>;
  return Object.fromEntries(
    QUESTION_TYPES.flatMap(({ id }) => (camelCase(id) in byName ? [[id, byName[camelCase(id)] as number]] : [])),
  );
}

export function withMathChoices(command: Command): Command {
  return command
    .option('--reword', "a model writes a new stem in place of the author's")
    .addOption(
      new Option('--spelling <of>', "of the words that we write (default: the author's)").choices(['us', 'uk']),
    )
    .option('--free-form', 'no options; the key is a typed value')
    .option(
      '--variants <n>',
      'further items with new numbers for each problem, at no model call',
      wholeNumber(0, MOST_VARIANTS),
    )
    .addOption(
      new Option(
        '--figure <when>',
        'whether an item has a figure (default: auto, where it helps and hides the key)',
      ).choices(FIGURE_CHOICES),
    )
    .addOption(
      new Option('--visualizer <who>', 'who draws (default: a capable model, else built-in)').choices([
        'model',
        'built-in',
      ]),
    );
}

export function mathChoices({ variants, freeForm, visualizer, figure, reword, spelling }: ChoiceFlags): MathChoices {
  return { variants, freeForm, visualizer, figure, reword, spelling };
}
