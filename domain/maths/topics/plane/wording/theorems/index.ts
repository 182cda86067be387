import type { Theorem } from '../chain/rule.js';
import { angles } from './angles.js';
import { areas } from './areas.js';
import { centers } from './centers.js';
import { circleAngles } from './circle-angles.js';
import { circleLines } from './circle-lines.js';
import { circleMeasures } from './circle-measures.js';
import { coordinates } from './coordinates.js';
import { givens } from './givens.js';
import { parallels } from './parallels.js';
import { perimeters } from './perimeters.js';
import { polygons } from './polygons.js';
import { proportions } from './proportions.js';
import { rightTriangles } from './right-triangles.js';
import { segments } from './segments.js';
import { similarity } from './similarity.js';
import { triangles } from './triangles.js';
import { trigonometry } from './trigonometry.js';

/** Among equally short chains, the one from the theorems listed first is shown. */
export const THEOREMS: Theorem[] = [
  givens,
  polygons,
  circleLines,
  circleAngles,
  segments,
  angles,
  parallels,
  triangles,
  rightTriangles,
  proportions,
  centers,
  similarity,
  circleMeasures,
  areas,
  perimeters,
  coordinates,
  trigonometry,
];
