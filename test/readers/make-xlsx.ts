import { strToU8, zipSync } from 'fflate';

/** A number with its format, or a cell's own XML from its attributes on. */
export type CellValue = string | number | boolean | { value: number; format: string | number } | { xml: string };

export interface SheetValues {
  rows: CellValue[][];
  hidden?: boolean;
  /** XML that follows the cells. */
  after?: string;
}

const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const escaped = (text: string): string => text.replace(/[<&"]/g, (character) => `&#${character.charCodeAt(0)};`);
const letters = (column: number): string =>
  (column < 26 ? '' : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

export function makeXlsx(sheets: Record<string, CellValue[][] | SheetValues>): Buffer {
  const formats: (string | number)[] = [0];
  const cellXml = (cell: CellValue): string => {
    if (typeof cell === 'string') return ` t="inlineStr"><is><t>${escaped(cell)}</t></is>`;
    if (typeof cell !== 'object') return `${typeof cell === 'boolean' ? ' t="b"' : ''}><v>${Number(cell)}</v>`;
    return 'xml' in cell ? cell.xml : ` s="${formats.push(cell.format) - 1}"><v>${cell.value}</v>`;
  };
  const parts: Record<string, string> = {};
  const [listed, links] = [[] as string[], [`<Relationship Id="s" Type="${LINKS}/styles" Target="styles.xml"/>`]];
  for (const [index, [name, values]] of Object.entries(sheets).entries()) {
    const { rows, hidden, after = '' }: SheetValues = Array.isArray(values) ? { rows: values } : values;
    const data = rows.map((cells, row) => {
      const xml = cells.map((cell, at) => (cell === '' ? '' : `<c r="${letters(at)}${row + 1}"${cellXml(cell)}</c>`));
      return `<row r="${row + 1}">${xml.join('')}</row>`;
    });
    parts[`xl/worksheets/sheet${index}.xml`] = `<worksheet><sheetData>${data.join('')}</sheetData>${after}</worksheet>`;
    listed.push(`<sheet name="${escaped(name)}" ${hidden ? 'state="hidden" ' : ''}r:id="r${index}"/>`);
    links.push(`<Relationship Id="r${index}" Type="${LINKS}/worksheet" Target="worksheets/sheet${index}.xml"/>`);
  }
  const own = formats.map((code, at) =>
    typeof code === 'string' ? `<numFmt numFmtId="${200 + at}" formatCode="${escaped(code)}"/>` : '',
  );
  const styles = formats.map((code, at) => `<xf numFmtId="${typeof code === 'string' ? 200 + at : code}"/>`);
  parts['xl/styles.xml'] =
    `<styleSheet><numFmts>${own.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`;
  parts['xl/workbook.xml'] = `<workbook xmlns:r="${LINKS}"><sheets>${listed.join('')}</sheets></workbook>`;
  parts['xl/_rels/workbook.xml.rels'] = `<Relationships>${links.join('')}</Relationships>`;
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));
}
