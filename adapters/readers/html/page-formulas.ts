// The ways in which pages and learning systems hold a formula.
import { fraction } from '../formulas.js';
import { linearMathml, localName } from '../mathml.js';
import { type Element, elementsOf, findAll, hasClass, type Node, parseTree, textOf } from './tree.js';

const DRAWING_CLASSES = /^(?:katex-html|MathJax(?:_(?:Preview|Display|SVG|SVG_Display|CHTML))?|MJXc-display|mjx-math)$/;
const PICTURE_CLASSES = /equation|formula|latex|texrender|^tex$|^math$|^mwe-math/i;
const PICTURE_NAME = /^(?!data:)(?:.*\/)?eqn?[-_]?\d+\.\w+$/;
/** Services that draw the TeX in their address. */
const TEX_ADDRESS =
  /(?:\/equation_images\/|(?:\.latex|\.image|mimetex\.cgi|mathtex\.cgi)\?|[?&](?:latex|chl|math|tex)=)([^&]+)/;
/** Wiris keeps MathML in an attribute, with other signs for those of XML. */
const WIRIS: Record<string, string> = { '«': '<', '»': '>', '¨': '"', '§': '&', '`': "'" };

interface Reader {
  lose(message: string): void;
  /** The text of an element's content. */
  read(element: Element): string;
}

const isMath = (element: Element): boolean => localName(element) === 'math';
const isScript = ({ name, attributes }: Element): boolean => name === 'script' && /^math\//.test(attributes.type ?? '');

function isDrawing(element: Element): boolean {
  const { name, attributes } = element;
  const isLoose = name === 'nobr' && attributes['aria-hidden'] === 'true';
  return isLoose || name === 'mjx-math' || name === 'mjx-container' || hasClass(element, DRAWING_CLASSES);
}

/** Whether the element wraps MathML and nothing else, as it does where that is kept for screen readers. */
function wrapsMath(element: Element, depth = 3): boolean {
  const [only, ...others] = element.children.length > 3 ? [] : element.children.filter(isShown);
  return typeof only === 'object' && others.length === 0 && (isMath(only) || (depth > 0 && wrapsMath(only, depth - 1)));
}

const isShown = (node: Node): boolean => typeof node !== 'string' || node.trim() !== '';

/** Whether this child only draws a formula whose source stands beside it. */
export function isSecondCopy(siblings: Node[], index: number): boolean {
  const node = siblings[index];
  if (typeof node !== 'object' || !(node.name === 'img' || isDrawing(node))) return false;
  const previous = siblings.slice(Math.max(0, index - 2), index).findLast(isShown);
  const following = siblings.slice(index + 1, index + 5).filter(isShown);
  const isSource = (other: Node | undefined): boolean =>
    typeof other === 'object' && (wrapsMath(other) || (isMath(other) && node.name !== 'img'));
  if (node.name === 'img')
    return isSource(previous)
      ? typeof previous === 'object' && hasClass(previous, /mathml/)
      : hasClass(node, PICTURE_CLASSES) && isSource(following[0]);
  // MathJax 2 leaves a preview, its drawing and the script in a row.
  const next = following.find((other) => typeof other === 'string' || !isDrawing(other));
  if (typeof next === 'object' && isScript(next)) return true;
  return node.name !== 'mjx-container' && (isSource(previous) || isSource(following[0]));
}

