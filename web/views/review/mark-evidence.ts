interface Piece {
  text: string;
  marked: boolean;
}

/** Quotes may come in any order, and overlap. Those that the passage does not hold are returned as `missing`. */
export function markEvidence(passage: string, quotes: string[]): { paragraphs: Piece[][]; missing: string[] } {
  const spans = quotes
    .filter((quote) => quote !== '' && passage.includes(quote))
    .map((quote) => ({ start: passage.indexOf(quote), end: passage.indexOf(quote) + quote.length }))
    .sort((a, b) => a.start - b.start);
  const paragraphs: Piece[][] = [[]];
  let done = 0;
  const take = (end: number, marked: boolean): void => {
    if (end <= done) return;
    for (const [index, text] of passage
      .slice(done, end)
      .split(/\r?\n\s*\n/)
      .entries()) {
      if (index > 0) paragraphs.push([]);
      if (text) paragraphs.at(-1)?.push({ text, marked });
    }
    done = end;
  };
  for (const { start, end } of spans) {
    take(start, false);
    take(end, true);
  }
  take(passage.length, false);
  return {
    paragraphs: paragraphs.filter((pieces) => pieces.length > 0),
    missing: quotes.filter((quote) => !passage.includes(quote)),
  };
}
