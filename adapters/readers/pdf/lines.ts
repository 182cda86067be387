import { cleanText } from '../../../domain/text/clean-text.js';
import { countWords } from '../../../domain/text/words.js';
import { beside } from '../formulas.js';
import { isNoteMark, lower, raise } from '../scripts.js';
import { withBuiltSigns } from './font-signs.js';
import { commonest, extent, type Fragment, type Line, sameBaseline, textLength } from './layout.js';

// All gaps are in ems.
const WORD_GAP = 0.15;
const GUTTER = 0.8;
const CELL_GAP = 1.1;
const DOT_LEADER = / ?\.{6,} ?/;
const OVERPRINT_REACH = 20;
const MIN_LINE_NUMBERS = 8;
const MIN_COLUMN_LINES = 3;

/** TeX draws an accent as a character of its own, before its letter. */
const ACCENTS: Record<string, string> = {
  '´': '\u0301',
  '¨': '\u0308',
  '˜': '\u0303',
  ˆ: '\u0302',
  ˇ: '\u030C',
  '¸': '\u0327',
  '¯': '\u0304',
  '˙': '\u0307',
  '\u20D7': '\u20D7',
};

/** Joins fragments that are drawn one after another on a baseline, unless a gutter between columns parts them. */
export function toLines(pageFragments: Fragment[]): Line[] {
  const runs: Fragment[][] = [];
  for (const fragment of withDropCapsJoined(withoutLineNumbers(withoutOverprints(pageFragments)))) {
    const run = runs.at(-1);
    const previous = run?.at(-1);
    const follows = previous && sameBaseline(previous, fragment) && fragment.left > previous.left - fragment.size / 2;
    if (run && follows) run.push(fragment);
    else runs.push([fragment]);
  }
  const edges = columnEdges(runs);
  const opensColumn = (fragment: Fragment, gap: number): boolean =>
    gap > fragment.size * GUTTER && edges.some((edge) => fragment.left > edge - 2 && fragment.left - gap < edge);
  return runs
    .flatMap((run) => splitWhere(run, opensColumn))
    .map(toLine)
    .filter(({ text }) => text !== '');
}

export function toLine(fragments: Fragment[]): Line {
  const size = commonest(fragments, (fragment) => fragment.size, textLength) ?? 0;
  const font = commonest(fragments, (fragment) => fragment.font, textLength) ?? '';
  const y = fragments.find((fragment) => fragment.size === size)?.y ?? 0;
  const shiftOf = (fragment: Fragment): number => {
    const rise = fragment.size < size * 0.9 ? (y - fragment.y) / size : 0;
    return Number(rise > 0.15) - Number(rise < -0.08);
  };
  // An exponent such as −kt comes in a fragment for each font.
  const pieces: Fragment[] = [];
  for (const fragment of fragments) {
    const last = pieces.at(-1);
    const goesOn =
      last && shiftOf(last) !== 0 && shiftOf(last) === shiftOf(fragment) && fragment.left - last.right < size * 0.3;
    if (!goesOn) pieces.push(fragment);
    else {
      const isHigher = shiftOf(last) > 0 && fragment.size < last.size * 0.9 && fragment.y < last.y - 1;
      const added = isHigher ? raise(fragment.text, '') : fragment.text;
      pieces.splice(-1, 1, { ...last, text: last.text.trimEnd() + added, right: fragment.right });
    }
  }

  let text = '';
  for (const [index, fragment] of pieces.entries()) {
    const previous = pieces[index - 1];
    const gap = fragment.left - (previous?.right ?? fragment.left);
    if (shiftOf(fragment) > 0) {
      // A note's mark may be set off by a thin space; after a full space comes an isotope's number.
      const before = gap < size * 0.24 ? text.slice(-40).trimEnd() : ' ';
      const isNote = isNoteMark(fragment.text, before, pieces[index + 1]?.text);
      if (previous?.isFormula && previous.text.includes('/'))
        text = `${text.trimEnd().slice(0, -previous.text.length)}(${previous.text})`;
      text += isNote ? fragment.text.replace(/.*\S/, '') : raise(fragment.text, before);
    } else if (shiftOf(fragment) < 0) text += (gap > size * WORD_GAP ? ' ' : '') + lower(fragment.text);
    else {
      const touchesFormula = fragment.isFormula || previous?.isFormula || (previous && shiftOf(previous) !== 0);
      if (gap > size * WORD_GAP) text += ' ';
      text += touchesFormula ? beside(text, fragment.text) : fragment.text;
    }
  }
  const accented = withBuiltSigns(text).replace(
    /(?:([´¨˜ˇ¸]) ?(?=[aeiouyıncszr])|([ˆ¯˙]|(?<![\p{L}])\u20D7) ?(?=\p{L}))(.)/giu,
    (_, accent, mathsAccent, letter) => letter.replace('ı', 'i') + ACCENTS[accent ?? mathsAccent],
  );
  const tidy = cleanText(accented).replaceAll('‘‘', '“').replaceAll('’’', '”');
  return { ...extent(fragments), text: /\u00AD\s*$/.test(text) ? `${tidy}\u00AD` : tidy, y, size, font, fragments };
}

