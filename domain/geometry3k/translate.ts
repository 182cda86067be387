// A problem's logic forms as facts of the figure language.
import { parseFigure } from '../figures/language/parse-figure.js';
import { parseTerm } from '../figures/language/parse-term.js';
import { printTerm } from '../figures/language/print-term.js';
import { InputError } from '../input-error.js';
import { type Context, Untranslatable } from './context.js';
import { CONVENTIONS } from './conventions.js';
import { type Form, form, parseForm, part, partsOfForm, printForm } from './logic-form.js';
import { readPicture, type Trust } from './picture.js';
import { quantity } from './quantities.js';
import { withDiagramNames } from './renaming.js';
import type { Problem } from './row.js';
import { POLYGONS } from './shapes.js';
import { DESCRIPTIONS, STATEMENTS, type Statement } from './statements.js';
import { declarations, type Stated } from './to-spec.js';

export interface Translation extends Stated {
  /** Those of the facts that come from the problem's words. */
  textFacts: string[];
  /** Forms that were left out, with why. */
  skipped: string[];
}

export function translate(problem: Problem, trust: Trust): Translation {
  const words =
    problem.dissolved_text_logic_forms.length > 0 ? problem.dissolved_text_logic_forms : problem.text_logic_forms;
  const diagram = problem.diagram_logic_forms.map((each) => parseForm(each));
  const text = withDiagramNames(
    words.map((each) => parseForm(each)),
    readPicture(problem, diagram, trust),
  );
  const allowsTangents = trust === 'drawn' && /appears? to be tangent/.test(problem.problem_text);
  const tangents = (allowsTangents ? problem.circle_instances : []).map((centre) =>
    parseForm(`Tangent(Line($), Circle(${centre}))`),
  );
  const all = [...text, ...diagram, ...tangents];
  const { aliases, forms } = takeAliases(all);
  const context: Context = { picture: readPicture(problem, all, trust), forms, aliases };
  const goal = forms.find(({ head }) => head === 'Find');
  if (!goal) throw new Untranslatable('No logic form asks for a number');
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
    ...(trust === 'drawn' ? read(CONVENTIONS, parts) : []),
  ];
  const textFacts = read(
    STATEMENTS,
    forms.filter((each) => text.includes(each)),
  );
  return { picture: context.picture, facts: [...new Set(facts)], textFacts, ask, skipped: [...skipped] };
}

function checked(text: string): string {
  const fact = printTerm(parseTerm(text));
  parseFigure({ objects: declarations([fact]), constraints: [{ fact }], ask: '0' });
  return fact;
}

/** The first form that equates a label (`Angle(1)`, `Square(2)`, a line's letter) with named points defines it. */
function takeAliases(all: Form[]): { aliases: Map<string, Form>; forms: Form[] } {
  const aliases = new Map<string, Form>();
  const unwrapped = (side: Form): Form => (['MeasureOf', 'LengthOf'].includes(side.head) ? part(side, 0) : side);
  const lineLetters = all
    .filter(({ head }) => head !== 'Equals' && head !== 'Find')
    .flatMap(({ args }) => args)
    .filter(({ head, args }) => head === 'Line' && args.length === 1)
    .map((line) => part(line, 0).head);
  const labelOf = (side: Form): Form | undefined => {
    if (lineLetters.includes(side.head)) return form('Line', side);
    if (side.head === 'Line')
      return lineLetters.includes(part(side, 0).head) && side.args.length === 1 ? side : undefined;
    return ['Angle', 'Arc', ...POLYGONS].includes(side.head) &&
      side.args.length === 1 &&
      /^\d+$/.test(part(side, 0).head)
      ? side
      : undefined;
  };
  const forms = all.filter((fact) => {
    const sides = fact.head === 'Equals' ? fact.args.map(unwrapped) : [];
    const label = sides.map(labelOf).find((each) => each !== undefined);
    const meaning = sides.find((side) => side.head === label?.head && side.args.length > 1);
    if (!label || !meaning || aliases.has(printForm(label))) return true;
    aliases.set(printForm(label), meaning);
    return false;
  });
  return { aliases, forms };
}
