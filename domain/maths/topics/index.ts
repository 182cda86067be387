import type { Topic } from '../topic.js';
import { algebra } from './algebra/topic.js';
import { bearings } from './bearings/topic.js';
import { complex } from './complex/topic.js';
import { compositeAreas } from './composite-areas/topic.js';
import { graphs } from './graphs/topic.js';
import { number } from './number/topic.js';
import { plane } from './plane/topic.js';
import { polygons } from './polygons/topic.js';
import { probability } from './probability/topic.js';
import { solids } from './solids/topic.js';
import { statistics } from './statistics/topic.js';
import { transformations } from './transformations/topic.js';

/** The first that reads a problem, or claims a spec, has it. `plane` takes what is left. */
export const TOPICS: Topic[] = [
  solids,
  statistics,
  probability,
  complex,
  algebra,
  number,
  transformations,
  bearings,
  polygons,
  compositeAreas,
  graphs,
  plane,
];
