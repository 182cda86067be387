// Chooses one spot for each label so that no two collide and the total cost is low.

import {
  type Box,
  boxAround,
  centerOf,
  crosses,
  cutsBox,
  edgesOf,
  grown,
  overlap,
  type Path,
  sizeOf,
} from './geometry.js';
import type { TextRole } from './picture.js';
import { add } from './vector.js';

export interface Spot {
  text: string;
  fontPx: number;
  box: Box;
  cost: number;
  /** A leader or a dimension line, and its arrowheads. */
  guides?: { lines: Path[]; heads: Path[] };
}

export interface LabelRequest {
  style: TextRole;
  spots: Spot[];
  /** The cost of leaving it out. */
  worth: number;
}

const LABEL_SPACING_PX = 4;
const REPAIR_ROUNDS = 3;

/** A label that fits nowhere is left out. */
export function placeLabels(requests: LabelRequest[]): (Spot | undefined)[] {
  const options = requests.map(({ spots, worth }) =>
    spots.filter(({ cost }) => cost < worth).sort((a, b) => a.cost - b.cost),
  );
  const order = [...requests.keys()].sort((a, b) => (options[a]?.length ?? 0) - (options[b]?.length ?? 0));
  const costOf = (chosen: (Spot | undefined)[]): number =>
    requests.reduce((sum, { worth }, index) => sum + (chosen[index]?.cost ?? worth), 0);
  const settle = (chosen: (Spot | undefined)[], indices: number[]): (Spot | undefined)[] => {
    const next = chosen.map((spot, index) => (indices.includes(index) ? undefined : spot));
    for (const index of indices) {
      next[index] = options[index]?.find((spot) => !next.some((other) => other && collide(spot, other)));
    }
    return next;
  };

  let best = settle(
    requests.map(() => undefined),
    order,
  );
  // Each label in turn tries its better spots, and those in its way move on.
  for (let round = 0; round < REPAIR_ROUNDS; round++) {
    for (const index of order) {
      const tried = new Set<string>();
      for (const spot of options[index] ?? []) {
        if (spot.cost >= (best[index]?.cost ?? Infinity)) break;
        const ousted = order.filter((other) => other !== index && best[other] && collide(spot, best[other]));
        const attempt = `${ousted} ${Math.round(spot.box.left / 12)} ${Math.round(spot.box.top / 12)}`;
        if (ousted.length > 2 || tried.has(attempt)) continue;
        tried.add(attempt);
        const next = settle(best.with(index, spot), ousted);
        if (costOf(next) < costOf(best)) best = next;
      }
    }
  }
  return best;
}

function collide(a: Spot, b: Spot): boolean {
  // Side by side, two labels need more room, or they read as one.
  if (overlap(boxAround(centerOf(a.box), add(sizeOf(a.box), [22, 2 * LABEL_SPACING_PX])), b.box)) return true;
  if (!a.guides && !b.guides) return false;
  const [ours = [], theirs = []] = [a, b].map(({ guides }) =>
    guides ? [...guides.lines, ...guides.heads].flatMap(edgesOf) : [],
  );
  return (
    ours.some((edge) => cutsBox(edge, grown(b.box, LABEL_SPACING_PX))) ||
    theirs.some((edge) => cutsBox(edge, grown(a.box, LABEL_SPACING_PX))) ||
    ours.some((edge) => theirs.some((other) => crosses(edge, other)))
  );
}
