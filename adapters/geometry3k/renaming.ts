// The text and the diagram were annotated apart, and sometimes call one point or circle by two names.
import { isPointName, sidesOf } from '../../domain/maths/expression/terms.js';
import { type Form, form, part, partsOfForm } from './logic-form.js';
import { lineThrough, type Picture, pointNames, type Trust } from './picture.js';
import { POLYGONS } from './shapes.js';

const MOST_RENAMED = 3;

export function segmentsIn(whole: Form): [string, string][] {
  if (/^[A-Z]{2}$/.test(whole.head)) return [[whole.head.charAt(0), whole.head.charAt(1)]];
  const sides = sidesOf(pointNames(whole) ?? []);
  if (POLYGONS.includes(whole.head)) return sides.length > 2 ? sides : [];
  return whole.head === 'Line' || whole.head === 'Angle' ? sides.slice(0, -1) : [];
}

/**
 * A point that the diagram lacks takes the name of the one unnamed point that has all of its segments. When the drawing
 * is trusted, so does a point that lacks two of its segments there.
 */
function missingPoints(text: Form[], picture: Picture, trust: Trust): Map<string, string> {
  const segments = text.flatMap(partsOfForm).flatMap(segmentsIn);
  const named = new Set(segments.flat());
  const absent = [...named].filter((name) => !picture.places.has(name) && !lineThrough(picture, name));
  const undrawn = segments.filter((ends) => !lineThrough(picture, ...ends));
  const isAstray = (name: string): boolean => new Set(undrawn.filter((ends) => ends.includes(name)).flat()).size > 2;
  const missing = absent.length > 0 || trust === 'annotated' ? absent : [...named].filter(isAstray);
  const spare = [...picture.places.keys()].filter((name) => !named.has(name));
  if (missing.length > MOST_RENAMED || spare.length > 12) return new Map();
  let options = [new Map<string, string>()];
  for (const name of missing) {
    options = options.flatMap((option) =>
      spare
        .filter((other) => ![...option.values()].includes(other))
        .map((other) => new Map([...option, [name, other]])),
    );
  }
  const fits = (option: Map<string, string>): boolean =>
    segments
      .filter((ends) => ends.some((end) => option.has(end)))
      .every((ends) => lineThrough(picture, ...ends.map((end) => option.get(end) ?? end)));
  const [only, another] = options.filter(fits);
  return only && !another ? only : new Map();
}

export function withDiagramNames(text: Form[], picture: Picture, trust: Trust): Form[] {
  const names = missingPoints(text, picture, trust);
  const [only, another] = picture.circles.keys();
  const textCentres = new Set(
    text.flatMap(partsOfForm).flatMap((each) => (each.head === 'Circle' ? [part(each, 0).head] : [])),
  );
  const rename = (whole: Form): Form => {
    if (whole.head === 'Circle' && only && !another && textCentres.size === 1) return form('Circle', form(only));
    if (whole.args.length > 0) return form(whole.head, ...whole.args.map(rename));
    const letters = isPointName(whole.head)
      ? [whole.head]
      : /^[A-Z]{2}$/.test(whole.head)
        ? [...whole.head]
        : undefined;
    return letters ? form(letters.map((name) => names.get(name) ?? name).join('')) : whole;
  };
  return text.map(rename);
}
