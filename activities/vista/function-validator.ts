// VISTA's Function Validator.
import { mathAgent } from './math-agent.js';
import { validate } from './validator.js';

const CHECKLIST = [
  'the family of the curve, and the sign of each coefficient',
  'the order of coordinates, and x-intercepts against y-intercepts',
  'limits on the domain, and whether each end is open or closed',
  'a value of the function against the place where it is taken',
];

export const functionValidator = mathAgent((task) => validate(task, CHECKLIST));
