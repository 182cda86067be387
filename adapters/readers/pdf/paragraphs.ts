import { endsSentence } from '../../../domain/text/sentences.js';
import { UNSPACED_SCRIPT } from '../../../domain/text/words.js';
import { BULLET, looksLikeHeading, NUMBERED, startsInLowerCase, stopsMidSentence } from '../line-shapes.js';
import { toColumns } from './columns.js';
import { commonest, extent, type Line, type Page, textLength } from './layout.js';
import { cellsOf } from './lines.js';

const CAPTION =
  /^(?:fig(?:ure|ura|\.)|table|tabla|exhibit|plate|map|photo|source) ?[\dIVX]*[\d.-]*(?:[.:—–]| \p{Lu}|$)/iu;
const CONTENTS_ENTRY = /(?:\. ?){6}\s*\d+$/;
/** How many notes, captions and table rows may come between the two halves of a paragraph. */
const MAX_INTERRUPTIONS = 40;

interface PlacedLine extends Line {
  page: number;
  column: { left: number; right: number };
}

export interface Paragraph {
  kind: 'prose' | 'heading' | 'caption' | 'row';
  lines: [PlacedLine, ...PlacedLine[]];
}

interface Typography {
  size: number;
  font: string;
  /** From baseline to baseline inside a paragraph, in ems. */
  leading: number;
}

export function toParagraphs(pages: Page[]): Paragraph[] {
  const columns = pages.flatMap((page) =>
    toColumns(page.lines).map((lines) => {
      const column = extent(lines);
      return lines
        .filter(({ text }) => !CONTENTS_ENTRY.test(text))
        .map((line): PlacedLine => ({ ...line, page: page.number, column }));
    }),
  );
  const body = bodyTypography(columns);
  return rejoin(columns.flatMap((lines) => splitColumn(lines, body)));
}

function bodyTypography(columns: PlacedLine[][]): Typography {
  const lines = columns.flat();
  const size = commonest(lines, (line) => line.size, textLength) ?? 0;
  const leadings = columns.flatMap((column) =>
    column.flatMap((line, index) => {
      const next = column[index + 1];
      return next && line.size === size && next.size === size && startsInLowerCase(next.text)
        ? (next.y - line.y) / size
        : [];
    }),
  );
  return {
    size,
    font: commonest(lines, (line) => line.font, textLength) ?? '',
    leading: commonest(leadings, (leading) => Math.round(leading * 20) / 20) ?? 1.5,
  };
}

function splitColumn(lines: PlacedLine[], body: Typography): Paragraph[] {
  const cells = lines.map((line) =>
    cellsOf(line).filter((cell) => !BULLET.test(`${cell} `) && !NUMBERED.test(`${cell} `)),
  );
  const isTabular = (index: number): boolean => (cells[index]?.length ?? 0) > 1;
  const paragraphs: Paragraph[] = [];
  for (const [index, line] of lines.entries()) {
    const open = paragraphs.at(-1);
    const isRow =
      isTabular(index - 1) ||
      isTabular(index + 1) ||
      line.text.includes('......') ||
      wrapsLastCell(line, lines[index + 1]);
    if (isTabular(index) && isRow) {
      paragraphs.push({ kind: 'row', lines: [{ ...line, text: cellsOf(line).filter(Boolean).join(' | ') }] });
    } else if (
      open &&
      (open.kind === 'row' ? wrapsLastCell(open.lines.at(-1), line) : continues(open.lines, line, body))
    )
      open.lines.push(line);
    else
      paragraphs.push({
        kind: CAPTION.test(line.text) && !/^\S+ \S+ \p{Ll}/u.test(line.text) ? 'caption' : 'prose',
        lines: [line],
      });
  }
  return paragraphs.map((paragraph) =>
    paragraph.kind === 'prose' && isHeading(paragraph.lines, body) ? { ...paragraph, kind: 'heading' } : paragraph,
  );
}

function wrapsLastCell(row: PlacedLine | undefined, line: Line | undefined): boolean {
  if (!row || !line || Math.abs(line.y - row.y) > line.size * 1.5 || line.left < row.column.left + line.size * 2)
    return false;
  return row.fragments.some(({ left }) => Math.abs(left - line.left) < 1);
}

