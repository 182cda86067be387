// Word's EQ field, the oldest of its ways to set a formula, as MathML: EQ \F(3,4) is three quarters.
import { accented } from '../formulas.js';
import { type Element, element, textOf } from '../html/tree.js';
import { row, sign, tokens } from './office-math.js';

const MAX_LENGTH = 1000;
/** A switch with its options, up to the bracket that opens its arguments. */
const SWITCH = /\\([abdfilorsx])((?: *\\(?:[lrbfv]c *\\.|[a-z]{2} *-?\d*))*) *\(/iy;
const CLOSING: Record<string, string> = { '(': ')', '[': ']', '{': '}', '<': '>' };

/** What cannot be read becomes an element that MathML lacks, which is reported with its text. */
export function eqField(instruction: string): Element {
  const source = instruction.replace(/^\s*EQ\s*|\\\* *(?:"[^"]*"|\w+)/gi, '').trim();
  const unread = element('math', [element('EQ field', [source])]);
  if (source.length > MAX_LENGTH) return unread;
  // Where the comma is the decimal sign, a semicolon parts the arguments.
  const separator = /[^\\];/.test(source) ? ';' : ',';
  let place = 0;
  let isSound = true;

  function argument(isInside: boolean): Element {
    const terms: Element[] = [];
    let [text, depth] = ['', 0];
    while (place < source.length) {
      SWITCH.lastIndex = place;
      const found = SWITCH.exec(source);
      const character = source.charAt(place);
      if (isInside && depth === 0 && (character === separator || character === ')')) break;
      if (found) {
        place = SWITCH.lastIndex;
        terms.push(...tokens(text), applied(found[1]?.toLowerCase(), found[2] ?? '', argumentList(), separator));
        text = '';
        continue;
      }
      if (character === '\\' && /[a-z]/i.test(source.charAt(++place))) isSound = false;
      depth += Number(character === '(') - Number(character === ')');
      text += source.charAt(place++);
    }
    return row(...terms, ...tokens(text));
  }

  function argumentList(): Element[] {
    const list = [argument(true)];
    while (source.charAt(place++) === separator) list.push(argument(true));
    if (place > source.length) isSound = false;
    return list;
  }

  const formula = argument(false);
  return isSound ? element('math', [formula]) : unread;
}

function applied(name: string | undefined, options: string, list: Element[], separator: string): Element {
  const [first = row(), second = row(), third = row()] = list;
  const has = (option: string): boolean => options.toLowerCase().includes(`\\${option}`);
  const character = (option: string): string | undefined =>
    new RegExp(`\\\\${option} *\\\\(.)`, 'i').exec(options)?.[1];
  switch (name) {
    case 'f':
      return element('mfrac', [first, second]);
    case 'r':
      return list.length > 1 ? element('mroot', [second, first]) : element('msqrt', [first]);
    case 's':
      if (list.length > 1) return element('msubsup', [row(), second, first]);
      return element(has('do') ? 'msub' : 'msup', [row(), first]);
    case 'x': {
      const isOneSide = options.split('\\').length === 2 && (has('to') || has('bo'));
      return element('menclose', [first], { notation: isOneSide ? (has('to') ? 'top' : 'bottom') : 'box' });
    }
    case 'b': {
      const both = character('bc') ?? (has('lc') || has('rc') ? '' : '(');
      return element('mfenced', [first], {
        open: character('lc') ?? both,
        close: character('rc') ?? CLOSING[both] ?? both,
      });
    }
    case 'a': {
      const columns = Number(/\\co *(\d+)/i.exec(options)?.[1]) || 1;
      const starts = list.flatMap((_, index) => (index % columns === 0 ? index : []));
      return element(
        'mtable',
        starts.map((start) => element('mtr', list.slice(start, start + columns))),
      );
    }
    case 'i': {
      const operator = character('[fv]c') ?? (has('su') ? '∑' : has('pr') ? '∏' : '∫');
      return row(element('msubsup', [sign(operator), first, second]), element('mspace'), third);
    }
    case 'o':
      return overstruck(first, second);
    default:
      return row(...list.flatMap((term, index) => (index > 0 ? [sign(separator), term] : term)));
  }
}

/** Two things printed in one place: a letter and its bar, or two scripts. */
function overstruck(first: Element, second: Element): Element {
  for (const [base, above] of [
    [first, second],
    [second, first],
  ] as const) {
    const mark = textOf(above).trim();
    if (mark === '/') return row(base, sign('\u0338'));
    if (accented('x', mark)) return element('mover', [base, sign(mark)]);
  }
  const isScript = ({ children: [only] }: Element): boolean => typeof only === 'object' && /^msu[bp]$/.test(only.name);
  return isScript(first) && isScript(second) ? row(first, second) : element('EQ overstrike', [first, second]);
}
