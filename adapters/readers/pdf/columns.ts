import { countWords } from '../../../domain/text/words.js';
import { extent, type Line, sameBaseline, toRows } from './layout.js';
import { toLine } from './lines.js';

/** Past this a page is a map or a chart, and searching it for columns would be slow. */
const MAX_LINES = 800;
const MIN_COLUMN_EMS = 5;
const MIN_FIGURE_EMS = 6;

interface Split {
  above: Line[];
  left: Line[];
  right: Line[];
  below: Line[];
}

/** Cuts a page along its gutters into columns, in reading order, each with its lines from the top down. */
export function toColumns(lines: Line[]): Line[][] {
  if (lines.length === 0) return [];
  if (lines.length > MAX_LINES) return [lines];
  const storey = endOfStorey(lines);
  if (storey) return [...toColumns(lines.slice(0, storey)), ...toColumns(lines.slice(storey))];
  const split = bestSplit(lines);
  if (!split) return [toRows(lines).map((row) => toLine(row.flatMap(({ fragments }) => fragments)))];

  const inDrawingOrder = (part: Line[]): Line[] => lines.filter((line) => part.includes(line));
  const columns = (part: Line[]): Line[][] => toColumns(inDrawingOrder(part));
  const beside = inDrawingOrder([...split.left, ...split.right]);
  const middle = isTable(beside, split) ? toCells(beside) : [...columns(split.left), ...columns(split.right)];
  return [...columns(split.above), ...middle, ...columns(split.below)];
}

/**
 * A figure across the page starts the columns afresh below it. Figures side by side leave the same gap and do not,
 * so the order of drawing decides.
 */
function endOfStorey(lines: Line[]): number | undefined {
  const lowest = (part: Line[]): number => Math.max(...part.map(({ y }) => y));
  const index = lines.findIndex((line, index) => {
    const limit = line.y - line.size * MIN_FIGURE_EMS;
    if ((lines[index - 1]?.y ?? line.y) > limit) return false;
    const above = lowest(lines.slice(0, index));
    return lines.slice(index).every(({ y }) => y > above + line.size * MIN_FIGURE_EMS);
  });
  return index > 0 ? index : undefined;
}

/** The gutter, and the stretch of rows it runs through, that has the most text on its thinner side. */
function bestSplit(lines: Line[]): Split | undefined {
  const rows = toRows(lines);
  let best: { split: Split; score: number } | undefined;
  for (const x of new Set(lines.map(({ left }) => Math.floor(left) - 1))) {
    const blocked = rows.flatMap((row, index) => (row.some(({ left, right }) => left < x && right > x) ? index : []));
    let start = 0;
    for (const end of [...blocked, rows.length]) {
      const split = end - start >= 2 ? splitAt(rows, start, end, x) : undefined;
      const score = split ? Math.min(characters(split.left), characters(split.right)) : 0;
      if (split && score > (best?.score ?? 0)) best = { split, score };
      start = end + 1;
    }
  }
  return best?.split;
}

function splitAt(rows: Line[][], from: number, to: number, x: number): Split | undefined {
  const hasLeft = (row: Line[]): boolean => row.some(({ left }) => left < x);
  const hasRight = (row: Line[]): boolean => row.some(({ left }) => left >= x);
  const spaceAbove = (index: number): number => {
    const [above, line] = [rows[index - 1]?.[0], rows[index]?.[0]];
    return above && line ? (line.y - above.y) / Math.min(line.size, above.size) : 0;
  };
  // A heading just above or below the columns may be too short to cross the gutter, but white space sets it off.
  let [start, end] = [from, to];
  for (let index = from + 1; index <= from + 3 && index < to; index++) {
    if (spaceAbove(index) > 2 && !rows.slice(from, index).some(hasLeft) && from > 0) start = index;
  }
  for (let index = to - 1; index >= to - 2 && index > start; index--) {
    if (spaceAbove(index) > 2 && !rows.slice(index, to).some(hasRight) && to < rows.length) end = index;
  }

  const lines = rows.slice(start, end).flat();
  const left = lines.filter((line) => line.left < x);
  const right = lines.filter((line) => line.left >= x);
  if (!isColumn(left, right) || !isColumn(right, left)) return undefined;
  return { above: rows.slice(0, start).flat(), left, right, below: rows.slice(end).flat() };
}

/** Wide enough not to be a list's bullets, and reaching up beside the other side. */
function isColumn(side: Line[], other: Line[]): boolean {
  const [top, bottom] = [side[0], other.at(-1)];
  if (!top || !bottom || side.length + other.length < 3) return false;
  const { left, right } = extent(side);
  return right - left >= top.size * MIN_COLUMN_EMS && top.y < bottom.y + top.size / 2;
}

/**
 * A table is drawn cell by cell, back and forth across the gutter. Its cells start level with each other even when
 * they wrap, or else one side has only a few words to a line.
 */
function isTable(lines: Line[], { left, right }: Split): boolean {
  const isLeft = (index: number): boolean => left.some((line) => line === lines[index]);
  const turns = lines.flatMap((line, index) =>
    index === 0 || isLeft(index) !== isLeft(index - 1) ? { line, index } : [],
  );
  const pairs = turns.flatMap((turn, position) => {
    const next = turns[position + 1];
    return next && isLeft(turn.index)
      ? { isLevel: sameBaseline(turn.line, next.line), wraps: next.index - turn.index > 1 }
      : [];
  });
  const isTerse = (side: Line[]): boolean =>
    side.reduce((sum, { text }) => sum + countWords(text), 0) < side.length * 4;
  const hasLevelCells = pairs.every(({ isLevel }) => isLevel) && pairs.some(({ wraps }) => wraps);
  return turns.length > 2 && (hasLevelCells || isTerse(left) || isTerse(right));
}

function toCells(lines: Line[]): Line[][] {
  const cells: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1];
    if (previous && line.y > previous.y && line.left < previous.right && line.right > previous.left)
      cells.at(-1)?.push(line);
    else cells.push([line]);
  }
  return cells;
}

function characters(lines: Line[]): number {
  return lines.reduce((sum, { text }) => sum + text.length, 0);
}