/** The line's text as table cells. The wide but even spaces of a justified line do not make cells. */
export function cellsOf({ fragments, text, size }: Line): string[] {
  if (DOT_LEADER.test(text)) return text.split(DOT_LEADER);
  const cells = splitWhere(fragments, (fragment, gap) => gap > fragment.size * CELL_GAP).map(toLine);
  const gaps = cells.slice(1).map((cell, index) => cell.left - (cells[index]?.right ?? 0));
  const isJustified =
    cells.every((cell) => !cell.text.includes(' ')) &&
    /\p{Ll}{3}.* \p{Ll}{2}/u.test(text) &&
    Math.max(...gaps) - Math.min(...gaps) < size * 0.15;
  return isJustified ? [text] : cells.map((cell) => cell.text);
}

function splitWhere(run: Fragment[], startsPiece: (fragment: Fragment, gap: number) => boolean): Fragment[][] {
  const pieces: Fragment[][] = [];
  for (const [index, fragment] of run.entries()) {
    const previous = run[index - 1];
    if (previous && !startsPiece(fragment, fragment.left - previous.right)) pieces.at(-1)?.push(fragment);
    else pieces.push([fragment]);
  }
  return pieces;
}

/**
 * Some programs draw a page row by row, across its columns. A gutter has prose on both sides, unlike a table's gap,
 * and few lines cross it, unlike wide spaces that line up by chance.
 */
function columnEdges(runs: Fragment[][]): number[] {
  const gaps = new Map<number, { proseYs: number[]; all: number }>();
  const isProse = (piece: Fragment[] = []): boolean => countWords(piece.map(({ text }) => text).join('')) >= 4;
  for (const run of runs) {
    const pieces = splitWhere(run, (fragment, gap) => gap > fragment.size * GUTTER);
    for (const [index, piece] of pieces.slice(1).entries()) {
      const edge = Math.round(extent(piece).left);
      const found = gaps.get(edge) ?? { proseYs: [], all: 0 };
      if (isProse(piece) && isProse(pieces[index])) found.proseYs.push(piece[0]?.y ?? 0);
      gaps.set(edge, { ...found, all: found.all + 1 });
    }
  }
  const crossings = (edge: number, ys: number[]): number => {
    const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
    return runs.flat().filter(({ left, right, y }) => left < edge - 3 && right > edge - 3 && y > top && y < bottom)
      .length;
  };
  return [...gaps]
    .filter(([, { proseYs, all }]) => proseYs.length >= MIN_COLUMN_LINES && proseYs.length > all * 0.6)
    .filter(([edge, { proseYs }]) => crossings(edge, proseYs) < proseYs.length / 2)
    .map(([edge]) => edge);
}

/** Bold and shadows are sometimes made by drawing the text twice. */
function withoutOverprints(fragments: Fragment[]): Fragment[] {
  return fragments.filter((fragment, index) => {
    const slack = fragment.size * 0.12;
    const covers = ({ text, left, right, y }: Fragment): boolean =>
      Math.abs(y - fragment.y) < slack &&
      left < fragment.left + slack &&
      right > fragment.right - slack &&
      text.includes(fragment.text.trim());
    return !fragments.slice(Math.max(0, index - OVERPRINT_REACH), index).some(covers);
  });
}

/** Transcripts and manuscripts count their lines in the margin, to the left of all other text. */
function withoutLineNumbers(fragments: Fragment[]): Fragment[] {
  const isNumber = ({ text }: Fragment): boolean => /^\d{1,4} ?$/.test(text);
  const others = fragments.filter((fragment) => !isNumber(fragment) && /\p{L}/u.test(fragment.text));
  const margin = extent(others).left;
  const numbers = fragments
    .filter((fragment) => isNumber(fragment) && fragment.right < margin)
    .sort((a, b) => a.y - b.y);
  const steps = numbers.slice(1).map(({ text }, index) => Number(text) - Number(numbers[index]?.text));
  const step = commonest(steps, (value) => value) ?? 0;
  const evenSteps = steps.filter((value) => value === step).length;
  const baselines = new Set(others.map(({ y }) => Math.round(y))).size;
  const countsLines = step > 0 && evenSteps * step >= MIN_LINE_NUMBERS && numbers.length * step >= baselines * 0.7;
  const dropped = new Set(countsLines ? numbers : []);
  return fragments.filter((fragment) => !dropped.has(fragment));
}

/** A drop cap stands on a lower line than the word it begins. */
function withDropCapsJoined(fragments: Fragment[]): Fragment[] {
  return fragments.map((fragment, index) => {
    const next = fragments[index + 1];
    if (!next || fragment.size < next.size * 1.8 || !/^["“]?\p{Lu} ?$/u.test(fragment.text)) return fragment;
    const isBeside =
      next.y < fragment.y + 1 &&
      next.y > fragment.y - fragment.size &&
      Math.abs(next.left - fragment.right) < next.size * 1.5;
    if (!isBeside) return fragment;
    return { ...next, text: fragment.text.trim(), left: fragment.left, right: next.left };
  });
}
