// A formula as it is printed, where letters side by side multiply and 96y^11 ÷ 6y^8 divides by all of 6y^8.
import { LIMITS } from '../../../expression/limits.js';
import { call, nameTerm, RELATIONS, type Term } from '../../../expression/terms.js';
import { decline } from '../limits.js';
import { isSum, lettersIn } from '../shapes.js';

/** A slash with spaces is a division sign, which binds less tightly than a fraction's bar. */
const TOKEN = /sqrt|cbrt|nthroot|abs|pi|[A-Za-z](?:_\d)?|\d+\.?\d*|\.\d+| \/ |[<>!]=|\S/g;
const CLOSING: Record<string, string> = { '(': ')', '[': ']', '{': '}', '|': '|' };

const LONE_X = /(?<=[\w)]) x (?=[\w(])/g;
/** No letter stands before a number, between two roots, or between two of another letter. */
const X_AS_SIGN = /[\w)] x \d|([a-z])(?:\^\S+)? x \1(?![a-z])|\) x (?:sqrt|cbrt)/;

/** Worksheets type a × a as "a x a", and TeX spaces 6xy + 3y as "6 x y + 3 y". */
function withTimesSigns(text: string): string {
  const signed = text.replace(LONE_X, ' * ');
  if (signed === text || /[\w)] [A-Za-z]/.test(signed)) return text;
  return X_AS_SIGN.test(text)
    ? signed
    : decline(`In "${text}", x may be a letter or a times sign. Type × to multiply, or close up the spaces.`);
}

/** Throws an InputError for what is not a formula, or could be read in two ways. */
export function readFormula(text: string): Term {
  if (/\^-?1\/\d/.test(text)) decline(`In "${text}", brackets must show where the exponent ends.`);
  if (/[\w)] (?:\(\d\)|\[\d\])$|^\([a-e]\) \w/.test(text))
    decline(`In "${text}", what is in brackets may be the marks or a label. Take it out, or close up the space.`);
  const tokens = withTimesSigns(text).match(TOKEN) ?? [];
  const open: string[] = [];
  let at = 0;
  const take = (...wanted: string[]): string | undefined =>
    wanted.includes(tokens[at] ?? '') ? tokens[at++] : undefined;
  const unreadable = (): never => decline(`Cannot read "${text}" as a formula.`);

  const joined = (signs: string[], part: () => Term, first = part): Term => {
    let all = first();
    for (let sign = take(...signs); sign; sign = take(...signs)) all = call(sign.trim(), all, part());
    return all;
  };
  const signed = (part: () => Term): Term => {
    const sign = take('-', '+');
    return sign === '-' ? call('neg', part()) : part();
  };
  const sum = (): Term => joined(['+', '-'], product);
  const product = (): Term => joined(['*', ' / '], () => signed(fraction));
  const fraction = (): Term => {
    const top = factors();
    if (!take('/')) return multiplied(top);
    const sign = take('-');
    const bottom = factors();
    // 12x^3/4x is a quotient of two terms, but nobody agrees on 3/4x or x/2(x + 1).
    const isQuotient =
      lettersIn(...top).length > 0 && bottom.slice(1).every((part) => lettersIn(part).length > 0 && !isSum(part));
    if ((bottom.length > 1 && !isQuotient) || tokens[at] === '/')
      decline(`In "${text}", brackets must show what is divided by what.`);
    return call('/', multiplied(top), sign ? call('neg', multiplied(bottom)) : multiplied(bottom));
  };
  const multiplied = (all: Term[]): Term => all.reduce((left, right) => call('*', left, right));
  const factors = (): Term[] => {
    const all = [power()];
    const goesOn = (token = ''): boolean =>
      /^[A-Za-z([{]/.test(token) ||
      (token === '|' && open.at(-1) !== '|') ||
      (/^\d/.test(token) && tokens[at - 1] === ')');
    while (goesOn(tokens[at])) all.push(power());
    return all;
  };
  const power = (): Term => {
    const base = atom();
    return take('^') ? call('^', base, signed(atom)) : base;
  };
  const inside = (opening: string, read: () => Term): Term => {
    if (open.push(opening) > LIMITS.nesting) unreadable();
    const term = read();
    open.pop();
    return take(CLOSING[opening] ?? '') ? term : unreadable();
  };
  const atom = (): Term => {
    const token = tokens[at++] ?? '';
    if (token === '|') return call('abs', inside(token, sum));
    if (token in CLOSING) return inside(token, sum);
    if (/^\.?\d/.test(token))
      return { kind: 'number', value: Number(token), text: token.replace(/^\./, '0.').replace(/\.$/, '') };
    if (!/^[A-Za-z]/.test(token)) unreadable();
    if (!/^[a-z]{3}/.test(token)) return nameTerm(token);
    return inside(take('(') ?? unreadable(), () => {
      const first = sum();
      return token === 'nthroot' && take(',') ? call(token, first, sum()) : call(token, first);
    });
  };

  const term = joined(RELATIONS, sum);
  return at === tokens.length ? term : unreadable();
}
