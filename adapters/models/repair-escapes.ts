// LaTeX written with one backslash is often valid JSON: "\frac" parses to a form feed and "rac".
// Nobody means a form feed, a backspace or a lone carriage return, but "\n" and "\t" need judgement:
// "\nu = 3" is a new line of Python far more often than it is Greek.

/** No line of code or prose starts with what is left of these once the escape is taken off. */
const SURE_COMMAND =
  /^(?:times|theta|tfrac|tilde|therefore|triangle[a-z]*|text[a-z]*(?=\{)|nabla|notin|nparallel|ncong|nsim|n[lg]eq|nsubseteq)(?![a-zA-Z])/;
const DOUBTFUL_COMMAND = /^(?:tanh?|tau|top?|neq?|neg|not|nu|ni|nmid)(?![a-zA-Z])/;
/** The start of a Python statement: an assignment, an attribute, an index or a call. */
const STATEMENT = /^[a-z]+(?:\w*(?:, ?[a-z_]\w*)* ?[-+*/]?=|\w*\.[a-z_]|\w*[[(]|_)/i;
const VALID_ESCAPE = /^(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/;
/** How much of a string, on each side of a backslash, is read to judge it. */
const CONTEXT_CHARACTERS = 120;

/** Rewrites the strings of a JSON text so that LaTeX keeps its backslashes and raw line breaks are escaped. */
export function repairEscapes(json: string): string {
  return json.replace(/"((?:[^"\\]|\\.)*)"/gs, (_whole, content: string) => `"${repairString(content)}"`);
}

function repairString(content: string): string {
  let lineStart = 0;
  return content.replace(/\\.|\p{Cc}/gsu, (match, index: number) => {
    const before = content.slice(Math.max(lineStart, index - CONTEXT_CHARACTERS), index);
    const after = content.slice(index + 1, index + CONTEXT_CHARACTERS);
    const repaired = match.startsWith('\\') ? repairEscape(match, before, after) : escapeCharacter(match);
    if (repaired === '\\n') lineStart = index + match.length;
    return repaired;
  });
}

function repairEscape(sequence: string, lineBefore: string, after: string): string {
  if (sequence === "\\'") return "'";
  if (VALID_ESCAPE.test(after) && !isLatex(lineBefore, after)) return sequence;
  return `\\\\${escapeCharacter(sequence.slice(1))}`;
}

function escapeCharacter(character: string): string {
  return JSON.stringify(character).slice(1, -1);
}

/** `after` starts at the letter that follows the backslash. */
function isLatex(lineBefore: string, after: string): boolean {
  if (/^[bfr][a-zA-Z]/.test(after) || SURE_COMMAND.test(after)) return true;
  if (!DOUBTFUL_COMMAND.test(after)) return false;
  if (insideMaths(lineBefore, after)) return true;
  const atLineStart = /^(?:\\t|\s)*$/.test(lineBefore);
  // A tab indents a line; in the middle of one it is all but unknown.
  if (after.startsWith('t')) return !atLineStart || /^tan ?(?:\\|\d|[A-Zθ])/.test(after);
  if (atLineStart || STATEMENT.test(after)) return false;
  return after.startsWith('neq') || (/^ne \S/.test(after) && /[\w)}] $/.test(lineBefore));
}

function insideMaths(lineBefore: string, after: string): boolean {
  const dollars = lineBefore.match(/\$+/g)?.length ?? 0;
  // A dollar sign before a digit opens a price; it cannot close a formula.
  if (dollars % 2 === 1) return /^[^$]*\$(?!\d)/.test(after);
  return lineBefore.lastIndexOf('\\(') > lineBefore.lastIndexOf('\\)');
}
