import { DomUtils, parseDocument } from 'htmlparser2';
import { fraction, grouped, root, sideBySide, withScripts } from '../formulas.js';

type XmlNode = ReturnType<typeof parseDocument>['children'][number];

const NOTE_REFERENCE = /<w:(?:footnote|endnote|comment)Reference\b[^>]*\/>/g;
const HIDDEN_OR_STRUCK_RUN =
  /<w:r(?: [^>]*)?>\s*<w:rPr>(?:(?!<\/w:rPr>|<w:rPrChange).)*?<w:(?:vanish|d?strike)(?: w:val="(?:1|true|on)")? ?\/>.*?<\/w:r>/gs;
const EQUATION = /<m:oMathPara[ >].*?<\/m:oMathPara>|<m:oMath[ >].*?<\/m:oMath>/gs;

/** Mends what mammoth would get wrong for our purpose: it prints notes, hidden and struck-out text, and drops equations. */
export function prepareBody(xml: string): string {
  return xml
    .replace(NOTE_REFERENCE, '')
    .replace(HIDDEN_OR_STRUCK_RUN, '')
    .replace(EQUATION, (equation) => {
      // Entities stay encoded, since the text goes straight back into XML.
      const nodes = parseDocument(equation, { xmlMode: true, decodeEntities: false }).children;
      return `<w:r><w:t xml:space="preserve">${nodes.map(linear).join('')}</w:t></w:r>`;
    });
}

/** Office Math on one line: (a+b)/2, x², √(x+1). */
function linear(node: XmlNode): string {
  if (!('attribs' in node) || node.name === 'w:del') return '';
  if (node.name === 'm:t') return DomUtils.textContent(node);
  const parts = (name: string): string[] => DomUtils.getElementsByTagName(name, node.children, false).map(linear);
  const part = (name: string): string => parts(name).join('');
  const setting = (name: string, fallback: string): string => {
    const properties = DomUtils.getElementsByTagName(`${node.name}Pr`, node.children, false);
    return DomUtils.getElementsByTagName(name, properties)[0]?.attribs['m:val'] ?? fallback;
  };
  const scripted = (base: string): string => withScripts(base, part('m:sub'), part('m:sup'));

  switch (node.name) {
    case 'm:f':
      return fraction(part('m:num'), part('m:den'));
    case 'm:sSup':
    case 'm:sSub':
    case 'm:sSubSup':
      return scripted(part('m:e'));
    case 'm:rad':
      return root(part('m:e'), part('m:deg'));
    case 'm:d':
      return setting('m:begChr', '(') + parts('m:e').join(setting('m:sepChr', '|')) + setting('m:endChr', ')');
    case 'm:nary':
      return `${scripted(setting('m:chr', '∫'))} ${part('m:e')}`;
    case 'm:func':
      return `${part('m:fName')} ${part('m:e')}`;
    case 'm:limLow':
      return `${part('m:e')}_${grouped(part('m:lim'))}`;
    case 'm:m':
      return `[${parts('m:mr').join('; ')}]`;
    case 'm:mr':
    case 'm:eqArr':
      return parts('m:e').join(', ');
    default:
      return sideBySide(node.children.map(linear));
  }
}
