import { accented, barred, fraction, root, sideBySide, withEach, withScripts } from './formulas.js';
import { type Element, element, elementsOf, names, textOf } from './html/tree.js';

const TOKENS = names('mi mn mo ms mtext');
const WRAPPERS = names('mrow mstyle mpadded');
const ROWS = names('math mrow mstyle mpadded mtd merror none');
const UNSEEN = names('mphantom annotation annotation-xml maligngroup malignmark');
const RELATION = /^[=<>≤≥⩽⩾≠≈≡≅∝∈∉⊂⊆→⇒⇔⇌]\u0338?$/;
const DOUBLE_STRUCK: Record<string, string> = { C: 'ℂ', N: 'ℕ', Q: 'ℚ', R: 'ℝ', Z: 'ℤ' };

type Lose = (message: string) => void;

/** Word and EPUB write `m:math` and `mml:math`. */
export function localName({ name }: Element): string {
  return name.slice(name.indexOf(':') + 1);
}

/** MathML on one line: (a+b)/2, x², √(x+1), C(5, 2), v̄ = 5. */
export function linearMathml(math: Element, lose: Lose): string {
  return linear(math, lose).replace(/\s+/g, ' ').trim();
}

function linear(node: Element, lose: Lose): string {
  const name = localName(node);
  const { attributes } = node;
  if (TOKENS.has(name)) return token(node);
  if (UNSEEN.has(name)) return '';
  const children = elementsOf(node);
  // Pages that were written by hand leave the tokens' elements out.
  if (ROWS.has(name) || name === 'msqrt' || name === 'menclose') {
    const tokens = node.children.map((child) => (typeof child === 'string' ? element('mn', [child]) : child));
    const content = row(
      tokens.filter((child) => localName(child) !== 'mn' || textOf(child).trim()),
      lose,
    );
    if (name === 'menclose') return enclosed(content.trim(), attributes.notation ?? 'longdiv');
    return name === 'msqrt' ? root(content.trim()) : content;
  }
  if (name === 'mfenced') {
    const separator = element('mo', [attributes.separators?.trim().charAt(0) ?? ',']);
    const inside = children.flatMap((child, index) => (index > 0 ? [separator, child] : child));
    return row([element('mo', [attributes.open ?? '(']), ...inside, element('mo', [attributes.close ?? ')'])], lose);
  }

  const parts = children.map((child) => (localName(child) === 'mprescripts' ? '' : linear(child, lose).trim()));
  const [first = '', second = '', third = ''] = parts;
  switch (name) {
    case 'mfrac':
      return isStack(node) ? `${first}; ${second}` : fraction(first, second);
    case 'mroot':
      return root(first, second);
    case 'msup':
      return withScripts(first, '', tight(second));
    case 'mover':
      return accented(first, second) ?? (/^[⏞︷]$/.test(second) ? `(${first})` : withScripts(first, '', second));
    case 'munder':
      if (/^(?:[_¯‾―]|\u0332)$/u.test(second)) return withEach(first, '\u0332');
      return /^[⏟︸]$/.test(second) ? `(${first})` : withScripts(first, tight(second));
    case 'msub':
    case 'msubsup':
    case 'munderover':
      return withScripts(first, tight(second), tight(third));
    case 'mmultiscripts': {
      const turn = children.findIndex((child) => localName(child) === 'mprescripts');
      const [after, before] = turn < 0 ? [parts.slice(1), []] : [parts.slice(1, turn), parts.slice(turn + 1)];
      const scripts = (pairs: string[]): string =>
        pairs.map((text, index) => (index % 2 ? withScripts('', '', text) : withScripts('', text))).join('');
      return scripts(before) + first + scripts(after);
    }
    case 'mtable':
      return parts.join('; ');
    case 'mtr':
    case 'mlabeledtr':
      // Equations are lined up at a sign by giving each side a cell.
      return parts
        .filter(Boolean)
        .join(', ')
        .replace(/, ([=<>≤≥≈])|([=<>≤≥≈,]), /g, (_, opens, ends) => (opens ? ` ${opens}` : `${ends} `));
    case 'mspace':
      return attributes.width?.startsWith('-') ? '' : ' ';
    case 'semantics':
    case 'maction':
      return first;
    default: {
      const text = parts.length > 0 ? parts.join(' ') : textOf(node).trim();
      lose(`Part of a formula (${name}) lost its layout, and reads "${text.slice(0, 40)}".`);
      return ` ${text} `;
    }
  }
}

function token(node: Element): string {
  const text = textOf(node).replace(/[\u200B\u2062\u2063]/g, '');
  if (localName(node) === 'mtext') return text;
  const sign = text.trim().replace(/[\u2061\u2064]/g, ' ');
  if (RELATION.test(sign)) return ` ${sign} `;
  return (node.attributes.mathvariant === 'double-struck' && sign.length === 1 && DOUBLE_STRUCK[sign]) || sign;
}

function row(children: Element[], lose: Lose): string {
  const terms: string[] = [];
  for (const [index, child] of children.entries()) {
    const inner = unwrapped(child);
    const next = children[index + 1];
    if (isStack(inner) && terms.at(-1) === '(' && next && textOf(next).trim() === ')') {
      terms.splice(
        -1,
        1,
        'C(',
        elementsOf(inner)
          .map((part) => linear(part, lose).trim())
          .join(', '),
        '',
      );
      continue;
    }
    const term = linear(child, lose);
    const followsName = /^(?:\p{L}{2,}|[∑∏∫].+)$/u.test(terms.at(-1) ?? '') && /^[\p{L}\d]/u.test(term);
    terms.push(followsName || terms.at(-1)?.startsWith('lim_') ? ` ${term}` : term);
  }
  return sideBySide(terms);
}

function unwrapped(node: Element): Element {
  const [only, ...others] = WRAPPERS.has(localName(node)) ? elementsOf(node) : [];
  return only && others.length === 0 ? unwrapped(only) : node;
}

/** A fraction without its rule, which in round brackets is a binomial coefficient. */
function isStack(node: Element): boolean {
  return localName(node) === 'mfrac' && Number.parseFloat(node.attributes.linethickness ?? '') === 0;
}

const tight = (script: string): string => script.replace(/ ([=<>≤≥→∈≠]) /g, '$1');

function enclosed(content: string, notation: string): string {
  if (notation.includes('strike')) return withEach(content, '\u0336');
  if (notation === 'top') return barred(content);
  if (notation === 'bottom') return withEach(content, '\u0332');
  if (notation === 'radical') return root(content);
  return notation === 'longdiv' ? `⟌${content}` : `[${content}]`;
}
