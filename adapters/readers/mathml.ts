import { fraction, root, sideBySide, withScripts } from './formulas.js';

const FUNCTION_APPLICATION = '\u2061';
const INVISIBLE_OPERATORS = /[\u2062-\u2064]/g;
/** Parts the scripts after a base from those before it. No text can hold it, since parsers replace it. */
const PRESCRIPTS = '\0';

/** The MathML elements that hold text. White space anywhere else only lays out the source. */
export const MATHML_TOKENS: ReadonlySet<string> = new Set(['mi', 'mn', 'mo', 'ms', 'mtext']);

/** A MathML element on one line, from its children on one line each: (a+b)/2, x², √(x+1). */
export function linearMathml(name: string, attributes: Record<string, string>, children: string[]): string {
  const [first = '', second = '', third = ''] = children;
  if (MATHML_TOKENS.has(name)) {
    const text = children.join('').replace(INVISIBLE_OPERATORS, '');
    return (name === 'mtext' ? text : text.trim()).replaceAll(FUNCTION_APPLICATION, ' ');
  }
  switch (name) {
    case 'mfrac':
      return Number.parseFloat(attributes.linethickness ?? '') === 0 ? `${first}; ${second}` : fraction(first, second);
    case 'msqrt':
      return root(sideBySide(children));
    case 'mroot':
      return root(first, second);
    case 'msup':
      return withScripts(first, '', second);
    case 'msub':
    case 'munder':
    case 'msubsup':
    case 'munderover':
      return withScripts(first, second, third);
    case 'mmultiscripts': {
      const turn = children.includes(PRESCRIPTS) ? children.indexOf(PRESCRIPTS) : children.length;
      const [, below, above] = children.slice(0, turn);
      return withScripts('', children[turn + 1], children[turn + 2]) + withScripts(first, below, above);
    }
    case 'mprescripts':
      return PRESCRIPTS;
    case 'mfenced':
      return (
        (attributes.open ?? '(') + children.join(attributes.separators?.charAt(0) ?? ',') + (attributes.close ?? ')')
      );
    case 'mtable':
      return children.join('; ');
    case 'mtr':
      return children.filter(Boolean).join(', ');
    case 'mspace':
      return ' ';
    case 'mphantom':
      return '';
    default:
      return sideBySide(children);
  }
}
