// The body of a Word document as the elements of a web page.
import { type Element, element, elementsOf, findAll, type Node, textOf } from '../html/tree.js';
import { inSigns, signsOf } from '../symbol-fonts.js';
import { Fields } from './fields.js';
import { child, createWordStyles, fontOf, isOn, type Properties, propertiesOf, valueIn } from './formats.js';
import { createLabeller } from './numbering.js';
import { insertedSymbol, officeMath } from './office-math.js';
import { wordTable } from './table.js';

const HEADING_STYLE = /^(?:heading ?[1-6]?|title|subtitle)$/;
const CONTENTS_STYLE = /^toc /;
const CODE_STYLE =
  /^(?:source ?(?:code|text)|(?:html )?preformatted(?: text)?|(?:html |inline )?code(?: block| char)?|verbatim ?char)$/;
const MONOSPACED = /courier|consolas|menlo|monaco|\bmono\b|lucida console|source code|cascadia|fira code/i;
/** Deleted and moved text, and what describes rather than holds. */
const NOT_TEXT = /^w:(?:del|moveFrom|rt)$|Pr$/;
const CHARACTERS: Record<string, string> = {
  'w:tab': '\t',
  'w:ptab': '\t',
  'w:noBreakHyphen': '\u2011',
  'w:softHyphen': '\u00AD',
};

export interface WordParts {
  body: Element;
  styles: Element;
  numbering: Element;
  relationships: Element;
}

export function wordPage(parts: WordParts): Element {
  const reader = new BodyReader(parts, true);
  const page = reader.blocks(parts.body);
  // Scripts and transcripts are typed in Courier throughout.
  const isTypescript = reader.monospacedCharacters > reader.characters * 0.9;
  return element('', isTypescript ? new BodyReader(parts, false).blocks(parts.body) : page);
}

/** What an element holds for a reader: of two forms, the one for older programs. */
function contents(parent: Element): Element[] {
  if (parent.name !== 'mc:AlternateContent') return elementsOf(parent).filter(({ name }) => !NOT_TEXT.test(name));
  return elementsOf(child(parent, 'mc:Fallback') ?? child(parent, 'mc:Choice'));
}

class BodyReader {
  characters = 0;
  monospacedCharacters = 0;
  private readonly fields = new Fields();
  private readonly styleOf;
  private readonly labelOf;
  private readonly addresses;
  /** Text boxes, which follow the paragraph that anchors them. */
  private boxes: Element[] = [];
  /** The words of a paragraph whose end was deleted. */
  private carried: Node[] = [];
  /** Of the last run that stood on the line. */
  private baseSize = Number.POSITIVE_INFINITY;

  constructor(
    parts: WordParts,
    private readonly monospacedIsCode: boolean,
  ) {
    this.styleOf = createWordStyles(parts.styles);
    this.labelOf = createLabeller(parts.numbering);
    const links = findAll(parts.relationships, ({ name }) => name === 'Relationship');
    this.addresses = new Map(links.map(({ attributes }) => [attributes.Id, attributes.Target]));
  }

  blocks(parent: Element, page: Element[] = []): Element[] {
    for (const node of contents(parent)) {
      if (node.name === 'w:p') this.paragraph(node, page);
      else if (node.name === 'w:tbl') page.push(wordTable(node, (cell) => this.blocks(cell)));
      else if (node.name.startsWith('m:oMath')) page.push(element('p', this.inline(element('', [node]), {})));
      else this.blocks(node, page);
    }
    if (this.carried.length > 0 && /^w:(?:body|tc)$/.test(parent.name)) page.push(element('p', this.carried.splice(0)));
    return page;
  }

  private paragraph(node: Element, page: Element[]): void {
    const own = child(node, 'w:pPr');
    const style = this.styleOf(valueIn(child(own, 'w:pStyle')));
    const words = this.carried.splice(0).concat(this.inline(node, style.run));
    this.fields.endParagraph();
    if (child(child(own, 'w:rPr'), 'w:del')) {
      this.carried = words;
      return;
    }
    const label = this.labelOf(child(own, 'w:numPr') ?? style.paragraph['w:numPr']);
    const last = page.at(-1);
    const shown = words.filter((word) => typeof word !== 'string' || word.trim());
    const isCode =
      CODE_STYLE.test(style.name) ||
      (shown.length === 0
        ? last?.name === 'pre'
        : shown.every((word) => typeof word !== 'string' && word.name === 'code'));
    if (HEADING_STYLE.test(style.name)) page.push(element('h1', words));
    else if (label !== undefined && shown.length > 0) page.push(element('li', words, { 'data-label': label }));
    else if (isCode && last?.name === 'pre') last.children.push('\n', element('span', words));
    else if (!CONTENTS_STYLE.test(style.name)) page.push(element(isCode ? 'pre' : 'p', words));
    for (const box of this.boxes.splice(0)) this.blocks(box, page);
  }

