// Maths notation on its way in (LaTeX and Unicode to plain) and out (a term to what a student reads).
export { displayTerm } from './display-term.js';
export { plainNotation } from './plain-notation.js';
