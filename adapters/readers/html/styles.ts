// What an element's tag, classes and CSS say about its text.
import { type Element, findAll, hasClass, names, textOf } from './tree.js';

export type Style = Record<string, string | undefined>;
export type Script = 'raised' | 'lowered';

const CODE = names('code kbd samp tt');
const LIST_TYPES: Style = { 1: 'decimal', a: 'lower-alpha', A: 'upper-alpha', i: 'lower-roman', I: 'upper-roman' };
/** The least shift that makes a script, by unit. Less than this only lines text up. */
const LEAST_SHIFT: Record<string, number> = { pt: 2, px: 2.5, em: 0.15, rem: 0.15, ex: 0.3, '%': 15 };
const MAX_SCRIPT_CHARACTERS = 24;
const NO_STYLE: Style = {};

function declarations(css: string): Style {
  const pairs = css.split(';').map((declaration) => declaration.toLowerCase().replace('!important', '').split(':'));
  return Object.fromEntries(
    pairs.flatMap(([property = '', value]) => (value ? [[property.trim(), value.trim()]] : [])),
  );
}

/**
 * Each element's style, from its attribute and the page's own rules for a tag or a class, which is how Google Docs and
 * e-books raise and underline. Rules that hide are passed over: they depend on the screen, or on a script.
 */
export function createStyles(root: Element): (element: Element) => Style {
  const rules = new Map<string, Style>();
  const sheets = findAll(root, ({ name }) => name === 'style').map(textOf);
  for (const rule of sheets
    .join('')
    .replace(/\/\*.*?(?:\*\/|$)|<!--|-->/gs, '')
    .split('}')) {
    const [body = '', selectors = ''] = rule.split('{').reverse();
    const { display: _, visibility: __, ...style } = declarations(body);
    for (const selector of selectors
      .slice(selectors.lastIndexOf(';') + 1)
      .split(',')
      .map((text) => text.trim())) {
      const counted = /^(\w*\.[\w-]+) ?> ?li::?before$/.exec(selector)?.[1];
      const counter = counted && /counter\([^(),]*, ?([\w-]+)\)[^(]*$/.exec(style.content ?? '')?.[1];
      rules.set(counted ?? selector, {
        ...rules.get(counted ?? selector),
        ...(counted ? counter && { counter } : style),
      });
    }
  }
  return ({ name, attributes }) => {
    if (!attributes.style && rules.size === 0) return NO_STYLE;
    const classes = attributes.class?.split(/\s+/) ?? [];
    const selectors = [name, ...classes.flatMap((word) => [`.${word}`, `${name}.${word}`])];
    return selectors
      .map((selector) => rules.get(selector))
      .concat(declarations(attributes.style ?? ''))
      .reduce<Style>((all, style) => Object.assign(all, style), {});
  };
}

export function isHidden(element: Element, style: Style): boolean {
  const { hidden } = element.attributes;
  // "until-found" folds a section that the reader can open.
  return (
    (hidden !== undefined && hidden !== 'until-found') ||
    style.display === 'none' ||
    style.visibility === 'hidden' ||
    hasClass(element, /^(?:sr-only|visually-hidden|screenreader-only|accesshide)$/)
  );
}

export function scriptOf(element: Element, style: Style): Script | undefined {
  const align = style['vertical-align'] ?? style['font-variant-position'] ?? '';
  if (element.name === 'sup' || align === 'super' || hasClass(element, /^sup(?:er(?:script)?)?$/i)) return 'raised';
  if (element.name === 'sub' || align === 'sub' || hasClass(element, /^subscript$/i)) return 'lowered';

  const isSmall = element.name === 'small' || /small|^0?\.\d+r?em$|^[1-8]\d(?:\.\d+)?%$/.test(style['font-size'] ?? '');
  const edge = isSmall ? Number(align.endsWith('top')) - Number(align.endsWith('bottom')) : 0;
  const offset = style.position === 'relative' ? shift(style.bottom) - shift(style.top) : 0;
  const rise = edge || shift(align, isSmall) || offset;
  const isShort = (): boolean => holdsAtMost(element, MAX_SCRIPT_CHARACTERS, 3);
  return rise !== 0 && isShort() ? (rise > 0 ? 'raised' : 'lowered') : undefined;
}

function holdsAtMost({ children }: Element, characters: number, depth: number): boolean {
  return (
    depth > 0 &&
    children.length <= characters &&
    children.every((node) =>
      typeof node === 'string' ? node.length <= characters : holdsAtMost(node, characters, depth - 1),
    )
  );
}

function shift(length = '', isSmall = false): number {
  const [, number = '', unit = ''] = /^([-+]?[\d.]+)(pt|px|r?em|ex|%)$/.exec(length) ?? [];
  return isSmall || Math.abs(Number(number)) >= (LEAST_SHIFT[unit] ?? 1) ? Math.sign(Number(number)) : 0;
}

export function linesOf(element: Element, style: Style): { under: boolean; over: boolean; through: boolean } {
  const { name } = element;
  const lines = style['text-decoration-line'] ?? style['text-decoration'] ?? '';
  const isRuled = (side: string): boolean => name === 'span' && /solid/.test(style[`border-${side}`] ?? '');
  return {
    under: name === 'u' || lines.includes('underline') || isRuled('bottom') || hasClass(element, /^underlined?$/),
    over: lines.includes('overline') || isRuled('top') || hasClass(element, /^over(?:line|bar)$/),
    through: name === 's' || name === 'strike' || name === 'del' || lines.includes('line-through'),
  };
}

export function isCode({ name }: Element): boolean {
  return CODE.has(name);
}

export function fontOf({ attributes }: Element, style: Style): string | undefined {
  return (style['font-family'] ?? attributes.face)?.split(',')[0];
}

/** How a list or an entry is labelled, in the words of CSS, if it says. */
export function listStyleOf({ attributes: { type = '' } }: Element, style: Style): string | undefined {
  const named = /\b(?:none|disc|circle|square|decimal[\w-]*|(?:upper|lower)-\w+)/.exec(
    style.counter ?? style['list-style-type'] ?? style['list-style'] ?? '',
  );
  return named?.[0] ?? (type.length === 1 ? LIST_TYPES[type] : undefined);
}
