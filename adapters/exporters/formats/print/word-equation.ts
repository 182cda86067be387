// MathML as Office Math, which Word and LibreOffice show as an equation that can be edited.
import { childElements, textOf, type XmlNode } from '../../../importers/xml-tree.js';
import type { Lose } from '../parts/mathml.js';
import { type Content, element, type Xml } from '../parts/xml.js';

const math = (name: string, ...content: Content[]): Xml => element(`m:${name}`, {}, content);
const setting = (name: string, value: string): Xml => element(`m:${name}`, { 'm:val': value });

/** The Office element for a MathML one, and the places of its children in order. */
const LAYOUTS: Record<string, [string, ...string[]]> = {
  msup: ['sSup', 'e', 'sup'],
  msub: ['sSub', 'e', 'sub'],
  msubsup: ['sSubSup', 'e', 'sub', 'sup'],
  munderover: ['sSubSup', 'e', 'sub', 'sup'],
  munder: ['limLow', 'e', 'lim'],
  mover: ['limUpp', 'e', 'lim'],
};
const ACCENTS: Record<string, string> = { '^': '\u0302', ˆ: '\u0302', '~': '\u0303', '→': '\u20d7', '˙': '\u0307' };
const GROUPS = new Set(['math', 'mrow', 'mstyle', 'mpadded', 'mtd']);

/** LibreOffice reads an equation as a formula, and shows "¿" for a bar, a lone bracket or a dangling operator. */
function token(node: XmlNode, isAtEdge: boolean): Content {
  const text = textOf(node).replace(/[\u2061-\u2064]/g, '');
  const isWords = node.name === 'mtext' || (node.name === 'mi' && [...text].length > 1);
  const isLoose = (node.name === 'mo' && isAtEdge) || /[|‖∣()[\]{}]/.test(text);
  const style = (isWords || isLoose) && math('rPr', math('nor'));
  return text !== '' && math('r', style, element('m:t', { 'xml:space': 'preserve' }, text));
}

function convert(node: XmlNode, lose: Lose, isAtEdge = false): Content {
  const children = childElements(node);
  const all = (nodes: XmlNode[]): Content =>
    nodes.map((child, index) => convert(child, lose, index === 0 || index === nodes.length - 1));
  const at = (index: number, place: string): Xml => math(place, all(children.slice(index, index + 1)));
  const mark = children[1] ? textOf(children[1]) : '';
  const [first, last] = [children[0], children.at(-1)];

  if (['mi', 'mn', 'mo', 'mtext'].includes(node.name)) return token(node, isAtEdge);
  if (node.name === 'mspace') return undefined;
  if (node.name === 'mfrac') {
    const hasNoBar = Number.parseFloat(node.attributes.linethickness ?? '') === 0;
    return math('f', hasNoBar && math('fPr', setting('type', 'noBar')), at(0, 'num'), at(1, 'den'));
  }
  if (node.name === 'msqrt')
    return math('rad', math('radPr', setting('degHide', '1')), math('deg'), math('e', all(children)));
  if (node.name === 'mroot') return math('rad', at(1, 'deg'), at(0, 'e'));
  if (['mover', 'munder'].includes(node.name) && /^[‾¯]$/.test(mark))
    return math('bar', math('barPr', setting('pos', node.name === 'mover' ? 'top' : 'bot')), at(0, 'e'));
  if (node.name === 'mover' && ACCENTS[mark])
    return math('acc', math('accPr', setting('chr', ACCENTS[mark])), at(0, 'e'));
  if (node.name === 'mtable')
    return math(
      'm',
      children.map((row) =>
        math(
          'mr',
          childElements(row).map((cell) => math('e', convert(cell, lose))),
        ),
      ),
    );
  const [layout, ...places] = LAYOUTS[node.name] ?? [];
  if (layout)
    return math(
      layout,
      places.map((place, index) => at(index, place)),
    );
  if (children.length > 2 && first?.attributes.fence === 'true' && last?.attributes.fence === 'true') {
    const brackets = math('dPr', setting('begChr', textOf(first)), setting('endChr', textOf(last)));
    return math('d', brackets, math('e', all(children.slice(1, -1))));
  }
  if (!GROUPS.has(node.name)) lose(`A formula has lost some of its layout (${node.name}).`);
  return all(children);
}

/** Word ends a line at any operator of an equation, unless it is in such a box. */
export function wordEquation(tree: XmlNode, lose: Lose): Xml {
  return math('oMath', math('box', math('boxPr', setting('noBreak', '1')), math('e', convert(tree, lose))));
}
