// VISTA's Geometry Validator.
import { mathAgent } from './math-agent.js';
import { validate } from './validator.js';

const CHECKLIST = [
  'which angle or side each number belongs to, and the vertex of each angle',
  'radius against diameter, and arc measure against arc length',
  'a point on a segment against one on its extension',
  'right angles, equal sides and parallels that the original does not give',
];

export const geometryValidator = mathAgent((task) => validate(task, CHECKLIST));