function continues(paragraph: Paragraph['lines'], line: PlacedLine, body: Typography): boolean {
  const [first] = paragraph;
  const last = paragraph.at(-1) ?? first;
  const isOpen = !endsSentence(last.text) && !last.text.endsWith(':');
  const readsOn = isOpen && (startsInLowerCase(line.text) || stopsMidSentence(last.text));
  const leading = (line.y - last.y) / line.size;

  if (!sameSize(last, line))
    return isOpen && isFull(last, line) && Math.abs(last.size - line.size) < 2 && leading < body.leading * 1.1;
  if (leading > body.leading * (readsOn ? 1.7 : 1.2)) return false;
  if (BULLET.test(line.text) && !(readsOn && /^[-–+*]/.test(line.text) && !BULLET.test(first.text))) return false;
  if (NUMBERED.test(line.text) && !(isOpen && isFull(last, line) && !NUMBERED.test(first.text))) return false;
  if (/^[¹²³⁰⁴-⁹]/.test(line.text) && !readsOn) return false;
  if (readsOn) return true;

  const isEmphasised = (candidate: Line): boolean => candidate.fragments.every(({ font }) => font !== body.font);
  if (isEmphasised(last) && last.font !== line.font && isHeading(paragraph, body)) return false;
  const indentEms = (line.left - last.left) / line.size;
  if (paragraph.length > 1 && indentEms > 0.6 && indentEms < 4 && Math.abs(last.left - line.column.left) < 1)
    return false;
  if (isOpen)
    return isFull(last, line) || (isEmphasised(last) && last.font === line.font && last.size > body.size * 1.1);
  const hangs = paragraph.length === 1 && (BULLET.test(first.text) || NUMBERED.test(first.text));
  const isIndented = Math.abs(indentEms) > 0.6 && (indentEms > 0 ? !hangs : paragraph.length > 1);
  return (
    isFull(last, line) && !isIndented && !(isEmphasised(line) && line.font !== last.font && looksLikeHeading(line.text))
  );
}

/** Whether the line ended because the next word did not fit. */
function isFull(line: PlacedLine, next: Line): boolean {
  const word = UNSPACED_SCRIPT.test(next.text.charAt(0)) ? 1 : (next.text.split(' ')[0]?.length ?? 0);
  const wordWidth = ((next.right - next.left) / next.text.length) * (word + 1);
  const slack = endsSentence(line.text) ? line.size * 0.5 : (line.column.right - line.column.left) * 0.15;
  return line.right + wordWidth + slack > line.column.right;
}

/** Small capitals or a formula may take up most of a line, so any run of words in the other line's size counts. */
function sameSize(a: Line, b: Line): boolean {
  const has = (line: Line, size: number): boolean =>
    line.fragments.some(
      (fragment) =>
        Math.abs(fragment.size - size) <= size * 0.06 &&
        (fragment.size === line.size || /\p{L}{2}/u.test(fragment.text)),
    );
  return has(a, b.size) || has(b, a.size);
}

function shareFont(a: Line, b: Line): boolean {
  return a.fragments.some(({ font }) => b.fragments.some((other) => other.font === font));
}

function isHeading(lines: Paragraph['lines'], body: Typography): boolean {
  if (lines.length > 3) return false;
  const text = lines.map((line) => line.text).join(' ');
  const [{ size }] = lines;
  if (size > body.size * 1.15) return /\p{L}/u.test(text) && !/[.,;]$/.test(text) && !BULLET.test(text);
  const isEmphasised = lines.every(({ fragments }) => fragments.every(({ font }) => font !== body.font));
  return size > body.size * 0.88 && (isEmphasised || text === text.toUpperCase()) && looksLikeHeading(text);
}

/** Mends paragraphs that a column's end, a page's end or a figure has cut. What came between then follows them. */
function rejoin(paragraphs: Paragraph[]): Paragraph[] {
  const joined: Paragraph[] = [];
  for (const paragraph of paragraphs) {
    const start = paragraph.kind === 'prose' ? firstHalf(joined.slice(-MAX_INTERRUPTIONS), paragraph.lines) : undefined;
    if (start) start.lines.push(...paragraph.lines);
    else joined.push(paragraph);
  }
  return joined;
}

function firstHalf(earlier: Paragraph[], [line, second]: Paragraph['lines']): Paragraph | undefined {
  if (BULLET.test(line.text) || /^[¹²³⁰⁴-⁹]/.test(line.text)) return undefined;
  const isLowerCase = startsInLowerCase(line.text) && !NUMBERED.test(line.text);
  const isIndented = second !== undefined && line.left > second.left + line.size * 0.6;

  for (const candidate of earlier.toReversed()) {
    const last = candidate.lines.at(-1) ?? candidate.lines[0];
    if (last.page < line.page - 1) break;
    if (candidate.kind === 'heading' && !isLowerCase) break;
    if (candidate.kind === 'row' && isLowerCase && wrapsLastCell(last, line)) return candidate;
    if (candidate.kind !== 'prose' || !sameSize(last, line)) continue;

    const isCut = last.column !== line.column || candidate !== earlier.at(-1);
    if (!isCut) return undefined;
    if (!endsSentence(last.text)) {
      const wraps =
        isFull(last, line) && last.right - last.left > last.size * 10 && !isIndented && !NUMBERED.test(line.text);
      if (
        stopsMidSentence(last.text) ||
        (wraps && (isLowerCase || shareFont(last, line))) ||
        (isLowerCase && candidate.lines.length > 1)
      )
        return candidate;
    } else if (!isLowerCase) {
      const turns = candidate === earlier.at(-1) && (line.page > last.page || line.y < last.y);
      const runsOn =
        turns && candidate.lines.length > 1 && isFull(last, line) && !isIndented && !NUMBERED.test(line.text);
      return runsOn && shareFont(last, line) ? candidate : undefined;
    }
    // Only a line that plainly starts mid-sentence is worth tracing further back, past a box or a label.
    if (!isLowerCase) return undefined;
  }
  return undefined;
}
