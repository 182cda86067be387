import { z } from 'zod';
import { LEVELS } from '../domain/assembly/blueprint.js';
import { MOST_FORMS } from '../domain/learners/forms.js';
import { bankName, flag, pipeline, problemSchema, tagsSchema, text } from './common.js';
import { itemSchema } from './items.js';
import { givenTags } from './tags.js';

const MOST_ON_A_FORM = 500;
const MOST_SECTIONS = 100;

export const testName = bankName.describe("The test's name, which is its own across banks.");
export const testParams = z.object({ test: testName });

const itemId = text(300);
const amount = z.int().min(0).max(MOST_ON_A_FORM);
const target = z
  .union([z.enum(LEVELS), z.number().gt(0).lt(1)], 'Give easy, medium, hard, or a share of right answers such as 0.6')
  .optional()
  .describe('The difficulty to aim at: a level, or the share of right answers to expect.');

const wanted = <Tags extends z.ZodType>(tags: Tags) => ({
  tags: tags.optional(),
  type: z.union([text(100), z.array(text(100)).max(50)]).optional(),
  kind: pipeline.optional(),
});

/** A request's tags may be written loosely. A response's are tidy. */
function blueprintWith<Tags extends z.ZodType>(tags: Tags) {
  const section = z.strictObject({
    title: text(200).optional(),
    instructions: text(2000).optional(),
    ...wanted(tags),
    count: amount.min(1).optional().describe('Questions on each form.'),
    marks: z.number().positive().max(MOST_ON_A_FORM).optional().describe('Their total on each form.'),
    marksEach: z.number().positive().max(100).optional().describe("In place of the items' `marks` tags."),
    difficulty: target,
    anchors: amount.optional().describe('How many of its questions are the same on every form.'),
    space: z.int().min(0).max(30).optional().describe('Print: lines for working under each question.'),
  });
  return z.strictObject({
    title: text(200).optional(),
    instructions: text(4000).optional(),
    forms: z.int().min(1).max(MOST_FORMS).optional(),
    sections: z.array(section).min(1).max(MOST_SECTIONS),
    difficulty: target,
    anchors: z
      .union([amount, z.array(itemId).max(MOST_ON_A_FORM)])
      .optional()
      .describe('How many questions are the same on every form, or which.'),
    include: z.array(itemId).max(MOST_ON_A_FORM).optional().describe('Items that must be on some form.'),
    exclude: z.array(itemId).max(10_000).optional(),
    tolerance: z
      .number()
      .min(0.001)
      .max(1)
      .optional()
      .describe('Refuse calibrated forms whose information differs by more. Without it, 0.05 is aimed at.'),
    shuffleOptions: z.boolean().optional().describe('Deal the keys evenly over the letters.'),
    seed: z.int().min(0).optional().describe('Another seed gives another choice of questions.'),
  });
}

const includeDrafts = z.boolean().optional().describe('Also use the items that nobody has reviewed.');
const chosen = z.strictObject({
  id: itemId,
  version: z.int().optional().describe('The version that was seen. It is refused if there is a newer one.'),
  section: z.int().min(0).default(0),
});

export const newTestSchema = z
  .strictObject({
    name: testName,
    bank: bankName,
    blueprint: blueprintWith(givenTags),
    includeDrafts,
    forms: z
      .array(z.array(chosen).min(1).max(MOST_ON_A_FORM))
      .min(1)
      .max(MOST_FORMS)
      .optional()
      .describe("A person's own choice and order of questions, in place of the solver's."),
    fill: z.boolean().optional().describe('Start runs that make what the bank lacks. It needs the role `admin`.'),
    runs: z.array(text(300)).max(1000).optional().describe('Also use the drafts of these runs, as after a fill.'),
    seconds: z.number().positive().max(300).default(30).describe("The solver's time limit."),
    dryRun: z.boolean().optional().describe('Store no test.'),
    withItems: z.boolean().optional().describe('Give each question its item.'),
  })
  .meta({ id: 'NewTest' });
export type NewTest = z.input<typeof newTestSchema>;
export type TestRequest = z.output<typeof newTestSchema>;

const questionSchema = z
  .object({
    id: z.string(),
    version: z.int(),
    options: z.array(z.string()).describe('Their ids, in the order shown.'),
    section: z.int().describe("Its place among the blueprint's sections, from 0."),
    marks: z.number(),
    anchor: z.boolean().describe('It is on every form.'),
    item: itemSchema.optional().describe('With `withItems`: that version, with its options in this order.'),
  })
  .meta({ id: 'TestQuestion' });
export type TestQuestion = z.infer<typeof questionSchema>;

const heading = {
  test: z.string().describe('Its name.'),
  bank: z.string(),
  title: z.string(),
  createdAt: z.iso.datetime(),
};

export const testSchema = z
  .object({
    ...heading,
    blueprint: blueprintWith(tagsSchema),
    forms: z.array(
      z.object({
        form: z.string(),
        items: z.array(z.string()).describe('Their ids, in order.'),
        marks: z.number(),
        expectedShare: z.number().nullable().describe('Of right answers. Null when no difficulty is known.'),
        questions: z.array(questionSchema),
      }),
    ),
    informationSpread: z
      .number()
      .nullable()
      .describe('For calibrated forms: by what share the most informative exceeds the least, at worst from −2 to 2.'),
    warnings: z.array(z.string()).describe('Where the forms differ, and what has become of their items since.'),
  })
  .meta({ id: 'Test' });
export type Test = z.infer<typeof testSchema>;

export const testQuery = z.strictObject({ withItems: flag.optional() });

export const testListSchema = z
  .object({
    tests: z.array(z.object({ ...heading, forms: z.int(), questions: z.int().describe('On the first form.') })),
  })
  .meta({ id: 'TestList' });
export type TestList = z.infer<typeof testListSchema>;

const shortfalls = z.array(
  z.object({
    section: z.int().describe('From 1.'),
    lacks: z.number().describe('Over all forms.'),
    unit: z.enum(['questions', 'marks']),
    message: z.string(),
  }),
);

export const unmetSchema = problemSchema
  .extend({ shortfalls: shortfalls.optional().describe('Absent when it is the name that is taken.') })
  .meta({ id: 'UnmetBlueprint' });
export type UnmetBlueprint = z.infer<typeof unmetSchema>;

export const fillSchema = z
  .object({ shortfalls, runs: z.array(z.string()).describe('When they have ended, ask again with them as `runs`.') })
  .meta({ id: 'TestFill' });
export type TestFill = z.infer<typeof fillSchema>;

export const substitutesSchema = z
  .strictObject({
    bank: bankName,
    ...wanted(givenTags),
    includeDrafts,
    q: text(500).optional().describe('Words to search for.'),
    beside: z.array(itemId).max(MOST_ON_A_FORM).default([]).describe('The rest of the form. None may be given away.'),
    exclude: z.array(itemId).max(10_000).default([]),
    like: itemId.optional().describe('The item to be replaced. Those most like it come first.'),
    limit: z.int().min(1).max(100).default(20),
  })
  .meta({ id: 'SubstituteQuery' });
export type SubstituteQuery = z.input<typeof substitutesSchema>;

export const substituteListSchema = z
  .object({ total: z.int(), items: z.array(itemSchema) })
  .meta({ id: 'Substitutes' });
export type Substitutes = z.infer<typeof substituteListSchema>;