  private inline(parent: Element, inherited: Properties): Node[] {
    return contents(parent).flatMap((node): Node | Node[] => {
      const { name, attributes } = node;
      if (name === 'w:r') return this.run(node, inherited);
      if (name === 'm:oMath') return this.fields.shown([element('math', officeMath(node))]);
      if (name === 'm:oMathPara') return this.inline(node, inherited).flatMap((line) => [' ', line, ' ']);
      if (name === 'w:hyperlink')
        return element('a', this.inline(node, inherited), { href: this.addresses.get(attributes['r:id']) ?? '#' });
      if (name !== 'w:fldSimple') return this.inline(node, inherited);
      this.fields.begin();
      this.fields.shown([attributes['w:instr'] ?? '']);
      this.fields.separate();
      return [...this.inline(node, inherited), ...this.fields.end()];
    });
  }

  private run(run: Element, inherited: Properties): Node[] {
    const own = child(run, 'w:rPr');
    const style = this.styleOf(valueIn(child(own, 'w:rStyle')));
    const format = propertiesOf(own, { ...inherited, ...style.run });
    const nodes = contents(run).flatMap((part) => this.runPart(part, format));
    if (nodes.length === 0 || isOn(format['w:vanish']) || /^(?:foot|end)note (?:reference|anchor)$/.test(style.name))
      return [];

    const isMonospaced = MONOSPACED.test(fontOf(format));
    const { length } = nodes.filter((node) => typeof node === 'string').join('');
    this.characters += length;
    if (isMonospaced) this.monospacedCharacters += length;
    const align = valueIn(format['w:vertAlign']);
    const halfPoints = Number(valueIn(format['w:position']) ?? 0);
    const size = Number(valueIn(format['w:sz']) ?? Number.POSITIVE_INFINITY);
    const isSmaller = size < this.baseSize;
    if (!halfPoints) this.baseSize = size;
    const wrappers = [
      align === 'superscript' && element('sup'),
      align === 'subscript' && element('sub'),
      // Word also shifts a picture or a formula, to line it up.
      !!halfPoints &&
        length > 0 &&
        element('span', [], { style: `vertical-align:${halfPoints / 2}pt;font-size:${isSmaller ? 'smaller' : ''}` }),
      isOn(format['w:u']) && !this.fields.inLink && !/link/.test(style.name) && element('u'),
      (isOn(format['w:strike']) || isOn(format['w:dstrike'])) && element('s'),
      (CODE_STYLE.test(style.name) || (isMonospaced && this.monospacedIsCode)) && element('code'),
    ];
    return wrappers.reduce((children, wrapper) => (wrapper ? [{ ...wrapper, children }] : children), nodes);
  }

  private runPart(part: Element, format: Properties): Node[] {
    const { name, attributes } = part;
    if (name === 'w:fldChar') {
      const type = attributes['w:fldCharType'];
      if (type === 'begin') this.fields.begin(part);
      if (type === 'separate') this.fields.separate();
      return type === 'end' ? this.fields.end() : [];
    }
    if (name === 'w:t' || name === 'w:instrText') {
      const signs = signsOf(fontOf(format));
      const typed = textOf(part);
      const text =
        signs && !(name === 'w:instrText' && /\\|^[\s(),;]*$|[A-Z]{2}/.test(typed)) ? inSigns(typed, signs) : typed;
      const script = { superscript: 'up', subscript: 'do' }[valueIn(format['w:vertAlign']) ?? ''];
      if (name === 'w:t') return this.fields.shown([text]);
      // Raised text in an EQ field keeps its meaning as the field's own switch.
      this.fields.shown([
        script && /^[^\\()]{1,12}$/.test(text) && !/[A-Z]{2}/.test(text) ? `\\s\\${script}(${text})` : text,
      ]);
      return [];
    }
    if (name === 'w:sym') return this.fields.shown([insertedSymbol(part)]);
    if (name === 'w:br' || name === 'w:cr') return this.fields.shown([element('br')]);
    if (name === 'w:drawing' || name === 'w:pict' || name === 'w:object') return this.fields.shown(this.drawing(part));
    if (name === 'w:ruby') return this.inline(part, format);
    if (name === 'mc:AlternateContent') return contents(part).flatMap((inner) => this.runPart(inner, format));
    return name in CHARACTERS ? this.fields.shown([CHARACTERS[name] ?? '']) : [];
  }

  private drawing(drawing: Element): Node[] {
    const find = (pattern: RegExp): Element[] => findAll(drawing, ({ name }) => pattern.test(name));
    const boxes = find(/^w:txbxContent$/);
    this.boxes = this.boxes.concat(boxes);
    const [object] = find(/^o:OLEObject$/);
    if (object)
      return [
        element('object', [], /Equation|Math/i.test(object.attributes.ProgID ?? '') ? { 'data-kind': 'formula' } : {}),
      ];
    if (boxes.length > 0 || find(/^(?:a:blip|v:imagedata|c:chart|dgm:relIds)$/).length === 0) return [];
    const { descr, title, alt } = find(/^(?:wp:docPr|v:shape)$/)[0]?.attributes ?? {};
    const words = descr || title || alt;
    const picture = element('img', [], words ? { alt: words } : {});
    // A picture that floats is anchored at any word, and stands for none.
    if (!child(drawing, 'wp:anchor')) return [picture];
    this.boxes.push(
      element('', [element('w:p', [element('w:r', [element('w:drawing', elementsOf(child(drawing, 'wp:anchor')))])])]),
    );
    return [];
  }
}
