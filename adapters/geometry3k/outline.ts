import { cyclic } from '../../domain/maths/expression/terms.js';
import { turnDegrees } from '../../domain/maths/picture/vector.js';
import { lineThrough, type Picture, placeOf, raysFrom } from './picture.js';

/** The corners of the one closed shape that is drawn, leaving out loose strokes; undefined where there is no such shape. */
export function outline(picture: Picture): string[] | undefined {
  const links = new Map(
    [...picture.places.keys()].map((name) => [
      name,
      raysFrom(picture, name).filter((other) => picture.places.has(other)),
    ]),
  );
  for (let loose = findLoose(links); loose !== undefined; loose = findLoose(links)) links.delete(loose);
  const [start] = [...links.keys()].sort((one, other) => placeOf(picture, one)[0] - placeOf(picture, other)[0]);
  if (start === undefined || !isConnected(links, start)) return undefined;
  const walk: string[] = [];
  let [here, behind] = [start, [placeOf(picture, start)[0] - 1, placeOf(picture, start)[1]] as [number, number]];
  do {
    if (walk.includes(here)) return undefined;
    walk.push(here);
    const vertex = placeOf(picture, here);
    // Always taking the first turn counter-clockwise from the way back keeps to the outside.
    const turn = (name: string): number => (turnDegrees(behind, vertex, placeOf(picture, name)) + 360) % 360 || 360;
    const onward = (links.get(here) ?? [])
      .filter((name) => links.has(name))
      .sort((one, other) => turn(one) - turn(other));
    [here, behind] = [cyclic(onward, 0), vertex];
  } while (here !== start);
  const corners = walk.filter(
    (name, index) => !lineThrough(picture, cyclic(walk, index - 1), name, cyclic(walk, index + 1)),
  );
  // Strokes that meet inside may bound a notch or a hole, and the forms do not say.
  const hasInnerCorner = [...links].some(([name, others]) => !walk.includes(name) && others.length === 2);
  return corners.length >= 3 && !hasInnerCorner ? corners : undefined;
}

function findLoose(links: Map<string, string[]>): string | undefined {
  return [...links].find(([, others]) => others.filter((name) => links.has(name)).length < 2)?.[0];
}

function isConnected(links: Map<string, string[]>, start: string): boolean {
  const reached = new Set([start]);
  for (const name of reached) for (const other of links.get(name) ?? []) if (links.has(other)) reached.add(other);
  return reached.size === links.size;
}
