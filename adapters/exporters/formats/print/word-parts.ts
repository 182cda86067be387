// The parts of a DOCX around its body. Lengths are in twentieths of a point, and type sizes in half points.
import { type Content, element, type Xml, xmlDocument } from '../parts/xml.js';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
export const WORD_NAMESPACES = {
  'xmlns:w': `${SCHEMAS}/wordprocessingml/2006/main`,
  'xmlns:m': `${SCHEMAS}/officeDocument/2006/math`,
  'xmlns:r': RELATIONSHIPS,
};
export const WORD_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml';
const PAPERS = { letter: { w: 12_240, h: 15_840 }, a4: { w: 11_906, h: 16_838 } };
const MARGIN = 850;
export const INDENT = 460;
export const LETTER_INDENT = 340;

export const textWidth = (paper: keyof typeof PAPERS): number => PAPERS[paper].w - 2 * MARGIN;

export const word = (name: string, ...content: Content[]): Xml => element(`w:${name}`, {}, content);
export const wordSetting = (name: string, value: string | number): Xml => element(`w:${name}`, { 'w:val': value });

export function values(name: string, attributes: Record<string, string | number>, ...content: Content[]): Xml {
  const prefixed = Object.entries(attributes).map(([attribute, value]) => [`w:${attribute}`, value]);
  return element(`w:${name}`, Object.fromEntries(prefixed), content);
}

const font = (name: string): Xml => values('rFonts', { ascii: name, hAnsi: name, cs: name });
const space = (before: number, after: number): Xml => values('spacing', { before, after });
const indent = (left: number, hanging = 0): Xml => values('ind', { left, hanging });
const border = (side: string, color: string): Xml =>
  word('pBdr', values(side, { val: 'single', sz: 12, space: 6, color }));
const sans = (size: number, ...more: Xml[]): Content => [font('Arial'), more, wordSetting('sz', size)];
const KEPT = [word('keepNext'), word('keepLines')];

/** The settings of the paragraph, then of its type, each in the order that Word insists on. */
const STYLES = {
  Heading1: [[KEPT, border('bottom', '000000'), space(0, 120), wordSetting('outlineLvl', 0)], sans(28, word('b'))],
  Heading2: [[KEPT, space(240, 40), wordSetting('outlineLvl', 1)], sans(24, word('b'))],
  Heading3: [[KEPT, space(200, 80), wordSetting('outlineLvl', 2)], sans(20, word('b'))],
  Fields: [[space(280, 140)], sans(20)],
  Instructions: [[KEPT, space(0, 40)], word('i')],
  Answers: [[space(0, 80)]],
  Passage: [[border('left', '888888'), space(0, 80), indent(160)]],
  Question: [[KEPT, space(160, 50), indent(INDENT, INDENT)]],
  Figure: [[KEPT, space(40, 60), indent(INDENT)]],
  Beside: [[space(120, 0), wordSetting('jc', 'right')]],
  Option: [[word('keepLines'), space(0, 20), indent(INDENT + LETTER_INDENT, LETTER_INDENT)]],
  Blank: [[space(120, 40), indent(INDENT)]],
  Gap: [[values('spacing', { line: 20, lineRule: 'exact' })]],
  Key: [
    [KEPT, space(100, 0), indent(INDENT, INDENT)],
    [word('b'), wordSetting('sz', 20)],
  ],
  Explanation: [[word('keepLines'), indent(INDENT)], wordSetting('sz', 20)],
  Footer: [[wordSetting('jc', 'center')], sans(18)],
} satisfies Record<string, [Content, Content?]>;
export type StyleName = keyof typeof STYLES;

function styles(): Xml {
  const defaults = word(
    'docDefaults',
    word('rPrDefault', word('rPr', font('Times New Roman'), wordSetting('sz', 22))),
    word('pPrDefault', word('pPr', word('widowControl'), values('spacing', { line: 240, lineRule: 'auto' }))),
  );
  const named = Object.entries(STYLES).map(([styleId, [ofParagraph, ofType]]) =>
    values(
      'style',
      { type: 'paragraph', styleId },
      wordSetting('name', styleId.replace(/^Heading/, 'heading ')),
      word('qFormat'),
      word('pPr', ofParagraph),
      word('rPr', ofType),
    ),
  );
  return element('w:styles', WORD_NAMESPACES, defaults, named);
}

function relationships(links: [id: string, type: string, target: string][]): Xml {
  const each = links.map(([Id, type, Target]) =>
    element('Relationship', { Id, Type: `${RELATIONSHIPS}/${type}`, Target }),
  );
  return element('Relationships', { xmlns: `${SCHEMAS}/package/2006/relationships` }, each);
}

export function pageSetup(paper: keyof typeof PAPERS): Xml {
  const margins = { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN, header: 450, footer: 450, gutter: 0 };
  const footer = element('w:footerReference', { 'w:type': 'default', 'r:id': 'footer' });
  return word('sectPr', footer, values('pgSz', PAPERS[paper]), values('pgMar', margins));
}

/** These come first in the package, where programs look to tell what it is. */
export function openingParts(): [path: string, xml: string][] {
  const byExtension = {
    rels: 'application/vnd.openxmlformats-package.relationships+xml',
    xml: 'application/xml',
    png: 'image/png',
    jpg: 'image/jpeg',
    gif: 'image/gif',
  };
  const byPart = { document: 'document.main', styles: 'styles', footer: 'footer', settings: 'settings' };
  const types = element(
    'Types',
    { xmlns: `${SCHEMAS}/package/2006/content-types` },
    Object.entries(byExtension).map(([Extension, ContentType]) => element('Default', { Extension, ContentType })),
    Object.entries(byPart).map(([part, type]) =>
      element('Override', { PartName: `/word/${part}.xml`, ContentType: `${WORD_TYPE}.${type}+xml` }),
    ),
  );
  const pageNumber = values('fldSimple', { instr: 'PAGE' }, word('r', word('t', '1')));
  const footer = word('p', word('pPr', wordSetting('pStyle', 'Footer')), pageNumber);
  // Without this, Word opens the file in compatibility mode.
  const current = values('compatSetting', {
    name: 'compatibilityMode',
    uri: 'http://schemas.microsoft.com/office/word',
    val: 15,
  });
  return [
    ['[Content_Types].xml', xmlDocument(types)],
    ['_rels/.rels', xmlDocument(relationships([['document', 'officeDocument', 'word/document.xml']]))],
    ['word/styles.xml', xmlDocument(styles())],
    ['word/footer.xml', xmlDocument(element('w:ftr', WORD_NAMESPACES, footer))],
    ['word/settings.xml', xmlDocument(element('w:settings', WORD_NAMESPACES, word('compat', current)))],
  ];
}

export function documentRelationships(imageNames: string[]): string {
  return xmlDocument(
    relationships([
      ...['styles', 'footer', 'settings'].map((part): [string, string, string] => [part, part, `${part}.xml`]),
      ...imageNames.map((name): [string, string, string] => [name, 'image', `media/${name}`]),
    ]),
  );
}
