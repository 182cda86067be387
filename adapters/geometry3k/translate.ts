// A problem's logic forms as facts of the figure language.

import { InputError } from '../../domain/input-error.js';
import { parseTerm } from '../../domain/maths/expression/parse-term.js';
import { printTerm } from '../../domain/maths/expression/print-term.js';
import { parseFigure } from '../../domain/maths/topics/plane/language/parse-figure.js';
import { type Context, Untranslatable } from './context.js';
import { CONVENTIONS, touchingLines } from './conventions.js';
import { takeAliases, withAngleNumbers } from './labels.js';
import { type Form, parseForm, part, partsOfForm } from './logic-form.js';
import { readPicture, type Trust } from './picture.js';
import { quantity } from './quantities.js';
import { withDiagramNames } from './renaming.js';
import type { Problem } from './row.js';
import { DESCRIPTIONS, STATEMENTS, type Statement } from './statements.js';
import { declarations, type Stated } from './to-spec.js';

export interface Translation extends Stated {
  /** Those of the facts that come from the problem's words. */
  textFacts: string[];
  /** Forms that were left out, with why. */
  skipped: string[];
}

function askedLength(forms: string[]): string | undefined {
  const ends = /Find\(LengthOf\(Line\(([A-Z]),([A-Z])\)\)\)/.exec(forms.join().replaceAll(' ', ''));
  return ends?.slice(1).sort().join();
}

export function translate(problem: Problem, trust: Trust): Translation {
  const words =
    problem.dissolved_text_logic_forms.length > 0 ? problem.dissolved_text_logic_forms : problem.text_logic_forms;
  const [asked, resolved] = [problem.text_logic_forms, words].map(askedLength);
  if (asked && resolved && asked !== resolved)
    throw new Untranslatable('The two sets of forms ask for different lengths');
  const worded = words.map((each) => parseForm(each));
  const diagram = withAngleNumbers(
    problem.diagram_logic_forms.map((each) => parseForm(each)),
    worded,
  );
  const text = withDiagramNames(worded, readPicture(problem, diagram, trust), trust);
  const allowsTangents = trust === 'drawn' && /appears? (?:to be )?tangent/.test(problem.problem_text);
  const tangents = (allowsTangents ? problem.circle_instances : []).map((centre) =>
    parseForm(`Tangent(Line($), Circle(${centre}))`),
  );
  const all = [...text, ...diagram, ...tangents];
  const { aliases, forms } = takeAliases(all);
  const context: Context = { picture: readPicture(problem, all, trust), trust, forms, marks: diagram, aliases };
  const goal = forms.find(({ head }) => head === 'Find');
  if (!goal) throw new Untranslatable('No logic form asks for a number');
  if (/\b(?:which|what|an?) (?:polynomial|expression)\b|in terms of (?!\\?pi)/i.test(problem.problem_text))
    throw new Untranslatable('The problem asks for an expression, not a number');
  const ask = printTerm(parseTerm(quantity(part(goal, 0), context)));

  const skipped = new Set<string>();
  const read = (rules: Map<string, Statement>, some: Form[]): string[] =>
    some.flatMap((each) => {
      try {
        return (rules.get(each.head)?.(part(each, 0), part(each, 1), context, each) ?? []).map(checked);
      } catch (error) {
        if (!(error instanceof Untranslatable || error instanceof InputError)) throw error;
        skipped.add(error.message);
        return [];
      }
    });
  const parts = all.flatMap(partsOfForm);
  const facts = [
    ...read(STATEMENTS, forms),
    ...read(DESCRIPTIONS, parts),
    ...(trust === 'drawn' ? [...read(CONVENTIONS, parts), ...touchingLines(context)] : []),
  ];
  if (read(STATEMENTS, diagram).some((fact) => isPrinted(ask, fact)))
    throw new Untranslatable(`The diagram's forms print ${ask}, which is asked for, so a label is misplaced`);
  const textFacts = read(
    STATEMENTS,
    forms.filter((each) => text.includes(each)),
  );
  return { picture: context.picture, facts: [...new Set(facts)], textFacts, ask, skipped: [...skipped] };
}

export function translateIfAble(problem: Problem, trust: Trust): Translation | undefined {
  try {
    return translate(problem, trust);
  } catch (error) {
    if (error instanceof Untranslatable || error instanceof InputError) return undefined;
    throw error;
  }
}

/** Whether the fact sets the asked length or angle, read from either end, to a plain number. */
function isPrinted(ask: string, fact: string): boolean {
  const [, name, points = ''] = /^(angle|length)\(([^()]*)\) = [\d.]+$/.exec(fact) ?? [];
  return [points, points.split(', ').reverse().join(', ')].some((order) => ask === `${name}(${order})`);
}

function checked(text: string): string {
  const fact = printTerm(parseTerm(text));
  parseFigure({ objects: declarations([fact]), constraints: [{ fact }], ask: '0' });
  return fact;
}
