// A PDF draws a formula as loose signs and thin rules. What stands over and under each rule says what it is.
import { accented, barred, fraction, root } from '../formulas.js';
import { extent, type Fragment, type Rule } from './layout.js';
import { toLine } from './lines.js';

// Lengths are in ems.
/** How far a fraction's rule stands above the line. */
const AXIS = 0.25;
const SLACK = 0.15;
/** A page with more holds a graph or a table, and each costs a search. */
const MAX_RULES = 400;

/** Makes one fragment of each fraction, root and bar, from the narrowest out, and puts large signs on their line. */
export function withFormulas(
  pageFragments: Fragment[],
  rules: Rule[],
  isLarge: (fragment: Fragment) => boolean,
): Fragment[] {
  const fragments = [...pageFragments];
  const narrowestFirst = rules.toSorted((a, b) => a.right - a.left - (b.right - b.left)).slice(0, MAX_RULES);
  for (const rule of narrowestFirst)
    joinRoot(fragments, rule) || joinFraction(fragments, rule) || joinBar(fragments, rule);
  return onTheLine(withBinomials(withAccents(fragments)), isLarge);
}

/** Whether pieces of tall brackets are left, or signs that stand over one another and are not two scripts. */
export function holdsLooseFormula(fragments: Fragment[]): boolean {
  const margin = extent(fragments).left;
  return fragments.some((lower, index) => {
    const [base, upper] = [fragments[index - 2], fragments[index - 1]];
    const isTallBracket = /^[)\]}|] ?$/.test(lower.text) && upper && lower.size > upper.size * 1.8;
    if (isTallBracket || /[⎛-⎮]/.test(lower.text)) return true;
    if (
      !base ||
      !upper ||
      Math.max(upper.text.length, lower.text.length) > 8 ||
      /\p{L}{4}/u.test(upper.text + lower.text)
    )
      return false;
    const drop = Math.abs(lower.y - upper.y) / Math.max(upper.size, lower.size);
    const areScripts =
      upper.size < base.size * 0.9 &&
      lower.size < base.size * 0.9 &&
      Math.abs(upper.left - base.right) < base.size * 0.2;
    const isInLine = Math.min(upper.left, lower.left) > margin + base.size * 3;
    return (
      isInLine && !areScripts && drop > 0.55 && drop < 2 && lower.left < upper.right - 1 && lower.right > upper.left
    );
  });
}

/** An arrow or a hat that is drawn by itself, over the letters that come next. */
function withAccents(fragments: Fragment[]): Fragment[] {
  const joined: Fragment[] = [];
  for (const base of fragments) {
    const sign = joined.at(-1);
    const overlap = sign ? Math.min(sign.right, base.right) - Math.max(sign.left, base.left) : 0;
    const isOver = sign && overlap > base.size * 0.25 && sign.y < base.y + 1 && base.y - sign.y < base.size;
    const text = isOver && /^\p{L}{1,3} ?$/u.test(base.text) && accented(base.text.trim(), sign.text.trim());
    if (text) joined.splice(-1, 1, { ...base, text });
    else joined.push(base);
  }
  return joined;
}

const textOf = (fragments: Fragment[]): string => toLine(fragments).text;
const sizeOf = (fragments: Fragment[]): number => Math.max(...fragments.map(({ size }) => size));

function startsWithin({ left, size }: Fragment, rule: Rule): boolean {
  return left > rule.left - size * SLACK && left < rule.right - size * SLACK;
}

/** The fragments from `start` on that begin under the rule. */
function under(fragments: Fragment[], start: number, rule: Rule): Fragment[] {
  const found: Fragment[] = [];
  for (let next = fragments[start]; next; next = fragments[start + found.length]) {
    if (
      !startsWithin(next, rule) ||
      next.y <= rule.y ||
      next.y > rule.y + Math.max(next.size, found[0]?.size ?? 0) * 1.8
    )
      break;
    found.push(next);
  }
  return found;
}

/** pdf.js joins a formula's last sign to the words after it. Widths of single letters are not known. */
function cutAt(fragments: Fragment[], right: number): [covered: Fragment[], rest: Fragment[]] {
  const last = fragments.at(-1);
  if (!last || last.right < right + last.size * 0.3) return [fragments, []];
  const estimate = ((right - last.left) / (last.right - last.left)) * last.text.trimEnd().length;
  const ends = Array.from(
    last.text.matchAll(/\d|\p{L}+|[^\s\d\p{L}]/gu),
    ({ 0: token, index }) => index + token.length,
  );
  const [end = 0] = ends.sort((a, b) => Math.abs(a - estimate) - Math.abs(b - estimate));
  const rest = last.text.slice(end);
  return [
    [...fragments.slice(0, -1), { ...last, text: last.text.slice(0, end), right }],
    rest.trim() ? [{ ...last, text: rest, left: right }] : [],
  ];
}

function joinRoot(fragments: Fragment[], rule: Rule): boolean {
  const start = fragments.findIndex(
    ({ text, right, y, size }) =>
      text.trimEnd().endsWith('√') && Math.abs(right - rule.left) < size * 0.3 && Math.abs(y - rule.y) < size * 1.5,
  );
  const [sign, before] = [fragments[start], fragments[start - 1]];
  const covered = sign ? under(fragments, start + 1, rule) : [];
  if (!sign || covered.length === 0) return false;
  const [radicand, rest] = cutAt(covered, rule.right);
  const line = toLine(radicand);
  const degree =
    before &&
    before.size < line.size * 0.8 &&
    before.right > sign.left + 1 &&
    before.left < sign.right &&
    Math.abs(before.y - line.y) < line.size
      ? before
      : undefined;
  const text = sign.text.trimEnd().slice(0, -1) + root(line.text, degree?.text.trim());
  const joined = { ...line, text, left: sign.left, right: rule.right, isFormula: true };
  fragments.splice(degree ? start - 1 : start, covered.length + (degree ? 2 : 1), joined, ...rest);
  return true;
}

