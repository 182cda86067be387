import { centroid, cross, directionDegrees, dot, type Point, subtract } from '../../../../picture/vector.js';

/** Mirrored in the y-axis first, if at all, then turned. */
export interface Turn {
  mirrored: boolean;
  degrees: number;
}

export function mirror([x, y]: Point, mirrored: boolean): Point {
  return [mirrored ? -x : x, y];
}

/** The turn that best lays each first point on its second (Procrustes), and the misfit left at the best scale, 0 to 1. */
export function bestFit(pairs: [Point, Point][]): Turn & { misfit: number } {
  const [fromCentre, toCentre] = [centroid(pairs.map(([from]) => from)), centroid(pairs.map(([, to]) => to))];
  const attempt = (mirrored: boolean): Turn & { misfit: number } => {
    let [alike, turned, fromSpread, toSpread] = [0, 0, 0, 0];
    for (const pair of pairs) {
      const [from, to] = [mirror(subtract(pair[0], fromCentre), mirrored), subtract(pair[1], toCentre)];
      alike += dot(from, to);
      turned += cross(from, to);
      fromSpread += dot(from, from);
      toSpread += dot(to, to);
    }
    return {
      mirrored,
      degrees: directionDegrees([alike, turned]),
      misfit: 1 - (alike ** 2 + turned ** 2) / (fromSpread * toSpread || 1),
    };
  };
  const [plain, mirrored] = [attempt(false), attempt(true)];
  return mirrored.misfit < plain.misfit - 1e-9 ? mirrored : plain;
}
