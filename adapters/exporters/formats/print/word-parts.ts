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
const MARGIN = 1134;
const INDENT = 560;

export const word = (name: string, ...content: Content[]): Xml => element(`w:${name}`, {}, content);
export const wordSetting = (name: string, value: string | number): Xml => element(`w:${name}`, { 'w:val': value });

function values(name: string, attributes: Record<string, string | number>, ...content: Content[]): Xml {
  const prefixed = Object.entries(attributes).map(([attribute, value]) => [`w:${attribute}`, value]);
  return element(`w:${name}`, Object.fromEntries(prefixed), content);
}

const font = (name: string): Xml => values('rFonts', { ascii: name, hAnsi: name, cs: name });
const space = (before: number, after: number): Xml => values('spacing', { before, after });
const indent = (left: number, hanging = 0): Xml => values('ind', { left, hanging });
const border = (side: string, color: string): Xml =>
  word('pBdr', values(side, { val: 'single', sz: 12, space: 6, color }));
const blanks = (...ends: number[]): Xml =>
  word(
    'tabs',
    ends.map((pos) => values('tab', { val: 'left', leader: 'underscore', pos })),
  );
const sans = (size: number, ...more: Xml[]): Content => [font('Arial'), more, wordSetting('sz', size)];
const KEPT = [word('keepNext'), word('keepLines')];

/** The settings of the paragraph, then of its type, each in the order that Word insists on. */
const STYLES = {
  Heading1: [[KEPT, border('bottom', '000000'), space(0, 200), wordSetting('outlineLvl', 0)], sans(34, word('b'))],
  Heading2: [[KEPT, space(320, 120), wordSetting('outlineLvl', 1)], sans(21, word('b'))],
  Fields: [[blanks(6400, 9600), space(240, 240)], sans(20)],
  Passage: [[border('left', '888888'), space(0, 120), indent(200)]],
  Question: [[KEPT, space(240, 80), indent(INDENT, INDENT)]],
  Figure: [[KEPT, space(40, 80), indent(INDENT)]],
  Option: [[word('keepLines'), space(0, 40), indent(INDENT + 420, 420)]],
  Blank: [[blanks(5000), space(600, 80), indent(INDENT)]],
  Key: [[KEPT, space(180, 40), indent(INDENT, INDENT)], word('b')],
  Explanation: [[KEPT, space(0, 40), indent(INDENT)]],
  Reference: [[indent(INDENT)], sans(16, wordSetting('color', '555555'))],
  Footer: [[wordSetting('jc', 'center')], sans(18)],
} satisfies Record<string, [Content, Content?]>;
export type StyleName = keyof typeof STYLES;

function styles(): Xml {
  const defaults = word(
    'docDefaults',
    word('rPrDefault', word('rPr', font('Times New Roman'), wordSetting('sz', 23))),
    word('pPrDefault', word('pPr', word('widowControl'), values('spacing', { line: 264, lineRule: 'auto' }))),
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
  const margins = { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN, header: 560, footer: 560, gutter: 0 };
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
