// What the viewer sees of a curve in space, and what a body hides.
import { steps } from '../../picture/geometry.js';
import type { Point } from '../../picture/vector.js';
import { type Body, type Curve, PITCH } from './bodies.js';
import { plus, type Vector } from './vector.js';

export interface View {
  project(point: Vector): Point;
  toViewer: Vector;
}

/** As textbooks draw a box: its front true to shape, and its depth at a slant and about half size. */
export const oblique = (across: number, up: number): View => ({
  project: ([x, y, z]) => [x + across * y, z + up * y],
  toViewer: [across, -1, up],
});
/** As they draw whatever is round: circles are level ellipses, and a sphere is a circle. */
export const FROM_ABOVE: View = {
  project: ([x, y, z]) => [x, z * Math.cos(PITCH) + y * Math.sin(PITCH)],
  toViewer: [0, -Math.cos(PITCH), Math.sin(PITCH)],
};

/** Bodies are drawn at most about 1 across. */
const REACH = 4;

function hides(body: Body, point: Vector, { toViewer }: View): boolean {
  let [near, far] = [0, REACH];
  for (let round = 0; round < 26; round++) {
    const [a, b] = [near + 0.45 * (far - near), near + 0.55 * (far - near)];
    const [first, second] = [body.depth(plus(point, toViewer, a)), body.depth(plus(point, toViewer, b))];
    if (Math.min(first, second) < -1e-5) return true;
    if (first <= second) far = b;
    else near = a;
  }
  return false;
}

/** The curve in stretches, each wholly seen or wholly hidden. */
export function stretchesOf(curve: Curve, bodies: Body[], view: View): { isHidden: boolean; points: Vector[] }[] {
  const isHidden = (share: number): boolean => bodies.some((body) => hides(body, curve.at(share), view));
  const shares = steps(0.01, 0.99, curve.isStraight ? 12 : 36);
  const states = shares.map(isHidden);
  const cuts = shares.slice(1).flatMap((end, index) => {
    if (states[index] === states[index + 1]) return [];
    let [from, to] = [shares[index] ?? 0, end];
    for (let round = 0; round < 7; round++) {
      const middle = (from + to) / 2;
      if (isHidden(middle) === states[index]) from = middle;
      else to = middle;
    }
    return [from];
  });
  return [0, ...cuts].map((from, index) => {
    const to = cuts[index] ?? 1;
    const count = curve.isStraight ? 2 : Math.ceil(120 * (to - from)) + 2;
    return { isHidden: states[0] === (index % 2 === 0), points: steps(from, to, count).map(curve.at) };
  });
}
