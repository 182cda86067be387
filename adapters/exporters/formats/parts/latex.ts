export interface Formula {
  latex: string;
  display: boolean;
}

// A single dollar sign opens maths only when no space follows it, and closes it only after no space and before no
// digit. So "$5 and $8" are prices.
const FORMULA =
  /\\\((.{1,2000}?)\\\)|\\\[(.{1,2000}?)\\\]|\$\$([^$]{1,2000})\$\$|(?<![\\$])\$(?!\s)([^$\n]{1,2000})(?<![\s\\])\$(?![\d$])/gs;

/** As in "$8 or 5$". */
const PRICE_AND_WORDS = /^\d[\d.,]* \p{L}{2,} [^\\^_=]*$/u;

/** Words and LaTeX formulas in turn. */
export function splitFormulas(text: string): (string | Formula)[] {
  const pieces: (string | Formula)[] = [];
  let end = 0;
  for (const { 0: whole, 1: inline, 2: bracketed, 3: doubled, 4: single, index } of text.matchAll(FORMULA)) {
    const latex = (inline ?? bracketed ?? doubled ?? single ?? '').replace(/\s+/g, ' ').trim();
    if (!latex || (single !== undefined && PRICE_AND_WORDS.test(single))) continue;
    pieces.push(text.slice(end, index), { latex, display: inline === undefined && single === undefined });
    end = index + whole.length;
  }
  return [...pieces, text.slice(end)].filter((piece) => piece !== '');
}

/** The delimiters that both Canvas and Moodle typeset. Neither takes single dollar signs. */
export function delimited({ latex, display }: Formula): string {
  return display ? `$$${latex}$$` : `\\(${latex}\\)`;
}

/** Paragraphs of pieces. A formula may span lines, so formulas are found first. */
export function splitParagraphs(text: string): (string | Formula)[][] {
  const paragraphs: (string | Formula)[][] = [[]];
  for (const piece of splitFormulas(text.replace(/\r\n?/g, '\n').trim())) {
    const [first = '', ...others] = typeof piece === 'string' ? piece.split(/\n\s*\n/) : [piece];
    paragraphs.at(-1)?.push(first);
    for (const other of others) paragraphs.push([other]);
  }
  return paragraphs.filter((pieces) => pieces.length > 0);
}
