// What a page draws besides its text. Asking for it costs as much as the text does, so it is asked only where needed.
import { setImmediate } from 'node:timers/promises';
import { OPS, type PageViewport, type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Measure } from './late-scripts.js';
import type { Rule } from './layout.js';

const MAX_RULE_THICKNESS_POINTS = 1.3;

/** The name of a font, without the tag of its subset. pdf.js tells it once a page that uses it has been drawn. */
export function fontName(page: PDFPageProxy, font: string): string | undefined {
  return page.commonObjs.has(font)
    ? String(page.commonObjs.get(font)?.name ?? '').replace(/^[A-Z]{6}\+/, '')
    : undefined;
}

/** The page's thin level lines, and the widths of its letters. */
export async function pageDrawing(
  page: PDFPageProxy,
  viewport: PageViewport,
): Promise<{ rules: Rule[]; measure: Measure }> {
  const { fnArray: operators, argsArray } = await page.getOperatorList();
  const rules: Rule[] = [];
  const saved: number[][] = [];
  const widths = new Map<string, number>();
  let font = '';
  let matrix = viewport.transform;
  for (const [index, operator] of operators.entries()) {
    const values = argsArray[index];
    if (operator === OPS.setFont) font = values[0];
    for (const glyph of operator === OPS.showText ? values[0] : [])
      if (glyph?.unicode) widths.set(font + glyph.unicode, glyph.width / 1000);
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(matrix);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) matrix = saved.pop() ?? matrix;
    if (operator === OPS.transform) matrix = Util.transform(matrix, values);
    if (operator === OPS.paintFormXObjectBegin && values[0]) matrix = Util.transform(matrix, values[0]);
    if (operator !== OPS.constructPath || values[0] === OPS.endPath || !values[2]) continue;
    const [left, bottom, right, top] = values[2];
    const [width = 0, , , height = 0, x = 0, y = 0] = Util.transform(matrix, [
      right - left,
      0,
      0,
      top - bottom,
      left,
      bottom,
    ]);
    if (Math.abs(height) < MAX_RULE_THICKNESS_POINTS && Math.abs(width) > 2)
      rules.push({ left: Math.min(x, x + width), right: Math.max(x, x + width), y: y + height / 2 });
  }
  // A font arrives a turn after the drawing that uses it.
  await setImmediate();
  return {
    rules,
    measure: (text, name) => [...text].reduce((sum, letter) => sum + (widths.get(name + letter) ?? 0.5), 0),
  };
}
