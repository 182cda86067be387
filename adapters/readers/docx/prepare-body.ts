import { DomUtils, parseDocument } from 'htmlparser2';
import { lower, raise } from '../scripts.js';

type XmlNode = ReturnType<typeof parseDocument>['children'][number];

const NOTE_REFERENCE = /<w:(?:footnote|endnote|comment)Reference\b[^>]*\/>/g;
const HIDDEN_RUN =
  /<w:r(?: [^>]*)?>\s*<w:rPr>(?:(?!<\/w:rPr>|<w:rPrChange).)*?<w:vanish(?: w:val="(?:1|true|on)")? ?\/>.*?<\/w:r>/gs;
const EQUATION = /<m:oMathPara[ >].*?<\/m:oMathPara>|<m:oMath[ >].*?<\/m:oMath>/gs;

/** Mends what mammoth would get wrong for our purpose: it prints notes and hidden text, and drops equations unseen. */
export function prepareBody(xml: string): string {
  return xml
    .replace(NOTE_REFERENCE, '')
    .replace(HIDDEN_RUN, '')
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
  const scripts = (): string =>
    script(part('m:sub'), '_', lower) + script(part('m:sup'), '^', (text) => raise(text, ''));

  switch (node.name) {
    case 'm:f':
      return `${grouped(part('m:num'))}/${grouped(part('m:den'))}`;
    case 'm:sSup':
    case 'm:sSub':
    case 'm:sSubSup':
      return part('m:e') + scripts();
    case 'm:rad':
      return `${raise(part('m:deg'), '')}√${grouped(part('m:e'))}`;
    case 'm:d':
      return setting('m:begChr', '(') + parts('m:e').join(setting('m:sepChr', '|')) + setting('m:endChr', ')');
    case 'm:nary':
      return `${setting('m:chr', '∫')}${scripts()} ${part('m:e')}`;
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
      return node.children.map(linear).join('');
  }
}

function script(text: string, mark: string, shift: (text: string) => string): string {
  if (text === '') return '';
  return /^[-−+]?\d+$/.test(text) ? shift(text) : mark + grouped(text);
}

function grouped(text: string): string {
  return /^(?:[\d.]+|\p{L}|\([^()]*\))$/u.test(text) ? text : `(${text})`;
}
