// The places, with a north line wherever a bearing is measured from.

import { withUnit } from '../../answers/format.js';
import { argumentsOf, isCall, nameOf } from '../../expression/terms.js';
import { arrow, type Corner, fitToPage, line, rightAngleMark } from '../../picture/marks.js';
import type { Picture } from '../../picture/picture.js';
import { Sketch } from '../../picture/sketch.js';
import { add, centroid, type Point } from '../../picture/vector.js';
import { capitalized, listed } from '../../text/prose.js';
import type { Solved } from '../../topic.js';
import { threeFigures } from './chart.js';
import type { BearingsModel } from './solve.js';

const NORTH_PX = 115;

export function pictureOf({ model: { chart }, parsed: { ask, spec } }: Solved<BearingsModel>): Picture {
  const { toPixel } = fitToPage([...chart.places.values()], chart.places.size > 2 ? [440, 360] : [300, 260]);
  const at = (name: string): Point => toPixel(chart.places.get(name) ?? [0, 0]);
  const middle = centroid(chart.names.map(at));
  const sketch = new Sketch();
  const [start = '', end = ''] = argumentsOf(ask).map(nameOf);
  const origins = new Set([
    ...chart.legs.map(({ from }) => from),
    ...(isCall(ask, 'bearing', 'compassBearing') ? [start] : []),
  ]);
  const isSquare = chart.legs.length > 1 && chart.legs.every(({ bearing = 1 }) => bearing % 90 === 0);
  // A line that runs due north would hide the arrow.
  for (const { from, to, bearing } of chart.legs) {
    if (bearing === 0 && origins.delete(from)) origins.add(to);
  }
  if (isSquare) {
    const vertex = chart.names.find((name) => chart.legs.every(({ from, to }) => from === name || to === name)) ?? '';
    const [a = '', b = ''] = chart.names.filter((name) => name !== vertex);
    sketch.add(rightAngleMark([at(a), at(vertex), at(b)]));
  }
  for (const name of origins) {
    const tip = add(at(name), [0, NORTH_PX]);
    sketch.add(arrow('axis', at(name), tip)).labelPoint('N', tip, { awayFrom: at(name), role: 'value' });
  }
  const told: string[] = [];
  for (const [index, { from, to, bearing, compass, distance }] of chart.legs.entries()) {
    sketch.add(line('outline', at(from), at(to)));
    const corner: Corner = [add(at(from), [0, compass?.[0] === 'S' ? -NORTH_PX : NORTH_PX]), at(from), at(to)];
    const text = compass ? `${compass[1]}°` : threeFigures(`${bearing}°`);
    const earlier = chart.legs.slice(0, index).filter((leg) => leg.from === from).length;
    if (compass?.[0] === 'S') sketch.add(line('construction', corner[0], corner[1]));
    if (bearing && !isSquare) sketch.labelAngle(text, corner, { clockwise: !compass, radiusPx: 34 + 48 * earlier });
    if (distance)
      sketch.labelSide(withUnit(String(distance), spec.unit), [at(from), at(to)], {
        awayFrom: chart.places.size > 2 ? middle : add(middle, [0, 50]),
      });
    const length = distance ? `, is labeled ${withUnit(String(distance), spec.unit)},` : '';
    const angle = compass
      ? `${text} from ${compass[0] === 'N' ? 'north' : 'south'} toward ${compass[2] === 'E' ? 'east' : 'west'}`
      : `${text} clockwise from north`;
    told.push(`a line runs from ${from} to ${to}${length}${bearing === undefined ? '' : ` and is ${angle}`}`);
  }
  const isDrawn = chart.legs.some(({ from, to }) => [from, to].every((name) => name === start || name === end));
  if (!isDrawn && !isCall(ask, 'angle')) {
    sketch.add(line('construction', at(start), at(end)));
    told.push(`a dashed line joins ${start} and ${end}`);
  }
  for (const name of chart.names)
    sketch.add({ kind: 'dot', at: at(name) }).labelPoint(name, at(name), { awayFrom: middle });
  return sketch.picture(
    `The points ${listed(chart.names)}, with north marked at ${listed([...origins])}. ${told.map((each) => `${capitalized(each)}.`).join(' ')}`,
  );
}
