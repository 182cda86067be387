// Mends what read-excel-file would lose: it gives 25% as 0.25, x² as x2, and #N/A as an empty cell.
import { posix } from 'node:path';
import { DomUtils, parseDocument } from 'htmlparser2';
import { format, isDateFormat, isValidFormat } from 'numfmt';
import { InputError } from '../../domain/input-error.js';
import { lower, raise } from './scripts.js';

/** Rows times columns. The library fills the whole rectangle, however little is in it. */
const MOST_CELLS = 5_000_000;
const MOST_ROWS = 1_048_576;

/** The formats that a workbook names only by number (ECMA-376, 18.8.30). 14 and 22 follow the reader's country. */
const BUILT_IN_FORMATS: Record<string, string> = {
  ...{ 1: '0', 2: '0.00', 3: '#,##0', 4: '#,##0.00', 9: '0%', 10: '0.00%', 11: '0.00E+00', 12: '# ?/?' },
  ...{ 5: '$#,##0;($#,##0)', 6: '$#,##0;($#,##0)', 7: '$#,##0.00;($#,##0.00)', 8: '$#,##0.00;($#,##0.00)' },
  ...{ 13: '# ??/??', 14: 'yyyy-mm-dd', 15: 'd-mmm-yy', 16: 'd-mmm', 17: 'mmm-yy', 18: 'h:mm AM/PM' },
  ...{ 19: 'h:mm:ss AM/PM', 20: 'h:mm', 21: 'h:mm:ss', 22: 'yyyy-mm-dd h:mm', 37: '#,##0;(#,##0)' },
  ...{ 38: '#,##0;(#,##0)', 39: '#,##0.00;(#,##0.00)', 40: '#,##0.00;(#,##0.00)', 45: 'mm:ss', 46: '[h]:mm:ss' },
  ...{ 47: 'mm:ss.0', 48: '##0.0E+0' },
};
/** Workbooks from old Macs count their days from 1904. */
const DAYS_TO_1904 = 1462;

export interface SheetPart {
  hasPictures: boolean;
  /** Counted from 0. */
  merged: { column: number; top: number; bottom: number }[];
}

interface Workbook {
  /** By name. */
  visible: Map<string, SheetPart>;
  /** The text of a number that `markCells` gave its style. */
  shown(marked: string): { text: string; isDate: boolean };
}

type Parent = Pick<ReturnType<typeof parseDocument>, 'children'>;

const parse = (xml = ''): Parent => parseDocument(xml, { xmlMode: true });
const elements = (parent: Parent | undefined, name: string): ReturnType<typeof DomUtils.findAll> =>
  DomUtils.findAll((element) => element.name.replace(/^\w+:/, '') === name, parent?.children ?? []);
const columnOf = (letters: string): number => [...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0);

/** Rewrites `parts` in place, for the library to read. */
export function prepareWorkbook(file: string, parts: Map<string, string>): Workbook {
  const workbook = parse(parts.get('xl/workbook.xml'));
  const links = elements(parse(parts.get('xl/_rels/workbook.xml.rels')), 'Relationship').map(({ attribs }) => attribs);
  const pathOf = (link: Record<string, string> | undefined): string =>
    posix.resolve('/xl', link?.Target ?? '').slice(1);
  const partOf = (type: string): string => pathOf(links.find((link) => link.Type?.endsWith(`/${type}`)));

  const visible = new Map<string, SheetPart>();
  let cells = 0;
  for (const { attribs } of elements(workbook, 'sheet')) {
    const id = Object.entries(attribs).find(([name]) => name.endsWith(':id'))?.[1];
    const path = pathOf(links.find((link) => link.Id === id));
    const isHidden = /hidden/i.test(attribs.state ?? '');
    const xml = isHidden ? '<worksheet><sheetData/></worksheet>' : parts.get(path);
    if (xml === undefined) continue;
    const place = `${file}, sheet "${attribs.name}"`;
    const sheet = markCells(place, withScripts(xml));
    cells += sheet.rows * sheet.columns;
    if (cells > MOST_CELLS || sheet.lastRow > MOST_ROWS) {
      throw new InputError(
        `${place}: the workbook spans over ${MOST_CELLS / 1e6} million cells. Remove stray cells far from the table, or split it.`,
      );
    }
    parts.set(path, sheet.xml);
    if (!isHidden) visible.set(attribs.name ?? '', sheetPart(xml, parts.get(linksOf(path)), parts));
  }
  const strings = partOf('sharedStrings');
  if (parts.has(strings)) parts.set(strings, withScripts(parts.get(strings) ?? ''));
  const from1904 = /^(?:1|true)$/.test(elements(workbook, 'workbookPr')[0]?.attribs.date1904 ?? '');
  return { visible, shown: formatter(parse(parts.get(partOf('styles'))), from1904) };
}

const linksOf = (path: string): string => `${posix.dirname(path)}/_rels/${posix.basename(path)}.rels`;

