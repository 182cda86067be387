// Word's equations as MathML, so that they read as a page's do.
import { type Element, element, elementsOf, textOf } from '../html/tree.js';
import { inSigns, signsOf } from '../symbol-fonts.js';
import { child, fontOf, isOn, propertiesOf, valueIn } from './formats.js';

/** Word keeps a whole stretch such as 2x+1 in one run. */
export function tokens(text: string): Element[] {
  const pieces = text.match(/\s+|\d[\d.]*|\p{L}+|.\p{M}*/gsu) ?? [];
  return pieces.map((piece) => element(piece.trim() ? 'mo' : 'mtext', [piece]));
}

export const row = (...children: Element[]): Element => element('mrow', children);
export const sign = (text: string): Element => element('mo', [text]);

/** A sign from Word's Insert Symbol, which names its font. */
export function symbolText(font: string, code: number): string {
  if (!(code >= 0x20 && code <= 0xffff)) return '\uFFFD';
  const signs = signsOf(font);
  return signs ? inSigns(String.fromCharCode(code), signs) : String.fromCharCode(code);
}

export function insertedSymbol({ attributes }: Element): string {
  return symbolText(attributes['w:font'] ?? '', Number.parseInt(attributes['w:char'] ?? '', 16));
}

function runTokens(run: Element): Element[] {
  const format = propertiesOf(child(run, 'w:rPr'));
  if (isOn(format['w:vanish']) || child(run, 'w:del')) return [];
  const signs = signsOf(fontOf(format));
  const texts = elementsOf(run).map((part) => {
    if (part.name === 'w:sym') return insertedSymbol(part);
    const text = /^(?:m:t|w:t|w:ins)$/.test(part.name) ? textOf(part) : '';
    return signs ? inSigns(text, signs) : text;
  });
  const mathvariant = valueIn(child(child(run, 'm:rPr'), 'm:scr'));
  // In a column of equations, & marks where they line up.
  const found = tokens(texts.join('').replace(/&(?=[=<>≤≥])/g, ''));
  return mathvariant ? found.map((token) => ({ ...token, attributes: { mathvariant } })) : found;
}

export function officeMath(parent: Element | undefined): Element[] {
  return elementsOf(parent).flatMap((node) => {
    if (/Pr$|^w:(?:del|moveFrom)$/.test(node.name)) return [];
    return node.name === 'm:r' || node.name === 'w:r' ? runTokens(node) : structure(node);
  });
}

function structure(node: Element): Element | Element[] {
  const part = (name: string): Element => element('mrow', officeMath(child(node, name)));
  const setting = (name: string): Element | undefined => child(child(node, `${node.name}Pr`), name);
  const value = (name: string, fallback: string): string => valueIn(setting(name)) ?? fallback;
  const of = (name: string, ...parts: string[]): Element => element(name, parts.map(part));
  const cells = (parent: Element): Element[] =>
    elementsOf(parent, 'm:e').map((cell) => element('mtd', officeMath(cell)));

  switch (node.name) {
    case 'm:f':
      return {
        ...of('mfrac', 'm:num', 'm:den'),
        attributes: value('m:type', '') === 'noBar' ? { linethickness: '0' } : {},
      };
    case 'm:sSup':
    case 'm:sSub':
    case 'm:sSubSup':
      return of('msubsup', 'm:e', 'm:sub', 'm:sup');
    case 'm:sPre':
      return element('mmultiscripts', [part('m:e'), element('mprescripts'), part('m:sub'), part('m:sup')]);
    case 'm:rad':
      return of('mroot', 'm:e', 'm:deg');
    case 'm:d': {
      const parts = elementsOf(node, 'm:e').map((inside) => element('mrow', officeMath(inside)));
      return element('mfenced', parts, {
        open: value('m:begChr', '('),
        close: value('m:endChr', ')'),
        separators: value('m:sepChr', '|'),
      });
    }
    case 'm:nary':
      return [
        element('msubsup', [sign(value('m:chr', '∫')), part('m:sub'), part('m:sup')]),
        element('mspace'),
        part('m:e'),
      ];
    case 'm:func':
      return [part('m:fName'), element('mspace'), part('m:e')];
    case 'm:limLow':
      return of('munder', 'm:e', 'm:lim');
    case 'm:limUpp':
      return of('mover', 'm:e', 'm:lim');
    case 'm:acc':
      return element('mover', [part('m:e'), sign(value('m:chr', '\u0302'))]);
    case 'm:bar':
    case 'm:groupChr': {
      const line = node.name === 'm:bar' ? '¯' : value('m:chr', '⏟');
      const isAbove = value('m:pos', 'bot') === 'top';
      // A reaction's conditions are written over its arrow.
      if (!isAbove && /[→←↔⇒⇔]/.test(line)) return element('mover', [sign(line), part('m:e')]);
      return element(isAbove ? 'mover' : 'munder', [part('m:e'), sign(line)]);
    }
    case 'm:borderBox': {
      const isStruck = ['H', 'V', 'BLTR', 'TLBR'].some((way) => isOn(setting(`m:strike${way}`)));
      const isBar = ['Bot', 'Left', 'Right'].every((side) => isOn(setting(`m:hide${side}`)));
      return element('menclose', [part('m:e')], { notation: isStruck ? 'strike' : isBar ? 'top' : 'box' });
    }
    case 'm:phant':
      return setting('m:show') && !isOn(setting('m:show')) ? [] : part('m:e');
    case 'm:m':
      return element(
        'mtable',
        elementsOf(node, 'm:mr').map((line) => element('mtr', cells(line))),
      );
    case 'm:eqArr':
      // LibreOffice writes a binomial coefficient so.
      return cells(node).length === 2 && !/[=<>≤≥]/.test(textOf(node))
        ? element('mfrac', cells(node), { linethickness: '0' })
        : element('mtable', cells(node));
    default:
      return officeMath(node);
  }
}
