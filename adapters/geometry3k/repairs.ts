// The same problem with one slip of its annotation undone.
import { type Form, form, parseForm, part, partsOfForm, printForm } from './logic-form.js';
import { lineThrough, type Picture, pointNames, rayThrough, readPicture, strokeEnds } from './picture.js';
import { segmentsIn } from './renaming.js';
import type { Problem } from './row.js';

const MOST_MISNAMED = 2;
const MOST_CANDIDATES = 26;

const mentions = (whole: Form, point: string): boolean => partsOfForm(whole).some(({ head }) => head === point);

/** A point put where a mark or a label is, and taken for part of the figure, can spoil all the lines near it. */
export function withoutPoint(problem: Problem, point: string): Problem {
  const others = (forms: string[]): string[] => forms.filter((each) => !mentions(parseForm(each), point));
  return {
    ...problem,
    text_logic_forms: others(problem.text_logic_forms),
    dissolved_text_logic_forms: others(problem.dissolved_text_logic_forms),
    diagram_logic_forms: others(problem.diagram_logic_forms),
    line_instances: problem.line_instances.filter((stroke) => !strokeEnds(stroke).includes(point)),
    circle_instances: problem.circle_instances.filter((centre) => centre !== point),
    point_positions: { ...problem.point_positions, [point]: null },
  };
}

/** Where the diagram's forms name points that are nowhere in it, one problem for each way of reading them as drawn points. */
export function withMisnamedPointsPlaced(problem: Problem): Problem[] {
  const diagram = problem.diagram_logic_forms.map((each) => parseForm(each));
  const picture = readPicture(problem, diagram, 'drawn');
  const known = new Set([...picture.places.keys(), ...picture.lines.flat(), ...[...picture.circles].flat(2)]);
  const misnamed = [...new Set(diagram.flatMap(partsOfForm).flatMap(segmentsIn).flat())].filter(
    (name) => !known.has(name),
  );
  if (misnamed.length === 0 || misnamed.length > MOST_MISNAMED || picture.places.size > MOST_CANDIDATES) return [];
  let options = [diagram];
  for (const name of misnamed) {
    options = options.flatMap((forms) =>
      [...picture.places.keys()].map((point) => forms.map((each) => renamed(each, name, point))),
    );
  }
  const isChanged = diagram.map((each) => misnamed.some((name) => mentions(each, name)));
  const taken = diagram.filter((_, index) => !isChanged[index]).map((fact) => labelledAngle(fact, picture));
  const fits = (fact: Form): boolean => {
    const angle = labelledAngle(fact, picture);
    return partsOfForm(fact).every((each) => isDrawn(each, picture)) && !(angle && taken.includes(angle));
  };
  return options
    .filter((forms) => forms.every((fact, index) => !isChanged[index] || fits(fact)))
    .map((forms) => ({ ...problem, diagram_logic_forms: forms.map(printForm) }));
}

function renamed(whole: Form, from: string, to: string): Form {
  return form(whole.head === from ? to : whole.head, ...whole.args.map((each) => renamed(each, from, to)));
}

/** False for a line or an angle that the picture lacks. */
function isDrawn(whole: Form, picture: Picture): boolean {
  if (!['Line', 'Angle'].includes(whole.head) || whole.args.length < 2) return true;
  const points = pointNames(whole);
  if (!points || (points.length === 3 && lineThrough(picture, ...points))) return false;
  return segmentsIn(whole).every((ends) => lineThrough(picture, ...ends));
}

/** The angle that a form gives a label, spelt the same whichever points name its arms. */
function labelledAngle(fact: Form, picture: Picture): string | undefined {
  const angle = part(part(fact, 0), 0);
  const [from, vertex, to] = (fact.head === 'Equals' && angle.head === 'Angle' && pointNames(angle)) || [];
  if (!from || !vertex || !to) return undefined;
  return [vertex, ...[from, to].map((end) => rayThrough(picture, vertex, end)).sort()].join(' ');
}
