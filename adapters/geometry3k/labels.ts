// Numbers and letters that stand for an angle, a shape or a line.
import { type Form, form, part, partsOfForm, printForm } from './logic-form.js';
import { POLYGONS } from './shapes.js';

const MOST_NUMBERED_ANGLES = 16;

const numberedAngles = (forms: Form[]): string[] =>
  forms
    .flatMap(partsOfForm)
    .flatMap(({ head, args: [label, another] }) =>
      head === 'Angle' && label && !another && /^\d+$/.test(label.head) ? [label.head] : [],
    );

/** Where the text speaks of ∠1 and the diagram has only an angle marked 1, its small numbers are names, not degrees. */
export function withAngleNumbers(diagram: Form[], text: Form[]): Form[] {
  const isMarked = (fact: Form): boolean =>
    fact.head === 'Equals' &&
    part(part(fact, 0), 0).head === 'Angle' &&
    part(part(fact, 0), 0).args.length === 3 &&
    /^\d+$/.test(part(fact, 1).head) &&
    Number(part(fact, 1).head) <= MOST_NUMBERED_ANGLES;
  const lost = numberedAngles(text).filter((label) => !numberedAngles(diagram).includes(label));
  if (!diagram.some((fact) => isMarked(fact) && lost.includes(part(fact, 1).head))) return diagram;
  return diagram.map((fact) => (isMarked(fact) ? form('Equals', part(fact, 0), form('Angle', part(fact, 1))) : fact));
}

/** The first form that equates a label (`Angle(1)`, `Square(2)`, a line's letter) with named points defines it. */
export function takeAliases(all: Form[]): { aliases: Map<string, Form>; forms: Form[] } {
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
