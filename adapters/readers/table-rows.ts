import type { Block } from '../../domain/text/document.js';

/** One block a row. Under a header row each value carries its column's name, so that a row makes sense as evidence. */
export function tableRows(rows: string[][], hasHeader: boolean): Block[] {
  const header = hasHeader && rows.slice(1).some((row) => row.length === rows[0]?.length) ? rows[0] : undefined;
  return rows.slice(header ? 1 : 0).map((row) => {
    const labels = row.length === header?.length ? header : undefined;
    const cells = row.map((cell, column) => (cell && labels?.[column] ? `${labels[column]}: ${cell}` : cell));
    return { text: cells.filter(Boolean).join(labels ? '; ' : ' | '), heading: false };
  });
}
