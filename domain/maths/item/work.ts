// What a maths item's agents hand to one another. Each part keeps the warnings that belong to it.
import { z } from 'zod';
import { EDITABLE_PARTS, type ItemContent } from '../../items/item.js';
import { type Failure, FIGURE_CHOICES } from '../../runs/run.js';
import type { Problem } from '../problem.js';
import { type Solving, solveSpec } from '../solving.js';
import { type FigureSpec, figureSpecSchema } from '../spec.js';
import type { Worked } from '../worked.js';

const author = z.enum(['model', 'built-in']);
const warnings = z.array(z.object({ rule: z.string(), message: z.string() }));
const parts = z.array(z.enum(EDITABLE_PARTS));

const problemSchema = z.object({
  commission: z
    .object({
      subject: z.string(),
      passage: z.string().optional(),
      number: z.number(),
      of: z.number(),
      seed: z.number(),
    })
    .optional(),
  text: z.string().optional(),
  spec: figureSpecSchema.optional(),
  givenAnswer: z.string().optional(),
  image: z
    .object({ file: z.string(), mediaType: z.enum(['image/png', 'image/jpeg', 'image/gif', 'image/webp']) })
    .optional(),
});

/** Nothing that a topic works out is stored, so a topic may change its insides freely. */
const statementSchema = z.object({
  by: z.enum(['author', 'grammar', 'model', 'variant']),
  spec: figureSpecSchema,
  seed: z.number(),
  result: z.union([
    z.object({ outcome: z.literal('determined'), key: z.string() }),
    z.object({ outcome: z.enum(['ambiguous', 'underdetermined', 'contradictory', 'unsupported']), reason: z.string() }),
  ]),
  warnings,
});
export type Statement = z.infer<typeof statementSchema>;

export const mathWorkSchema = z.object({
  problem: problemSchema,
  variantOf: z.string().optional(),
  /** Why work came back. The agent that it came back to clears it. */
  feedback: z.array(z.string()),
  setback: z
    .custom<Failure>((value) => z.object({ kind: z.string(), reason: z.string() }).safeParse(value).success)
    .optional(),
  /** A reviewer's words, the agent that has them now, and the item that they were said of. */
  request: z
    .object({
      to: z.enum(['calculator', 'visualizer', 'question', 'summarizer']),
      text: z.string(),
      stem: z.string().optional(),
      hadFigure: z.boolean().optional(),
    })
    .optional(),
  /** In place of the run's settings, for an item that is being revised. */
  choices: z
    .object({
      freeForm: z.boolean().optional(),
      optionCount: z.number().optional(),
      figure: z.enum(FIGURE_CHOICES).optional(),
      spelling: z.enum(['us', 'uk']).optional(),
    })
    .optional(),
  itemModel: z.string().optional(),
  /** The item as people have edited it, the parts that they wrote, and those that the request leaves alone. */
  edited: z
    .object({
      content: z.custom<ItemContent>(
        (value) => z.object({ stem: z.string(), options: z.array(z.unknown()) }).safeParse(value).success,
      ),
      parts,
      kept: parts,
    })
    .optional(),
  statement: statementSchema.optional(),
  /** The topics that the problem seemed to need were not enough. */
  taughtAll: z.boolean().optional(),
  /** Words that two statements, made apart, found to be the problem of `statement`. */
  crossChecked: z.string().optional(),
  /** For a problem outside the language: the model's own account, which nothing verifies. */
  modelOnly: z.object({ type: z.string(), description: z.string(), answer: z.string(), reason: z.string() }).optional(),
  /** `file` and `svg` are ids in the store. `code` is a script for the sandbox, where there is one. */
  drawing: z
    .object({
      by: author,
      code: z.string().optional(),
      file: z.string().optional(),
      svg: z.string().optional(),
      alt: z.string().optional(),
      fellBack: z.boolean().optional(),
      warnings,
    })
    .optional(),
  question: z
    .object({
      by: z.enum([...author.options, 'author', 'person']),
      stem: z.string(),
      options: z.array(z.object({ id: z.string(), text: z.string(), feedback: z.string() })),
      crossChecked: z.boolean().optional(),
      /** Nothing has held these words to the spec. */
      isUnread: z.boolean().optional(),
      keyId: z.string().optional(),
      warnings,
    })
    .optional(),
  solution: z.object({ by: author, text: z.string(), warnings }).optional(),
});
export type MathWork = Omit<z.infer<typeof mathWorkSchema>, 'problem'> & { problem: Problem };

/** Each of an item's agents needs its solved problem, and a run has a few dozen items in the making. */
const MOST_REMEMBERED = 256;
const remembered = new Map<string, Solving>();

export function solvingOf({ spec, seed }: Pick<Statement, 'spec' | 'seed'>): Solving {
  const key = JSON.stringify([figureSpecSchema.parse(spec), seed]);
  const solving = remembered.get(key) ?? solveSpec(spec, seed);
  remembered.delete(key);
  remembered.set(key, solving);
  const [oldest = ''] = remembered.keys();
  if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
  return solving;
}

export function statementOf(by: Statement['by'], stated: FigureSpec, seed: number): Statement {
  // The order of a spec's fields seeds its options, so it is the same before and after it is stored.
  const spec = figureSpecSchema.parse(stated);
  const solving = solvingOf({ spec, seed });
  const result =
    solving.outcome === 'determined'
      ? { outcome: solving.outcome, key: solving.worked.text }
      : { outcome: solving.outcome, reason: solving.reason };
  return { by, spec, seed, result, warnings: [] };
}

/** The solved problem. Undefined on the model-only path, and for a statement that fixes no key. */
export function workedOf({ statement, modelOnly }: MathWork): Worked | undefined {
  const solving = !modelOnly && statement?.result.outcome === 'determined' ? solvingOf(statement) : undefined;
  return solving?.outcome === 'determined' ? solving.worked : undefined;
}
