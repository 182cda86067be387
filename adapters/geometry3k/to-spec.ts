import { CONSTANTS } from '../../domain/maths/expression/arithmetic.js';
import { parseTerm } from '../../domain/maths/expression/parse-term.js';
import { isPointName, pointsIn, subterms } from '../../domain/maths/expression/terms.js';
import type { FigureSpec } from '../../domain/maths/spec.js';
import { SHAPE_KINDS } from '../../domain/maths/topics/plane/language/vocabulary.js';
import { circleOrderFacts, incidenceFacts, sideFacts } from './layout-facts.js';
import type { Picture } from './picture.js';

export interface Stated {
  picture: Picture;
  /** What the text and the diagram's marks state. */
  facts: string[];
  ask: string;
}

export function declarations(texts: string[]): string[] {
  const names = texts
    .flatMap((text) => subterms(parseTerm(text)))
    .flatMap((term) => (term.kind === 'name' ? [term.name] : []));
  const letters = names.filter((name) => !isPointName(name) && !CONSTANTS.has(name) && !SHAPE_KINDS.includes(name));
  return [...new Set(letters)].map((letter) => `unknown(${letter})`);
}

/** A point that no fact names, and that lies on at most one line or circle, constrains nothing. */
function pointsThatMatter({ picture, facts, ask }: Stated): Set<string> {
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

export function toSpec(translation: Stated): FigureSpec {
  const { picture, facts, ask } = translation;
  const kept = pointsThatMatter(translation);
  const layout = [incidenceFacts, sideFacts, circleOrderFacts].flatMap((read) => read(picture, kept));
  return {
    objects: declarations([...facts, ask]),
    constraints: [...facts, ...layout].map((fact) => ({ fact, source: 'image' })),
    ask,
    sketch: Object.fromEntries([...picture.places].filter(([name]) => kept.has(name))),
  };
}
