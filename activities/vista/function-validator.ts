// VISTA's Function Validator.
import { mathAgent } from './math-agent.js';
import { validate } from './validator.js';

export const functionValidator = mathAgent(validate);
