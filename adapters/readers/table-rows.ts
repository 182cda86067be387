import type { Block } from '../../domain/text/document.js';

/** Pages write a huge span to mean "all the rest". */
const MAX_SPAN = 100;

export interface Cell {
  text: string;
  isHeader: boolean;
  rowSpan: number;
  columnSpan: number;
}

/** One block a row. Under header rows each value carries its column's name, so that a row makes sense as evidence. */
export function tableRows(rows: Cell[][]): Block[] {
  const grid = toGrid(rows).filter((_, index) => rows[index]?.some(({ text }) => text));
  const isAcross = (row: Cell[]): boolean => new Set(row).size <= 1;
  const start = Math.max(
    0,
    grid.findIndex((row) => !isAcross(row)),
  );
  const firstOfBody = grid.findIndex((row, index) => index >= start && (isAcross(row) || !row.at(-1)?.isHeader));
  const end = firstOfBody < 0 ? start : firstOfBody;
  const header = grid.slice(start, end);
  const fits = (row: Cell[]): boolean => !isAcross(row) && row.length === header[0]?.length;
  const labels = header[0]?.map((_, column) =>
    [...new Set(header.map((row) => row[column]?.text ?? ''))].join(' ').trim(),
  );

  return (grid.slice(end).some(fits) ? grid.toSpliced(start, end - start) : grid).map((row, _, shown) => {
    const values = row.map((cell, column) => (cell === row[column - 1] ? '' : cell.text));
    const text = labels && shown !== grid && fits(row) ? labelled(values, labels) : inColumns(values);
    return { text, heading: false };
  });
}

/** Puts a merged cell in every place that it covers. */
function toGrid(rows: Cell[][]): Cell[][] {
  const grid: (Cell | undefined)[][] = rows.map(() => []);
  for (const [index, row] of rows.entries()) {
    let column = 0;
    for (const cell of row) {
      while (grid[index]?.[column]) column++;
      const end = column + Math.min(cell.columnSpan, MAX_SPAN);
      for (const covered of grid.slice(index, index + Math.min(cell.rowSpan, MAX_SPAN))) {
        for (let place = column; place < end; place++) covered[place] = cell;
      }
    }
  }
  return grid.map((row) => Array.from(row, (cell) => cell ?? { text: '', isHeader: false, rowSpan: 1, columnSpan: 1 }));
}

function labelled(values: string[], labels: string[]): string {
  return values
    .map((value, column) => (value && labels[column] ? `${labels[column]}: ${value}` : value))
    .filter(Boolean)
    .join('; ');
}

/** An empty cell keeps its place, or the values after it would seem to be in the wrong columns. */
function inColumns(values: string[]): string {
  return values.slice(0, values.findLastIndex(Boolean) + 1).join(' | ');
}