function sheetPart(xml: string, links: string | undefined, parts: Map<string, string>): SheetPart {
  // Google Sheets gives every sheet a drawing, mostly an empty one.
  const drawings = [...(links ?? '').matchAll(/drawings\/[\w-]+\.xml/g)].map(([path]) => parts.get(`xl/${path}`));
  const merges = xml.matchAll(/<(?:\w+:)?mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g);
  return {
    hasPictures: drawings.some((drawing) => /Anchor\b/.test(drawing ?? '')) || / vm="\d/.test(xml),
    merged: [...merges].map(([, letters = '', top, bottom]) => ({
      column: columnOf(letters) - 1,
      top: Number(top) - 1,
      bottom: Number(bottom) - 1,
    })),
  };
}

/** Moves each number's style into its value, as `3|0.25`, which is all that the library hands to `parseNumber`. */
function markCells(place: string, source: string): { xml: string; rows: number; columns: number; lastRow: number } {
  const size = { rows: 0, columns: 0, lastRow: 0 };
  let cell = { address: '', style: '', isNumber: false, awaitsResult: false };
  const tags = /<(\/?)(?:\w+:)?(row|c|f|v|is)((?:\s[^<>]*)?)>(?=(<\/)?)/g;
  const xml = source.replace(tags, (tag: string, closing: string, name: string, attributes: string, next?: string) => {
    const attribute = (pattern: RegExp): string => pattern.exec(attributes)?.[1] ?? '';
    if (closing) {
      if (name !== 'c' || !cell.awaitsResult) return tag;
      throw new InputError(
        `${place}: the formula in ${cell.address} has no saved result. Open the workbook and save it again.`,
      );
    }
    if (name === 'row') size.lastRow = Math.max(size.lastRow, Number(attribute(/\sr=["'](\d+)/)));
    else if (name === 'f') cell.awaitsResult = cell.isNumber;
    else if (name === 'c') {
      const type = attribute(/\st=["'](\w+)/) || 'n';
      const [address, style] = [attribute(/\sr=["'](\w+)/), attribute(/\ss=["'](\d+)/)];
      cell = { address, style, isNumber: type === 'n', awaitsResult: false };
      return tag.replace(/\ss=["']\d+["']/, '').replace(/\st=["']e["']/, ' t="str"');
    } else if (!next && !attributes.endsWith('/')) {
      const [, letters = '', row = 0] = /^([A-Z]+)(\d+)$/.exec(cell.address) ?? [];
      size.rows = Math.max(size.rows, Number(row));
      size.columns = Math.max(size.columns, columnOf(letters));
      cell.awaitsResult = false;
      if (cell.isNumber && name === 'v') return `${tag}${cell.style}|`;
    }
    return tag;
  });
  return { xml, ...size };
}

/** Writes raised and lowered runs in characters, so that 10³ does not read 103. */
function withScripts(xml: string): string {
  if (!/vertAlign val="su/.test(xml)) return xml;
  let [script, before] = ['', ''];
  const tags = /<(?:\w+:)?(?:(r|si|is)>|vertAlign val="(\w+)"|t(?: [^<>]*)?>([^<]+))/g;
  return xml.replace(tags, (tag: string, opened?: string, aligned?: string, text?: string) => {
    if (opened && opened !== 'r') before = '';
    if (text === undefined) {
      script = aligned ?? '';
      return tag;
    }
    const written = script === 'superscript' ? raise(text, before) : script === 'subscript' ? lower(text) : text;
    before = (before + written).slice(-40);
    return tag.slice(0, -text.length) + written;
  });
}

function formatter(styles: Parent, from1904: boolean): Workbook['shown'] {
  const own = elements(elements(styles, 'numFmts')[0], 'numFmt').map(({ attribs }) => attribs);
  const codes = { ...BUILT_IN_FORMATS, ...Object.fromEntries(own.map((each) => [each.numFmtId, each.formatCode])) };
  const formats = elements(elements(styles, 'cellXfs')[0], 'xf').map(({ attribs }) => {
    const code: string = codes[attribs.numFmtId ?? ''] ?? '';
    return /^(?:general|@|)$/i.test(code) || !isValidFormat(code) ? undefined : { code, isDate: isDateFormat(code) };
  });
  return (marked) => {
    const [style, digits] = marked.split('|');
    const [value, own] = [Number(digits), formats[Number(style)]];
    // A spreadsheet shows 15 digits at most, so 0.1 + 0.2 is 0.3.
    if (!own) return { text: String(Number(value.toPrecision(15))), isDate: false };
    const text = format(own.code, own.isDate && from1904 && value >= 1 ? value + DAYS_TO_1904 : value);
    // Formats pad with spaces to line their digits up.
    return { text: text.replace(/\s+/g, ' ').replace(/ ?\/ ?/, '/'), isDate: own.isDate };
  };
}
