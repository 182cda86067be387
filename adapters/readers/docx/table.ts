import { type Element, element, findAll } from '../html/tree.js';
import { child, isOn, valueIn } from './formats.js';

/** Word repeats a merged cell in each row that it covers, where HTML gives it a span. */
export function wordTable(table: Element, readCell: (cell: Element) => Element[]): Element {
  const above = new Map<number, Element>();
  const rows = findAll(table, ({ name }) => name === 'w:tr').flatMap((row) => {
    const setting = (name: string): Element | undefined => child(child(row, 'w:trPr'), name);
    if (setting('w:del')) return [];
    let column = Number(valueIn(setting('w:gridBefore')) ?? 0);
    const cells = column > 0 ? [element('td', [], { colspan: String(column) })] : [];
    for (const cell of findAll(row, ({ name }) => name === 'w:tc')) {
      const colspan = valueIn(child(child(cell, 'w:tcPr'), 'w:gridSpan')) ?? '1';
      const merge = child(child(cell, 'w:tcPr'), 'w:vMerge');
      const first = merge && valueIn(merge) !== 'restart' ? above.get(column) : undefined;
      if (first) first.attributes.rowspan = String(Number(first.attributes.rowspan) + 1);
      else {
        const opened = element(isOn(setting('w:tblHeader')) ? 'th' : 'td', readCell(cell), { colspan, rowspan: '1' });
        above.set(column, opened);
        cells.push(opened);
      }
      column += Number(colspan);
    }
    return element('tr', cells);
  });
  return element('table', rows);
}
