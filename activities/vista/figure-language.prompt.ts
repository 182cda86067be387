// The language of specs as a model is taught it, from the topics' own records.
import { z } from 'zod';
import type { FigureSpec, Lesson, Word } from '../../domain/maths/index.js';
import { paragraphs } from '../prompt.js';

const PREAMBLE = `A spec has \`objects\` (things), \`constraints\` (facts) and \`ask\` (one expression), in the words of ONE topic below.
Expressions: + - * / ^, pi, e, sqrt, cbrt, nthroot(v, n), abs, exp, ln, log(v, base), sind cosd tand (degrees), sin cos tan (radians).
In a usage, capitals stand for an argument, and … repeats the one before.`;

const HEADINGS: Record<Word['role'], string> = { object: 'Objects', measure: 'Measures', fact: 'Facts', ask: 'Asks' };

function lesson({ id, buildsOn, words, rules = [] }: Lesson): string {
  const lists = Object.entries(HEADINGS).flatMap(([role, heading]) => {
    const taught = words
      .filter((word) => word.role === role)
      .map(({ usage, teach }) => (teach ? `${usage} [${teach}]` : usage));
    return taught.length > 0 ? `${heading}: ${taught.join('; ')}` : [];
  });
  return [`TOPIC ${id}${buildsOn ? `, which may use the words of ${buildsOn} too` : ''}`, ...lists, ...rules].join(
    '\n',
  );
}

export const language = (lessons: Lesson[]): string => paragraphs(PREAMBLE, ...lessons.map(lesson));

/** `reply` puts a spec into the shape of the prompt's own reply. */
export function examples(lessons: Lesson[], reply: (spec: FigureSpec) => object): string {
  const shown = lessons.flatMap((one) => one.examples);
  return `EXAMPLES, less some fields that a reply must have\n${shown.map(({ problem, spec }) => `${problem}\n${JSON.stringify(reply(spec))}`).join('\n')}`;
}

export const OWN_NUMBERS =
  'Write each number as it is given, and leave all arithmetic to the solver: 1 - 20/100, never 0.8.';

export const HOW_SHOWN =
  '`unit` is the unit of length (cm, even for an area) for a shape, and else that of the answer. Set `decimals` or `significant` only if the words say how to round.';

export const SHOWN_AS = {
  unit: z.string().nullable(),
  decimals: z.number().int().min(0).max(10).nullable(),
  significant: z.number().int().min(1).max(10).nullable(),
};

export function shownAs({ unit, decimals, significant }: z.infer<z.ZodObject<typeof SHOWN_AS>>): Partial<FigureSpec> {
  return { ...(unit && { unit }), ...(significant === null ? decimals !== null && { decimals } : { significant }) };
}

export const BRIEF_FIGURE_LANGUAGE = `Objects: polygon(A, B, C), segment(A, B), circle(O), unknown(x), curve(f, a*x + b).
Facts: length(A, B) = 5, angle(A, B, C) = 40, radius(circle(O)) = 3, on(P, segment(A, B)), on(P, circle(O)), \
parallel(segment(A, B), segment(C, D)), midpoint(M, segment(A, B)), shape(rectangle, polygon(A, B, C, D)), through(f, 1, 4).`;
