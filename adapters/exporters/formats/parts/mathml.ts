import temml from 'temml';
import type { Formula } from '../../../../domain/text/marks.js';
import { parseXml, type XmlNode } from '../../../importers/xml-tree.js';
import { delimited } from './latex.js';
import { type Content, element } from './xml.js';

const NAMESPACE = 'http://www.w3.org/1998/Math/MathML';
/** The rest is styling for Temml's own style sheet, or is newer than the MathML of QTI 2.1. */
const KEPT_ATTRIBUTES: Record<string, string[]> = {
  mi: ['mathvariant'],
  mo: ['stretchy', 'fence', 'form', 'separator', 'movablelimits'],
  mspace: ['width'],
  mfrac: ['linethickness'],
  mstyle: ['displaystyle'],
  menclose: ['notation'],
  mover: ['accent', 'class'],
};
/** Temml draws these with CSS, which an LMS does not have. */
const RULES: Record<string, string> = { top: 'mover', bottom: 'munder' };

export type Lose = (message: string) => void;

/** Undefined, and reported, when the LaTeX cannot be typeset. */
export function mathTree(formula: Formula, lose: Lose): XmlNode | undefined {
  try {
    const markup = temml.renderToString(formula.latex, {
      displayMode: formula.display,
      throwOnError: true,
      wrap: 'none',
    });
    return withDrawnRules(parseXml('a formula', markup));
  } catch {
    lose(`The formula ${delimited(formula).slice(0, 80)} could not be typeset, and stays as LaTeX.`);
    return undefined;
  }
}

function withDrawnRules(node: XmlNode): XmlNode {
  const children = node.children.map((child) => (typeof child === 'string' ? child : withDrawnRules(child)));
  const name = node.name === 'menclose' && RULES[node.attributes.notation ?? ''];
  if (!name) return { ...node, children };
  const rule = { ...node, name: 'mo', attributes: { stretchy: 'true' }, children: ['‾'] };
  return {
    ...node,
    name,
    attributes: { accent: 'true', class: 'ruled' },
    children: [{ ...node, name: 'mrow', children }, rule],
  };
}

function plain(node: XmlNode | string): Content {
  if (typeof node === 'string') return node;
  const kept = (KEPT_ATTRIBUTES[node.name] ?? []).map((name) => [name, node.attributes[name]]);
  return element(node.name, Object.fromEntries(kept), node.children.map(plain));
}

export function mathMl(formula: Formula, lose: Lose): Content {
  const tree = mathTree(formula, lose);
  if (!tree) return delimited(formula);
  const attributes = { xmlns: NAMESPACE, display: formula.display ? 'block' : undefined, alttext: formula.latex };
  return element('math', attributes, tree.children.map(plain));
}
