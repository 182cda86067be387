import { endsSentence } from '../../../domain/text/sentences.js';
import { countWords } from '../../../domain/text/words.js';
import { stopsMidSentence } from '../line-shapes.js';
import { commonest, type Line, type Page, textLength, toRows } from './layout.js';
import { cellsOf } from './lines.js';

const EDGE_ROWS = 3;
/** Shares of the page's height. Body text seldom enters the margin, and furniture never leaves the edge zone. */
const MARGIN = 0.075;
const SMALL_PRINT_MARGIN = 0.09;
const EDGE_ZONE = 0.2;
const NEARBY_PAGES = 4;
const PAGE_NUMBER =
  /^[-–—[( ]*(?:(?:page|p\.|página|pág\.|seite) ?)?(?:\d{1,5}|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))(?: ?(?:of|de|von|\/) ?\d+)?[-–—\]) ]*$/i;

interface EdgeRow {
  lines: Line[];
  page: number;
  y: number;
  text: string;
  /** The text without its numbers, which change from page to page. */
  wording: string;
  /** What a number at either end adds to the page's index: the same on every page if it is the page number. */
  offsets: number[];
  inMargin: boolean;
  /** Whether white space parts it, and any rows outside it, from the body. */
  isApart: boolean;
  /** Whether it is at the very edge, and not just the first line of a paragraph. */
  isOutermost: boolean;
  /** Whether the next row inward is set in cells, so that this one may be part of a table. */
  adjoinsTable: boolean;
  isLarge: boolean;
  isSmall: boolean;
}

/** Removes page numbers and running headers and footers. */
export function withoutFurniture(pages: Page[]): Page[] {
  const bodySize =
    commonest(
      pages.flatMap(({ lines }) => lines),
      ({ size }) => size,
      textLength,
    ) ?? 0;
  const edges = pages.map((page) => {
    const rows = toRows(page.lines);
    return [
      edgeRows(page, rows, bodySize, (y) => y),
      edgeRows(page, rows.toReversed(), bodySize, (y) => page.height - y),
    ];
  });

  return pages.map((page, index) => {
    const nearby = edges.slice(Math.max(0, index - NEARBY_PAGES), index + NEARBY_PAGES + 1);
    const others = nearby.flat(2).filter((row) => row.page !== page.number);
    const furniture = (edges[index] ?? []).flatMap((rows) => {
      const firstOfBody = rows.findIndex((row) => !isFurniture(row, others, nearby.length - 1));
      return (firstOfBody < 0 ? rows : rows.slice(0, firstOfBody)).flatMap(({ lines }) => lines);
    });
    return { ...page, lines: page.lines.filter((line) => !furniture.includes(line)) };
  });
}

function edgeRows(page: Page, rows: Line[][], bodySize: number, depthOf: (y: number) => number): EdgeRow[] {
  const ys = rows.map(([line]) => line?.y ?? 0);
  const gaps = ys.slice(1).map((y, index) => Math.abs(y - (ys[index] ?? 0)));
  const pitch = Math.min(commonest(gaps, Math.round) ?? 0, bodySize * 2);
  const isWide = (gap = Number.POSITIVE_INFINITY): boolean => gap > Math.max(pitch * 1.3, bodySize * 1.7);

  return rows.slice(0, EDGE_ROWS).flatMap((lines, index) => {
    const y = ys[index] ?? 0;
    if (depthOf(y) > page.height * EDGE_ZONE) return [];
    const text = lines.map((line) => line.text).join(' ');
    const size = commonest(lines, (line) => line.size, textLength) ?? 0;
    const ends = [/^\d+\b/.exec(text), /\b\d+$/.exec(text)].flatMap((match) => (match ? Number(match[0]) : []));
    const isSmall = size < bodySize * 0.95;
    const inMargin = depthOf(y) < page.height * (isSmall ? SMALL_PRINT_MARGIN : MARGIN);
    const gap = gaps[index] ?? Number.POSITIVE_INFINITY;
    const standsOff = isWide(gap) || (isSmall && inMargin && gap > Math.max(pitch * 1.1, bodySize * 1.7));
    const nextIsAlsoEdge = depthOf(ys[index + 1] ?? y) < page.height * MARGIN;
    return {
      lines,
      page: page.number,
      y,
      text,
      wording: text.replace(/[^\p{L}]/gu, '').toLowerCase(),
      offsets: ends.map((number) => number - page.number),
      inMargin,
      isOutermost: index === 0 && (standsOff || PAGE_NUMBER.test(rows[1]?.[0]?.text ?? '')),
      isApart: standsOff || (nextIsAlsoEdge && index + 1 < EDGE_ROWS && isWide(gaps[index + 1])),
      adjoinsTable: (rows[index + 1] ?? []).flatMap(cellsOf).length > 1,
      isLarge: size > bodySize * 1.15,
      isSmall,
    };
  });
}

function isFurniture(row: EdgeRow, others: EdgeRow[], otherPages: number): boolean {
  if (PAGE_NUMBER.test(row.text) && (row.isApart || row.inMargin)) return true;
  const level = others.filter((other) => Math.abs(other.y - row.y) < 4);
  const isSentence = endsSentence(row.text) && !row.isSmall;
  const repeats = level.filter((other) =>
    isSentence ? other.text === row.text : other.wording === row.wording,
  ).length;
  const counts = level.some((other) => other.offsets.some((offset) => row.offsets.includes(offset)));

  if (row.isLarge) return row.inMargin && repeats > 0 && repeats >= otherPages / 2;
  if (row.isApart && (repeats > 0 || counts)) return true;
  if ((row.inMargin || row.isSmall) && repeats >= Math.max(1, otherPages / 2) && row.wording !== '') return true;
  // A header of several lines pushes the body down and leaves no space, but it is the same on every page.
  const isOnEveryPage = otherPages > 0 && level.filter((other) => other.text === row.text).length >= otherPages;
  if (isOnEveryPage && !isSentence && !row.adjoinsTable && row.wording !== '') return true;
  if (PAGE_NUMBER.test(row.text) && row.wording !== '' && repeats > 0) return true;
  // With nothing to compare it with, only its place can tell; but body text reaches a narrow margin too.
  if (!row.isOutermost || stopsMidSentence(row.text) || (otherPages > 1 && !row.isSmall)) return false;
  const isLabel = !isSentence && countWords(row.text) <= 14 && !/^(?:\p{Ll}+ |[¹²³⁰⁴-⁹])/u.test(row.text);
  return row.inMargin && isLabel;
}