/** The formula that an element holds, as TeX or on one line; undefined if it is no formula. */
export function formulaOf(element: Element, reader: Reader): string | undefined {
  const { name, attributes } = element;
  const mathml = (source: string): string | undefined => {
    const [math] = findAll(parseTree(source), isMath);
    return math && linearMathml(math, reader.lose);
  };
  if (isMath(element)) return linearMathml(element, reader.lose) || tex(attributes.alttext ?? '');
  if (isScript(element)) {
    const source = textOf(element).replace(/%?\s?<!\[CDATA\[|%?\]\]>/g, '');
    if (attributes.type?.includes('asciimath')) return source.trim();
    return mathml(source) ?? tex(source, attributes.type?.includes('display'));
  }
  if (name === 'img') {
    const source = attributes['data-mathml']?.replace(/[«»¨§`]/g, (sign) => WIRIS[sign] ?? sign);
    return mathml(source ?? '') ?? pictureTex(element, reader);
  }
  if (name === 'pre' && elementsOf(element, 'code').some((code) => hasClass(code, /^language-math$/)))
    return tex(textOf(element), true);
  if (attributes.class === undefined && !isDrawing(element)) return undefined;

  if (hasClass(element, /^ql-formula$/) && attributes['data-value']) return tex(attributes['data-value']);
  if (hasClass(element, /^s?frac(?:tion)?$/)) return stackedFraction(element, reader);
  if (!isDrawing(element) && !hasClass(element, /^mwe-math-mathml/)) return undefined;
  const [math] = findAll(element, isMath);
  if (math) return linearMathml(math, reader.lose);
  const [noted] = findAll(
    { ...element, children: [element] },
    ({ attributes }) => 'data-latex' in attributes || 'data-mathml' in attributes,
  );
  if (noted) return mathml(noted.attributes['data-mathml'] ?? '') ?? tex(noted.attributes['data-latex'] ?? '');
  return hasClass(element, /^MathJax_Preview$/) ? undefined : lost(attributes['aria-label'], reader);
}

function tex(source: string, display = false): string {
  const latex = source.replace(/\s+/g, ' ').trim();
  if (latex === '' || /^(?:\$|\\[([])/.test(latex)) return latex;
  return display ? `$$${latex}$$` : `\\(${latex}\\)`;
}

function pictureTex(picture: Element, reader: Reader): string | undefined {
  const { src = '', alt = '', title, ...data } = picture.attributes;
  const stated = data['data-equation-content'] ?? data['data-latex'] ?? data['data-tex'];
  if (stated) return tex(stated);
  const addressed = TEX_ADDRESS.exec(src)?.[1];
  const isTex = /^LaTeX:|^\$.+\$$|\\(?:[dt]?frac|sqrt|pi|times|cdot|sum|int|displaystyle|left|[([])(?![a-z])/.test(alt);
  if (!addressed && !isTex && !hasClass(picture, PICTURE_CLASSES) && !PICTURE_NAME.test(src)) return undefined;
  const words = (alt || title || '').replace(/^LaTeX: ?/, '');
  // "Equation 3" and "x squared plus one" describe a formula; they are not its source.
  if (words && (isTex || !/^[^\\]*\p{L}{4}/u.test(words))) return tex(words);
  if (!addressed) return lost(words, reader);
  const source = unescaped(addressed.replace(/\?scale=.*/, ''));
  if (src.includes('/equation_images/')) return tex(unescaped(source));
  return tex(/[?&](?:latex|chl)=/.test(src) ? unescaped(addressed.replaceAll('+', ' ')) : source);
}

export function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

function lost(description: string | undefined, reader: Reader): string {
  reader.lose('A formula is only drawn, with no TeX or MathML to read; "[formula]" marks its place.');
  return description ? `[formula: ${description}]` : '[formula]';
}

/** A fraction that CSS stacks, as Wikipedia's are, perhaps after a whole number. */
function stackedFraction(element: Element, reader: Reader): string | undefined {
  const isPart = (part: Element): boolean =>
    hasClass(part, /^(?:num(?:erator)?|den(?:om(?:inator)?)?|top|bottom|fup|fdn)$/);
  const named = findAll(element, isPart);
  const [above, below, ...others] = named.length > 0 ? named : elementsOf(element);
  if (!above || !below || others.length > 0) return undefined;
  const [whole] = element.children;
  return `${typeof whole === 'string' && whole.trim() ? `${whole.trim()} ` : ''}${fraction(reader.read(above), reader.read(below))}`;
}
