// A ladder, a shadow or a sighting: a right triangle that stands on the ground. The facts' quotes tell which it is.
import { isCall, pointsIn, subterms } from '../../../expression/terms.js';
import { cornersOf, type Path, steps } from '../../../picture/geometry.js';
import type { ToPixel } from '../../../picture/marks.js';
import {
  add,
  angleDegrees,
  distance,
  lerp,
  type Point,
  perpendicular,
  scale,
  subtract,
  unit,
} from '../../../picture/vector.js';
import type { SolvedFigure } from '../types.js';
import { polygonsOf } from './content/heights.js';
import type { Drawable, Story } from './content/types.js';

const UPRIGHT =
  /\b(wall|building|house|tower|cliff|lighthouse|tree|flagpole|pole|lamppost|post|mast|statue|monument)\b/i;
const STORY = /\b(ladder|shadow|angle of elevation|ramp|kite|ground)\b/i;
const ALONG_THE_GROUND =
  /\b(from the (wall|building|base|foot|bottom)|shadow|away|horizontal|elevation|with the (level )?(ground|floor))\b/i;
const UP_FROM_IT = /\b(up the|high|tall|height|rises|above the ground|with the wall)\b/i;
const BROAD = ['wall', 'building', 'house', 'tower', 'cliff'];

export function withStory(solved: SolvedFigure): Drawable {
  const { figure, points } = solved;
  const quotes = figure.spec.constraints.map(({ quote = '' }) => quote);
  const told = quotes.join('. ');
  const [names = []] = polygonsOf(figure);
  if (!STORY.test(told) || names.length !== 3 || Object.keys(points).length > 3) return solved;
  const at = (name: string): Point => points[name] ?? [0, 0];
  const legsAt = (corner: string): string[] => names.filter((name) => name !== corner);
  const foot = names.find((name) => {
    const [a = '', b = ''] = legsAt(name);
    return Math.abs(angleDegrees(at(a), at(name), at(b)) - 90) < 0.1;
  });
  if (!foot) return solved;

  // A leg's length, or the angle at its far end, is quoted in words that say which way the leg runs.
  const levelness = (end: string): number =>
    figure.facts.reduce((sum, fact, index) => {
      const isOfLeg = subterms(fact).some((term) =>
        isCall(term, 'angle')
          ? pointsIn(term)[1] === end
          : isCall(term, 'length') && [end, foot].every((name) => pointsIn(term).includes(name)),
      );
      const quote = quotes[index] ?? '';
      return isOfLeg ? sum + Number(ALONG_THE_GROUND.test(quote)) - Number(UP_FROM_IT.test(quote)) : sum;
    }, 0);
  const sketched = (end: string): number =>
    -Math.abs((figure.spec.sketch?.[end]?.[1] ?? 0) - (figure.spec.sketch?.[foot]?.[1] ?? 0));
  const [a = '', b = ''] = legsAt(foot);
  const lead = sketched(a) - sketched(b) || levelness(a) - levelness(b);
  if (lead === 0) return solved;
  const [far, top] = lead > 0 ? [a, b] : [b, a];
  const hasLadder = /\bladder\b/i.test(told);
  const story: Story = {
    upright: UPRIGHT.exec(told)?.[1]?.toLowerCase() ?? (hasLadder ? 'wall' : ''),
    hasLadder,
    far: [-distance(at(far), at(foot)), 0],
    foot: [0, 0],
    top: [0, distance(at(top), at(foot))],
  };
  return { ...solved, story, points: { [far]: story.far, [foot]: story.foot, [top]: story.top } };
}

const SLAB_PX = 10;
const OVERHANG_PX = 36;
const RUNG_PX = 26;

/** The ground and a wall as slabs, and a ladder's second rail and rungs. In pixels. */
export function sceneryOf({ upright, hasLadder, ...story }: Story, toPixel: ToPixel): { slabs: Path[]; lines: Path[] } {
  const [far, foot, top] = [toPixel(story.far), toPixel(story.foot), toPixel(story.top)];
  const [x, y] = foot;
  const ground = { left: far[0] - OVERHANG_PX, right: x + OVERHANG_PX, bottom: y - SLAB_PX, top: y };
  const wall = { left: x, right: x + SLAB_PX, bottom: y, top: top[1] + (hasLadder ? OVERHANG_PX : 0) };
  const across = scale(perpendicular(unit(subtract(top, far))), SLAB_PX);
  const rungs = steps(0, 1, Math.ceil(distance(far, top) / RUNG_PX) + 2)
    .slice(1, -1)
    .map((fraction) => [lerp(far, top, fraction), add(lerp(far, top, fraction), across)]);
  return {
    slabs: [ground, ...(BROAD.includes(upright) ? [wall] : [])].map(cornersOf),
    lines: hasLadder ? [[add(far, across), add(top, across)], ...rungs] : [],
  };
}
