// Formulas as they appear in a line of working, where `AB × CD` and `6 × 8` need their sign and `2x` does not.

import { exactForm } from '../../../../answers/exact-form.js';
import { formatNumber } from '../../../../answers/format.js';
import { displayTerm } from '../../../../expression/display-term.js';
import type { Term } from '../../../../expression/terms.js';
import type { Quantity } from './quantities.js';

const [SUM, PRODUCT, POWER, ATOM] = [1, 2, 3, 4];
const INVERSE_NAMES: Record<string, string> = { asind: 'sin⁻¹', acosd: 'cos⁻¹', atand: 'tan⁻¹' };

interface Shown {
  text: string;
  binding: number;
}

/** `= 5√13` or `≈ 9.73` */
export const equalsValue = (value: number): string => `${exactForm(value) ? '=' : '≈'} ${formatNumber(value)}`;

/** `degrees: false` drops the degree signs of constants, as one does in an equation for a letter. */
export function showWorking(term: Term, quantities: Map<string, Quantity>, { degrees = true } = {}): string {
  const show = (part: Term): Shown => {
    if (part.kind === 'number') return showNumeral(part, degrees);
    if (part.kind === 'name') {
      const text = quantities.get(part.name)?.name ?? displayTerm(part);
      return { text, binding: /^\S+$/.test(text) ? ATOM : PRODUCT };
    }
    if (part.args.length > 2)
      return { text: `${part.name}(${part.args.map((item) => show(item).text).join(', ')})`, binding: ATOM };
    const [a = { text: '', binding: ATOM }, b] = part.args.map(show);
    return b ? showOperation(part.name, a, b) : showFunction(part.name, a);
  };
  return show(term).text;
}

function showNumeral({ value, text: written }: { value: number; text: string }, degrees: boolean): Shown {
  const digits = formatNumber(value);
  const binding = /^[\d.]+$|^π$/.test(digits) ? ATOM : / [+−] [^)]*$|^−/.test(digits) ? SUM : PRODUCT;
  if (!degrees || !written.endsWith('°')) return { text: digits, binding };
  return { text: /^[\d.]+$/.test(digits) ? `${digits}°` : `(${digits})°`, binding: ATOM };
}

const wrap = ({ text, binding }: Shown, needed: number): string => (binding < needed ? `(${text})` : text);

const endsInFraction = ({ text }: Shown): boolean => /\/[^()×]*$/.test(text);

function showOperation(name: string, a: Shown, b: Shown): Shown {
  if (name === '=') return { text: `${a.text} = ${b.text}`, binding: 0 };
  if (name === '+') return { text: `${a.text} + ${b.text.startsWith('−') ? `(${b.text})` : b.text}`, binding: SUM };
  if (name === '-') return { text: `${a.text} − ${wrap(b, PRODUCT)}`, binding: SUM };
  if (name === '/')
    return { text: `${endsInFraction(a) ? `(${a.text})` : wrap(a, PRODUCT)}/${wrap(b, POWER)}`, binding: PRODUCT };
  if (name === '^') {
    const exponent = { 2: '²', 3: '³' }[b.text] ?? `^${wrap(b, ATOM)}`;
    return { text: `${wrap(a, ATOM)}${exponent}`, binding: POWER };
  }
  if (name !== '*') return { text: `${name}(${a.text}, ${b.text})`, binding: ATOM };
  const [left, right] = [endsInFraction(a) ? `(${a.text})` : wrap(a, PRODUCT), wrap(b, PRODUCT)];
  const isTight = /^(\d[\d.]*π?|π|\([\d/]+\))$/.test(left) && /^([a-zπ]²?$|√\d+$|\()/.test(right);
  return { text: `${left}${isTight ? '' : ' × '}${right}`, binding: PRODUCT };
}

function showFunction(name: string, a: Shown): Shown {
  if (name === 'neg') return { text: `−${wrap(a, PRODUCT)}`, binding: SUM };
  if (name === 'sqrt') return { text: `√${/^[\d.]+$/.test(a.text) ? a.text : `(${a.text})`}`, binding: POWER };
  if (name === 'abs') return { text: `|${a.text}|`, binding: ATOM };
  if (/^(sin|cos|tan)d$/.test(name)) return { text: `${name.slice(0, 3)} ${wrap(a, ATOM)}`, binding: POWER };
  return { text: `${INVERSE_NAMES[name] ?? name}(${a.text})`, binding: ATOM };
}
