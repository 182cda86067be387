// A problem's logic forms as a figure spec.
import { CONSTANTS } from '../figures/language/arithmetic.js';
import { parseFigure } from '../figures/language/parse-figure.js';
import { parseTerm } from '../figures/language/parse-term.js';
import { printTerm } from '../figures/language/print-term.js';
import { isPointName, pointsIn, subterms } from '../figures/language/terms.js';
import { SHAPE_KINDS } from '../figures/language/vocabulary.js';
import type { FigureSpec } from '../figures/spec.js';
import { InputError } from '../input-error.js';
import { type Context, Untranslatable } from './context.js';
import { circleOrderFacts, incidenceFacts, sideFacts } from './layout-facts.js';
import { type Form, form, parseForm, part, partsOfForm, printForm } from './logic-form.js';
import { type Picture, readPicture } from './picture.js';
import { quantity } from './quantities.js';
import type { Problem } from './row.js';
import { POLYGONS } from './shapes.js';
import { DESCRIPTIONS, STATEMENTS } from './statements.js';

export interface Translation {
  picture: Picture;
  /** What the text and the diagram's marks state. */
  facts: string[];
  ask: string;
  /** Forms that were left out, with why. Leaving a fact out can cost an answer, but cannot make one wrong. */
  skipped: string[];
}

/** How much of the picture's order is imposed. A picture that is not to scale can have some of it wrong. */
export type Order = 'sides' | 'lines' | 'none';

export function translate(problem: Problem): Translation {
  const text =
    problem.dissolved_text_logic_forms.length > 0 ? problem.dissolved_text_logic_forms : problem.text_logic_forms;
  const all = [...text, ...problem.diagram_logic_forms].map((each) => parseForm(each));
  const { aliases, forms } = takeAliases(all);
  const context: Context = { picture: readPicture(problem, all), forms, aliases };
  const goal = forms.find(({ head }) => head === 'Find');
  if (!goal) throw new Untranslatable('No logic form asks for a number');
  const ask = printTerm(parseTerm(quantity(part(goal, 0), context)));
  const skipped: string[] = [];
  const read =
    (rules: typeof STATEMENTS) =>
    (each: Form): string[] => {
      try {
        return (rules.get(each.head)?.(part(each, 0), part(each, 1), context, each) ?? []).map(checked);
      } catch (error) {
        if (!(error instanceof Untranslatable || error instanceof InputError)) throw error;
        skipped.push(error.message);
        return [];
      }
    };
  const facts = [...forms.flatMap(read(STATEMENTS)), ...all.flatMap(partsOfForm).flatMap(read(DESCRIPTIONS))];
  return { picture: context.picture, facts: [...new Set(facts)], ask, skipped };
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

function declarations(texts: string[]): string[] {
  const names = texts
    .flatMap((text) => subterms(parseTerm(text)))
    .flatMap((term) => (term.kind === 'name' ? [term.name] : []));
  const letters = names.filter((name) => !isPointName(name) && !CONSTANTS.has(name) && !SHAPE_KINDS.includes(name));
  return [...new Set(letters)].map((letter) => `unknown(${letter})`);
}

/** A point that no fact names, and that lies on at most one line or circle, constrains nothing. */
function pointsThatMatter({ picture, facts, ask }: Translation): Set<string> {
  const named = new Set([...facts, ask].flatMap((text) => pointsIn(parseTerm(text))));
  const kept = new Set([...named, ...picture.lines.flat(), ...[...picture.circles].flat(2)]);
  for (let before = 0; before !== kept.size; ) {
    before = kept.size;
    const keptOf = (points: string[]): string[] => points.filter((name) => kept.has(name));
    const carriers = [...picture.lines.filter((line) => keptOf(line).length > 1), ...picture.circles.values()];
    for (const name of kept) {
      const isCentre = keptOf(picture.circles.get(name) ?? []).length > 0;
      if (!named.has(name) && !isCentre && carriers.filter((points) => points.includes(name)).length < 2)
        kept.delete(name);
    }
  }
  return kept;
}

export function toSpec(translation: Translation, order: Order): FigureSpec {
  const { picture, facts, ask } = translation;
  const kept = pointsThatMatter(translation);
  const layout = [
    ...incidenceFacts(picture, kept, order !== 'none'),
    ...(order === 'sides' ? sideFacts(picture, kept) : []),
    ...(order === 'none' ? [] : circleOrderFacts(picture, kept)),
  ];
  return {
    objects: declarations([...facts, ask]),
    constraints: [...facts, ...layout].map((fact) => ({ fact, source: 'image' })),
    ask,
    sketch: Object.fromEntries([...picture.places].filter(([name]) => kept.has(name))),
  };
}
