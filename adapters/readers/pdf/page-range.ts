import { InputError } from '../../../domain/input-error.js';

/** The pages that a range such as `3-10,12` or `40-` names, in order. */
export function parsePageRange(name: string, range: string, pageCount: number): number[] {
  const pages = new Set<number>();
  for (const part of range.split(',')) {
    const [, from, dash, to] = /^(\d*)(-?)(\d*)$/.exec(part.trim().replace(/\s*[-–]\s*/, '-')) ?? [];
    const first = Number(from || 1);
    const last = dash ? Number(to || Math.max(first, pageCount)) : first;
    if (!(from || to) || first < 1 || last < first) {
      throw new InputError(`${name}: "${range}" is not a page range. Write it like 3-10,12, counting from 1.`);
    }
    if (last > pageCount) {
      throw new InputError(
        `${name}: there is no page ${last}; the file ends at page ${pageCount}. Choose other pages.`,
      );
    }
    for (let page = first; page <= last; page++) pages.add(page);
  }
  return [...pages].sort((a, b) => a - b);
}

/** "page 4" or "pages 2-5, 9". */
export function describePages(pages: number[]): string {
  const set = new Set(pages);
  const starts = pages.filter((page) => !set.has(page - 1));
  const ends = pages.filter((page) => !set.has(page + 1));
  const runs = starts.map((start, index) => (start === ends[index] ? `${start}` : `${start}-${ends[index]}`));
  return `${pages.length === 1 ? 'page' : 'pages'} ${runs.join(', ')}`;
}