function joinFraction(fragments: Fragment[], rule: Rule): boolean {
  const isAbove = (fragment: Fragment | undefined): boolean =>
    !!fragment && startsWithin(fragment, rule) && fragment.y <= rule.y && fragment.y > rule.y - fragment.size * 2.2;
  const turn = fragments.findIndex(
    (_, index) => isAbove(fragments[index - 1]) && under(fragments, index, rule).length > 0,
  );
  if (turn < 0) return false;
  let start = turn;
  while (isAbove(fragments[start - 1])) start--;
  const [above, below] = [fragments.slice(start, turn), under(fragments, turn, rule)];
  const partSize = sizeOf([...above, ...below]);
  const margins = [above, below].map(extent).map(({ left, right }) => [left - rule.left, rule.right - right] as const);
  const isCentred = margins.every(
    ([left, right]) => Math.abs(left - right) < partSize * 0.5 && right > -partSize * SLACK,
  );
  if (!isCentred || margins.every(([left]) => left > partSize * 0.35)) return false;

  // Unlike a table's rule or an underline, it has a line of text at its own height, or no words about it.
  const end = turn + below.length;
  const neighbour = [fragments[start - 1], fragments[end]].find(
    (other) => other && Math.abs(other.y - rule.y - other.size * AXIS) < other.size * SLACK,
  );
  const [numerator, denominator] = [textOf(above), textOf(below)];
  if (!neighbour && /\p{L}{4}/u.test(`${numerator} ${denominator}`)) return false;
  const size = neighbour?.size ?? partSize;
  const y = neighbour?.y ?? rule.y + size * AXIS;
  const font = neighbour?.font ?? toLine(above).font;
  fragments.splice(start, end - start, {
    ...rule,
    text: fraction(numerator, denominator),
    y,
    size,
    font,
    isFormula: true,
  });
  return true;
}

function joinBar(fragments: Fragment[], rule: Rule): void {
  const start = fragments.findIndex(
    ({ left, y, size }) =>
      Math.abs(left - rule.left) < size * 0.1 && y - rule.y > size * 0.45 && y - rule.y < size * 0.95,
  );
  const covered = start < 0 ? [] : under(fragments, start, rule);
  if (covered.length === 0 || extent(covered).right < rule.right - sizeOf(covered) * 0.3) return;
  const [base, rest] = cutAt(covered, rule.right);
  const line = toLine(base);
  // Over words it is the underline of the line above, or a border.
  if (!/\p{Ll}{3}/u.test(line.text))
    fragments.splice(start, covered.length, { ...line, text: barred(line.text) }, ...rest);
}

/** Two rows of one term each, without a rule, between round brackets. */
function withBinomials(fragments: Fragment[]): Fragment[] {
  const joined: Fragment[] = [];
  for (const close of fragments) {
    const start = close.text.trim() === ')' ? joined.findLastIndex(({ text }) => text.trim() === '(') : -1;
    const [open, first, ...others] = start < 0 || joined.length - start > 8 ? [] : joined.slice(start);
    const turn = others.findIndex(({ y, size }) => first && y > first.y + size * 0.9);
    const isPair = open && first && turn >= 0 && Math.abs(open.y - close.y) < 1;
    const [above, below] = isPair ? [toLine([first, ...others.slice(0, turn)]), toLine(others.slice(turn))] : [];
    if (
      open &&
      above &&
      below &&
      below.left < above.right &&
      !/[\p{L}\d] [\p{L}\d]/u.test(`${above.text},${below.text}`)
    ) {
      const text = `C(${above.text}, ${below.text})`;
      const size = Math.min(open.size, above.size * 1.4, joined[start - 1]?.size ?? open.size);
      joined.splice(start, Infinity, {
        ...above,
        text,
        left: open.left,
        right: close.right,
        y: (above.y + below.y) / 2,
        size,
        isFormula: true,
      });
    } else joined.push(close);
  }
  return joined;
}

/** A large bracket, sum or integral takes the line of the text beside it, and its scripts follow it there. */
function onTheLine(fragments: Fragment[], isLarge: (fragment: Fragment) => boolean): Fragment[] {
  const placed: Fragment[] = [];
  let sign: Fragment | undefined;
  for (const [index, fragment] of fragments.entries()) {
    const previous = placed.at(-1);
    if (isLarge(fragment)) {
      const neighbours = [previous, ...fragments.slice(index + 1, index + 8)];
      const line = neighbours.find(
        (other) =>
          other &&
          !isLarge(other) &&
          other.size >= fragment.size * 0.9 &&
          other.y > fragment.y - 1 &&
          other.y < fragment.y + other.size * 1.8,
      );
      sign = { ...fragment, y: line?.y ?? fragment.y, font: line?.font ?? fragment.font };
      placed.push(sign);
    } else if (sign && fragment.size < sign.size * 0.9 && Math.abs(fragment.y - sign.y) < sign.size * 1.6) {
      placed.push({ ...fragment, y: sign.y + (fragment.y < sign.y ? -0.36 : 0.2) * sign.size });
    } else {
      sign = undefined;
      placed.push(fragment);
    }
  }
  return placed;
}
