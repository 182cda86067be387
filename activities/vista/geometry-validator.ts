// VISTA's Geometry Validator.
import { mathAgent } from './math-agent.js';
import { validate } from './validator.js';

export const geometryValidator = mathAgent(validate);
