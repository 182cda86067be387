// The marks that plain text may hold: TeX, `code`, fenced code and <u>underlining</u>. Anything else is text.

export interface Formula {
  latex: string;
  display: boolean;
}

export interface Code {
  code: string;
  /** Lines of their own, with their indents. */
  block: boolean;
}

export interface Underlined {
  underlined: Piece[];
}

export type Piece = string | Formula | Code | Underlined;

interface Literal {
  start: number;
  end: number;
  piece: Formula | Code;
}

const FENCED = /^(?<fence>`{3,20})[\w+#-]{0,20} *\r?\n(?<lines>.{1,20000}?)\r?\n\k<fence> *$/;
const CODE = /(?<!`)(?<ticks>`{1,20})(?!`)(?<code>[^\n]{1,500}?)(?<!`)\k<ticks>(?!`)/;
const BRACKETED = /\\\((?<inline>.{1,2000}?)\\\)|\\\[(?<display>.{1,2000}?)\\\]|\$\$(?<doubled>[^$]{1,2000})\$\$/;
// A single dollar sign opens maths only when no space follows it, and closes it only after no space and before no
// digit. So "$5 and $8" are prices.
const DOLLARS = /(?<![\\$])\$(?!\s)(?<single>[^$\n]{1,2000})(?<![\s\\])\$(?![\d$])/;
const LITERAL = new RegExp([FENCED, CODE, BRACKETED, DOLLARS].map(({ source }) => source).join('|'), 'gms');
const UNDERLINED = /<u>(?:(?!<\/?u>).){1,5000}<\/u>/g;

/** As in "$8 or 5$". */
const PRICE_AND_WORDS = /^\d[\d.,]* \p{L}{2,} [^\\^_=]*$/u;
/** No formula stops at an operator or an opening bracket, as what lies between `$a.$b`, `f($a,$b)` or `$A$1` does. */
const UNFINISHED = /^[^\\]*[\w\])}"'] ?(?:[-+*/.,;:=<>&|%([{"]|\]\[)+$/;

/** Quotation marks as older texts type them: `this' and `that'. */
const OLD_QUOTES = /^[^']*\S'[,.;]? (?:.* )?$/;

function literalOf(text: string, { 0: whole, index, groups = {} }: RegExpExecArray): Formula | Code | undefined {
  const { lines, code, inline, display, doubled, single } = groups;
  if (lines !== undefined) return { code: lines, block: true };
  if (code !== undefined)
    return OLD_QUOTES.test(code) ? undefined : { code: code.replace(/^ (.+) $/, '$1'), block: false };
  const latex = (inline ?? display ?? doubled ?? single ?? '').replace(/\s+/g, ' ').trim();
  const opensName = /[\p{L}_{(]/u.test(text.charAt(index + whole.length));
  const isText = single !== undefined && (PRICE_AND_WORDS.test(single) || (opensName && isBetweenNames(single)));
  return !latex || isText ? undefined : { latex, display: display !== undefined || doubled !== undefined };
}

function isBetweenNames(text: string): boolean {
  return text.length < 200 && (UNFINISHED.test(text) || /^\{\w+\}$|^[a-z_]\w{2,}$/i.test(text));
}

/** The formulas and the code of a text, in which no other mark and no end of a sentence counts. */
export function findLiterals(text: string): Literal[] {
  const found: Literal[] = [];
  const pattern = new RegExp(LITERAL);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const piece = literalOf(text, match);
    if (piece) found.push({ start: match.index, end: pattern.lastIndex, piece });
    else if (match.groups?.single !== undefined) pattern.lastIndex--;
  }
  return found;
}

/** The text at the same length, with `filler` in place of each character of its formulas and code. */
export function maskLiterals(text: string, filler: string): string {
  let masked = '';
  for (const { start, end } of findLiterals(text))
    masked += text.slice(masked.length, start) + filler.repeat(end - start);
  return masked + text.slice(masked.length);
}

/** Words, formulas, code and underlined stretches in turn. */
export function splitMarks(text: string): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const { 0: whole, index } of text.includes('<u>') ? maskLiterals(text, 'x').matchAll(UNDERLINED) : []) {
    const inside = text.slice(index + '<u>'.length, index + whole.length - '</u>'.length);
    pieces.push(...splitLiterals(text.slice(end, index)), { underlined: splitLiterals(inside) });
    end = index + whole.length;
  }
  return [...pieces, ...splitLiterals(text.slice(end))];
}

function splitLiterals(text: string): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  for (const { start, end, piece } of findLiterals(text)) {
    pieces.push(text.slice(from, start), piece);
    from = end;
  }
  return [...pieces, text.slice(from)].filter((piece) => piece !== '');
}

/** Code between more backticks than it holds in a row. */
export function markCode({ code, block }: Code): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  const ticks = '`'.repeat(Math.max(longest + 1, block ? 3 : 1));
  const gap = block ? '\n' : longest > 0 ? ' ' : '';
  return ticks + gap + code + gap + ticks;
}
